"""The chances of hands that are face up, for the whole pot or for each side pot."""

from collections.abc import Sequence
from math import comb

import numpy as np

from game.odds.combos import FULL_BOARD, Floats, Integers
from game.odds.evaluator import CARD_BITS, CARD_KEYS, Strengths, evaluate_sums
from game.odds.runouts import every_runout, random_runouts, remaining

QUICK_RUNOUTS = 4000
"""Exact from the flop on; before it, a sample with a standard error under 0.8 points."""
_BATCH = 16384

Holes = Sequence[Sequence[int]]


def equities(holes: Holes, board: Sequence[int] = (), max_runouts: int = QUICK_RUNOUTS) -> Floats:
    """Each hand's share of one pot that all of them contest."""
    return pot_shares(holes, board, [range(len(holes))], max_runouts).ravel()


def pot_shares(
    holes: Holes,
    board: Sequence[int],
    contests: Sequence[Sequence[int]],
    max_runouts: int = QUICK_RUNOUTS,
    dead: Sequence[int] = (),
) -> Floats:
    """Each hand's share of each pot, as [pot, hand]. A contest lists the hands in one pot.

    Past `max_runouts` boards, that many are sampled; the same cards give the same sample.
    `dead` cards cannot come.
    """
    seen = [card for cards in (*holes, board, dead) for card in cards]
    deck, missing = remaining(seen), FULL_BOARD - len(board)
    if comb(len(deck), missing) <= max_runouts:
        runouts = every_runout(deck, missing)
    else:
        rng = np.random.default_rng(sum(1 << int(card) for card in seen))
        runouts = random_runouts(deck, missing, max_runouts, rng)

    held = np.array([[*hole, *board] for hole in holes]).T[:, :, None]
    shares = np.zeros((len(contests), len(holes)))
    for start in range(0, runouts.shape[1], _BATCH):
        strengths = strengths_after(held, runouts[:, start : start + _BATCH])
        for pot, contest in enumerate(contests):
            shares[pot, list(contest)] += split_pot(strengths[list(contest)]).sum(axis=1)
    return shares / int(runouts.shape[1])


def strengths_after(held: Integers, runouts: Integers) -> Strengths:
    """Strength as [player, deal], from cards held [card, player, deal] and to come [card, deal]."""
    keys, bits = (
        table.take(held).sum(axis=0) + table.take(runouts).sum(axis=0)
        for table in (CARD_KEYS, CARD_BITS)
    )
    return evaluate_sums(keys.ravel(), bits.ravel()).reshape(keys.shape)


def split_pot(strengths: Strengths) -> Floats:
    """Each player's share of the pot, with players along the first axis."""
    wins = strengths == strengths.max(axis=0)
    shares: Floats = wins * (1 / wins.sum(axis=0, dtype=np.uint8))
    return shares
