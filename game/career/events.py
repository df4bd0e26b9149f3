"""A game on a room's bill or a season's calendar, and the table that it makes."""

from dataclasses import dataclass, replace
from zlib import crc32

from game.play.bot import Cast
from game.play.config import GameConfig, many_tables, seat_players
from game.play.field.crowd import crowd
from game.rules.house import NO_HOUSE_RULES, HouseRules
from game.rules.stakes import Stakes
from game.rules.tournament import Tournament


@dataclass(frozen=True)
class CareerEvent:
    key: str
    """Stored with its games."""
    venue: str
    """The painted room that it is played in."""
    stakes: Stakes
    regulars: tuple[str, ...]
    depth: int = 100
    """The starting stack, in big blinds."""
    tournament: Tournament | None = None
    house: HouseRules = NO_HOUSE_RULES
    strangers: int = 0
    """How many generated players fill a field of many tables."""
    table_size: int = 9
    levels: tuple[int, ...] = (1, 2, 3, 4)
    """The strangers'."""
    hands: int | None = None
    """Ends a cash game after this many."""
    seed: int | None = None
    """Fixes the cards."""

    @property
    def stack(self) -> int:
        return self.depth * self.stakes.big_blind

    @property
    def buy_in(self) -> int:
        return self.tournament.buy_in if self.tournament else self.stack

    @property
    def players(self) -> int:
        return 1 + len(self.regulars) + self.strangers

    def config(self, name: str, cast: Cast, purse: int) -> GameConfig:
        """The same strangers come back each time, so that the player gets to know them."""
        strangers = crowd(cast.characters(), self.strangers, crc32(self.key.encode()), self.levels)
        opponents = [*map(cast.find, self.regulars), *strangers]
        seats = seat_players(name, opponents, [self.stack] * self.players)
        if self.tournament and strangers:
            table = many_tables(self.stakes, self.tournament, seats, self.table_size)
        else:
            table = GameConfig(self.stakes, seats, self.tournament, hands=self.hands)
        return replace(
            table, house=self.house, seed=self.seed, room=self.venue, event=self.key, purse=purse
        )


def event_key(config: GameConfig) -> str:
    """A game with no event is from when a room had one game, which keeps the room's key."""
    return config.event or config.room
