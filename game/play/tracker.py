"""The counts behind a player's statistics, as poker trackers define them."""

from collections.abc import Sequence
from math import sqrt
from operator import attrgetter
from typing import NamedTuple

from game.rules.actions import BOARD_SIZES, CHECK, FLOP, FOLD, PREFLOP, RIVER
from game.rules.cards import UNKNOWN
from game.rules.events import Acted
from game.rules.hand import Hand

Z95 = 1.959964
"""The standard errors in half of a 95% interval."""


class Rate(NamedTuple):
    times: int
    chances: int

    @property
    def value(self) -> float | None:
        return self.times / self.chances if self.chances else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sensible for a few chances."""
        if not self.chances:
            return 0.0, 1.0
        padded = self.chances + Z95**2
        centre = (self.times + Z95**2 / 2) / padded
        half = Z95 * sqrt(self.times * (1 - self.times / self.chances) + Z95**2 / 4) / padded
        return max(centre - half, 0.0), min(centre + half, 1.0)


class Tally(NamedTuple):
    """One player's counts over any number of hands. Tallies add up."""

    hands: int = 0
    preflop_chances: int = 0
    """Hands with a decision before the flop, so not walks."""
    entered: int = 0
    raised: int = 0
    three_bet_chances: int = 0
    three_bets: int = 0
    three_bets_faced: int = 0
    three_bets_folded: int = 0
    cbet_chances: int = 0
    cbets: int = 0
    cbets_faced: int = 0
    cbets_folded: int = 0
    postflop_moves: int = 0
    """Every action after the flop but a check."""
    postflop_bets: int = 0
    flops: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    net_bb: float = 0.0
    net_squares: float = 0.0
    adjusted_bb: float = 0.0
    """The result with each all-in counted at its equity."""
    adjusted_squares: float = 0.0

    def __add__(self, other: "Tally") -> "Tally":  # type: ignore[override]
        return Tally._make([mine + theirs for mine, theirs in zip(self, other, strict=True)])

    @property
    def bb_per_100(self) -> float:
        return 100 * self.net_bb / max(self.hands, 1)

    @property
    def adjusted_per_100(self) -> float:
        return 100 * self.adjusted_bb / max(self.hands, 1)

    @property
    def ci95(self) -> float | None:
        """Half the width of the interval round `bb_per_100`; None under two hands."""
        return per_100_margin(self.hands, self.net_bb, self.net_squares)

    @property
    def adjusted_ci95(self) -> float | None:
        return per_100_margin(self.hands, self.adjusted_bb, self.adjusted_squares)

    @property
    def vpip(self) -> Rate:
        return Rate(self.entered, self.preflop_chances)

    @property
    def pfr(self) -> Rate:
        return Rate(self.raised, self.preflop_chances)

    @property
    def three_bet(self) -> Rate:
        return Rate(self.three_bets, self.three_bet_chances)

    @property
    def fold_to_three_bet(self) -> Rate:
        return Rate(self.three_bets_folded, self.three_bets_faced)

    @property
    def cbet(self) -> Rate:
        return Rate(self.cbets, self.cbet_chances)

    @property
    def fold_to_cbet(self) -> Rate:
        return Rate(self.cbets_folded, self.cbets_faced)

    @property
    def aggression(self) -> Rate:
        return Rate(self.postflop_bets, self.postflop_moves)

    @property
    def wtsd(self) -> Rate:
        return Rate(self.showdowns, self.flops)

    @property
    def wsd(self) -> Rate:
        return Rate(self.showdowns_won, self.showdowns)


def per_100_margin(samples: int, total: float, squares: float) -> float | None:
    """Half the 95% interval of 100 times the mean, from a sum and a sum of squares."""
    if samples < 2:
        return None
    variance = max(squares - total**2 / samples, 0.0) / (samples - 1)
    return 100 * Z95 * sqrt(variance / samples)


class _Moves:
    """One seat's counts in one hand."""

    preflop_chances = entered = raised = 0
    three_bet_chances = three_bets = three_bets_faced = three_bets_folded = 0
    cbet_chances = cbets = cbets_faced = cbets_folded = 0
    postflop_moves = postflop_bets = flops = showdowns = showdowns_won = 0


_counts_of = attrgetter(*Tally._fields[1 : Tally._fields.index("net_bb")])


def tally(hand: Hand, fees: Sequence[int] = ()) -> dict[int, Tally]:
    """One finished hand's counts for each seat dealt in. `fees` is the rake, by seat."""
    setup = hand.setup
    moves = {seat: _Moves() for seat in setup.order}
    preflop = [acted for acted in hand.history if acted.street is PREFLOP]
    raiser = _count_preflop(preflop, moves, setup.stacks)
    _count_postflop(hand.history[len(preflop) :], moves, raiser)
    luck = {}
    if hand.went_to_showdown:
        luck = _luck(hand, fees)
        for seat in hand.round.live:
            moves[seat].showdowns, moves[seat].showdowns_won = 1, int(hand.won(seat) > 0)

    before, after, unit = setup.stacks, hand.stacks, setup.stakes.unit
    tallies = {}
    for seat, counted in moves.items():
        net = (after[seat] - before[seat] - (fees[seat] if fees else 0)) / unit
        fair = net - luck[seat] / unit if seat in luck else net
        tallies[seat] = Tally._make((1, *_counts_of(counted), net, net * net, fair, fair * fair))
    return tallies


def _count_preflop(
    history: Sequence[Acted], moves: dict[int, _Moves], stacks: Sequence[int]
) -> int | None:
    """Returns the last raiser."""
    live = set(moves)
    raisers: list[int] = []
    deep: set[int] = set()  # those still in with more chips than the raise
    for acted in history:
        seat, counted, aggressive = acted.seat, moves[acted.seat], acted.aggressive
        folded = acted.kind is FOLD
        counted.preflop_chances = 1
        if acted.added:
            counted.entered = 1
        if len(raisers) == 1 and seat in deep and len(deep) > 1:
            counted.three_bet_chances, counted.three_bets = 1, int(aggressive)
        elif len(raisers) == 2 and seat == raisers[0]:
            counted.three_bets_faced, counted.three_bets_folded = 1, int(folded)
        if aggressive:
            counted.raised = 1
            deep = {other for other in live if stacks[other] > acted.amount}
            raisers.append(seat)
        elif folded:
            live.remove(seat)
            deep.discard(seat)
    if len(live) > 1:
        for seat in live:
            moves[seat].flops = 1
    return raisers[-1] if raisers else None


def _count_postflop(history: Sequence[Acted], moves: dict[int, _Moves], raiser: int | None) -> None:
    flop_bettors: list[int] = []
    for acted in history:
        counted, aggressive = moves[acted.seat], acted.aggressive
        counted.postflop_moves += acted.kind is not CHECK
        counted.postflop_bets += aggressive
        if acted.street is not FLOP:
            continue
        if acted.seat == raiser and not flop_bettors:
            counted.cbet_chances, counted.cbets = 1, int(aggressive)
        elif flop_bettors == [raiser]:
            counted.cbets_faced, counted.cbets_folded = 1, int(acted.kind is FOLD)
        if aggressive:
            flop_bettors.append(acted.seat)


def _luck(hand: Hand, fees: Sequence[int]) -> dict[int, float]:
    """The chips that each seat won above its equity, if the betting ended before the river."""
    street = hand.history[-1].street if hand.history else PREFLOP
    if street is RIVER:
        return {}
    live, pots, board = hand.round.live, hand.pots, hand.board[: BOARD_SIZES[street]]
    holes = [hand.holes[seat] for seat in live]
    if any(UNKNOWN in cards for cards in (*holes, board)):
        return {}
    # Imported late, so that opening the store does not wait for NumPy.
    from game.odds.allin import pot_shares

    shares = pot_shares(holes, board, [[live.index(seat) for seat in pot.seats] for pot in pots])
    amounts = [pot.amount for pot in pots]
    expected = (amounts @ shares) * (1 - sum(fees) / sum(amounts))
    return {
        seat: hand.won(seat) - (fees[seat] if fees else 0) - float(chips)
        for seat, chips in zip(live, expected, strict=True)
    }
