"""What the statistics page shows: the sums for a filter."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.coach.progress.bands import Band, band
from game.play.tracker import Rate
from game.records.filters import Filter
from game.records.store import Report, Store, Winnings
from game.rules.stakes import Limit
from game.ui.shared.rate_words import RATES

FEWEST_CHANCES = 30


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
    cash: Mapping[str, float]
    """What real cash games came to, by currency."""
    judged: bool = True
    """The hands are a fair sample, so that the healthy bands apply."""
    position: str = ""
    """That of all the hands, if the filter gives one."""

    @property
    def outliers(self) -> list[tuple[str, Reading]]:
        """The rates outside their bands. Those that luck cannot explain come first."""
        readings = ((stat, self.reading(stat)) for stat in RATES)
        outside = (pair for pair in readings if pair[1].side)
        return sorted(outside, key=lambda pair: not pair[1].certain)

    def reading(self, stat: str, position: str = "") -> Reading:
        tally = self.report.by_position[position] if position else self.report.overall
        healthy = band(stat, self.seats, position or self.position, self.limit)
        return Reading(tally.rate(stat), healthy if self.judged else None)


def gather(store: Store, chosen: Filter) -> Figures:
    report, winnings, seats, limit = store.statistics.survey(chosen)
    cash = report.money if chosen.real else {}
    return Figures(report, winnings, seats, limit, cash, not chosen.by_play, chosen.position or "")
