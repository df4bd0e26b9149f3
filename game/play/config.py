"""The choices that make a game: the stakes, who sits where, and when it ends."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.play.bot import Character
from game.rules.errors import SetupError
from game.rules.house import NO_HOUSE_RULES, HouseRules
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Tournament

MAX_STACK = 1_000_000_000
LIMIT_NAMES = {Limit.NO: "No-limit", Limit.POT: "Pot-limit", Limit.FIXED: "Fixed-limit"}


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    stack: int
    character: Character | None = None
    """None for the person playing."""


@dataclass(frozen=True, slots=True)
class GameConfig:
    stakes: Stakes
    """In a tournament, those of level 1."""
    seats: tuple[Seat, ...]
    tournament: Tournament | None = None
    seed: int | None = None
    """Fixes the cards and the bots' choices. Without it, the operating system shuffles."""
    hands: int | None = None
    """Ends the game after this many hands, each played from the starting stacks."""
    challenge: str = ""
    """The code that this game was made from."""
    room: str = ""
    """The room of the career that it is played in, with the career's own bankroll."""
    purse: int = 0
    """What that bankroll held when the player sat down."""
    house: HouseRules = NO_HOUSE_RULES

    def __post_init__(self) -> None:
        if not MIN_SEATS <= len(self.seats) <= MAX_SEATS:
            raise SetupError(f"A table has {MIN_SEATS} to {MAX_SEATS} seats.", "seats")
        if len(set(self.names)) < len(self.seats):
            raise SetupError("Two players cannot share a name.", "seats")
        if self.characters.count(None) > 1:
            raise SetupError("Only one seat can be played by a person.", "seats")
        for seat in self.seats:
            if not 1 <= seat.stack <= MAX_STACK:
                raise SetupError(f"A stack is 1 to {MAX_STACK:,} chips.", "stacks")
        if self.hands is not None and (self.hands < 1 or self.tournament):
            raise SetupError("A set number of hands is 1 or more, in a cash game.", "hands")
        if self.tournament and self.stakes.rake:
            raise SetupError("A tournament's pots are not raked.", "rake")
        self.house.check(self.stakes)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(seat.stack for seat in self.seats)

    @property
    def characters(self) -> tuple[Character | None, ...]:
        return tuple(seat.character for seat in self.seats)

    @property
    def human(self) -> int | None:
        return self.characters.index(None) if None in self.characters else None

    @property
    def open_ended(self) -> bool:
        """A cash game in which stacks carry over, so that chips may be added."""
        return not self.tournament and not self.hands

    @property
    def title(self) -> str:
        game = "tournament" if self.tournament else "challenge" if self.challenge else "hold’em"
        return f"{LIMIT_NAMES[self.stakes.limit]} {game}"


def seat_players(
    name: str | None, opponents: Sequence[Character], stacks: Sequence[int]
) -> tuple[Seat, ...]:
    """The person called `name`, if any, in seat 0, then the bots. Namesakes get a number."""
    players: list[tuple[str, Character | None]] = [] if name is None else [(name, None)]
    for character in opponents:
        taken = {taken_name for taken_name, _ in players}
        numbered = (f"{character.name} {number}" for number in range(2, len(taken) + 2))
        players.append((next(n for n in (character.name, *numbered) if n not in taken), character))
    return tuple(
        Seat(player, stack, character)
        for (player, character), stack in zip(players, stacks, strict=True)
    )
