"""What the statistics page shows: the sums for a filter, and the words for each rate."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.coach.leaks import FEWEST_CHANCES, Band, Leak, band, find_leaks
from game.play.tracker import Rate
from game.records.filters import Filter
from game.records.store import Report, Store, Winnings
from game.rules.stakes import Limit

_RECENT = 200


class Words(NamedTuple):
    short: str
    name: str
    meaning: str


# By the name of the rate in a tally.
RATES = {
    "vpip": Words(
        "VPIP",
        "Hands played",
        "How often you put chips in by choice before the flop. Blinds do not count.",
    ),
    "pfr": Words(
        "PFR",
        "Raised before the flop",
        "How often you raise before the flop. Good players raise most hands that they play.",
    ),
    "three_bet": Words(
        "3-bet", "Re-raised", "How often you raise again when someone has opened with a raise."
    ),
    "fold_to_three_bet": Words(
        "Fold to 3-bet",
        "Folded to a re-raise",
        "How often you give up when your opening raise is raised again.",
    ),
    "cbet": Words(
        "C-bet",
        "Continuation bet",
        "How often you bet the flop when you made the last raise before it.",
    ),
    "fold_to_cbet": Words(
        "Fold to c-bet",
        "Gave up on the flop",
        "How often you fold on the flop when the last raiser bets again.",
    ),
    "aggression": Words(
        "Aggression",
        "After the flop",
        "The share of your moves after the flop that are bets or raises. Checks do not count.",
    ),
    "wtsd": Words(
        "WTSD", "Went to showdown", "How often you stay to the very end once you have seen a flop."
    ),
    "wsd": Words(
        "W$SD", "Won at showdown", "How often you win chips when the cards are turned over."
    ),
}


class Reading(NamedTuple):
    """A rate beside its healthy band."""

    rate: Rate
    healthy: Band | None

    @property
    def enough(self) -> bool:
        return self.rate.chances >= FEWEST_CHANCES

    @property
    def side(self) -> int:
        """-1 under the band, 1 over it, and 0 within it or with too few chances to say."""
        value = self.rate.value
        if value is None or self.healthy is None or not self.enough:
            return 0
        value = round(value, 2)  # As it is shown.
        return (value > self.healthy.high) - (value < self.healthy.low)

    @property
    def certain(self) -> bool:
        """The whole interval lies outside the band."""
        if not self.side or self.healthy is None:
            return False
        least, most = self.rate.interval
        return least > self.healthy.high or most < self.healthy.low


@dataclass(frozen=True, slots=True)
class Figures:
    report: Report
    winnings: Winnings
    seats: int
    limit: Limit
    """The usual table of these hands, which decides the healthy bands."""
    cash: dict[str, float]
    """What real cash games came to, by currency."""

    @property
    def leaks(self) -> tuple[Leak, ...]:
        return find_leaks(self.report.overall, self.report.by_position, self.seats, self.limit)

    @property
    def suspects(self) -> list[str]:
        """Rates outside their bands by no more than luck could explain."""
        readings = ((words.short, self.reading(stat)) for stat, words in RATES.items())
        return [
            f"{name} may be {'high' if reading.side > 0 else 'low'}"
            for name, reading in readings
            if reading.side and not reading.certain
        ]

    def reading(self, stat: str, position: str = "") -> Reading:
        tally = self.report.by_position[position] if position else self.report.overall
        return Reading(getattr(tally, stat), band(stat, self.seats, position, self.limit))


def gather(store: Store, chosen: Filter) -> Figures:
    statistics = store.statistics
    limits = Counter(row.limit for row in store.history.page(chosen, 0, _RECENT))
    return Figures(
        statistics.report(chosen),
        statistics.winnings(chosen),
        statistics.usual_seats(chosen) or 0,
        max(limits, key=limits.__getitem__, default=Limit.NO),
        statistics.money(chosen) if chosen.real else {},
    )
