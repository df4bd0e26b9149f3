"""The hands on a board, in groups that play alike, and how each group fares on the cards to come.

Two hands are alike if they have the same ranks and the same part in any flush. That leaves 91 to
about 350 groups, few enough to weigh against a range on 48 run-outs at every decision.
"""

from functools import cached_property, lru_cache

import numpy as np

from bots.shares import ramp
from game.odds.combos import COMBOS, HOLDS, SUITED, Floats, unblocked
from game.odds.draws import draws
from game.odds.evaluator import CARD_BITS, CARD_KEYS, category, evaluate_sums
from game.odds.runouts import balanced_boards
from game.rules.cards import Cards
from game.rules.ranking import Category

_RUNOUTS = 48
"""All that a turn has."""
_RANKS, _SUITS = COMBOS.T >> 2, COMBOS.T & 3
_HAND_KEYS, _HAND_BITS = CARD_KEYS[COMBOS].sum(axis=1), CARD_BITS[COMBOS].sum(axis=1)
_KINDS_OF_CARD = 13 * 6
_CLASH = 91 * _KINDS_OF_CARD
_HOLDS = np.ascontiguousarray(HOLDS.T, dtype=np.float32)
_NOTHING = 1e-12


class Groups:
    def __init__(self, board: Cards) -> None:
        self.possible = unblocked(board).astype(np.float32)
        """By hand: 1, or 0 if it holds a card of the board."""
        in_suit = np.bincount([card & 3 for card in board], minlength=4).take(_SUITS)
        flushing = in_suit * (in_suit + 1 + SUITED >= len(board))
        low, high = 6 * _RANKS + flushing
        kinds = np.minimum(low, high) * _KINDS_OF_CARD + np.maximum(low, high)
        kinds[self.possible == 0] = _CLASH
        _, first, of_hand = np.unique(kinds, return_index=True, return_inverse=True)
        self.hands = first[:-1]
        """One hand of each group, which stands for the rest."""
        self.of_hand = np.minimum(of_hand, len(self.hands) - 1)
        """By hand. One that clashes with the board is put anywhere."""
        self._rank(board)

        wins = self.wins(self.shares(self.possible))
        self.rank: Floats = wins[0]
        """The share of all hands that each group beats now."""
        self.promise: Floats = self.mean(wins[1:])
        """Its equity against them."""
        low, high = _RANKS[:, self.hands]
        ranks = np.bincount([card >> 2 for card in board], minlength=13)
        self.paired: Floats = (ranks[low] + ranks[high] + (low == high) > 0).astype(np.float32)
        self.top_pair = self.paired * ramp(self.rank - 0.85, 0.08)
        """From 0 to 1: how far it is about top pair, or better."""
        self.decent, self.hopeful = ramp(self.rank - 0.6, 0.2), ramp(self.promise - 0.33, 0.2)
        """The same for being worth a bet by its looks, and for being worth a second look."""
        drawn, top = draws(board), max(board) >> 2
        self.outs: Floats = drawn.outs[self.hands].astype(np.float32)
        """The cards that complete a straight or a flush."""
        flush_card = (_RANKS + 1)[:, self.hands] * (flushing[:, self.hands] > 0)
        self.marks: Floats = np.array(
            [
                self.rank,
                self.promise,
                self.paired,
                low == high,
                low / 12,
                high / 12,
                (low > top) / 2 + (high > top) / 2,
                drawn.flush[self.hands],
                drawn.backdoor_flush[self.hands],
                drawn.straight_ranks[self.hands] / 2,
                flush_card.max(axis=0) / 13,
            ],
            dtype=np.float32,
        )
        """What can be said of each group without knowing anybody's range."""
        longest = int(in_suit.max())
        cards = [len(board) == 3, len(board) == 5, top / 12, (min(board) >> 2) / 12]
        self.texture: Floats = np.array([*cards, ranks.max() > 1, longest > 1, longest > 2])
        strong = (self.promise**6).take(self.of_hand)
        self._counted = np.array([self.possible, self.possible * strong])
        self._cards = COMBOS[self.hands].T

    def _rank(self, board: Cards) -> None:
        """Sorts the groups into tiers of equal strength: as they stand, then on each run-out."""
        endings = balanced_boards(board, _RUNOUTS)
        keys, bits = (
            np.append(table[list(board)].sum(), table[endings].sum(axis=1))[:, None]
            for table in (CARD_KEYS, CARD_BITS)
        )
        live = bits & _HAND_BITS[self.hands] == 0
        strengths = evaluate_sums(
            (keys + _HAND_KEYS[self.hands]).ravel(), (bits | _HAND_BITS[self.hands]).ravel()
        ).reshape(live.shape)
        self._made = strengths[0].copy()
        rows, count = live.shape
        order = strengths.argsort(kind="stable") + count * np.arange(rows)[:, None]
        ordered = strengths.take(order)
        tiers = np.zeros(live.shape, dtype=np.intp)
        np.cumsum(ordered[:, 1:] != ordered[:, :-1], axis=1, out=tiers[:, 1:])
        self._depth = int(tiers.max()) + 2
        self._tiers = np.empty_like(tiers)
        self._tiers.put(order, tiers)
        # A group whose hand holds a card of the run-out sits it out, in a last tier of its own.
        self._tiers[~live] = self._depth - 1
        self._tiers += self._depth * np.arange(rows)[:, None]
        self._each = np.ones(rows - 1, dtype=np.float32)
        self._met = self._each @ live[1:]

    @cached_property
    def nothing(self) -> Floats:
        """1 for the groups that have no pair of their own, and no straight or better."""
        return np.asarray(
            (1 - self.paired) * (category(self._made) < Category.STRAIGHT), np.float32
        )

    def shares(self, weights: Floats) -> Floats:
        """A range by group, adding up to 1."""
        totals = np.bincount(self.of_hand, weights * self.possible) + _NOTHING
        shares: Floats = totals / totals.sum()
        return shares

    def wins(self, shares: Floats) -> Floats:
        """The share of a range that each group beats: now in row 0, then on each run-out."""
        rows = len(self._tiers)
        in_tier = np.bincount(
            self._tiers.ravel(), shares[None].repeat(rows, axis=0).ravel(), rows * self._depth
        )
        in_tier = in_tier.reshape(rows, -1)
        so_far = in_tier.cumsum(axis=1)
        beaten = ((so_far - in_tier / 2) / so_far[:, -2:-1]).astype(np.float32)
        beaten[:, -1] = 0
        wins: Floats = beaten.take(self._tiers)
        return wins

    def mean(self, by_runout: Floats) -> Floats:
        """Over the run-outs that each group can see."""
        mean: Floats = self._each @ by_runout / self._met
        return mean

    def blocked(self, weights: Floats) -> Floats:
        """The share that each group's cards rule out: of a range, and of its strong hands."""
        by_card = (self._counted * weights) @ _HOLDS
        by_card *= 2 / (by_card.sum(axis=1, keepdims=True) + _NOTHING)
        low, high = self._cards
        blocked: Floats = by_card.take(low, axis=1) + by_card.take(high, axis=1)
        return blocked


@lru_cache(maxsize=12)
def groups_on(board: Cards) -> Groups:
    return Groups(board)
