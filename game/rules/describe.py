"""Poker in words: cards, moves, what a player holds, and why one hand beats another."""

from collections.abc import Iterable
from functools import lru_cache

from game.rules.actions import Kind
from game.rules.cards import SUIT_SIGNS, Card, Cards
from game.rules.ranking import ACE, Category, Strength, strength

_RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)

# Each category's name, and how many of its ranks the name gives. The rest are kickers.
_NAMES = {
    Category.HIGH_CARD: ("{one} high", 1),
    Category.PAIR: ("pair of {many}", 1),
    Category.TWO_PAIR: ("two pair, {many} and {second}", 2),
    Category.THREE_OF_A_KIND: ("three of a kind, {many}", 1),
    Category.STRAIGHT: ("straight, {one} high", 1),
    Category.FLUSH: ("flush, {one} high", 1),
    Category.FULL_HOUSE: ("full house, {many} full of {second}", 2),
    Category.FOUR_OF_A_KIND: ("four of a kind, {many}", 1),
    Category.STRAIGHT_FLUSH: ("straight flush, {one} high", 1),
}


def card_signs(cards: Iterable[Card]) -> str:
    """For example "10♠ K♥"."""
    signs = (str(card)[0] + SUIT_SIGNS[card & 3] if card.known else "?" for card in cards)
    return " ".join(signs).replace("T", "10")


def move_name(kind: Kind, amount: str, *, all_in: bool) -> str:
    """For example "Check", "Call 20" or "Raise to 60"."""
    if kind in (Kind.FOLD, Kind.CHECK):
        return kind.capitalize()
    verb = "Raise to" if kind is Kind.RAISE else kind.capitalize()
    return f"{'All in' if all_in else verb} {amount}"


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank - 2]


def rank_plural(rank: int) -> str:
    return "sixes" if rank == 6 else rank_name(rank) + "s"


def hand_name(hand: Strength) -> str:
    """For example "Two pair, queens and eights"."""
    if hand == (Category.STRAIGHT_FLUSH, (ACE,)):
        return "Royal flush"
    first, second = (*hand.ranks, hand.ranks[0])[:2]
    pattern, _ = _NAMES[hand.category]
    name = pattern.format(one=rank_name(first), many=rank_plural(first), second=rank_plural(second))
    return name.capitalize()


@lru_cache(maxsize=32)
def holding_name(hole: Cards, board: Cards) -> str:
    """What a player holds now, with the kicker when one of their own cards supplies it."""
    high, low = sorted(hole, reverse=True)
    if not board:
        if high.rank == low.rank:
            return f"Pocket {rank_plural(high.rank)}"
        suited = " suited" if high.suit == low.suit else ""
        return f"{rank_name(high.rank)}-{rank_name(low.rank)}{suited}".capitalize()
    hand = strength(hole + board)
    name = hand_name(hand)
    if hand.category not in (Category.HIGH_CARD, Category.FLUSH):
        for kicker in hand.ranks[_NAMES[hand.category][1] :]:
            if kicker in (high.rank, low.rank):
                return f"{name}, {rank_name(kicker)} kicker"
    return name


def why_it_wins(winner: Strength, runner_up: Strength | None) -> str:
    """For example "Two pair, queens and eights; the king kicker decides"."""
    name = hand_name(winner)
    if runner_up is None:
        return name
    if winner == runner_up:
        return f"{name}; the same five ranks split the pot"
    if name != hand_name(runner_up):
        return f"{name}; beats {hand_name(runner_up).lower()}"
    decider = next(
        ours for ours, theirs in zip(winner.ranks, runner_up.ranks, strict=True) if ours != theirs
    )
    role = "" if winner.category is Category.FLUSH else " kicker"
    return f"{name}; the {rank_name(decider)}{role} decides"
