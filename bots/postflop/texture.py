"""What a board does for each hand, whoever holds it and whatever the betting."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bots.plans import ALL_HANDS
from game.odds.combos import FULL_BOARD, HIGH_CARD, LOW_CARD, Floats, unblocked
from game.odds.draws import draws
from game.odds.showdown import showdown
from game.rules.cards import Cards

_HIGH_RANK, _LOW_RANK = HIGH_CARD >> 2, LOW_CARD >> 2
_POCKET_PAIR = _HIGH_RANK == _LOW_RANK
_UNSEEN = 46

# Outs, discounted for the times that they come and still lose.
_DRAW_OUT = 0.9
_PAIRED_OUTS, _POCKET_OUTS, _UNPAIRED_OUTS, _OVERCARD_OUTS, _BACKDOOR_OUTS = 4.0, 2.0, 1.8, 1.2, 1.0

_RISK = (0.0, 0.19, 0.33)
"""By cards to come: how often a weak hand that is ahead gets overtaken."""
_RISK_OF_THE_NUTS = 0.25
"""As a share of that."""


class Texture(NamedTuple):
    """Each field has a value for every hand."""

    possible: Floats
    """1, or 0 for a hand that holds a card of the board."""
    rank: Floats
    """The share of all other hands that it beats now."""
    paired: Floats
    """1 if it has a pair of its own."""
    draws: Floats
    """Its chance to make a straight or flush by the river."""
    improves: Floats
    """Its chance to overtake a better hand, by those draws or any other way."""
    holds: Floats
    """Its chance to stay ahead of a worse hand."""
    promise: Floats
    """Its rank, with credit for what it may become."""


@lru_cache(maxsize=16)
def texture(board: Cards) -> Texture:
    possible = unblocked(board).astype(np.float32)
    rank = showdown(board, 0).equity(ALL_HANDS)
    on_board = np.bincount([card >> 2 for card in board], minlength=13) > 0
    hit = on_board.take(_HIGH_RANK) | on_board.take(_LOW_RANK)
    paired = (hit | _POCKET_PAIR).astype(np.float32)
    to_come = FULL_BOARD - len(board)
    if not to_come:
        return Texture(possible, rank, paired, 0 * rank, 0 * rank, ALL_HANDS, rank)

    def chance(outs: Floats) -> Floats:
        return (1 - (1 - outs / _UNSEEN) ** to_come).astype(np.float32)

    top, drawn = max(board) >> 2, draws(board)
    overcards = (top < _HIGH_RANK) * 1 + (top < _LOW_RANK)
    unpaired_outs = np.where(
        _POCKET_PAIR, _POCKET_OUTS, _UNPAIRED_OUTS + _OVERCARD_OUTS * overcards
    )
    draw_outs = _DRAW_OUT * drawn.outs + _BACKDOOR_OUTS * drawn.backdoor_flush
    improves = chance(draw_outs + np.where(hit, _PAIRED_OUTS, unpaired_outs))
    holds = 1 - _RISK[to_come] * (_RISK_OF_THE_NUTS + np.sqrt(1 - rank))
    drawing = chance(draw_outs)
    promise = rank + (1 - rank) * np.minimum(1.7 * drawing, 0.9)
    return Texture(possible, rank, paired, drawing, improves, holds, promise)
