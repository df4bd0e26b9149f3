"""Groups what comes after the street being solved: cards into classes, and hands into groups.

Both go by percentile among the two ranges. Counting how hands move from group to group then
turns the dealing of a card into a matrix, and no run-out is sampled.
"""

from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats, Integers
from game.odds.matchups import Matchups
from game.strategy.solver.clusters import cluster

_ANY_HAND = 0.03
"""The share of the percentile that is taken among all hands, to tell apart those out of range."""
_TRACE = 1e-3
"""Every hand counts this much in how a group moves, so that a player's empty groups move too."""
_SAMPLE_HANDS, _SAMPLE_PAIRS = 160, 700


class Detail(NamedTuple):
    turn_classes: int
    turn_groups: int
    river_classes: int
    """For each class of turn."""
    bands: int
    """Of strength, on each class of river."""


class Deal(NamedTuple):
    """The next card, from each class of boards into the classes that follow from it."""

    moves: tuple[Floats, Floats]
    """By player: [class, holding, next class and group], the chance of that move."""
    chances: Floats
    """[class, 1, next class and group], the chance of that class."""
    groups: int


def deals(table: Matchups, weights: tuple[Floats, Floats], detail: Detail) -> list[Deal]:
    """One for each card to come. Weights, and the first deal's holdings, are the table's hands."""
    to_come = table.runouts.shape[1]
    if not to_come:
        return []
    both = (1 - _ANY_HAND) * (weights[0] + weights[1]) / 2 + _ANY_HAND / len(table.hands)
    strengths = _strengths(table.levels, both)
    typical = _evenly_drawn(both, _SAMPLE_HANDS)
    if to_come == 1:
        classes = cluster(_filled(strengths[:, typical]), detail.river_classes)
        return [_first_deal(classes, _bands(strengths, detail.bands), detail.bands)]
    return _turn_and_river(table, strengths, typical, both, weights, detail)


def _turn_and_river(
    table: Matchups,
    strengths: Floats,
    typical: Integers,
    both: Floats,
    weights: tuple[Floats, Floats],
    detail: Detail,
) -> list[Deal]:
    cards, count = table.holds.shape
    # For each turn card, the run-outs that hold it.
    after = np.argsort(table.runouts.ravel(), kind="stable").reshape(cards, -1) // 2
    outline, bands = _filled(strengths[:, typical]), _bands(strengths, detail.bands)
    turn_classes = cluster(outline[after].mean(axis=1), detail.turn_classes)
    classes, width = int(turn_classes.max()) + 1, detail.river_classes * detail.bands
    groups = np.empty((cards, count), dtype=np.intp)
    moves = np.zeros((2, classes, detail.turn_groups, width), dtype=np.float32)
    chances = np.ones((classes, 1, width), dtype=np.float32)
    for number in range(classes):
        turns = np.flatnonzero(turn_classes == number)
        runouts = after[turns]
        rivers = cluster(outline[runouts.ravel()], detail.river_classes).reshape(runouts.shape)
        possible = 1 - table.holds[turns]
        prospects = _prospects(strengths[runouts], rivers)
        drawn = _evenly_drawn(np.sqrt(both * possible).ravel(), _SAMPLE_PAIRS)
        found = cluster(prospects, detail.turn_groups, prospects[drawn]).reshape(len(turns), count)
        groups[turns] = np.where(possible, found, detail.turn_groups)
        moves[:, number] = _river_moves(found, rivers, bands[runouts], weights, detail)
        shares = np.bincount(rivers.ravel(), minlength=detail.river_classes) / rivers.size
        chances[number, 0] = np.where(shares, shares, 1).repeat(detail.bands)
    return [
        _first_deal(turn_classes, groups, detail.turn_groups),
        Deal((moves[0], moves[1]), chances, detail.bands),
    ]


def _evenly_drawn(weights: Floats, count: int) -> Integers:
    """Places drawn in proportion to their weights, at even steps and not by chance."""
    running = weights.cumsum(dtype=float)
    return np.asarray(np.searchsorted(running, (np.arange(count) + 0.5) / count * running[-1]))


def _strengths(levels: Integers, weights: Floats) -> Floats:
    """By run-out and hand, from 0 to 1, or -1 if blocked. The top, where stacks go in, is wide."""
    width = int(levels.max()) + 1
    held = np.array([np.bincount(row, weights, width) for row in levels])
    held[:, 0] = 0
    above = (1 - (held.cumsum(axis=1) - held / 2) / held.sum(axis=1, keepdims=True)).clip(0, 1)
    by_level = (1 - 0.5 * above - 0.5 * above**0.4).astype(np.float32)
    by_level[:, 0] = -1
    return np.array([strength.take(row) for strength, row in zip(by_level, levels, strict=True)])


def _bands(strengths: Floats, count: int) -> Integers:
    """A blocked hand goes in one band more."""
    bands = np.minimum(strengths * count, count - 1).astype(np.int8).view(np.uint8)
    return np.minimum(bands, count)


def _filled(strengths: Floats) -> Floats:
    """Gives a blocked hand its mean, so that a card is not known by the hands that it blocks."""
    live = strengths >= 0
    return np.where(live, strengths, (strengths * live).sum(axis=0) / live.sum(axis=0, dtype="f"))


def _prospects(strengths: Floats, rivers: Integers) -> Floats:
    """For each turn and hand: its mean strength on each class of river, and higher moments."""
    live = (strengths >= 0).astype(np.float32)
    strengths = np.maximum(strengths, 0)
    members = (rivers[:, None] == np.arange(rivers.max() + 1)[:, None]).astype(np.float32)
    dealt = live.sum(axis=1, keepdims=True) + 1e-6
    mean = strengths.sum(axis=1, keepdims=True) / dealt
    in_class = (members @ strengths + 0.01 * mean) / (members @ live + 0.01)
    in_class *= np.sqrt(members.mean(axis=(0, 2)))[:, None]
    strengths *= strengths
    squares = strengths.sum(axis=1, keepdims=True) / dealt
    strengths *= strengths
    fourths = strengths.sum(axis=1, keepdims=True) / dealt
    features = np.concatenate([in_class, np.sqrt(squares), np.sqrt(fourths)], axis=1)
    return features.swapaxes(1, 2).reshape(-1, features.shape[1])


def _first_deal(classes: Integers, groups: Integers, count: int) -> Deal:
    """`groups` is by card and hand; `count` stands for a blocked hand."""
    hands, width = groups.shape[1], (int(classes.max()) + 1) * (count + 1)
    places = np.arange(hands) * width + classes[:, None] * (count + 1) + groups
    moves = np.bincount(places.ravel(), minlength=hands * width).reshape(hands, -1, count + 1)
    shares = moves[:, :, :count].reshape(1, hands, -1).astype(np.float32) / (len(classes) - 2)
    chances = (np.bincount(classes) / len(classes)).astype(np.float32).repeat(count)
    return Deal((shares, shares), chances[None, None], count)


def _river_moves(
    groups: Integers,
    rivers: Integers,
    bands: Integers,
    weights: tuple[Floats, Floats],
    detail: Detail,
) -> Floats:
    """By player and turn group, the chance of each river class and band."""
    shape = detail.turn_groups, detail.river_classes, detail.bands + 1
    places = (groups[:, None] * shape[1] + rivers[:, :, None]) * shape[2] + bands
    moves = []
    for held in weights:
        counted = np.broadcast_to(held + np.float64(_TRACE / len(held)), places.shape)
        counts = np.bincount(places.ravel(), counted.ravel(), np.prod(shape)).reshape(shape)
        dealt = counts[:, :, :-1].reshape(detail.turn_groups, -1)
        moves.append(dealt / (dealt.sum(axis=1, keepdims=True) + 1e-30))
    return np.array(moves)
