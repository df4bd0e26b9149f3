"""One round's hands, as the engine deals them at each table."""

import secrets
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.play.bot import Bot, Cast, Character
from game.play.config import VACANT, GameConfig, Seat
from game.play.unwatched import play_hand
from game.rules.deck import shuffled
from game.rules.field import Field, Result, Table
from game.rules.hand import Hand
from game.rules.setup import Setup
from game.rules.tournament import level_stakes


class Round(NamedTuple):
    """All that decides the hands. It can be sent to another process."""

    config: GameConfig
    field: Field
    level: int

    @classmethod
    def first(cls, config: GameConfig) -> "Round":
        assert config.tournament
        seed = secrets.randbits(62) if config.seed is None else config.seed
        chips = [seat.stack for seat in config.entrants]
        field = Field.drawn(chips, len(config.seats), config.stakes, seed)
        return cls(config, field, config.tournament.first_level)

    @classmethod
    def following(cls, config: GameConfig, played: Field, seconds: float) -> "Round":
        assert config.tournament
        person = None if config.entrants[0].character else 0
        level = config.tournament.level(played.rounds, seconds)
        return cls(config, played.reseated(config.stakes, never_waits=person), level)

    def seats(self, table: Table) -> tuple[Seat, ...]:
        return tuple(VACANT if who is None else self.config.entrants[who] for who in table.dealt_in)

    def setup(self, table: Table) -> Setup:
        return Setup(
            level_stakes(self.config.stakes, self.level),
            tuple(seat.name for seat in self.seats(table)),
            self.field.stacks(table),
            table.positions,
            prizes=self.config.prizes[: self.field.players_left],
            elsewhere=self.field.elsewhere(table),
        )

    def play(
        self, table: Table, bot_for: Callable[[Character], Bot]
    ) -> tuple[Hand, list[tuple[int, str]]]:
        """The finished hand, and the faults by seat."""
        bots = {
            at: bot_for(seat.character)
            for at, seat in enumerate(self.seats(table))
            if seat.character and not seat.vacant
        }
        which = f"{self.field.seed} {self.field.rounds} {table.number}"
        deck = shuffled(Random(f"field deck {which}"))
        return play_hand(self.setup(table), deck, bots, f"field bot {which}")  # Not translated

    def results(self, tables: Sequence[Table], cast: Cast) -> list[Result]:
        """The bots keep no memory between hands, so a round played again ends the same way."""
        return [
            result_of(table, self.play(table, lambda who: cast.seat(who, hurried=True))[0])
            for table in tables
        ]


def result_of(table: Table, hand: Hand) -> Result:
    return Result(table, hand.stacks, len(hand.history))
