"""The equity of several ranges against each other: exact where that is quick, else sampled."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from math import comb
from typing import NamedTuple

import numpy as np

from game.errors import FifthStreetError
from game.language import tr
from game.odds.allin import equities, split_pot, strengths_after
from game.odds.combos import (
    CLASS_OF,
    COMBO_INDEX,
    COMBOS,
    DECK,
    FULL_BOARD,
    HIGH_CARD,
    LOW_CARD,
    Floats,
    Integers,
    by_class,
    compatible,
    unblocked,
)
from game.odds.evaluator import CARD_BITS
from game.odds.preflop import preflop_equity
from game.odds.runouts import every_runout, remaining
from game.odds.showdown import Showdown
from game.rules.cards import Card

SAMPLES = 400_000
_EXACT_EVALUATIONS = 45_000_000  # about a second's work
_EXACT_DEALS = 2_000
_SAMPLE_BATCH = 4_000
_BOARD_BATCH = 16
_HAND_BITS = CARD_BITS[COMBOS].sum(axis=1)


class ImpossibleDealError(FifthStreetError):
    """The hands and the board cannot all come from one deck."""


class Equity(NamedTuple):
    shares: tuple[float, ...]
    exact: bool


def range_equity(
    ranges: Sequence[Floats], board: Sequence[int] = (), samples: int = SAMPLES
) -> Equity:
    """Each range's share of the pot, over all the deals that fit. A split counts by its share."""
    live = _possible(ranges, board)
    if len(live) == 2 and (board or any(map(_ignores_suits, ranges))):
        share = _two_after_the_flop(live, board) if board else _two_before_the_flop(ranges)
        return Equity((share, 1 - share), exact=True)
    shares = _enumerated(live, board)
    exact = shares is not None
    if shares is None:
        shares = _sampled(live, board, samples)
    return Equity(tuple(map(float, shares / shares.sum())), exact)


def _possible(ranges: Sequence[Floats], board: Sequence[int]) -> list[Floats]:
    """The ranges without the hands that the board or another player's known hand rules out."""
    known = [COMBOS[w > 0].ravel().tolist() if np.count_nonzero(w) == 1 else [] for w in ranges]
    for card, times in Counter([*board, *(card for hole in known for card in hole)]).items():
        if times > 1:
            raise ImpossibleDealError(
                tr("{card} is given twice, and a deck has only one", card=str(Card(card)))
            )
    live = []
    for player, weights in enumerate(ranges):
        others = [card for at, hole in enumerate(known) if at != player for card in hole]
        live.append(weights.astype(float) * unblocked([*board, *others]))
        if not live[-1].any():
            raise ImpossibleDealError(
                tr(
                    "hand {number} cannot be dealt: the board and the other hands hold its cards",
                    number=player + 1,
                )
            )
    if len(live) == 2 and live[0] @ compatible(live[1]) <= 0:
        raise _no_deal()
    return live


def _no_deal() -> ImpossibleDealError:
    return ImpossibleDealError(
        tr("these hands cannot all be dealt at once: they need the same cards")
    )


def _ignores_suits(weights: Floats) -> bool:
    return bool(np.allclose(weights, by_class(weights)[CLASS_OF], atol=0))


def _two_before_the_flop(ranges: Sequence[Floats]) -> float:
    first, second = ranges
    if not _ignores_suits(second):
        return 1 - _two_before_the_flop([second, first])
    return float(np.average(preflop_equity(second), weights=first * compatible(second)))


def _two_after_the_flop(ranges: Sequence[Floats], board: Sequence[int]) -> float:
    runouts = every_runout(remaining(board), FULL_BOARD - len(board)).T
    boards = np.hstack([np.tile(board, (len(runouts), 1)), runouts])
    won = met = 0.0
    for start in range(0, len(boards), _BOARD_BATCH):
        wins, meetings = Showdown(boards[start : start + _BOARD_BATCH]).tally(ranges[1])
        won += float(wins.sum(axis=0) @ ranges[0])
        met += float(meetings.sum(axis=0) @ ranges[0])
    return min(max(won / met, 0.0), 1.0)


def _enumerated(ranges: Sequence[Floats], board: Sequence[int]) -> Floats | None:
    """Weighted shares over every deal and every run-out, or None if there are too many."""
    deals, weights = np.zeros((1, 0), dtype=np.intp), np.ones(1)
    for player in ranges:
        hands = np.flatnonzero(player)
        deal, hand = np.nonzero(_HAND_BITS[deals].sum(axis=1)[:, None] & _HAND_BITS[hands] == 0)
        if len(deal) == 0:
            raise _no_deal()
        if len(deal) > _EXACT_DEALS:
            return None
        deals = np.column_stack([deals[deal], hands[hand]])
        weights = weights[deal] * player[hands[hand]]

    _, firsts, kinds = np.unique(
        _suit_patterns(deals, board), return_index=True, return_inverse=True, axis=0
    )
    runouts = comb(DECK - 2 * len(ranges) - len(board), FULL_BOARD - len(board))
    if len(firsts) * runouts * len(ranges) > _EXACT_EVALUATIONS:
        return None
    shares = [equities(COMBOS[deal].tolist(), board, runouts) for deal in deals[firsts]]
    return np.asarray(np.bincount(kinds.ravel(), weights) @ np.array(shares))


def _suit_patterns(deals: Integers, board: Sequence[int]) -> Integers:
    """A row for each deal, equal for deals that differ only in the names of the suits."""
    cards = np.arange(DECK)
    renamings = [cards & ~3 | np.array(suits)[cards & 3] for suits in permutations(range(4))]
    forms = [
        COMBO_INDEX[new[LOW_CARD], new[HIGH_CARD]][deals].tolist()
        for new in renamings
        if set(new[list(board)]) == set(board)
    ]
    return np.array([min(same_deal) for same_deal in zip(*forms, strict=True)])


def _sampled(ranges: Sequence[Floats], board: Sequence[int], samples: int) -> Floats:
    rng = np.random.default_rng(0)
    shares = np.zeros(len(ranges))
    for start in range(0, samples, _SAMPLE_BATCH):
        count = min(_SAMPLE_BATCH, samples - start)
        held, runouts, weights = _deal(ranges, board, count, rng)
        shares += split_pot(strengths_after(held, runouts)) @ weights
    if not shares.any():
        raise _no_deal()
    return shares


def _deal(
    ranges: Sequence[Floats], board: Sequence[int], count: int, rng: np.random.Generator
) -> tuple[Integers, Integers, Floats]:
    """Random deals as hole cards [card, player, deal], boards [card, deal] and their weights.

    Each player draws from what is left of their range. That favours deals which leave later
    players little choice, so a deal is weighted by how much each player had left.
    """
    free = np.ones((DECK, count), dtype=np.float32)
    free[list(board)] = 0
    each = np.arange(count)
    held = np.zeros((2, len(ranges), count), dtype=np.intp)
    weights = np.ones(count)
    for player in np.argsort([np.count_nonzero(hands) for hands in ranges], kind="stable"):
        pairs = np.append(ranges[player] / ranges[player].sum(), 0).astype(np.float32)[COMBO_INDEX]
        first, left = _draw(free * (pairs @ free), rng)
        second, _ = _draw(free * pairs.take(first, axis=1), rng)
        free[first, each] = free[second, each] = 0
        held[:, player] = first, second
        weights *= left

    boards = np.tile(np.array([*board, *[0] * (FULL_BOARD - len(board))])[:, None], count)
    for place in range(len(board), FULL_BOARD):
        boards[place], _ = _draw(free, rng)
        free[boards[place], each] = 0
    dealt = weights > 0
    return held[:, :, dealt], boards[:, dealt], weights[dealt]


def _draw(chances: Floats, rng: np.random.Generator) -> tuple[Integers, Floats]:
    """A card for each column, in proportion to its chances, and the total of those chances."""
    running = chances.copy()
    for card in range(1, DECK):  # several times as fast as cumsum along this axis
        running[card] += running[card - 1]
    mark = running[-1] * (1 - rng.random(running.shape[1], dtype=np.float32))
    return (running < mark).sum(axis=0, dtype=np.uint8), running[-1]
