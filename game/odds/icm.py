"""What chips are worth in prizes, by the Independent Chip Model.

The model gives each place in proportion to the chips left. That is the order in which clocks ring
if each player's rings at a random moment, at the rate of their chips. So a player's prize is an
integral over the moment of their ring, and at each moment it depends only on how many others have
rung. This costs little more for hundreds of players than a sum over orders does for ten.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor, log, sqrt

import numpy as np
from numpy.typing import ArrayLike

from game.odds.combos import Floats
from game.rules.setup import Elsewhere

MAX_BUBBLE_FACTOR = 10.0
_FIRST_RING, _LAST_RING = 1e-6, 30.0
"""The integral runs from this chance that anyone has rung, to so many times the longest wait."""
_LONGEST_STEP = 0.25
_BLOCK = 32  # The ends are rounded to so many steps, so that similar stacks share the moments.


def icm(stacks: ArrayLike, prizes: Sequence[float], elsewhere: Elsewhere = ()) -> Floats:
    """Each stack's expected prize. Each row of a two-dimensional `stacks` is a case of its own.

    Prizes run from first place down. Players with no chips share the last places.
    """
    chips = np.asarray(stacks, dtype=float)
    players, alive = chips.shape[-1], chips > 0
    others = sum(count for _, count in elsewhere)
    paid = tuple(prizes[: players + others])
    if not paid:
        return np.zeros(chips.shape)
    step = min(_LONGEST_STEP, 1 / sqrt(len(paid)))
    total = chips.sum(axis=-1).max() + sum(each * count for each, count in elsewhere)
    first = _BLOCK * floor(log(_FIRST_RING / total) / step / _BLOCK)
    last = _BLOCK * ceil(log(_LAST_RING / chips[alive].min()) / step / _BLOCK)
    moments, by_rung = _prizes_by_rung(paid, elsewhere, min(players, len(paid)), first, last, step)

    rates = np.moveaxis(chips, -1, 0)[..., None] * moments
    silent = np.exp(-rates)
    values = step * (rates * silent * _with_the_others(1 - silent, by_rung)).sum(axis=-1)
    values += paid[0] * rates[..., 0] * step / np.expm1(step)  # Whoever rings sooner is first.

    from_place = np.append(np.cumsum(paid[::-1])[::-1], 0.0)
    left = alive.sum(axis=-1, keepdims=True)
    last_places = from_place[np.minimum(left + others, len(paid))] / np.maximum(players - left, 1)
    equities: Floats = np.where(alive, np.moveaxis(values, 0, -1), last_places)
    return equities


@lru_cache(maxsize=64)
def _prizes_by_rung(
    prizes: tuple[float, ...], elsewhere: Elsewhere, most: int, first: int, last: int, step: float
) -> tuple[Floats, Floats]:
    """The moments, and the prize for ringing at each after so many of this table have rung."""
    moments = np.exp(step * np.arange(first, last + 1))
    expected = np.array(prizes, dtype=float)[:, None] * np.ones(len(moments))
    counts = np.arange(len(prizes))[:, None]
    for chips, players in elsewhere:
        rung = counts[: players + 1]
        ways = np.cumprod(np.where(rung, (players + 1 - rung) / np.maximum(rung, 1), 1), axis=0)
        silent = np.exp(-chips * moments)
        chances = ways * (1 - silent) ** rung * silent ** (players - rung)
        before, expected = expected, np.zeros_like(expected)
        for count, chance in enumerate(chances):
            expected[: len(prizes) - count] += chance * before[count:]
    return moments, expected[:most]


def _with_the_others(rung: Floats, by_rung: Floats) -> Floats:
    """Each player's prize for ringing at each moment, given everyone's chance to have rung.

    One pass counts the players before each, and another folds in those after.
    """
    shape = (len(by_rung), *rung.shape[1:])
    before = np.zeros((len(rung), *shape))
    before[0, 0] = 1
    for player, chance in enumerate(rung[:-1]):
        moved = before[player] * chance
        np.subtract(before[player], moved, out=before[player + 1])
        before[player + 1, 1:] += moved[:-1]
    after = np.empty_like(before)
    after[-1] = np.expand_dims(by_rung, tuple(range(1, rung.ndim - 1)))
    for player in range(len(rung) - 1, 0, -1):
        moved = after[player] * rung[player]
        np.subtract(after[player], moved, out=after[player - 1])
        after[player - 1, :-1] += moved[1:]
    prizes: Floats = np.einsum("pr...,pr...->p...", before, after)
    return prizes


def bubble_factor(
    stacks: Sequence[float],
    prizes: Sequence[float],
    hero: int,
    villain: int,
    elsewhere: Elsewhere = (),
) -> float:
    """How many times more the hero loses than wins, in prizes, when all in against the villain."""
    pair = min(hero, villain), max(hero, villain)
    now, *ends = _all_in(tuple(stacks), tuple(prizes), pair, elsewhere)[:, hero].tolist()
    won, lost = ends if hero < villain else reversed(ends)
    gain, loss = won - now, now - lost
    if loss <= 1e-9 * sum(prizes):
        return 1.0
    return float(loss / max(gain, loss / MAX_BUBBLE_FACTOR))


@lru_cache(maxsize=256)
def _all_in(
    stacks: tuple[float, ...],
    prizes: tuple[float, ...],
    pair: tuple[int, int],
    elsewhere: Elsewhere,
) -> Floats:
    """Everyone's prize equity now, if the first of the pair wins, and if the second does."""
    (first, second), outcomes = pair, np.array([stacks] * 3, dtype=float)
    stake = min(stacks[first], stacks[second])
    outcomes[:, first] += (0, stake, -stake)
    outcomes[:, second] -= (0, stake, -stake)
    return icm(outcomes, prizes, elsewhere)
