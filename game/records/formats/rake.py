"""Compares the winnings that a card room states with what the rules award. The gap is rake."""

from typing import NamedTuple

from game.records.formats.amounts import written
from game.records.formats.errors import quoted
from game.rules.hand import Hand


class Stated(NamedTuple):
    collected: dict[int, int]
    """By seat, after rake."""
    cashed_out: dict[int, int]
    """By seat, what the room paid a player who sold their share of an all-in pot."""
    rake: int


class Settlement(NamedTuple):
    fees: tuple[int, ...]
    dispute: str = ""
    """How the file's result differs from the rules', if by more than rake can explain."""


def settle(hand: Hand, stated: Stated, scale: int) -> Settlement:
    won = [hand.won(seat) for seat in range(len(hand.stacks))]
    fees = [chips - stated.collected.get(seat, 0) for seat, chips in enumerate(won)]
    if dispute := _dispute(hand, stated, fees, scale):
        fees = _in_proportion(min(stated.rake, sum(won)), won)
    for seat, chips in stated.cashed_out.items():
        fees[seat] -= 0 if dispute else chips
    return Settlement(tuple(fees) if any(fees) else (), dispute)


def _dispute(hand: Hand, stated: Stated, fees: list[int], scale: int) -> str:
    # The room splits a pot after the rake, so each pot's odd chip may go another way.
    slack = sum(len(award.shares) > 1 for award in hand.awards) + len(hand.awards) - 1
    for seat, fee in sorted(enumerate(fees), key=lambda entry: entry[1]):
        won = hand.won(seat)
        most = won if seat in stated.cashed_out else min(won, stated.rake + slack)
        if not (-slack if won else 0) <= fee <= most:
            return (
                f"the file pays {quoted(hand.setup.names[seat])} {written(won - fee, scale)}, "
                f"and the rules award {written(won, scale)} before rake"
            )
    if sum(fees) != stated.rake and not stated.cashed_out:
        pot = sum(fees) + sum(stated.collected.values())
        return f"the winnings and the rake do not add up to the pot of {written(pot, scale)}"
    return ""


def _in_proportion(rake: int, won: list[int]) -> list[int]:
    fees = [rake * chips // (sum(won) or 1) for chips in won]
    fees[won.index(max(won))] += rake - sum(fees)
    return fees
