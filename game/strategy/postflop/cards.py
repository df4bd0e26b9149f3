"""All that a solve takes from its cards: how holdings meet, and how later cards are dealt."""

from collections.abc import Sequence
from functools import cache, partial
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from game.odds.combos import Floats, Integers
from game.odds.matchups import matchups
from game.rules.actions import RIVER
from game.strategy.postflop.grouping import Detail, deals
from game.strategy.postflop.holdings import Holdings, kinds_of
from game.strategy.postflop.meetings import Meeting, RiverMeeting, TableMeeting
from game.strategy.postflop.spot import Spot


class Cards:
    def __init__(self, spot: Spot, detail: Detail, later_streets: int) -> None:
        self.table = table = matchups(spot.board)
        self._river = spot.street is RIVER
        ranges, apart = spot.weights[:, table.hands], np.arange(len(table.hands))
        self._kinds = kinds = apart if self._river else kinds_of(spot.board, table.hands)
        self.deals = deals(table, kinds, ranges, detail, later_streets)
        if spot.locks and not self._river:
            locks = np.hstack([lock.chances[table.hands] for lock in spot.locks])
            kinds = _split(kinds, locks)
        ranges = ranges / ranges.sum(axis=1, keepdims=True)
        self.every_hand = Holdings.of(np.ones(len(apart)), apart)
        self.common = Holdings.of(ranges.sum(axis=0), kinds)
        """With the same holdings for all, each range is measured once for all its opponents."""
        # A trace of the others' hands keeps each player's holdings in step with the common ones.
        traces = 1e-9 * ranges.sum(axis=0) * (spot.players > 2)
        self.held = [Holdings.of(weights + traces, kinds) for weights in ranges]
        self.starts = [own.weights(w)[None] for own, w in zip(self.held, ranges, strict=True)]
        self._shares = cache(self._shares_of)
        self.meetings = cache(self._meetings)

    def first_moves(self, own: Holdings) -> Floats:
        """[1, holding, next holding]: the chance of each move on the first deal."""
        return own.means(self.deals[0].moves[0][0, self._kinds])[None]

    def _meetings(self, seat: int | None) -> Sequence[Meeting]:
        """How the seat's holdings meet each player's; with no seat, how every hand does."""
        own = self.holdings(seat)
        if self._river:
            return [RiverMeeting(self.table, own.hands, other.hands) for other in self.held]
        players = range(len(self.held))
        beaten = [partial(self._table, own, other) for other in players]
        return [TableMeeting(by_ties(None), by_ties) for by_ties in beaten]

    def holdings(self, seat: int | None) -> Holdings:
        if seat is None:
            return self.every_hand
        return self.held[seat] if len(self.held) == 2 else self.common

    def _table(self, own: Holdings, other: int, ties: float | None) -> Floats:
        by_hand = self._shares(other, ties)
        return by_hand[None] if own is self.every_hand else own.means(by_hand.T).T[None].copy()

    def _shares_of(self, other: int, ties: float | None) -> Floats:
        return self.held[other].means(self.table.met if ties is None else self.table.shares(ties))


def _split(kinds: Integers, locks: Floats) -> Integers:
    """Hands of one kind are kept apart where they are locked otherwise."""
    numbers: dict[tuple[int, bytes], int] = {}
    keys = zip(kinds.tolist(), map(bytes, locks), strict=True)
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def _key(spot: Spot, detail: Detail, later_streets: int) -> tuple[object, ...]:
    locks = (lock.chances.tobytes() for lock in spot.locks)
    return spot.board, spot.weights.tobytes(), *locks, detail, later_streets


# Solving again for another bet size changes nothing about the cards.
cards_of = cached(LRUCache(2), key=_key, lock=Lock())(lambda *terms: Cards(*terms))
