"""Fits what the later betting adds to a hand's equity, by ridge regression on solved flops."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds.combos import CLASS_SIZES, Floats
from game.odds.preflop import class_equity_against
from game.strategy.preflop import flops
from game.strategy.preflop.flops import Flops

Mask = NDArray[np.bool_]

_RIDGE = 0.1
_OUT_OF_RANGE = 0.15
"""The weight of a hand that the range lacks. A solve must know what it would be worth."""


class Solved(NamedTuple):
    """One flop. Arrays are by player, in the order of acting, and end with the 169 classes."""

    ranges: Floats
    depth: float
    fixed_limit: bool
    dealt: Floats
    """How much of each class the board and the rivals leave possible."""
    values: Floats
    """In pots."""
    equities: Floats
    """The mean over the rivals, one at a time, on this flop."""
    hits: Floats
    """Powers of the equity against any two cards, which tell how well the flop suits a class."""


class Raked(NamedTuple):
    """A flop that was played with rake, to see how large its pot grows. Amounts are in pots."""

    depth: float
    cap: float
    final: float
    """The mean of the final pot, as far as it is raked."""


def later_betting(raked: Sequence[Raked]) -> Floats:
    """The chance and size of the one further bet that would pay most nearly the same rake."""
    depth, cap, final = np.array(raked).T
    chances, sizes = np.mgrid[0.05:1:0.01, 0.2:6:0.05].reshape(2, -1, 1)
    said = 1 + chances * (np.minimum(1 + 2 * np.minimum(sizes, depth), cap) - 1)
    best = np.square((said - final) / cap**0.5).sum(axis=1).argmin()
    return np.concatenate([chances[best], sizes[best]])


class Regression:
    """Most of a hand's value on one flop is the luck of that flop. Measures of the luck, which
    average to 0, are fitted alongside and then thrown away."""

    def __init__(self, solved: Sequence[Solved], exponents: Floats) -> None:
        seats = [(each, player) for each in solved for player in range(len(each.ranges))]
        rows = [_as_met(each, player, exponents) for each, player in seats]
        *fields, one_at_a_time = (np.array(f, dtype=np.float32) for f in zip(*rows, strict=True))
        self.flop = np.repeat(range(len(solved)), [len(each.ranges) for each in solved])
        """By row."""
        pots = Flops(fields[0], fields[1], self.flop, *fields[2:])
        of_each = ((each.dealt, each.values, each.equities, each.hits) for each in solved)
        dealt, values, equities, hits = map(np.concatenate, zip(*of_each, strict=True))
        lead, luck = flops.leads(pots), equities - one_at_a_time
        ranges = flops.range_features(pots, lead)
        self.bounds = np.quantile(ranges, (0.003, 0.997), axis=0).astype(np.float32)
        self._pots = flops.pot_features(pots, ranges.clip(*self.bounds))
        self._gains = values - pots.equity - luck

        hits -= (hits * dealt[:, None]).sum(axis=0) / dealt.sum(axis=0)
        of_the_range = flops.mean(pots.held, dealt * luck) + 0 * luck
        chance = [*(3 * hits.swapaxes(0, 1)), 3 * luck, 10 * of_the_range]
        kept = [feature * lead**power for power in (0, 1) for feature in flops.class_features()]
        kept += flops.hand_features(pots, lead)
        self._kept = len(kept)
        self._hands = np.stack([*kept, *chance, *(each * lead for each in chance)], axis=2)

        held = np.concatenate([each.ranges for each in solved])
        weights = CLASS_SIZES * (held + _OUT_OF_RANGE)
        self._weights = dealt * weights / weights.sum(axis=1, keepdims=True)

    def weights(self, rows: Mask) -> Floats:
        """As `Fit` has them, from the rows that are true."""
        return self._solution(rows)[:, : self._kept].astype(np.float32)

    def unexplained(self, fitted: Mask, tested: Mask) -> tuple[float, float]:
        """The root mean square error on other rows, and that of equity alone, in pots."""
        weights = self._pots[tested] @ self._solution(fitted)
        said = np.vecdot(self._hands[tested], weights[:, None])
        errors = self._gains[tested] - said, self._gains[tested]
        ours, plain = (np.average(error**2, weights=self._weights[tested]) for error in errors)
        return float(ours**0.5), float(plain**0.5)

    def _solution(self, rows: Mask) -> Floats:
        """Each feature is one of the pot's times one of the hand's, so the sums factor."""
        pots, hands = self._pots[rows].astype(float), self._hands[rows]
        weighted = (hands * self._weights[rows, :, None].astype(np.float32)).swapaxes(1, 2)
        shape = pots.shape[1], hands.shape[2]
        products = np.einsum("ra,rb,rcd->acbd", pots, pots, weighted @ hands, optimize=True)
        wanted = pots.T @ (weighted @ self._gains[rows, :, None])[:, :, 0]
        normal = products.reshape(wanted.size, -1) + _RIDGE * np.eye(wanted.size)
        return np.linalg.solve(normal, wanted.ravel()).reshape(shape)


def _as_met(solved: Solved, player: int, exponents: Floats) -> tuple[object, ...]:
    """A row of `Flops` without its pot, then the mean equity against one rival at a time."""
    players, counts = len(solved.ranges), solved.ranges * CLASS_SIZES
    shares = counts / counts.sum(axis=1, keepdims=True)
    single = np.array([class_equity_against(held) for held in solved.ranges])
    odds = [1 / np.delete(single, each, axis=0) - 1 for each in range(players)]
    equities = np.array([flops.crowd_equity(against, exponents) for against in odds])
    equity = equities[player] / ((equities * shares).sum() if players > 2 else 1)
    terms = players - 1, solved.depth, 2 * player / (players - 1) - 1, solved.fixed_limit
    return equity, shares[player], *terms, np.delete(single, player, axis=0).mean(axis=0)
