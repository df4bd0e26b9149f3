"""Poker in words: cards, moves, what a player holds, and why one hand beats another."""

from collections.abc import Iterable

from game.language import cached_by_language, marked, tr
from game.rules.actions import Kind
from game.rules.cards import SUIT_SIGNS, Card, Cards
from game.rules.ranking import ACE, Category, Strength, strength

_RANKS = (
    *((marked("two"), marked("twos")), (marked("three"), marked("threes"))),
    *((marked("four"), marked("fours")), (marked("five"), marked("fives"))),
    *((marked("six"), marked("sixes")), (marked("seven"), marked("sevens"))),
    *((marked("eight"), marked("eights")), (marked("nine"), marked("nines"))),
    *((marked("ten"), marked("tens")), (marked("jack"), marked("jacks"))),
    *((marked("queen"), marked("queens")), (marked("king"), marked("kings"))),
    (marked("ace"), marked("aces")),
)

# Each category's name, and how many of its ranks the name gives. The rest are kickers.
_NAMES = {
    Category.HIGH_CARD: (marked("{rank} high"), 1),
    Category.PAIR: (marked("pair of {ranks}"), 1),
    Category.TWO_PAIR: (marked("two pair, {ranks} and {other_ranks}"), 2),
    Category.THREE_OF_A_KIND: (marked("three of a kind, {ranks}"), 1),
    Category.STRAIGHT: (marked("straight, {rank} high"), 1),
    Category.FLUSH: (marked("flush, {rank} high"), 1),
    Category.FULL_HOUSE: (marked("full house, {ranks} full of {other_ranks}"), 2),
    Category.FOUR_OF_A_KIND: (marked("four of a kind, {ranks}"), 1),
    Category.STRAIGHT_FLUSH: (marked("straight flush, {rank} high"), 1),
}
_SHORT_NAMES = {
    Category.TWO_PAIR: marked("Two pair"),
    Category.THREE_OF_A_KIND: marked("Three of a kind"),
    Category.STRAIGHT: marked("Straight"),
    Category.FLUSH: marked("Flush"),
    Category.FULL_HOUSE: marked("Full house"),
    Category.FOUR_OF_A_KIND: marked("Four of a kind"),
    Category.STRAIGHT_FLUSH: marked("Straight flush"),
}
_ROYAL = (Category.STRAIGHT_FLUSH, (ACE,))
_MOVES = {
    Kind.FOLD: marked("Fold"),
    Kind.CHECK: marked("Check"),
    Kind.CALL: marked("Call {amount}"),
    Kind.BET: marked("Bet {amount}"),
    Kind.RAISE: marked("Raise to {amount}"),
}


def card_signs(cards: Iterable[Card]) -> str:
    """For example "10♠ K♥"."""
    signs = (str(card)[0] + SUIT_SIGNS[card & 3] if card.known else "?" for card in cards)
    return " ".join(signs).replace("T", "10")


def move_name(kind: Kind, amount: str, *, all_in: bool) -> str:
    """For example "Check", "Call 20" or "Raise to 60"."""
    if all_in and kind not in (Kind.FOLD, Kind.CHECK):
        return tr("All in {amount}", amount=amount)
    return tr(_MOVES[kind], amount=amount)


def hand_phrase(hand: Strength) -> str:
    """For the middle of a sentence, as in "two pair, queens and eights"."""
    if hand == _ROYAL:
        return tr("royal flush")
    first, second = (*hand.ranks, hand.ranks[0])[:2]
    pattern, _ = _NAMES[hand.category]
    return tr(pattern, rank=_one(first), ranks=_many(first), other_ranks=_many(second))


def hand_name(hand: Strength) -> str:
    """For example "Two pair, queens and eights"."""
    return _opening(hand_phrase(hand))


def category_name(hand: Strength) -> str:
    """For example "Two pair". Less than that says little without its rank: "Pair of kings"."""
    short = hand != _ROYAL and _SHORT_NAMES.get(hand.category)
    return tr(short) if short else hand_name(hand)


def class_name(hole: Cards) -> str:
    """For the middle of a sentence, as in "pocket nines" or "ace-king suited"."""
    high, low = sorted(hole, reverse=True)
    if high.rank == low.rank:
        return tr("pocket {ranks}", ranks=_many(high.rank))
    pattern = marked("{high}-{low} suited") if high.suit == low.suit else marked("{high}-{low}")
    return tr(pattern, high=_one(high.rank), low=_one(low.rank))


@cached_by_language
def holding_name(hole: Cards, board: Cards) -> str:
    """What a player holds now, with the kicker when one of their own cards supplies it."""
    if not board:
        return _opening(class_name(hole))
    hand = strength(hole + board)
    name = hand_name(hand)
    if hand.category not in (Category.HIGH_CARD, Category.FLUSH):
        for kicker in hand.ranks[_NAMES[hand.category][1] :]:
            if any(card.rank == kicker for card in hole):
                return tr("{hand}, {rank} kicker", hand=name, rank=_one(kicker))
    return name


def why_it_wins(winner: Strength, runner_up: Strength | None) -> str:
    """For example "Two pair, queens and eights; the king kicker decides"."""
    name = hand_name(winner)
    if runner_up is None:
        return name
    if winner == runner_up:
        return tr("{hand}; the same five ranks split the pot", hand=name)
    if name != hand_name(runner_up):
        return tr("{hand}; beats {loser}", hand=name, loser=hand_phrase(runner_up))
    decider = next(
        ours for ours, theirs in zip(winner.ranks, runner_up.ranks, strict=True) if ours != theirs
    )
    if winner.category is Category.FLUSH:
        return tr("{hand}; the {rank} decides", hand=name, rank=_one(decider))
    return tr("{hand}; the {rank} kicker decides", hand=name, rank=_one(decider))


def _one(rank: int) -> str:
    return tr(_RANKS[rank - 2][0])


def _many(rank: int) -> str:
    return tr(_RANKS[rank - 2][1])


def _opening(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]
