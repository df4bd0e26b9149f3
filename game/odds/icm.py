"""What chips are worth in prizes, by the Independent Chip Model."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from game.odds.combos import Floats, Integers

MAX_BUBBLE_FACTOR = 10.0


def icm(stacks: Sequence[float], prizes: Sequence[float]) -> Floats:
    """Each player's expected prize, if each place is won in proportion to the chips left.

    Prizes run from first place down. Players with no chips share the last places.
    """
    chips = np.array(stacks, dtype=float)
    alive = chips > 0
    count = int(alive.sum())
    values = np.zeros(len(chips))
    if count < len(chips):
        values[~alive] = sum(prizes[count : len(chips)]) / (len(chips) - count)
    chances = np.ones(1)  # of each set of players having taken the places so far
    for place, prize in enumerate(prizes[:count]):
        unplaced, next_set = _placings(count, place)
        left = unplaced * chips[alive]
        takes_place = left * (chances / left.sum(axis=1))[:, None]
        values[alive] += prize * takes_place.sum(axis=0)
        chances = np.bincount(next_set, takes_place.ravel()).astype(float)
    return values


@cache
def _placings(players: int, placed: int) -> tuple[Integers, Integers]:
    """For each set of `placed` players: who is outside it, and which set each would make of it."""
    every_set = np.arange(1 << players)
    sets, larger = (every_set[np.bitwise_count(every_set) == n] for n in (placed, placed + 1))
    unplaced = ~sets[:, None] >> np.arange(players) & 1
    next_set = np.searchsorted(larger, sets[:, None] | 1 << np.arange(players)) * unplaced
    return unplaced, next_set.ravel()


def bubble_factor(
    stacks: Sequence[float], prizes: Sequence[float], hero: int, villain: int
) -> float:
    """How many times more the hero loses than wins, in prizes, when all in against the villain."""
    return _bubble_factor(tuple(stacks), tuple(prizes), hero, villain)


@lru_cache(maxsize=256)
def _bubble_factor(
    stacks: tuple[float, ...], prizes: tuple[float, ...], hero: int, villain: int
) -> float:
    def worth(change: float) -> float:
        after = list(stacks)
        after[hero] += change
        after[villain] -= change
        return float(icm(after, prizes)[hero])

    stake, now = min(stacks[hero], stacks[villain]), worth(0)
    gain, loss = worth(stake) - now, now - worth(-stake)
    if loss <= 1e-9 * sum(prizes):
        return 1.0
    return loss / max(gain, loss / MAX_BUBBLE_FACTOR)
