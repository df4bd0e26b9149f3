"""The coach's sentences. They are made when shown, with amounts in the reader's units."""

from collections.abc import Callable
from dataclasses import asdict

from game.coach.advice.choices import Move
from game.coach.advice.reasons import Reason
from game.coach.advice.sentences import SENTENCES
from game.language import marked, tr
from game.rules.describe import move_name

Units = Callable[[int], str]
"""Words an amount of chips."""

_PLACES = {
    "BTN": marked("on the button"),
    "CO": marked("in the cutoff"),
    "HJ": marked("in the hijack"),
    "LJ": marked("in the lojack"),
    "SB": marked("in the small blind"),
    "BB": marked("in the big blind"),
    "UTG": marked("under the gun"),
}


def place_name(position: str) -> str:
    return tr(_PLACES.get(position, marked("in early position")))


def label(move: Move, units: Units) -> str:
    return move_name(move.kind, units(move.amount), all_in=move.all_in)


def sentence(reason: Reason, *, plain: bool = False) -> str:
    """A `plain` one has no figures."""
    return tr(SENTENCES[reason.why][-1 if plain else 0], **asdict(reason))
