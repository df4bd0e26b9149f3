"""What a lesson is made of. Each is a TOML file in assets/text/course, in the order of names."""

from functools import cache
from typing import Literal

import msgspec

from game.paths import ASSETS
from game.rules.actions import Kind
from game.rules.cards import parse_cards
from game.rules.deck import stacked
from game.rules.hand import Hand
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.showdown import Terms
from game.rules.stakes import Stakes

LEARNER = 0


class _Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Deal(_Part, frozen=True):
    """Lists go by seat, clockwise from the learner's."""

    rivals: tuple[str, ...]
    button: int
    holes: str
    """Such as "KsQh ???? QcJc". Those left out are never seen."""
    board: str = ""
    stacks: tuple[int, ...] = ()
    big_blind: int = 10
    prizes: tuple[int, ...] = ()
    so_far: str = ""
    """The moves already made when the table appears: f folds, c checks or calls, 30 makes it 30."""
    face_up: bool = False
    """For reading a showdown: the rivals' cards show, and no hand is named."""

    def start(self, learner: str) -> Hand:
        names, stakes = (learner, *self.rivals), Stakes(self.big_blind // 2, self.big_blind)
        stacks = self.stacks or (100 * self.big_blind,) * len(names)
        positions = positions_from(self.button, stacks, stakes)
        setup = Setup(stakes, names, stacks, positions, prizes=self.prizes)
        holes = dict(enumerate(map(parse_cards, self.holes.split())))
        # Losers show too, so that the hands can be compared.
        terms = Terms(shows=frozenset(setup.order))
        return Hand.start(setup, stacked(setup, holes, parse_cards(self.board)), terms).hand


class Task(_Part, frozen=True):
    """A move for the learner to make."""

    right: Kind
    sizes: tuple[int, ...] = ()
    """Of a bet or raise: the least that will do, the one on offer, and the most."""
    shown: bool = False
    """The learner is told which button to press."""
    wrong: dict[Kind, str] = {}
    fine: dict[Kind, str] = {}
    """What is said to a move that is sound too, but is not the lesson's."""
    by_habit: bool = False
    """It is right against this character, whatever it would be against a stranger."""


class Quiz(_Part, frozen=True):
    asks: str
    options: tuple[str, ...]
    right: int
    wrong: str
    about: Literal["winner", "outs", "price", "main pot", "last to act", "big blinds", "words"]
    """What kind of fact it asks for, so that a test can work the answer out."""


class Step(_Part, frozen=True):
    """With neither a task nor a quiz, the learner reads and goes on."""

    title: str
    text: str
    deal: Deal | None = None
    moves: str = ""
    """What is played before it is said."""
    points_at: tuple[str, ...] = ()
    """"board", "pot", "button", or "seat" or "bet" with a seat's number."""
    pictures: tuple[tuple[str, str], ...] = ()
    """Rows of cards, each with its caption."""
    task: Task | None = None
    quiz: Quiz | None = None


class Lesson(_Part, frozen=True):
    key: str
    """Progress is stored under it, so it never changes."""
    title: str
    about: str
    cards: str
    """Its emblem."""
    takeaway: str
    steps: tuple[Step, ...]
    labels_seats: bool = False
    """The seats show their positions, which the first lessons have not explained."""


@cache
def lessons() -> tuple[Lesson, ...]:
    files = sorted((ASSETS / "text" / "course").glob("*.toml"))
    return tuple(msgspec.toml.decode(file.read_bytes(), type=Lesson) for file in files)
