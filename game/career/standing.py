"""Where the player stands. It is a sum over their games and purchases, in any order.

So a kill cannot lose a step or count one twice, and the clock plays no part.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from game.career.events import CareerEvent, event_key
from game.career.first_rules import shares_earned
from game.career.goals import Goal
from game.career.rooms import PATIENCE, ROOMS, STARTING_BANKROLL, Room, room_of
from game.career.shop import PURCHASES
from game.errors import FifthStreetError
from game.language import tr
from game.play.bot import Cast
from game.play.config import GameConfig
from game.play.state import Game
from game.records.store import Store


@dataclass(frozen=True)
class Career:
    games: tuple[Game, ...] = ()
    """Newest first, the seasons' too."""
    spent: int = 0

    @classmethod
    def of(cls, store: Store) -> Self:
        games = tuple(saved.game for saved in store.games_with("room"))
        return cls(games, sum(PURCHASES.read(store).values()))

    def including(self, game: Game) -> Self:
        """With this state of a game in place of the stored one."""
        return replace(self, games=(game, *(old for old in self.games if old.key != game.key)))

    def games_of(self, event: CareerEvent) -> list[Game]:
        return self._by_event.get(event.key, [])

    @property
    def open_game(self) -> Game | None:
        return next((game for game in self.games if not game.over), None)

    @cached_property
    def bankroll(self) -> int:
        """Without the chips that are on a table."""
        paid = sum(r.reward * self.cleared(r) + r.bonus * self.goals_met(r) for r in ROOMS)
        return max(STARTING_BANKROLL + paid + sum(map(_effect, self.games)) - self.spent, 0)

    def count(self, room: Room, goal: Goal) -> int:
        return self._counts[room.key][room.goals.index(goal)]

    def met(self, room: Room, goal: Goal) -> bool:
        return self.count(room, goal) == goal.times

    def goals_met(self, room: Room) -> int:
        return sum(self.met(room, goal) for goal in room.goals)

    def won(self, event: CareerEvent) -> bool:
        return any(game.human_place == 1 for game in self.games_of(event))

    def cleared(self, room: Room) -> bool:
        return self.won(room.match) or self._cleared_by_goals(room)

    @property
    def finished(self) -> bool:
        return self.cleared(ROOMS[-1])

    @cached_property
    def reached(self) -> Room:
        """The highest room that is unlocked."""
        return next((room for room in ROOMS if not self.cleared(room)), ROOMS[-1])

    def unlocked(self, room: Room) -> bool:
        return ROOMS.index(room) <= ROOMS.index(self.reached)

    def hands_in(self, room: Room) -> int:
        return sum(game.number for event in room.events for game in self.games_of(event))

    def goals_short(self, room: Room, event: CareerEvent) -> int:
        """How many more goals would open a game of this room."""
        if self.cleared(room) or self.games_of(event):
            return 0
        if event is room.match:
            # Under the first rules, a prize in the room below was the way to the title match.
            seeded = room is ROOMS[-1] and self._cleared_by_goals(ROOMS[-2])
            return 0 if seeded else max(room.needed - self.goals_met(room), 0)
        if all(goal.event == event.key for goal in room.goals):
            return 0
        steps = self.goals_met(room) + self.hands_in(room) // PATIENCE
        return max(room.games.index(event) - steps, 0)

    def hands_short(self, room: Room, event: CareerEvent) -> int:
        """How many more hands would open a game instead. No number of them earns a match."""
        return self.goals_short(room, event) * PATIENCE - self.hands_in(room) % PATIENCE

    def is_open(self, room: Room, event: CareerEvent) -> bool:
        return self.unlocked(room) and not self.goals_short(room, event)

    def affords(self, event: CareerEvent) -> bool:
        """A cash game lends, so nobody is ever locked out."""
        return not event.tournament or self.bankroll >= event.buy_in

    def next_event(self, room: Room) -> CareerEvent:
        """The game to offer: one left open, the match, or the least played that has a goal left."""
        for event in room.events:
            if not all(game.over for game in self.games_of(event)):
                return event
        if self.is_open(room, room.match) and not self.cleared(room):
            useful = [room.match]
        else:
            wanted = {goal.event or room.games[0].key for goal in self._goals_left(room)}
            useful = [e for e in room.games if e.key in wanted and self.is_open(room, e)]
        choices = list(filter(self.affords, useful)) or [room.games[0]]
        return min(choices, key=lambda event: sum(game.number for game in self.games_of(event)))

    def seat(self, room: Room, event: CareerEvent, name: str, cast: Cast) -> GameConfig:
        if self.open_game or not (self.is_open(room, event) and self.affords(event)):
            raise FifthStreetError(tr("That game is not open to you now."))
        return event.config(name, cast, self.bankroll)

    def _goals_left(self, room: Room) -> list[Goal]:
        return [goal for goal in room.goals if not self.met(room, goal)]

    def _cleared_by_goals(self, room: Room) -> bool:
        return min(self._earlier.get(room.key, [0])) == 1

    @cached_property
    def _earlier(self) -> dict[str, tuple[Fraction, ...]]:
        return shares_earned(self.games)

    @cached_property
    def _by_event(self) -> dict[str, list[Game]]:
        games = defaultdict(list)
        for game in self.games:
            games[event_key(game.config)].append(game)
        return games

    @cached_property
    def _counts(self) -> dict[str, list[int]]:
        counts = {}
        for room in ROOMS:
            games = [game for event in room.events for game in self.games_of(event)]
            shares = dict(zip(room.goals, self._earlier.get(room.key, ()), strict=False))
            counts[room.key] = [
                min(
                    int(shares.get(goal, 0) * goal.times) + sum(map(goal.done_in, games)),
                    goal.times,
                )
                for goal in room.goals
            ]
        return counts


def profit(game: Game) -> int:
    return game.payout(0) - game.cost(0)


def loan(game: Game) -> int:
    """A season's events are a sponsor's affair."""
    return max(game.cost(0) - game.config.purse, 0) if room_of(game.config) else 0


def _effect(game: Game) -> int:
    """A loan is repaid out of the game's own chips, and what they cannot cover is forgiven."""
    change = profit(game) if game.over else min(-game.cost(0), 0)
    return max(change, -game.config.purse)
