"""The games that start with one click."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from game.language import marked, number, tr
from game.play.bot import Character
from game.play.config import GameConfig, seat_players
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Tournament
from game.ui.shared.setup.opponents import EASY
from game.ui.shell.remembered import Remembered

SEATS = {count: str(count) for count in range(MIN_SEATS, MAX_SEATS + 1)}
BLINDS = (2, 4, 10, 20, 50, 100, 200, 500, 1000)
DEPTHS = {depth: f"{depth} BB" for depth in (10, 20, 40, 60, 100, 150, 200, 300)}


@dataclass(frozen=True)
class QuickTable(Remembered):
    """The choices beside the lobby's first button."""

    KEY = "quick_table"
    ALLOWED: ClassVar = {"seats": SEATS, "big_blind": BLINDS, "depth": DEPTHS}

    seats: int = 6
    big_blind: int = 10
    depth: int = 100
    picks: tuple[str, ...] = (EASY,) * (MAX_SEATS - 1)

    def config(self, name: str, opponents: Sequence[Character]) -> GameConfig:
        return Preset("", self.seats).config(self, name, opponents)


@dataclass(frozen=True)
class Preset:
    title: str
    seats: int
    icon: str = ""
    felt: str = "green"
    limit: Limit = Limit.NO
    tournament: bool = False

    def config(self, quick: QuickTable, name: str, opponents: Sequence[Character]) -> GameConfig:
        """Cash games take their stakes from the quick table; a tournament takes its buy-in."""
        big = quick.big_blind
        stakes, stack = Stakes(big // 2, big, self.limit), quick.depth * big
        if self.tournament:
            stakes, stack = Stakes(10, 20, self.limit), 1500
        seats = seat_players(name, opponents[: self.seats - 1], [stack] * self.seats)
        return GameConfig(stakes, seats, Tournament(_buy_in(quick)) if self.tournament else None)

    def detail(self, quick: QuickTable) -> str:
        big = quick.big_blind
        if self.tournament:
            return tr("{seats} seats · buy-in {chips:,}", seats=self.seats, chips=_buy_in(quick))
        if self.limit is Limit.FIXED:
            return tr("{seats} seats · bets {bets}", seats=self.seats, bets=blinds_name(2 * big))
        return tr("No limit · {blinds}", blinds=blinds_name(big))


PRESETS = (
    Preset(marked("Six-seat cash"), 6, "suit-s"),
    Preset(marked("Full ring"), 9, "suit-c"),
    Preset(marked("Heads-up"), 2, "suit-h", "red"),
    Preset(marked("Fixed limit"), 6, "suit-d", "blue", Limit.FIXED),
    Preset(marked("Tournament"), 6, "trophy", "red", tournament=True),
)


def blinds_name(big: int) -> str:
    return f"{number(big // 2)}/{number(big)}"


def _buy_in(quick: QuickTable) -> int:
    return 10 * quick.big_blind
