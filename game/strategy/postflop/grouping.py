"""Groups what comes after the street being solved: cards into classes, and hands into groups.

Both go by percentile among all the ranges. Counting how hands move from group to group then
turns the dealing of a card into a matrix, and no run-out is sampled.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats, Integers
from game.odds.matchups import Matchups
from game.rules.actions import TURN, Street
from game.strategy.postflop.clusters import cluster

_ANY_HAND = 0.03
"""The share of the percentile that is taken among all hands, to tell apart those out of range."""
_TRACE = 1e-3
"""Every hand counts this much in how a group moves, so that a player's empty groups move too."""
_SAMPLE_HANDS, _SAMPLE_PAIRS = 96, 500


class Detail(NamedTuple):
    turn_classes: int
    turn_groups: int
    river_classes: int
    """For each class of turn."""
    bands: int
    """Of strength, on each class of river."""
    boards: int
    """Classes of full boards, where the river is the only street of betting to come."""
    board_bands: int

    def width(self, street: Street, *, after_turn: bool) -> int:
        if street is TURN:
            return self.turn_classes * self.turn_groups
        if after_turn:
            return self.turn_classes * self.river_classes * self.bands
        return self.boards * self.board_bands


class Deal(NamedTuple):
    """The next card, from each class of boards into the classes that follow from it."""

    moves: Sequence[Floats]
    """By player: [class, holding, next class and group], the chance of that move."""
    chances: Floats
    """[class, 1, next class and group], the chance of that class."""
    groups: int
    equities: Callable[[], Floats]
    """By next class and group, the equity against any two cards. Only habits need it."""


class _Runouts(NamedTuple):
    """By run-out and kind of hand."""

    strengths: Floats
    """From 0 to 1. The top, where stacks go in, is wide."""
    equities: Callable[[], Floats]
    """The share of all hands that it beats."""
    live: Floats
    """The share of the kind's hands that the run-out leaves possible."""
    outline: Floats
    """The strengths of some typical hands, by which run-outs are told apart."""


def deals(
    table: Matchups, kinds: Integers, ranges: Floats, detail: Detail, streets: int
) -> list[Deal]:
    """One for each street of betting to come, of which the last is the river. `kinds` and the
    players' `ranges` are by hand of the table, and the first deal's holdings are the kinds."""
    if not streets:
        return []
    any_hand = np.bincount(kinds) / len(kinds)
    weights = np.array([np.bincount(kinds, held / held.sum()) for held in ranges])
    everyone = (1 - _ANY_HAND) * weights.mean(axis=0) + _ANY_HAND * any_hand
    runouts = _runouts(table, kinds, everyone)
    if streets == 2:
        return _turn_and_river(table, runouts, everyone, weights + _TRACE * any_hand, detail)
    classes, count = cluster(runouts.outline, detail.boards), detail.board_bands
    bands = _bands(runouts, count)
    moves, chances = _first_moves(classes, bands, runouts.live, count)

    def equities() -> Floats:
        places = classes[:, None] * count + bands
        return _means(runouts.equities(), runouts.live * everyone, places, chances.size)

    return [Deal([moves] * len(ranges), chances, count, cache(equities))]


def _runouts(table: Matchups, kinds: Integers, weights: Floats) -> _Runouts:
    sizes, order = np.bincount(kinds), kinds.argsort(kind="stable")
    levels, counts = np.zeros((2, len(sizes), len(table.levels)), dtype=np.uint8)
    by_hand, firsts = table.levels.T[order], sizes.cumsum() - sizes
    for member in range(sizes.max()):
        some = np.flatnonzero(sizes > member)
        levels[some] = np.maximum(levels[some], theirs := by_hand[firsts[some] + member])
        counts[some] += theirs > 0
    live = np.divide(counts.T, sizes, dtype=np.float32, order="C")
    width = int(levels.max()) + 1
    places = np.add(levels.T, width * np.arange(len(live))[:, None], order="C")

    def shares_above(weights: Floats) -> Floats:
        held = np.bincount(places.ravel(), (live * weights).ravel(), width * len(live))
        held = held.reshape(-1, width).astype(np.float32)
        below = (held.cumsum(axis=1) - held / 2) / held.sum(axis=1, keepdims=True)
        return np.asarray((1 - below).clip(0, 1))

    above = shares_above(weights)
    strengths = (1 - 0.5 * above - 0.5 * above**0.4).take(places)
    # A blocked hand is given its mean, so that a card is not known by the hands that it blocks.
    typical = _evenly_drawn(weights, _SAMPLE_HANDS)
    seen, there = strengths[:, typical], live[:, typical]
    outline = np.where(there > 0, seen, (seen * there).sum(axis=0) / there.sum(axis=0))
    return _Runouts(strengths, lambda: 1 - shares_above(1.0 * sizes).take(places), live, outline)


def _turn_and_river(
    table: Matchups, runouts: _Runouts, everyone: Floats, weights: Floats, detail: Detail
) -> list[Deal]:
    # For each turn card, the run-outs that hold it.
    after = np.argsort(table.runouts.ravel(), kind="stable").reshape(len(table.deck), -1) // 2
    turn_classes = cluster(runouts.outline[after].mean(axis=1), detail.turn_classes)
    classes, width = int(turn_classes.max()) + 1, detail.river_classes * detail.bands
    bands = _bands(runouts, detail.bands)
    groups = np.empty((len(after), len(everyone)), dtype=np.intp)
    possible = np.empty(groups.shape, dtype=np.float32)
    moves = np.zeros((len(weights), classes, detail.turn_groups, width), dtype=np.float32)
    chances = np.ones((classes, 1, width), dtype=np.float32)
    rivers_after = np.empty_like(after)
    for number in range(classes):
        turns = np.flatnonzero(turn_classes == number)
        boards = after[turns]
        rivers = cluster(runouts.outline[boards.ravel()], detail.river_classes)
        rivers, live = rivers.reshape(boards.shape), runouts.live[boards]
        possible[turns], rivers_after[turns] = live.sum(axis=1), rivers
        prospects = _prospects(runouts.strengths[boards], live, rivers)
        drawn = _evenly_drawn(np.sqrt(everyone * possible[turns]).ravel(), _SAMPLE_PAIRS)
        found = cluster(prospects, detail.turn_groups, prospects[drawn])
        groups[turns] = found.reshape(len(turns), -1)
        places = groups[turns, None] * width + rivers[:, :, None] * detail.bands + bands[boards]
        for held, own in zip(weights, moves[:, number], strict=True):
            own.flat = np.bincount(places.ravel(), (live * held).ravel(), own.size)
        shares = np.bincount(rivers.ravel(), minlength=detail.river_classes) / rivers.size
        chances[number, 0] = np.where(shares, shares, 1).repeat(detail.bands)
    moves /= moves.sum(axis=3, keepdims=True) + 1e-30
    first, turn_chances = _first_moves(turn_classes, groups, possible, detail.turn_groups)

    @cache
    def on_the_river() -> Floats:
        boards = turn_classes[:, None] * detail.river_classes + rivers_after
        places = boards[:, :, None] * detail.bands + bands[after]
        held = runouts.live[after] * everyone
        return _means(runouts.equities()[after], held, places, chances.size)

    def on_the_turn() -> Floats:
        return np.asarray(moves.mean(axis=0) @ on_the_river().reshape(classes, -1, 1)).ravel()

    return [
        Deal([first] * len(weights), turn_chances, detail.turn_groups, on_the_turn),
        Deal(list(moves), chances, detail.bands, on_the_river),
    ]


def _means(values: Floats, weights: Floats, places: Integers, count: int) -> Floats:
    totals = np.bincount(places.ravel(), (values * weights).ravel(), count)
    return totals / (np.bincount(places.ravel(), weights.ravel(), count) + 1e-30)


def _evenly_drawn(weights: Floats, count: int) -> Integers:
    """Places drawn in proportion to their weights, at even steps and not by chance."""
    running = weights.cumsum(dtype=float)
    return np.asarray(np.searchsorted(running, (np.arange(count) + 0.5) / count * running[-1]))


def _bands(runouts: _Runouts, count: int) -> Integers:
    return np.asarray(np.minimum(runouts.strengths * count, count - 1), dtype=np.uint8)


def _prospects(strengths: Floats, live: Floats, rivers: Integers) -> Floats:
    """For each turn and hand: its mean strength on each class of river, and higher moments."""
    members = (rivers[:, None] == np.arange(rivers.max() + 1)[:, None]).astype(np.float32)
    dealt, counted = live.sum(axis=1, keepdims=True) + 1e-6, strengths * live
    mean = counted.sum(axis=1, keepdims=True) / dealt
    in_class = (members @ counted + 0.01 * mean) / (members @ live + 0.01)
    in_class *= np.sqrt(members.mean(axis=(0, 2)))[:, None]
    counted *= strengths
    squares = counted.sum(axis=1, keepdims=True) / dealt
    fourths = (counted * strengths * strengths).sum(axis=1, keepdims=True) / dealt
    features = np.concatenate([in_class, np.sqrt(squares), np.sqrt(fourths)], axis=1)
    return features.swapaxes(1, 2).reshape(-1, features.shape[1])


def _first_moves(
    classes: Integers, groups: Integers, live: Floats, count: int
) -> tuple[Floats, Floats]:
    """A deal's moves and chances. `groups` and `live` are by deal and kind of hand."""
    kinds, width = groups.shape[1], (int(classes.max()) + 1) * count
    places = np.arange(kinds) * width + classes[:, None] * count + groups
    moves = np.bincount(places.ravel(), live.ravel(), kinds * width).reshape(1, kinds, -1)
    shares = (moves / moves.sum(axis=2, keepdims=True)).astype(np.float32)
    chances = (np.bincount(classes) / len(classes)).astype(np.float32).repeat(count)
    return shares, chances[None, None]
