"""The coach's sentences. They are made when shown, with amounts in the reader's units."""

from collections.abc import Callable

from game.coach.advice.choices import Move
from game.coach.advice.exploits import Exploit
from game.coach.advice.reasons import Reason
from game.coach.advice.sentences import PLACES, REASONS
from game.odds.draws import draw_names
from game.rules.cards import Card
from game.rules.describe import holding_name, move_name

Units = Callable[[int], str]
"""Words an amount of chips."""


def place_name(position: str) -> str:
    return PLACES.get(position, "in early position")


def label(move: Move, units: Units) -> str:
    return move_name(move.kind, units(move.amount), all_in=move.all_in)


def sentence(reason: Reason) -> str:
    cards = tuple(map(Card, reason.cards))
    hole, board = cards[:2], cards[2:]
    names = draw_names(hole, board) if board else ()
    return REASONS[reason.why].format(
        equity=f"{reason.equity:.0%}",
        price=f"{reason.price:.0%}",
        folds=f"{reason.folds:.0%}",
        called=f"{reason.called:.0%}",
        only_equity=_only(reason.equity),
        only_called=_only(reason.called),
        range_share=f"{reason.range_share:.0%}",
        # Sound play is worked out against sound opponents, so only a habit is put to a name.
        their_range="a sound range" if reason.rival else "sound ranges",
        rival="a sound player" if reason.rival else "everyone",
        # With several opponents, the equity when called is that against one of them.
        callers="the hands that go on" if reason.rival else "a single caller",
        name=reason.rival or "everyone",
        hand=holding_name(hole, ()).lower(),
        draw=" and ".join(name for name in names if not name.startswith("backdoor")),
        place=place_name(reason.position),
        behind=reason.behind,
    )


def exploit_sentence(exploit: Exploit, units: Units) -> str:
    rival = exploit.reason.rival or "these players"
    return f"Against {rival}: {verb(exploit.move, units)}. {sentence(exploit.reason)}"


def _only(share: float) -> str:
    return f"only {share:.0%}" if round(share, 2) else "next to nothing"


def verb(move: Move, units: Units) -> str:
    if move.all_in:
        return f"go all in for {units(move.amount)}"
    text = label(move, units)
    return text[0].lower() + text[1:]
