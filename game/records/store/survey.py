"""All that the statistics show of some hands. Finding them is the slow part, so it is done once."""

from functools import partial
from sqlite3 import Connection
from statistics import mode

import numpy as np
from numpy.typing import NDArray

from game.play.tracker import COUNTS, Tally
from game.records.codec import Json, checked
from game.records.filters import Filter
from game.records.store.columns import read_columns
from game.records.store.counts import FIELDS
from game.records.store.report import LATEST_HANDS, POSITIONS, Report, Survey, Winnings
from game.records.store.selection import select
from game.rules.stakes import Limit

# SQLite is slow to write out a fraction, so results come in chips.
_COLUMNS = {
    "f.counts": int,
    "f.position": str,
    "iif(s.tournament, NULL, s.currency)": str | None,
    "s.players": int,
    "s.structure": Limit,
    "f.net": float,
    "s.big_blind": float,
    "s.scale": float,
    "ifnull(nullif(f.adjusted_bb - f.net_bb, 0), 0)": float,
}


def survey(connection: Connection, chosen: Filter, points: int) -> Survey:
    """The graph has the start, then at most `points` hands at even steps, ending with the last."""
    columns = read_columns(connection, _COLUMNS, select(chosen, seated=True), "s.at, s.hand")
    return checked(partial(_add_up, points=points))(columns)


def _add_up(columns: Json, points: int) -> Survey:
    packed, positions, currencies, players, limits, *amounts = columns
    counts = np.array(packed, np.int64)
    chips, big_blind, scale, adjustment = np.array(amounts)
    net = chips / big_blind
    results = np.array([net, net + adjustment, net * _unpack(counts, "showdowns")])
    tallies = {name: _tally(counts[at], results[:, at]) for name, at in _groups(positions).items()}
    money = {name: float((chips / scale)[at].sum()) for name, at in _groups(currencies).items()}
    by_position = {name: tallies[name] for name in POSITIONS if name in tallies}
    return Survey(
        Report(sum(tallies.values(), Tally()), by_position, money),
        _winnings(results, points),
        mode(players[-LATEST_HANDS:] or [0]),
        mode(limits[-LATEST_HANDS:] or [Limit.NO]),
    )


def _groups(names: list[str | None]) -> dict[str, NDArray[np.intp]]:
    """The places of each name."""
    numbers = {name: number for number, name in enumerate(set(names))}
    numbered = np.fromiter(map(numbers.__getitem__, names), np.intp)
    present = sorted(name for name in numbers if name is not None)
    return {name: np.flatnonzero(numbered == numbers[name]) for name in present}


def _tally(counts: NDArray[np.int64], results: NDArray[np.float64]) -> Tally:
    net, adjusted, showdown = results
    sums = np.sum([net, net**2, adjusted, adjusted**2, showdown], axis=1)
    return Tally(*(int(_unpack(counts, name).sum()) for name in COUNTS), *sums.tolist())


def _unpack(counts: NDArray[np.int64], name: str) -> NDArray[np.int64]:
    shift, mask = FIELDS[name]
    return (counts >> shift) & mask


def _winnings(results: NDArray[np.float64], points: int) -> Winnings:
    hands = sorted({results.shape[1] * point // points for point in range(points + 1)})
    running = np.pad(results.cumsum(axis=1), ((0, 0), (1, 0)))
    return Winnings(hands, *running[:, hands].tolist())
