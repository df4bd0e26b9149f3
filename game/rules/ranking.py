"""The strength of the best five cards among five to seven."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from game.rules.cards import Card, Cards

ACE = 14


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


class Strength(NamedTuple):
    """Compares as hands do: by category, then by the ranks that break a tie, in order."""

    category: Category
    ranks: tuple[int, ...]


def strength(cards: Sequence[Card]) -> Strength:
    """Rank up to seven cards. With fewer than five, kickers are simply missing."""
    ranks = sorted([card.rank for card in cards], reverse=True)
    suits = [card & 3 for card in cards]
    for suit in range(4):
        # Seven cards that hold a flush have no room for a full house or four of a kind.
        if suits.count(suit) >= 5:
            suited = sorted([card.rank for card in cards if card & 3 == suit], reverse=True)
            if top := _straight_top(suited):
                return Strength(Category.STRAIGHT_FLUSH, (top,))
            return Strength(Category.FLUSH, tuple(suited[:5]))

    distinct = list(dict.fromkeys(ranks))
    if top := _straight_top(distinct):
        return Strength(Category.STRAIGHT, (top,))

    first, *others = sorted(distinct, key=ranks.count, reverse=True)
    most = ranks.count(first)
    second_is_paired = bool(others) and ranks.count(others[0]) >= 2
    if most == 4:
        return Strength(Category.FOUR_OF_A_KIND, (first, *sorted(others)[-1:]))
    if most == 3 and second_is_paired:
        return Strength(Category.FULL_HOUSE, (first, others[0]))
    if most == 3:
        return Strength(Category.THREE_OF_A_KIND, (first, *others[:2]))
    if second_is_paired:
        return Strength(Category.TWO_PAIR, (first, others[0], *sorted(others[1:])[-1:]))
    if most == 2:
        return Strength(Category.PAIR, (first, *others[:3]))
    return Strength(Category.HIGH_CARD, tuple(distinct[:5]))


def best_five(hole: Cards, board: Cards) -> Cards:
    """The five cards that play. Where a board card does as well as a hole card, it plays."""
    cards = board + hole
    return max(combinations(cards, min(5, len(cards))), key=strength)


def _straight_top(descending: list[int]) -> int:
    """The top of the highest straight among distinct ranks, or 0."""
    ranks = [*descending, 1] if descending[0] == ACE else descending
    for high, low in zip(ranks, ranks[4:], strict=False):
        if high - low == 4:
            return high
    return 0
