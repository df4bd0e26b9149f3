"""Solutions for the usual tables, which `build/charts.py` ships in assets/charts.

A turn that one of them holds exactly needs no solve. The fast bots take the one most like theirs.
"""

from functools import cache, lru_cache
from hashlib import blake2b
from math import log
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats, Integers
from game.paths import ASSETS
from game.rules.stakes import Limit
from game.strategy.preflop.menu import full_menu
from game.strategy.preflop.situation import Situation, Table, table_of
from game.strategy.preflop.solving import Decision
from game.strategy.preflop.turn import Turn

FOLDER = ASSETS / "charts" / "preflop"
CHOICES = FOLDING, CALLING, RAISING, ALL_IN = range(4)
CERTAIN, PARTS_OF_A_BLIND = 250, 100
"""The units in which chances and values are stored."""
_PRESSURE_WEIGHT = 2.0
_USUAL_CAP = 4


class Chart(NamedTuple):
    """One table's decisions, a row each."""

    keys: Integers
    places: Floats
    """As `Situation.place`."""
    terms: Floats
    """`Situation.needed`, and the pot after a call in big blinds."""
    offered: Integers
    """By choice."""
    chances: Integers
    """By choice and class."""
    values: Integers
    equities: Integers
    """By class, against the last player to raise."""


class Entry(NamedTuple):
    chances: Floats
    """By choice and class."""
    values: Floats
    """The same, in pots after a call. A choice that was not offered is far below the rest."""
    equities: Floats
    needed: float


def exactly(turn: Turn) -> Decision | None:
    if turn.menu is not full_menu or turn.payoffs.prizes or turn.first.stakes.rake or not _tables():
        return None
    chart, now = _chart(_nearest_table(table_of(turn.first))), turn.round
    totals = tuple(full_menu(now))
    for row in np.flatnonzero(chart.keys == key_of(turn)):
        if len(choices := np.flatnonzero(chart.offered[row])) == len(totals):
            chances = chart.chances[row, choices].astype(np.float32)
            values = chart.values[row, choices] / np.float32(PARTS_OF_A_BLIND)
            return Decision(now, totals, chances / chances.sum(axis=0), values)
    return None


def nearest(situation: Situation) -> Entry:
    return _nearest(_nearest_table(situation.table), situation.place)


def key_of(turn: Turn) -> int:
    """Equal for turns that differ only in the chip unit, or in the seats that folded first."""
    now, stakes = turn.first, turn.first.stakes
    chips = [now.pot, now.step, stakes.min_bet or stakes.unit, *(max(t, 0) for t in turn.line)]
    chips += [amount for seat in now.live for amount in (now.stacks[seat], now.bets[seat])]
    cap = stakes.cap if stakes.limit is Limit.FIXED else _USUAL_CAP
    rules = str(stakes.limit), cap, now.live.index(now.waiting[0]), len(turn.line)
    text = repr((rules, [amount / stakes.unit for amount in chips])).encode()
    return int.from_bytes(blake2b(text, digest_size=7).digest())


def file_of(table: Table) -> Path:
    depth, ante, first, others, fixed = table
    limit = Limit.FIXED if fixed else Limit.NO
    return FOLDER / f"{limit}_{depth:g}_{ante:g}_{first:.2f}_{others:.2f}.npz"


@cache
def _tables() -> list[Table]:
    names = (file.stem.split("_") for file in sorted(FOLDER.glob("*.npz")))
    return [Table._make([*map(float, rest), limit == Limit.FIXED]) for limit, *rest in names]


@lru_cache(maxsize=512)
def _nearest_table(wanted: Table) -> Table:
    def distance(table: Table) -> tuple[bool, float]:
        pressures = abs(log(table.first / wanted.first)) + abs(log(table.others / wanted.others))
        apart = 2 * abs(log(table.depth / wanted.depth)) + abs(table.ante - wanted.ante) / 2
        return table.fixed_limit != wanted.fixed_limit, apart + _PRESSURE_WEIGHT * pressures

    return min(_tables(), key=distance)


@lru_cache(maxsize=1024)
def _nearest(table: Table, place: tuple[float, ...]) -> Entry:
    chart = _chart(table)
    return _entry(
        table, int(np.abs(chart.places - np.array(place, np.float32)).sum(axis=1).argmin())
    )


@lru_cache(maxsize=512)
def _entry(table: Table, row: int) -> Entry:
    chart = _chart(table)
    chances, (needed, pot) = chart.chances[row].astype(np.float32), chart.terms[row].tolist()
    values = chart.values[row] / np.float32(PARTS_OF_A_BLIND * pot)
    values[~chart.offered[row]] = -9
    return Entry(
        chances / chances.sum(axis=0), values, chart.equities[row] / np.float32(CERTAIN), needed
    )


@lru_cache(maxsize=16)
def _chart(table: Table) -> Chart:
    with np.load(file_of(table)) as arrays:
        return Chart(**arrays)
