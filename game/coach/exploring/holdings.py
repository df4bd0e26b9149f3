"""Sorts the 1,326 hands into the kinds that players speak of: top pair, gutshot, suited ace."""

from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from game.odds import tables
from game.odds.combos import FULL_BOARD, HIGH_CARD, LOW_CARD, SUITED, unblocked
from game.odds.draws import draws
from game.odds.evaluator import category, evaluate, rank_all
from game.rules.cards import RANKS, Cards

Mask = NDArray[np.bool_]
_HIGH, _LOW = HIGH_CARD >> 2, LOW_CARD >> 2
_POCKET = _HIGH == _LOW
_TEN, _KING, _ACE = map(RANKS.index, "TKA")


class Made(Enum):
    QUADS_OR_BETTER = auto()
    FULL_HOUSE = auto()
    FLUSH = auto()
    STRAIGHT = auto()
    BOARD = auto()
    SET = auto()
    TRIPS = auto()
    TWO_PAIR = auto()
    OVERPAIR = auto()
    TOP_PAIR = auto()
    UNDERPAIR = auto()
    SECOND_PAIR = auto()
    WEAK_PAIR = auto()
    ACE_HIGH = auto()
    KING_HIGH = auto()
    NOTHING = auto()


class Draw(Enum):
    COMBO = auto()
    FLUSH = auto()
    OPEN_ENDED = auto()
    GUTSHOT = auto()
    BACKDOOR_FLUSH = auto()


class Start(Enum):
    HIGH_PAIR = auto()
    MIDDLE_PAIR = auto()
    LOW_PAIR = auto()
    SUITED_BROADWAY = auto()
    SUITED_ACE = auto()
    SUITED_CONNECTOR = auto()
    OTHER_SUITED = auto()
    OFFSUIT_BROADWAY = auto()
    OFFSUIT_ACE = auto()
    OTHER_OFFSUIT = auto()


Holding = Made | Draw | Start


def holdings(board: Cards) -> dict[Holding, Mask]:
    """Each hand that misses the board is of one kind, best first, and has at most one draw."""
    groups = [_made(board), _draws(board)] if board else [_starts()]
    found = {}
    for group in groups:
        left = unblocked(board)
        for kind, fits in group.items():
            found[kind], left = left & fits, left & ~fits
    return found


def _made(board: Cards) -> dict[Holding, Mask]:
    """What the board gives to everybody does not count: on KK7, a seven is second pair."""
    strengths, ranks = rank_all(board), sorted({card >> 2 for card in board}, reverse=True)
    made, copies = category(strengths), np.bincount([card >> 2 for card in board], minlength=13)
    shared = int(evaluate(board)) if len(board) == FULL_BOARD else 0
    if copies.max() == 4:
        made, copies = 0 * made, 0 * copies
    made = np.where(strengths > shared, made, tables.HIGH_CARD)
    high, low = copies[_HIGH], copies[_LOW]
    top, second = (*ranks, -1)[:2]

    def pairs(rank: int) -> Mask:
        return np.asarray(((rank == _HIGH) & (high > 0)) | ((rank == _LOW) & (low > 0)))

    return {
        Made.QUADS_OR_BETTER: made >= tables.QUADS,
        Made.FULL_HOUSE: made == tables.FULL_HOUSE,
        Made.FLUSH: made == tables.FLUSH,
        Made.STRAIGHT: made == tables.STRAIGHT,
        Made.BOARD: (strengths == shared) & (category(shared) >= tables.STRAIGHT),
        Made.SET: _POCKET & (high > 0),
        Made.TRIPS: (high == 2) | (low == 2),
        Made.TWO_PAIR: (high > 0) & (low > 0),
        Made.OVERPAIR: _POCKET & (top < _HIGH),
        Made.TOP_PAIR: pairs(top),
        Made.UNDERPAIR: _POCKET & (second < _HIGH),
        Made.SECOND_PAIR: pairs(second),
        Made.WEAK_PAIR: _POCKET | (high > 0) | (low > 0),
        Made.ACE_HIGH: _HIGH == _ACE,
        Made.KING_HIGH: _HIGH == _KING,
        Made.NOTHING: unblocked(board),
    }


def _draws(board: Cards) -> dict[Holding, Mask]:
    found = draws(board)
    return {
        Draw.COMBO: found.flush & (found.straight_ranks > 0),
        Draw.FLUSH: found.flush,
        Draw.OPEN_ENDED: found.straight_ranks > 1,
        Draw.GUTSHOT: found.straight_ranks == 1,
        Draw.BACKDOOR_FLUSH: found.backdoor_flush,
    }


def _starts() -> dict[Holding, Mask]:
    broadway, ace = _LOW >= _TEN, _HIGH == _ACE
    return {
        Start.HIGH_PAIR: _POCKET & broadway,
        Start.MIDDLE_PAIR: _POCKET & (RANKS.index("6") <= _HIGH),
        Start.LOW_PAIR: _POCKET,
        Start.SUITED_BROADWAY: SUITED & broadway,
        Start.SUITED_ACE: SUITED & ace,
        Start.SUITED_CONNECTOR: SUITED & (_HIGH - _LOW == 1),
        Start.OTHER_SUITED: SUITED,
        Start.OFFSUIT_BROADWAY: broadway,
        Start.OFFSUIT_ACE: ace,
        Start.OTHER_OFFSUIT: ~SUITED,
    }
