"""What a drill asks, and the practice table at which it is set."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.language import marked, tr
from game.rules.actions import Action, Street
from game.rules.cards import Cards
from game.rules.hand import Hand
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.stakes import Stakes

STAKES = Stakes(5, 10)
DEEP_STACK = 100 * STAKES.big_blind
YOU = 0
NAMES = ("You", "Priya", "Gus", "Ines", "Tank", "Yuki", "Sol", "Marge", "Rio")  # Not translated


class Drill(StrEnum):
    SHOWDOWN = "showdown"
    OUTS = "outs"

    @property
    def title_text(self) -> str:
        return tr(_WORDS[self][0])

    @property
    def blurb(self) -> str:
        return tr(_WORDS[self][1])


_WORDS = {
    Drill.SHOWDOWN: (
        marked("Who wins?"),
        marked("Read a showdown at a glance: kickers, splits and all."),
    ),
    Drill.OUTS: (
        marked("Outs and pot odds"),
        marked("Count the cards that save you, and weigh the price."),
    ),
}


@dataclass(frozen=True, slots=True)
class Question:
    prompt: str
    hand: Hand
    seat: int
    face_up: tuple[int, ...]
    options: tuple[str, ...]
    right: tuple[int, ...]
    """The places of the options that are right."""
    explanation: str


def practice_table(stacks: Sequence[int], button: int) -> Setup:
    positions = positions_from(button, stacks, STAKES)
    return Setup(STAKES, NAMES[: len(stacks)], tuple(stacks), positions)


def played_to(street: Street, setup: Setup, deck: Cards, opening_raise: int) -> Hand:
    """The first player raises, and everyone calls and checks until the street is dealt."""
    hand = Hand.start(setup, deck).hand.apply(Action.raise_to(opening_raise)).hand
    while hand.street is not street:
        hand = hand.apply(Action.call()).hand
    return hand
