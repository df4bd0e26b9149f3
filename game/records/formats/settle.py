"""Stage 6: compares the winnings that a file states with the rules'. The gap is rake."""

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import nlargest
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from game.language import marked, tr
from game.records.formats.amounts import written
from game.records.formats.errors import CutShortError, quoted
from game.rules.hand import Hand

MOST_RAKE = 0.15
"""Of a pot, where a file does not state its rake. Rooms take up to a tenth, with jackpot fees."""

_UNPAID = marked("not every pot is paid")
_NONE: Mapping[int, int] = MappingProxyType({})


class Stated(NamedTuple):
    """A file's own result, in chips and by seat."""

    payments: Mapping[int, list[int]]
    """Each sum collected, after rake."""
    rake: int | None
    returned: Mapping[int, int] = _NONE
    cashed_out: Mapping[int, int] = _NONE
    """What the room paid a player in place of their share of an all-in pot."""
    on_the_side: Mapping[int, int] = _NONE
    """What they got on top of their share or, if negative, paid."""
    house_money: int = 0
    """What a promotion added to the pot."""
    returns_paid: bool = False
    """The room counts a bet that nobody matched among the winnings."""
    rounding: int = 0
    """How far the room's figures can be out."""
    may_lack_a_pot: bool = False
    """Each pot has a line, and nothing shows that the last of them is there."""
    tax: int = 0
    """A part of the rake that the room states, and does not always take."""
    binding: bool = True
    """If not, figures that rake cannot explain are passed over."""


class Settlement(NamedTuple):
    fees: tuple[int, ...]
    dispute: str = ""
    """How the file's result differs from the rules', if by more than rake can explain."""
    rake: int | None = None
    """Given when the fees hold more than rake."""


def settle(
    hand: Hand, unmatched: Mapping[int, int], stated: Stated, scale: int, *, by_cards: bool = True
) -> Settlement:
    """Unless the rules could decide `by_cards`, the file says how the pot is shared."""
    won = [hand.won(seat) for seat in range(len(hand.stacks))]
    disputes = []
    for takings in _takings(hand, stated, unmatched):
        fees = [chips - taken for chips, taken in zip(won, takings, strict=True)]
        dispute = _wrong_share(hand, stated, fees, scale, by_cards)
        if dispute := dispute or _wrong_total(hand, stated, fees, scale):
            disputes.append(dispute)
            continue
        if stated.may_lack_a_pot and sum(fees) > 0 and by_cards:
            _count_payments(hand, unmatched, stated)
        rake = None
        if stated.cashed_out or stated.on_the_side:
            rake = (stated.rake or 0) if stated.cashed_out else max(sum(fees), 0)
        for seat, chips in (*stated.cashed_out.items(), *stated.on_the_side.items()):
            fees[seat] -= chips
        return Settlement(tuple(fees) if any(fees) else (), rake=rake)
    if stated.may_lack_a_pot and sum(map(sum, stated.payments.values())) < sum(won):
        raise CutShortError(tr(_UNPAID))
    if by_cards and not stated.binding:
        return Settlement(())
    fees = _in_proportion(min(stated.rake or 0, sum(won)), won)
    return Settlement(tuple(fees) if any(fees) else (), disputes[0])


def _takings(hand: Hand, stated: Stated, unmatched: Mapping[int, int]) -> Iterator[list[int]]:
    """What each seat took from the pots, by each way to count an unmatched bet, likeliest first."""
    paid = [sum(stated.payments.get(seat, ())) for seat in range(len(hand.stacks))]
    less = [chips - unmatched.get(seat, 0) for seat, chips in enumerate(paid)]
    if stated.returned:
        yield [chips + stated.returned.get(seat, 0) for seat, chips in enumerate(less)]
    shares = Counter(seat for award in hand.awards for seat, _ in award.shares)
    paid_as_a_pot = any(
        unmatched.get(seat) in sums and len(sums) > shares[seat]
        for seat, sums in stated.payments.items()
    )
    counts = (less, paid) if stated.returns_paid or paid_as_a_pot else (paid, less)
    yield from counts
    # A room may hand back the part of an ante that nobody matched. To the rules it is a side pot.
    most, matched = nlargest(2, hand.paid)
    if most > matched:
        for count in counts:
            yield [chips + max(hand.paid[seat] - matched, 0) for seat, chips in enumerate(count)]


def _slack(hand: Hand, stated: Stated) -> int:
    """The room splits a pot after the rake, so each pot's odd chips may go another way."""
    return sum(len(award.shares) for award in hand.awards) - 1 + stated.rounding


def _wrong_share(hand: Hand, stated: Stated, fees: list[int], scale: int, by_cards: bool) -> str:
    slack = _slack(hand, stated)
    for seat, fee in sorted(enumerate(fees), key=lambda entry: entry[1]):
        won = hand.won(seat)
        rake = int(won * MOST_RAKE) + 1 if stated.rake is None else stated.rake
        least = -slack - stated.house_money if won else -stated.rounding
        most = won if seat in stated.cashed_out else min(won - (won > slack), rake + slack)
        if not by_cards and seat in hand.round.live:
            least, most = won - sum(pot.amount for pot in hand.pots if seat in pot.seats), won
        if not least <= fee <= max(most, stated.rounding):
            return tr(
                "the file pays {name} {paid}, and the rules award {won} before rake",
                name=quoted(hand.setup.names[seat]),
                paid=written(won - fee, scale),
                won=written(won, scale),
            )
    return ""


def _wrong_total(hand: Hand, stated: Stated, fees: list[int], scale: int) -> str:
    pot, taken = sum(pot.amount for pot in hand.pots), sum(fees)
    if stated.rake is None:
        fits = -stated.rounding <= taken + stated.house_money <= pot * MOST_RAKE + 1
    else:
        # Some rooms pay a promotion's money by itself.
        parts = product((0, stated.house_money), (0, stated.tax))
        gap = min(abs(taken + added + waived - stated.rake) for added, waived in parts)
        fits = gap <= stated.rounding
    if fits or stated.cashed_out:
        return ""
    return tr(
        "the winnings and the rake do not add up to the pot of {pot}", pot=written(pot, scale)
    )


def _count_payments(hand: Hand, unmatched: Mapping[int, int], stated: Stated) -> None:
    """A small pot that is missing would pass for rake."""
    due = sum(len(award.shares) for award in hand.awards)
    due += stated.returns_paid and hand.went_to_showdown and any(unmatched.values())
    if stated.rake is None and sum(map(len, stated.payments.values())) < due:
        raise CutShortError(tr(_UNPAID))


def _in_proportion(rake: int, won: list[int]) -> list[int]:
    fees = [rake * chips // (sum(won) or 1) for chips in won]
    fees[won.index(max(won))] += rake - sum(fees)
    return fees
