"""All that a solve takes from its cards: how holdings meet, and how later cards are dealt."""

from collections.abc import Sequence
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from game.odds.combos import FULL_BOARD, Floats, Integers
from game.odds.matchups import matchups
from game.rules.actions import RIVER
from game.strategy.postflop.grouping import Detail, deals
from game.strategy.postflop.holdings import Holdings, kinds_of
from game.strategy.postflop.meetings import Meeting, RiverMeeting, TableMeeting
from game.strategy.postflop.spot import Spot

_CROWD = 4
"""From so many players on, backdoor flush draws make no kind of their own, and a kind is made of
the same hands in every range."""


class Cards:
    def __init__(self, spot: Spot, detail: Detail, later_streets: int) -> None:
        self.table = table = matchups(spot.board)
        self._river, self._crowd = spot.street is RIVER, spot.players >= _CROWD
        self._ties = (0.5, 0.0) if spot.prizes else (0.5,)
        ranges, apart = spot.weights[:, table.hands], np.arange(len(table.hands))
        to_come = 1 if self._crowd else FULL_BOARD - len(spot.board)
        self._kinds = kinds = apart if self._river else kinds_of(spot.board, table.hands, to_come)
        self.deals = deals(table, kinds, ranges, detail, later_streets)
        if spot.locks and not self._river:
            kinds = _split(kinds, np.hstack([lock.chances[table.hands] for lock in spot.locks]))
        ranges = ranges / ranges.sum(axis=1, keepdims=True)
        self.every_hand = Holdings.of(np.ones(len(apart)), apart)
        self.common = Holdings.of(ranges.sum(axis=0), kinds)
        """With the same holdings for all, each range is measured once for all its opponents."""
        # A trace of the others' hands keeps each player's holdings in step with the common ones.
        traces = 1e-9 * ranges.sum(axis=0) * (spot.players > 2)
        self.held = [Holdings.of(weights + traces, kinds) for weights in ranges]
        self.starts = [own.weights(w)[None] for own, w in zip(self.held, ranges, strict=True)]
        if not self._river:
            shares = [table.shares(ties) for ties in self._ties]
            opponents = [self.common] if self._crowd else self.held
            self._tables = [
                [table.meetings(held.members(len(apart))), *map(held.means, shares)]
                for held in opponents
            ]
            """By opponent: what each of their holdings is to each hand, met and then beaten."""

    def holdings(self, seat: int | None) -> Holdings:
        """Those for which a seat's values are worked out; with no seat, every hand."""
        if seat is None:
            return self.every_hand
        return self.held[seat] if len(self.held) == 2 else self.common

    def first_moves(self, own: Holdings) -> Floats:
        """[1, holding, next holding]: the chance of each move on the first deal."""
        return self.deals[0].moves[0][:, self._kinds[own.samples]]

    def meetings(self, seat: int | None) -> Sequence[Meeting]:
        """How those holdings meet each player's."""
        own, players = self.holdings(seat), len(self.held)
        # With two players, a seat has one opponent, who stands in for its own place as well.
        others = [1 - seat] if seat is not None and players == 2 else range(players)
        if self._river:
            others = others if players == 2 else [0]
            found: list[Meeting] = [
                RiverMeeting(self.table, own.hands, self.held[other].hands) for other in others
            ]
        else:
            found = [self._meeting(own, other) for other in ([0] if self._crowd else others)]
        return found * (players // len(found))

    def _meeting(self, own: Holdings, other: int) -> Meeting:
        tables = self._tables[other]
        if own is not self.every_hand:
            tables = [own.means(table.T.copy()).T.copy() for table in tables]
        met, *beaten = (table[None] for table in tables)
        return TableMeeting(met, dict(zip(self._ties, beaten, strict=True)))


def _split(kinds: Integers, locks: Floats) -> Integers:
    """Hands of one kind are kept apart where they are locked otherwise."""
    numbers: dict[tuple[int, bytes], int] = {}
    keys = zip(kinds.tolist(), map(bytes, locks), strict=True)
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def _key(spot: Spot, detail: Detail, later_streets: int) -> tuple[object, ...]:
    locks = (lock.chances.tobytes() for lock in spot.locks)
    return spot.board, spot.weights.tobytes(), bool(spot.prizes), *locks, detail, later_streets


# Solving again for another bet size changes nothing about the cards.
@cached(LRUCache(2), key=_key, lock=Lock())
def cards_of(spot: Spot, detail: Detail, later_streets: int) -> Cards:
    return Cards(spot, detail, later_streets)
