"""What the game asks of bots. The `bots` package answers, and `main.py` hands it over."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.rules.actions import Action
from game.rules.hand import Hand
from game.rules.view import SeatView

if TYPE_CHECKING:
    from game.odds.combos import Floats
    from game.strategy.plan import Plan

Habits = tuple[tuple[int, ...], ...]
"""Numbers fitted to somebody's hands, which mean something only to the bots."""
Image = tuple[tuple[str, float], ...]
"""A player's table image: the habits that a bot has noticed, and how marked each is."""


class Mood(NamedTuple):
    """What the game so far has done to a bot. It follows from what the whole table saw."""

    tilt: float
    seat: int
    """That of the player whom the coach advises."""
    image: Image


@dataclass(frozen=True, slots=True)
class Character:
    """An opponent as data: enough to show it, to store it and to seat it again."""

    name: str
    level: int = 0
    """1 to 6; 0 for a plug-in or one of the player's own, which has no measured level."""
    style: str = ""
    """A line about how it plays."""
    portrait: str = "guest-1"
    sliders: tuple[tuple[str, float], ...] = ()
    """(slider key, 0 to 1) for a character that the player made. Others go by name."""
    plugin: str = ""
    """The path of a plug-in's file."""
    model: str = ""
    """For a generated player, the built-in character whose play its `sliders` bend."""
    habits: Habits = ()
    """For a character that imitates real people."""
    mood: Mood | None = None
    """In one hand. The coach reads it, and a bot that is seated with it stays in it."""


@dataclass(frozen=True, slots=True)
class Slider:
    """One trait that a player can set, with the words for its two ends."""

    key: str
    label: str
    low: str
    high: str
    default: float = 0.5


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    reason: str = ""
    """A short sentence for the replayer."""
    fault: str = ""
    """What went wrong, with file and line, when `action` is only the fallback."""


def check_or_fold(view: SeatView, fault: str = "") -> Decision:
    return Decision(Action.check_or_fold(view.to_call), fault=fault)


class Bot(Protocol):
    """One seat's player, for one game."""

    @property
    def portable(self) -> bool:
        """Whether a pickled copy can do the work in another process. If so, deciding must not
        change the bot: it learns in `observe` alone. If not, `observe` must not wait."""

    def decide(self, view: SeatView, rng: Random) -> Decision: ...

    def observe(self, result: SeatView) -> None:
        """See a finished hand as this seat saw it."""

    def close(self) -> None: ...


class Reader(Protocol):
    """The policies of the players at one table, as a public matter. It ignores `view.hole`."""

    def plan(self, view: SeatView) -> "Plan":
        """The plan of the seat whose turn it is."""

    def ranges(self, view: SeatView) -> "dict[int, Floats]":
        """For each seat still in, how likely each hand is to have played this way. Hands that
        clash with the board weigh 0, and no range is empty."""


class Student(Protocol):
    """Learns how somebody plays."""

    def watch(self, hand: Hand, seats: Collection[int]) -> None:
        """Takes these seats of a finished hand for that player."""

    def habits(self, leaning_on: Habits) -> Habits:
        """The less it has seen, the closer they are to those given."""


class Seating(Protocol):
    def seat(self, character: Character, *, hurried: bool = False) -> Bot:
        """A `hurried` bot solves nothing, as dozens of tables wait for it. If it is not portable,
        it can fill any number of seats, which it tells apart by name."""


class Cast(Seating, Protocol):
    """Everyone who can fill a seat. It can be pickled."""

    @property
    def version(self) -> int:
        """Changes with every release whose built-in bots play differently."""

    @property
    def sliders(self) -> Sequence[Slider]: ...

    def characters(self) -> Sequence[Character]:
        """The built-in characters, weakest first."""

    def online_player(self) -> Character:
        """The built-in imitation of low-stakes players, who sits only where he is asked for."""

    def plugins(self) -> Sequence[Character]:
        """The plug-ins in the player's data folder."""

    def find(self, name: str, own: Sequence[Character] = ()) -> Character:
        """By name in any case, among `own` too, or by a plug-in's path. Raises `UsageError`."""

    def gambling(self, character: Character) -> float:
        """0 to 1: its taste for swings, by which it straddles and wants an all-in run once."""

    def mood(self, bot: Bot, seat: int, name: str) -> Mood | None:
        """Towards the player of that seat and name. None while it plays as on its first hand."""

    def reader(self, characters: Sequence[Character | None]) -> Reader:
        """By seat. People (None) and plug-ins are read as a sound player who can surprise."""

    def student(self) -> Student: ...


def as_strangers(cast: Cast, seats: int) -> Reader:
    """Reads everyone as sound. All who start a solve from its ranges then share that solve."""
    return cast.reader([None] * seats)
