"""The counts behind a player's statistics, as poker trackers define them."""

from collections.abc import Sequence
from math import sqrt
from operator import add
from typing import NamedTuple

from msgspec.structs import astuple

from game.play.moves import Moves, count_moves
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


class Tally(Moves):
    """One player's moves and results over any number of hands. Tallies add up."""

    hands: int = 0
    net_bb: float = 0.0
    net_squares: float = 0.0
    adjusted_bb: float = 0.0
    """The result with each all-in counted at its equity."""
    adjusted_squares: float = 0.0
    showdown_bb: float = 0.0
    """The part of `net_bb` from hands in which the player reached a showdown."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, astuple(self), astuple(other)))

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


COUNTS = (*Moves.__struct_fields__, "hands")
"""The fields of a tally that are whole numbers. Its big blinds follow them."""


def per_100_margin(samples: int, total: float, squares: float) -> float | None:
    """Half the 95% interval of 100 times the mean, from a sum and a sum of squares."""
    if samples < 2:
        return None
    variance = max(squares - total**2 / samples, 0.0) / (samples - 1)
    return 100 * Z95 * sqrt(variance / samples)


def tally(hand: Hand, fees: Sequence[int] = (), rake: int | None = None) -> dict[int, Tally]:
    """One finished hand's counts for each seat dealt in.

    `fees` is what each seat got less than the rules award, and `rake` what the pot lost. The two
    differ only after a cash-out.
    """
    before, after, unit = hand.setup.stacks, hand.stacks, hand.setup.stakes.unit
    if rake is None:
        rake = hand.rake + sum([max(fee, 0) for fee in fees])
    expected = _expected_winnings(hand, rake) if hand.went_to_showdown else {}
    tallies = {}
    for seat, moves in count_moves(hand).items():
        gross = after[seat] - before[seat]
        net = (gross - (fees[seat] if fees else 0)) / unit
        fair = (gross - hand.won(seat) + expected[seat]) / unit if seat in expected else net
        results = (1, net, net * net, fair, fair * fair, net * moves.showdowns)
        tallies[seat] = Tally(*(astuple(moves) + results))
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
