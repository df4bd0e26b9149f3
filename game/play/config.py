"""The choices that make a game: the stakes, who sits where, and when it ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

from game.language import marked, tr
from game.play.bot import Character
from game.rules.errors import SetupError
from game.rules.house import NO_HOUSE_RULES, HouseRules
from game.rules.seating import MAX_ENTRANTS, MAX_SEATS, MIN_ENTRANTS, MIN_SEATS, TABLE_SIZES
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Tournament

MAX_STACK = 1_000_000_000
LIMIT_NAMES = {
    Limit.NO: marked("No-limit"),
    Limit.POT: marked("Pot-limit"),
    Limit.FIXED: marked("Fixed-limit"),
}


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    stack: int
    character: Character | None = None
    """None for the person playing."""

    @property
    def vacant(self) -> bool:
        return not self.stack


VACANT = Seat("", 0, Character(""))
"""An empty chair, at one of many tables."""


@dataclass(frozen=True, slots=True)
class GameConfig:
    stakes: Stakes
    """In a tournament, those of level 1."""
    seats: tuple[Seat, ...]
    """Where there are many tables, the person's, which changes between hands."""
    tournament: Tournament | None = None
    seed: int | None = None
    """Fixes the cards and the bots' choices. Without it, the operating system shuffles."""
    hands: int | None = None
    """Ends the game after this many hands, each played from the starting stacks."""
    challenge: str = ""
    """The code that this game was made from."""
    room: str = ""
    """The room of the career that it is played in, with the career's own bankroll."""
    event: str = ""
    """Which of the career's games it is."""
    purse: int = 0
    """What that bankroll held when the player sat down."""
    house: HouseRules = NO_HOUSE_RULES
    entrants: tuple[Seat, ...] = ()
    """Everyone in a tournament of many tables, the person first."""

    def __post_init__(self) -> None:
        if not MIN_SEATS <= len(self.seats) <= MAX_SEATS:
            raise SetupError(
                tr("A table has {least} to {most} seats.", least=MIN_SEATS, most=MAX_SEATS), "seats"
            )
        players = self.entrants or self.seats
        if len({seat.name for seat in players}) < len(players):
            raise SetupError(tr("Two players cannot share a name."), "seats")
        if self.characters.count(None) > 1:
            raise SetupError(tr("Only one seat can be played by a person."), "seats")
        for seat in players:
            if not 1 <= seat.stack <= MAX_STACK:
                raise SetupError(tr("A stack is 1 to {most:,} chips.", most=MAX_STACK), "stacks")
        if self.hands is not None and (self.hands < 1 or self.tournament):
            raise SetupError(tr("A set number of hands is 1 or more, in a cash game."), "hands")
        if self.tournament and self.stakes.rake:
            raise SetupError(tr("A tournament’s pots are not raked."), "rake")
        self.house.check(self.stakes)
        if self.entrants:
            self._check_field()

    def _check_field(self) -> None:
        check_entrants(len(self.entrants))
        if len(self.seats) not in TABLE_SIZES:
            raise SetupError(tr("With many tables, each has 6 or 9 seats."), "seats")
        if not self.tournament or self.house != NO_HOUSE_RULES:
            raise SetupError(tr("Many tables play a tournament, with no house rules."), "entrants")
        if not all(seat.character for seat in self.entrants[1:]):
            raise SetupError(tr("Only the first entrant can be a person."), "entrants")

    @property
    def field_size(self) -> int:
        return len(self.entrants or self.seats)

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.tournament.prizes(self.field_size) if self.tournament else ()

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
        return next((at for at, seat in enumerate(self.seats) if seat.character is None), None)

    @property
    def open_ended(self) -> bool:
        """A cash game in which stacks carry over, so that chips may be added."""
        return not self.tournament and not self.hands

    @property
    def title(self) -> str:
        game = marked("{limit} challenge") if self.challenge else marked("{limit} hold’em")
        game = marked("{limit} tournament") if self.tournament else game
        return tr(game, limit=tr(LIMIT_NAMES[self.stakes.limit]))


def many_tables(
    stakes: Stakes,
    tournament: Tournament,
    entrants: Sequence[Seat],
    table_size: int = 9,
    seed: int | None = None,
) -> GameConfig:
    """The seats are drawn when the game begins."""
    check_entrants(len(entrants))
    seats = tuple(entrants[:table_size])
    return GameConfig(stakes, seats, tournament, seed, entrants=tuple(entrants))


def check_entrants(entrants: int) -> None:
    if not MIN_ENTRANTS <= entrants <= MAX_ENTRANTS:
        problem = marked("Many tables take {least} to {most} entrants, not {count:,}.")
        raise SetupError(
            tr(problem, least=MIN_ENTRANTS, most=MAX_ENTRANTS, count=entrants), "entrants"
        )


def seat_players(
    name: str | None, opponents: Sequence[Character], stacks: Sequence[int]
) -> tuple[Seat, ...]:
    """The person called `name`, if any, in seat 0, then the bots. Namesakes get a number."""
    players: dict[str, Character | None] = {} if name is None else {name: None}
    for character in opponents:
        numbered = (f"{character.name} {number}" for number in count(2))
        players[next(n for n in chain([character.name], numbered) if n not in players)] = character
    return tuple(
        Seat(player, stack, character)
        for (player, character), stack in zip(players.items(), stacks, strict=True)
    )
