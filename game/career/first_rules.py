"""What games from before the hosts' matches have earned, by the rules they were played under.

A room then had one game, and its goals alone cleared it. Its feats have keys that are no longer
written, so a game that was left open goes on under today's goals.
"""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from game.play.state import Game

_GOALS = {
    "kitchen": {"fold-weak": 4, "raise-good": 2, "value:Marge": 3},
    "pub": {"let-go": 2, "call-down:Dex": 2, "steal": 3},
    "riverboat": {"take-pot": 2, "build-pot": 1, "fold-weak": 12},
    "club": {"re-raise": 2, "defend": 3, "semi-bluff": 1},
    "championship": {"prize": 1},
}


def shares_earned(games: Iterable[Game]) -> dict[str, tuple[Fraction, ...]]:
    """By room, how much of each goal was done. They stand for the first goals of today's room."""
    counts: Counter[tuple[str, str]] = Counter()
    for game in games:
        if not game.config.event:
            counts.update({(game.config.room, key): times for key, times in game.feats})
            counts[game.config.room, "prize"] += bool(game.human_place and game.payout(0))
    return {
        room: tuple(Fraction(min(counts[room, key], times), times) for key, times in goals.items())
        for room, goals in _GOALS.items()
    }
