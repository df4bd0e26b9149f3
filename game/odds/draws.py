"""Draws and outs: what each hand can still become."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.language import tr
from game.odds.combos import (
    COMBOS,
    FULL_BOARD,
    HIGH_CARD,
    LOW_CARD,
    Integers,
    combo_index,
    unblocked,
)
from game.odds.evaluator import category, evaluate
from game.odds.runouts import remaining
from game.odds.tables import FULL_HOUSE, PAIR, QUADS, STRAIGHT, TRIPS, TWO_PAIR, straight_tops
from game.odds.tables import HIGH_CARD as NO_PAIR
from game.rules.cards import Card, Cards

_HAND_RANKS = 1 << (LOW_CARD >> 2) | 1 << (HIGH_CARD >> 2)
_IN_SUIT = np.eye(4, dtype=int)[:, COMBOS & 3].sum(axis=2)
_FLUSH_OUTS = 9


class Draws(NamedTuple):
    """The draws of all 1,326 hands. A draw needs a hole card, and the river has none."""

    flush: NDArray[np.bool_]
    backdoor_flush: NDArray[np.bool_]
    straight_ranks: Integers
    """How many ranks complete a straight: 1 for a gutshot, 2 for an open-ended draw."""
    outs: Integers
    """How many cards complete either draw."""


def draws(board: Sequence[int]) -> Draws:
    return _draws(tuple(map(int, board)))


@lru_cache(maxsize=8)
def _draws(board: tuple[int, ...]) -> Draws:
    on_board = np.bincount([card & 3 for card in board], minlength=4)
    suited = _IN_SUIT + on_board[:, None]
    drawing = unblocked(board) & (suited.max(axis=0) < 5) & (len(board) < FULL_BOARD)
    longest = (suited * (_IN_SUIT > 0)).max(axis=0) * drawing
    flush = longest == 4

    board_ranks = sum({1 << (card >> 2) for card in board})
    ranks = _HAND_RANKS | board_ranks
    tops = _tops_after_one_card()
    completing = (tops.take(ranks, axis=1) > tops[:, board_ranks, None]).sum(axis=0)
    completing *= drawing & (straight_tops().take(ranks) == 0)
    # One card of each completing rank is already counted among the flush outs.
    count = np.where(flush, _FLUSH_OUTS + 3 * completing, 4 * completing)
    return Draws(flush, (longest == 3) & (len(board) == 3), completing, count)


@cache
def _tops_after_one_card() -> Integers:
    """The best straight as [rank added, set of ranks]."""
    with_rank = np.arange(1 << 13) | 1 << np.arange(13)[:, None]
    return np.asarray(straight_tops().take(with_rank), dtype=np.uint8)


def draw_names(hole: Sequence[int], board: Sequence[int]) -> tuple[str, ...]:
    """The hand's draws in words, such as ("flush draw", "gutshot")."""
    found, hand = draws(board), combo_index(*hole)
    names = [tr("flush draw")] if found.flush[hand] else []
    if found.straight_ranks[hand] == 1:
        names.append(tr("gutshot"))
    elif found.straight_ranks[hand] > 1:
        ranks = sum({1 << (card >> 2) for card in (*hole, *board)})
        # Four in a row, with room at both ends: 2345 up to TJQK.
        in_a_row = any(ranks >> bottom & 0b1111 == 0b1111 for bottom in range(9))
        names.append(tr("open-ended straight draw") if in_a_row else tr("double gutshot"))
    if found.backdoor_flush[hand]:
        names.append(tr("backdoor flush draw"))
    return tuple(names)


def outs(hole: Sequence[int], board: Sequence[int]) -> Cards:
    """The next cards that lift the hand to a better category, other than by helping everyone.

    A new pair counts only if it is the top pair. Whether an out wins depends on the opponent.
    """
    if not 3 <= len(board) < FULL_BOARD:
        return ()
    cards = [int(card) for card in remaining([*hole, *board])]
    now = int(category(evaluate([*hole, *board])))
    after = category(evaluate([[*hole, *board, card] for card in cards]))
    hole_ranks, top_rank = {card >> 2 for card in hole}, max(board) >> 2

    def counts(card: int, made: int) -> bool:
        if made <= max(now, _shared_category([*board, card])):
            return False
        if made == PAIR:
            return card >> 2 >= top_rank
        if made >= FULL_HOUSE:
            return card >> 2 in hole_ranks or now > _shared_category(board)
        return made >= STRAIGHT or card >> 2 in hole_ranks

    return tuple(Card(card) for card, made in zip(cards, after, strict=True) if counts(card, made))


def _shared_category(board: Sequence[int]) -> int:
    if len(board) == FULL_BOARD:
        return int(category(evaluate(board)))
    counts = np.bincount([card >> 2 for card in board])
    if counts.max() == 2:
        return TWO_PAIR if np.count_nonzero(counts == 2) == 2 else PAIR
    return {1: NO_PAIR, 3: TRIPS, 4: QUADS}[int(counts.max())]
