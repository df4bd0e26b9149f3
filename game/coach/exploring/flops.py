"""A set of flops that stands for all 22,100."""

from collections import Counter
from functools import cache
from itertools import combinations
from math import comb
from random import Random

import numpy as np

from game.rules.cards import ALL_CARDS, Card, Cards

EVERY_FLOP = comb(len(ALL_CARDS), 3)


def weighted_flops(count: int) -> dict[Cards, float]:
    """Up to that many flops, each with the share of all flops that it stands for.

    They are taken at even steps through all flops, sorted by pairing, suits and ranks, so each
    kind gets its due. They come shuffled, so that the first few are a fair sample too.
    """
    flops, dealt = zip(*_distinct(), strict=True)
    steps = (np.arange(count) + 0.5) * EVERY_FLOP / count
    taken = list(Counter(np.searchsorted(np.cumsum(dealt), steps).tolist()).items())
    Random(0).shuffle(taken)
    return {flops[at]: times / count for at, times in taken}


@cache
def _distinct() -> list[tuple[Cards, int]]:
    """The 1,755 flops that differ in more than the names of their suits, with their counts."""
    dealt: Counter[tuple[tuple[int, ...], ...]] = Counter()
    for cards in combinations(range(len(ALL_CARDS) - 1, -1, -1), 3):
        suits: dict[int, tuple[int, ...]] = {}
        for card in cards:
            suits[card & 3] = (*suits.get(card & 3, ()), card >> 2)
        dealt[tuple(sorted(suits.values(), reverse=True))] += 1
    flops = []
    for pattern, times in dealt.items():
        named = (Card(4 * rank + 3 - suit) for suit, ranks in enumerate(pattern) for rank in ranks)
        flops.append((tuple(sorted(named, reverse=True)), times))
    return sorted(flops, key=lambda each: _kind(each[0]))


def _kind(flop: Cards) -> tuple[int, ...]:
    ranks = [card.rank for card in flop]
    return len(set(ranks)), len({card.suit for card in flop}), *ranks
