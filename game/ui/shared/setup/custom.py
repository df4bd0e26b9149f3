"""A custom table as it was typed, and the game or the problems that it comes to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from game.language import marked, read_whole_number, tr
from game.play.bot import Character
from game.play.config import MAX_STACK, GameConfig, seat_players
from game.rules.errors import SetupError
from game.rules.seating import MAX_SEATS
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import MAX_FIRST_LEVEL, Pace, Tournament, level_stakes
from game.ui.shared.setup.house import NO_CHOICE, HouseChoice
from game.ui.shared.setup.opponents import EASY
from game.ui.shared.setup.presets import SEATS
from game.ui.shell.remembered import Remembered

LIMITS = {"no": marked("No limit"), "pot": marked("Pot limit"), "fixed": marked("Fixed limit")}
FORCED = {
    "blinds": marked("Blinds"),
    "both": marked("Blinds and antes"),
    "big_blind_ante": marked("Blinds and a big-blind ante"),
    "antes": marked("Antes alone"),
}
NO_CAP = 0
CAPS = (*range(1, 9), NO_CAP)
PACES = {"slow": marked("Slow"), "normal": marked("Normal"), "turbo": marked("Turbo")}
FIRST_LEVELS = range(1, MAX_FIRST_LEVEL + 1)


@dataclass(frozen=True)
class CustomTable(Remembered):
    """Amounts are kept as typed. A bet size left empty takes its usual value."""

    KEY = "custom_table"
    ALLOWED: ClassVar = {
        "limit": LIMITS,
        "forced": FORCED,
        "cap": CAPS,
        "pace": PACES,
        "first_level": FIRST_LEVELS,
        "seats": SEATS,
    }

    limit: str = "no"
    forced: str = "blinds"
    small_blind: str = "5"
    big_blind: str = "10"
    ante: str = "1"
    min_bet: str = "10"  # With antes alone.
    small_bet: str = ""
    big_bet: str = ""
    river_bet: str = ""
    cap: int = 4
    dealer_posts_big_blind: bool = False
    is_tournament: bool = False
    buy_in: str = "100"
    pace: str = "normal"
    by_minutes: bool = False
    first_level: int = 1
    seats: int = 6
    stacks: tuple[str, ...] = ("1000",) * MAX_SEATS  # A comma is a decimal point in many languages.
    picks: tuple[str, ...] = (EASY,) * (MAX_SEATS - 1)
    house: HouseChoice = NO_CHOICE

    @property
    def forced_bets(self) -> tuple[str, ...]:
        """The names of the amounts that this kind of forced bet needs."""
        if self.forced == "antes":
            return "ante", "min_bet"
        return "small_blind", "big_blind", *(() if self.forced == "blinds" else ("ante",))

    @property
    def bet_sizes(self) -> tuple[str, ...]:
        """The names of the amounts that may be left empty."""
        if self.limit != "fixed":
            return ()
        return *(() if self.forced == "antes" else ("small_bet",)), "big_bet", "river_bet"

    def problems(self) -> dict[str, str]:
        """What is wrong, by the name of the setting; a seat's stack is "stack 0" and so on."""
        found = {name: _mistake(getattr(self, name)) for name in self.forced_bets}
        found |= {n: _mistake(getattr(self, n)) for n in self.bet_sizes if getattr(self, n)}
        if not any(found.values()):
            try:
                self.stakes()
            except SetupError as error:
                found[error.field] = str(error)
        if self.is_tournament:
            found["buy_in"] = _mistake(self.buy_in)
        # Not translated
        found |= {f"stack {seat}": _mistake(self.stacks[seat]) for seat in range(self.seats)}
        return {name: problem for name, problem in found.items() if problem} or self._too_high()

    def _too_high(self) -> dict[str, str]:
        """Stakes that no stack can cover leave nobody a choice to make."""
        deepest, first = max(map(_chips, self.stacks[: self.seats])), self.stakes()
        if first.ante >= deepest:
            return {"ante": tr("At least one stack must be more than the ante.")}
        if first.big_blind >= deepest:
            return {"big_blind": tr("At least one stack must be more than the big blind.")}
        start = level_stakes(first, self.first_level)
        if self.is_tournament and (forced := max(start.ante, start.big_blind)) >= deepest:
            problem = marked("At least one stack must be more than this level’s {chips:,}.")
            return {"first_level": tr(problem, chips=forced)}
        return {}

    def stakes(self) -> Stakes:
        amounts = {n: _chips(getattr(self, n)) for n in (*self.forced_bets, *self.bet_sizes)}
        return Stakes(
            amounts.get("small_blind", 0),
            amounts.get("big_blind", 0),
            Limit(self.limit),
            ante=amounts.get("ante", 0),
            big_blind_ante=self.forced == "big_blind_ante",
            min_bet=amounts.get("min_bet") or amounts.get("small_bet", 0),
            big_bet=amounts.get("big_bet", 0),
            river_bet=amounts.get("river_bet", 0),
            cap=None if self.cap == NO_CAP else self.cap,
            dealer_posts_big_blind=self.dealer_posts_big_blind,
        )

    def tournament(self) -> Tournament | None:
        if not self.is_tournament:
            return None
        return Tournament(_chips(self.buy_in), Pace(self.pace), self.by_minutes, self.first_level)

    def config(self, name: str, opponents: Sequence[Character]) -> GameConfig:
        """Only for a table with no `problems`."""
        stacks = [_chips(stack) for stack in self.stacks[: self.seats]]
        stakes = self.stakes() if self.is_tournament else self.house.raked(self.stakes())
        seats = seat_players(name, opponents, stacks)
        return GameConfig(stakes, seats, self.tournament(), house=self.house.rules(stakes))


def _chips(typed: str) -> int:
    return read_whole_number(typed) or 0


def _mistake(typed: str) -> str:
    chips = read_whole_number(typed)
    if chips is None:
        return tr("Type a whole number of chips.")
    if chips < 1:
        return tr("The least is 1 chip.")
    return tr("The most is {chips:,}.", chips=MAX_STACK) if chips > MAX_STACK else ""
