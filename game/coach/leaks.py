"""Habits that cost chips, named once the sample leaves little doubt."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.coach.bands import Band, band
from game.coach.wording import place_name
from game.play.tracker import Rate, Tally
from game.rules.stakes import Limit

__all__ = ["Band", "Leak", "band", "find_leaks"]

FEWEST_CHANCES = 30

# What the rate measures; then the title and the cure when it is low, and when it is high.
_WORDS = {
    "vpip": (
        "You play {} of hands",
        (
            "Too tight",
            "The blinds eat you while you wait: play more hands, mostly in late position.",
        ),
        ("Too many hands", "Weak hands make second-best pairs: fold more before the flop."),
    ),
    "pfr": (
        "You raise {} of hands before the flop",
        ("Too few raises", "When you are first in, raise or fold: a limp never wins the blinds."),
        ("Too many raises", "Open fewer hands, above all from the early seats."),
    ),
    "three_bet": (
        "You re-raise {} of opening raises",
        ("Too few 3-bets", "Re-raise your best hands, and add a few suited aces as bluffs."),
        ("Too many 3-bets", "Good players will call and re-raise you lighter: pick better hands."),
    ),
    "fold_to_three_bet": (
        "You fold to {} of re-raises",
        ("Calling too many 3-bets", "Let weak offsuit hands go, above all out of position."),
        (
            "Folding to 3-bets",
            "Anyone can re-raise you at a profit: defend pairs and good suited hands.",
        ),
    ),
    "cbet": (
        "After raising, you bet {} of flops",
        ("Too few continuation bets", "Most hands miss the flop, so a small bet often wins it."),
        ("Betting every flop", "Check more on low, connected boards and against several players."),
    ),
    "fold_to_cbet": (
        "You fold to {} of continuation bets",
        ("Chasing on the flop", "With no pair and no draw, let the hand go."),
        ("Giving up on the flop", "Against a small bet, any pair or draw is worth a call."),
    ),
    "aggression": (
        "After the flop, {} of your moves are bets or raises",
        ("Too passive", "Bet your good hands and draws yourself, so that you can win two ways."),
        ("Too aggressive", "Middling hands do better as checks and calls than as bluffs."),
    ),
    "wtsd": (
        "You take {} of flops to a showdown",
        ("Folding too soon", "You are easy to bluff: call down more with a fair pair."),
        ("Calling down too much", "Big bets on the turn and river usually beat one weak pair."),
    ),
    "wsd": (
        "You win {} of showdowns",
        ("Losing showdowns", "You pay off too often: fold more rivers when you beat only a bluff."),
        ("Showing only winners", "You may be folding the best hand: catch more bluffs."),
    ),
}


@dataclass(frozen=True, slots=True)
class Leak:
    stat: str
    title: str
    text: str
    position: str = ""


def find_leaks(
    overall: Tally, by_position: Mapping[str, Tally], seats: int, limit: Limit = Limit.NO
) -> tuple[Leak, ...]:
    """The rates whose whole 95% interval lies outside the band, the furthest out first."""
    found = [_leak(stat, overall, band(stat, seats, "", limit), "") for stat in _WORDS]
    named = {leak.stat for _, leak in filter(None, found)}
    # A position is singled out only when the habit is not a general one.
    if "vpip" not in named:
        found += [
            _leak("vpip", tally, band("vpip", seats, position, limit), position)
            for position, tally in by_position.items()
        ]
    return tuple(leak for _, leak in sorted(filter(None, found), key=lambda pair: -pair[0]))


def _leak(
    stat: str, tally: Tally, healthy: Band | None, position: str
) -> tuple[float, Leak] | None:
    """With how many widths of the band it lies outside."""
    rate: Rate = getattr(tally, stat)
    if healthy is None or rate.chances < FEWEST_CHANCES:
        return None
    least, most = rate.interval
    outside = max(healthy.low - most, least - healthy.high)
    if outside <= 0:
        return None
    measure, when_low, when_high = _WORDS[stat]
    title, cure = when_low if most < healthy.low else when_high
    place = f" {place_name(position)}" if position else ""
    if position:
        cure = (
            "Play more hands from this seat." if most < healthy.low else "Fold more from this seat."
        )
    text = (
        f"{measure.format(f'{rate.value:.0%}')}{place}; "
        f"{healthy.low:.0%} to {healthy.high:.0%} is healthy. {cure}"
    )
    return outside / (healthy.high - healthy.low), Leak(stat, title + place, text, position)
