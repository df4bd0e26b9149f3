"""The button and the blinds: who has them first, and how they move."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Cards
from game.rules.stakes import Stakes

MIN_SEATS = 2
MAX_SEATS = 10
# In a tournament of many tables.
MIN_ENTRANTS, MAX_ENTRANTS = 18, 540
TABLE_SIZES = (6, 9)


class Positions(NamedTuple):
    """Three seats. The button or the small blind is dead when its seat has no chips."""

    button: int
    small_blind: int
    big_blind: int


def seats_after(seat: int, stacks: Sequence[int]) -> tuple[int, ...]:
    """The seats with chips, clockwise from the left of `seat`, which itself comes last."""
    return with_chips((*range(seat + 1, len(stacks)), *range(seat + 1)), stacks)


def with_chips(seats: tuple[int, ...], stacks: Sequence[int]) -> tuple[int, ...]:
    return seats if all(stacks) else tuple([seat for seat in seats if stacks[seat]])


def high_card_seat(draw: Cards) -> int:
    """Who wins the first button, given one card a seat. Card numbers break ties by suit."""
    return draw.index(max(draw))


def positions_from(button: int, stacks: Sequence[int], stakes: Stakes) -> Positions:
    """The blinds that go with a button, when none is dead."""
    first, second, *others = seats_after(button, stacks)
    if others or stakes.dealer_posts_big_blind:
        return Positions(button, first, second)
    return Positions(button, button, first)


def next_positions(last: Positions, stacks: Sequence[int], stakes: Stakes) -> Positions:
    """Move on for the next hand. The big blind leads, so nobody skips it or pays it twice."""
    if not stakes.big_blind:
        return positions_from(seats_after(last.button, stacks)[0], stacks, stakes)
    big_blind, other, *rest = seats_after(last.big_blind, stacks)
    if rest:
        return Positions(last.small_blind, last.big_blind, big_blind)
    return Positions(big_blind if stakes.dealer_posts_big_blind else other, other, big_blind)
