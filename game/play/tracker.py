"""The counts behind a player's statistics, as poker trackers define them."""

from collections.abc import Sequence
from math import sqrt
from operator import attrgetter
from typing import NamedTuple

from game.play.moves import count_moves
from game.rules.actions import BOARD_SIZES, PREFLOP, RIVER
from game.rules.cards import UNKNOWN
from game.rules.hand import Hand

Z95 = 1.959964
"""The standard errors in half of a 95% interval."""
FEWEST_HANDS, WIDEST_MARGIN = 100, 100
"""With fewer, or a margin of more big blinds that also takes in 0, a win rate says nothing."""
RATES = {
    "vpip": ("entered", "preflop_chances"),
    "pfr": ("raised", "preflop_chances"),
    "three_bet": ("three_bets", "three_bet_chances"),
    "fold_to_three_bet": ("three_bets_folded", "three_bets_faced"),
    "cbet": ("cbets", "cbet_chances"),
    "fold_to_cbet": ("cbets_folded", "cbets_faced"),
    "aggression": ("postflop_bets", "postflop_moves"),
    "wtsd": ("showdowns", "flops"),
    "wsd": ("showdowns_won", "showdowns"),
    "rfi": ("opens", "open_chances"),
    "steal": ("steals", "steal_chances"),
    "fold_to_steal": ("steals_folded", "steals_faced"),
    "four_bet": ("four_bets", "four_bet_chances"),
    "check_raise": ("check_raises", "check_raise_chances"),
    "turn_bet": ("turn_bets", "turn_bet_chances"),
    "river_bet": ("river_bets", "river_bet_chances"),
    "wwsf": ("flops_won", "flops"),
}
"""By the name of a rate, the two counts of a tally that make it."""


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
    open_chances: int = 0
    opens: int = 0
    steal_chances: int = 0
    steals: int = 0
    steals_faced: int = 0
    steals_folded: int = 0
    four_bet_chances: int = 0
    four_bets: int = 0
    check_raise_chances: int = 0
    check_raises: int = 0
    turn_bet_chances: int = 0
    turn_bets: int = 0
    river_bet_chances: int = 0
    river_bets: int = 0
    flops_won: int = 0
    net_bb: float = 0.0
    net_squares: float = 0.0
    adjusted_bb: float = 0.0
    """The result with each all-in counted at its equity."""
    adjusted_squares: float = 0.0
    showdown_bb: float = 0.0
    """The part of `net_bb` from hands in which the player reached a showdown."""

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
    def has_win_rate(self) -> bool:
        margin = self.ci95 or 0
        return self.hands >= FEWEST_HANDS and margin <= max(WIDEST_MARGIN, abs(self.bb_per_100))

    def rate(self, name: str) -> Rate:
        times, chances = RATES[name]
        return Rate(getattr(self, times), getattr(self, chances))

    @property
    def vpip(self) -> Rate:
        return self.rate("vpip")

    @property
    def pfr(self) -> Rate:
        return self.rate("pfr")

    @property
    def three_bet(self) -> Rate:
        return self.rate("three_bet")

    @property
    def aggression(self) -> Rate:
        return self.rate("aggression")

    @property
    def wtsd(self) -> Rate:
        return self.rate("wtsd")

    @property
    def fold_to_three_bet(self) -> Rate:
        return self.rate("fold_to_three_bet")

    @property
    def cbet(self) -> Rate:
        return self.rate("cbet")

    @property
    def fold_to_cbet(self) -> Rate:
        return self.rate("fold_to_cbet")

    @property
    def wsd(self) -> Rate:
        return self.rate("wsd")


def per_100_margin(samples: int, total: float, squares: float) -> float | None:
    """Half the 95% interval of 100 times the mean, from a sum and a sum of squares."""
    if samples < 2:
        return None
    variance = max(squares - total**2 / samples, 0.0) / (samples - 1)
    return 100 * Z95 * sqrt(variance / samples)


_counts_of = attrgetter(*Tally._fields[1 : Tally._fields.index("net_bb")])


def tally(hand: Hand, fees: Sequence[int] = (), rake: int | None = None) -> dict[int, Tally]:
    """One finished hand's counts for each seat dealt in.

    `fees` is what each seat got less than the rules award, and `rake` what the pot lost. The two
    differ only after a cash-out.
    """
    before, after, unit = hand.setup.stacks, hand.stacks, hand.setup.stakes.unit
    if rake is None:
        rake = sum([max(fee, 0) for fee in fees])
    expected = _expected_winnings(hand, rake) if hand.went_to_showdown else {}
    tallies = {}
    for seat, moves in count_moves(hand).items():
        gross = after[seat] - before[seat]
        net = (gross - (fees[seat] if fees else 0)) / unit
        fair = (gross - hand.won(seat) + expected[seat]) / unit if seat in expected else net
        results = (net, net * net, fair, fair * fair, net * moves.showdowns)
        tallies[seat] = Tally._make((1, *_counts_of(moves), *results))
    return tallies


def _expected_winnings(hand: Hand, rake: int) -> dict[int, float]:
    """Each seat's share of the pots by equity, if the betting ended before the river."""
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
    expected = (amounts @ shares) * max(1 - rake / sum(amounts), 0)
    return dict(zip(live, map(float, expected), strict=True))
