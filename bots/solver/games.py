"""The river, and the turn with the rivers after it, as games that regret minimisation can solve."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from bots.solver.contests import Groups, Hands, Ranges
from bots.solver.regrets import Player, Round
from bots.solver.tree import Betting
from game.odds.combos import Floats, Integers
from game.odds.runouts import remaining


class Game(Protocol):
    first: Round
    """The round that is being played now."""
    holding_of: Integers
    """Each of the 1,326 hands' column in that round."""

    def learn(self, player: int, iteration: int) -> None:
        """Improve one player's strategy against the other's."""

    def settle(self) -> None: ...


class River:
    def __init__(self, board: Sequence[int], ranges: Ranges, betting: Betting, groups: int) -> None:
        contest = Groups(np.array([board]), ranges, groups)
        self.first = Round([betting], contest)
        self.holding_of: Integers = contest.holding_of.ravel()
        self._betting, self._hands = betting, Hands(board, ranges)
        self._exact = Round([betting], self._hands)

    def learn(self, player: int, iteration: int) -> None:
        opponent = self.first.players[1 - player].reach(self.first.contest.weights[1 - player])
        values = self.first.final_values(player, opponent)
        _learn(self.first.players[player], values, iteration)

    def settle(self) -> None:
        self.first.settle()

    def ungroup(self) -> None:
        """From now on every hand plays on its own, starting with what its group has learned."""
        apart, groups = Round([self._betting], self._hands), self.holding_of[self._hands.hands]
        for player, grouped in zip(apart.players, self.first.players, strict=True):
            player.inherit(grouped, groups)
        self.first, self.holding_of = apart, self._hands.holding_of

    def exploitability(self) -> float:
        """What an exact best response gains, in pots, as the mean over the two seats."""
        exact, hands = self._exact, self._hands
        for player, solved in zip(exact.players, self.first.players, strict=True):
            player.strategy = solved.average().take(self.holding_of[hands.hands], axis=1)
        gains = 0.0
        for seat, player in enumerate(exact.players):
            opponent = exact.players[1 - seat].reach(hands.weights[1 - seat], tremble=0)
            values = exact.final_values(seat, opponent)
            player.back_up_best(values)
            gains += float(values[0] @ hands.weights[seat])
        deals = float(hands.met(0, hands.weights[1][None])[0] @ hands.weights[0])
        return gains / 2 / deals / self._betting.pot


class Turn:
    """Hands play on their own on the turn, and in groups on each of the 48 rivers."""

    def __init__(
        self, board: Sequence[int], ranges: Ranges, turn: Betting, river: Betting, groups: int
    ) -> None:
        hands = Hands(board, ranges)
        self.first = Round([turn], hands)
        self.holding_of: Integers = hands.holding_of
        rivers = Groups(np.array([[*board, card] for card in remaining(board)]), ranges, groups)
        bets = [line[-1] for line in self.first.called]
        self.trees = [
            river._replace(pot=turn.pot + 2 * bet, stack=turn.stack - bet) for bet in bets
        ]
        self.last, self.rivers = Round(self.trees, rivers), rivers

        members = np.zeros((len(hands.hands), len(rivers.weights[0])), dtype=np.float32)
        members[np.arange(len(members)), rivers.holding_of[:, hands.hands]] = rivers.live[
            :, hands.hands
        ]
        self._members = members
        # Groups average the card removal; this puts each hand's own back in proportion.
        self._scales = [
            hands.met(player, hands.weights[1 - player][None])
            / (rivers.met(player, rivers.weights[1 - player][None]) @ members.T)
            for player in (0, 1)
        ]

    def learn(self, player: int, iteration: int) -> None:
        first, last, other = self.first, self.last, 1 - player
        opponent = first.players[other].reach(first.contest.weights[other])
        arriving = opponent.take(first.calls.rows[other], axis=0) @ self._members
        later = last.final_values(player, last.players[other].reach(arriving))
        _learn(last.players[player], later, iteration)
        starts = later[: len(arriving)]
        values = first.fold_values(player, opponent)
        values[first.calls.rows[player]] += (self._members @ starts.T).T * self._scales[player]
        _learn(first.players[player], values, iteration)

    def settle(self) -> None:
        self.first.settle()
        self.last.settle()


def _learn(player: Player, values: Floats, iteration: int) -> None:
    """Leaves in `values` what each choice earns, with the choices after it."""
    player.back_up(values)
    player.learn(values, iteration)
