"""Where the player stands. Nothing is stored but the games, and each counts in any order.

So a kill cannot lose a step or count one twice, and the clock plays no part.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from game.career.rooms import ROOMS, STARTING_BANKROLL, Goal, Room
from game.errors import FifthStreetError
from game.play.bot import Cast
from game.play.config import GameConfig, seat_players
from game.play.feats import Feat
from game.play.state import Game
from game.records.store import Store


@dataclass(frozen=True)
class Career:
    games: tuple[Game, ...] = ()

    @classmethod
    def of(cls, store: Store) -> Self:
        return cls(tuple(saved.game for saved in store.games_with("room")))

    def including(self, game: Game) -> Self:
        """With this state of a game in place of the stored one."""
        return type(self)((game, *(other for other in self.games if other.key != game.key)))

    @property
    def open_game(self) -> Game | None:
        return next((game for game in self.games if not game.over), None)

    @property
    def bankroll(self) -> int:
        """Without the chips that are on a table."""
        rewards = sum(room.reward for room in ROOMS if self.cleared(room))
        return max(STARTING_BANKROLL + rewards + sum(map(_effect, self.games)), 0)

    def count(self, room: Room, goal: Goal) -> int:
        return min(self._counts[room.key, goal.key], goal.times)

    def met(self, room: Room, goal: Goal) -> bool:
        return self.count(room, goal) == goal.times

    def cleared(self, room: Room) -> bool:
        return all(self.met(room, goal) for goal in room.goals)

    @property
    def finished(self) -> bool:
        return self.cleared(ROOMS[-1])

    @property
    def reached(self) -> Room:
        """The highest room that is unlocked."""
        return next((room for room in ROOMS if not self.cleared(room)), ROOMS[-1])

    def unlocked(self, room: Room) -> bool:
        return ROOMS.index(room) <= ROOMS.index(self.reached)

    def affords(self, room: Room) -> bool:
        """The first room lends, so nobody is ever locked out."""
        return room is ROOMS[0] or self.bankroll >= room.buy_in

    @property
    def room(self) -> Room:
        """Where to play now: the room reached or, for want of its buy-in, a lower one."""
        if game := self.open_game:
            return next(room for room in ROOMS if room.key == game.config.room)
        open_rooms = [room for room in ROOMS if self.unlocked(room) and self.affords(room)]
        if self.reached in open_rooms:
            return self.reached
        return [room for room in open_rooms if not room.tournament][-1]

    def seat(self, room: Room, name: str, cast: Cast) -> GameConfig:
        if self.open_game or not (self.unlocked(room) and self.affords(room)):
            raise FifthStreetError("That room is not open to you now.")
        regulars = [cast.find(regular) for regular in room.regulars]
        seats = seat_players(name, regulars, [room.stack] * (len(regulars) + 1))
        return GameConfig(room.stakes, seats, room.tournament, room=room.key, purse=self.bankroll)

    @cached_property
    def _counts(self) -> Counter[tuple[str, str]]:
        counts: Counter[tuple[str, str]] = Counter()
        for game in self.games:
            room, place = game.config.room, game.human_place
            counts.update({(room, key): times for key, times in game.feats})
            counts[room, Feat.FIRST_PLACE] += place == 1
            counts[room, Feat.IN_THE_MONEY] += bool(place and game.payout(game.config.human or 0))
        return counts


def profit(game: Game) -> int:
    seat = game.config.human or 0
    return game.payout(seat) - game.cost(seat)


def loan(game: Game) -> int:
    return max(game.cost(game.config.human or 0) - game.config.purse, 0)


def may_rebuy(game: Game) -> bool:
    """Free play always lends, and so does the first room."""
    config, seat = game.config, game.config.human or 0
    lends = config.room in ("", ROOMS[0].key)
    return lends or game.cost(seat) + config.stacks[seat] <= config.purse


def _effect(game: Game) -> int:
    """A loan is repaid out of the game's own chips, and what they cannot cover is forgiven."""
    change = profit(game) if game.over else -game.cost(game.config.human or 0)
    return max(change, -game.config.purse)
