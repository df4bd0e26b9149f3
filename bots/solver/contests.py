"""How two ranges meet at the end of a hand: hand by hand, or quickly in groups of like strength.

Weights come as rows, one for each line of betting, and each answer has the same shape.
"""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from game.odds.combos import COMBOS, DECK, HANDS, HOLDS, Floats, Integers, unblocked
from game.odds.evaluator import rank_all

Ranges = tuple[Floats, Floats]


class Contest(Protocol):
    weights: Ranges
    """Each player's weight of each holding, which is a hand or a group of hands."""

    def met(self, player: int, opponent: Floats) -> Floats:
        """The weight that each of the player's holdings can be up against."""

    def margin(self, player: int, opponent: Floats) -> Floats:
        """The weight that each beats, less the weight that it loses to."""


class Hands:
    """Every live hand on its own, with exact card removal."""

    def __init__(self, board: Sequence[int], ranges: Ranges) -> None:
        strengths = rank_all(board)
        live = np.flatnonzero(unblocked(board))
        self.hands = live[np.argsort(strengths[live], kind="stable")]
        self.weights = ranges[0][self.hands], ranges[1][self.hands]
        self.holding_of = np.zeros(HANDS, dtype=np.intp)
        self.holding_of[self.hands] = np.arange(len(self.hands))
        holds = HOLDS[:, self.hands][np.delete(np.arange(DECK), list(board))]
        self._holds = holds.astype(np.float32)
        self._index_sums(holds, strengths[self.hands])

    def _index_sums(self, holds: Integers, strengths: Integers) -> None:
        # Sums run down short columns, all at once: one column for the hands with each card,
        # then the list of all hands cut into pieces of that length. Row 0 stays empty.
        cards, count = holds.shape
        length = cards - 1
        by_card = np.nonzero(holds)[1].reshape(cards, length)
        pieces = np.arange(-(-count // length) * length).reshape(-1, length).clip(max=count)
        self._columns = np.pad(np.vstack([by_card, pieces]).T, ((1, 0), (0, 0)))
        self._columns[0] = count
        self._cards, width = cards, self._columns.shape[1]
        self._earlier_pieces = np.tri(len(pieces), k=-1, dtype=np.float32)

        own_cards = np.nonzero(holds.T)[1].reshape(count, 2).T
        holding_before = np.pad(holds.cumsum(axis=1), ((0, 0), (1, 0)))
        self._places = []
        for side in ("left", "right"):
            edge = np.searchsorted(strengths, strengths, side=side)
            piece, row = np.divmod(edge, length)
            in_cards = holding_before[own_cards, edge] * width + own_cards
            self._places.append((row * width + cards + piece, *in_cards))

    def met(self, player: int, opponent: Floats) -> Floats:
        by_card = opponent @ self._holds.T
        # A hand holds two cards, so each card carries a quarter of the sum over cards.
        total: Floats = (by_card.sum(axis=1, keepdims=True) / 4 - by_card) @ self._holds + opponent
        return total

    def margin(self, player: int, opponent: Floats) -> Floats:
        by_hand = np.zeros((opponent.shape[1] + 1, len(opponent)), dtype=np.float32)
        by_hand[:-1] = opponent.T
        sums = by_hand.take(self._columns, axis=0)
        for row in range(2, len(sums)):  # several times as fast as cumsum
            sums[row] += sums[row - 1]
        # Centred on half of its list's total, a running sum is half of (below less above).
        totals = sums[-1, self._cards :]
        starts = self._earlier_pieces @ totals - totals.sum(axis=0) / 2
        sums += np.vstack([sums[-1, : self._cards] / -2, starts])
        flat = sums.reshape(-1, len(opponent))
        margin = np.zeros_like(by_hand[:-1])
        for among_all, with_one_card, with_the_other in self._places:
            margin += flat.take(among_all, axis=0)
            margin -= flat.take(with_one_card, axis=0)
            margin -= flat.take(with_the_other, axis=0)
        return margin.T


class Groups:
    """On each of some full boards, hands of like strength play alike. Card removal is averaged."""

    def __init__(self, boards: Integers, ranges: Ranges, groups: int) -> None:
        strengths = rank_all(boards)
        live = strengths > 0
        self._shape = len(boards), groups
        group = np.array([_group(row, ranges[0] + ranges[1], groups) for row in strengths])
        self.holding_of = group + groups * np.arange(len(boards))[:, None]
        """By board and hand."""
        self.live = live

        size, held = len(boards) * groups, [weights * live for weights in ranges]
        totals = [np.bincount(self.holding_of.ravel(), w.ravel(), size) for w in held]
        self.weights = totals[0].astype(np.float32), totals[1].astype(np.float32)
        slots = (self.holding_of[:, :, None] * DECK + COMBOS).ravel()
        first, second = (
            np.bincount(slots, w.repeat(2), size * DECK).reshape(-1, groups, DECK) for w in held
        )
        both = np.bincount(self.holding_of.ravel(), (held[0] * held[1]).ravel(), size)
        clashes = first @ second.mT - both.reshape(-1, groups, 1) * np.eye(groups)
        pairs = totals[0].reshape(-1, groups, 1) * totals[1].reshape(-1, 1, groups)
        apart = (1 - clashes / (pairs + 1e-300)).astype(np.float32)
        ahead = np.sign(np.arange(groups) - np.arange(groups)[:, None]).astype(np.float32)
        # By player, as [board, the opponent's group, the player's group].
        self._apart = apart.mT.copy(), apart
        self._ahead = tuple(table * ahead for table in self._apart)

    def met(self, player: int, opponent: Floats) -> Floats:
        return self._times(opponent, self._apart[player])

    def margin(self, player: int, opponent: Floats) -> Floats:
        return self._times(opponent, self._ahead[player])

    def _times(self, rows: Floats, tables: Floats) -> Floats:
        by_board = rows.reshape(len(rows), *self._shape).swapaxes(0, 1) @ tables
        return np.asarray(by_board.swapaxes(0, 1).reshape(rows.shape))


def _group(strengths: Integers, weights: Floats, groups: int) -> Integers:
    """Groups hold about equal weight, but are finer at the top, where the big pots are played."""
    levels, level_of = np.unique(strengths, return_inverse=True)
    held = np.bincount(level_of, weights + 0.1 * weights.mean()) * (levels > 0)
    above = 1 - (held.cumsum() / held.sum()).clip(max=1)
    place = 1 - 0.55 * above - 0.45 * above**0.4
    return np.asarray((place * groups).astype(np.intp).clip(0, groups - 1)[level_of])
