"""Play that is locked: by hand on the street being solved, and by strength on those to come."""

from collections.abc import Iterator
from functools import cache
from math import log

import numpy as np

from game.odds.combos import Floats
from game.rules.betting import Round
from game.strategy.cfr.layout import Layout
from game.strategy.cfr.tree import FOLD
from game.strategy.postflop.cards import Cards
from game.strategy.postflop.grouping import Deal
from game.strategy.postflop.spot import STRENGTHS, Habit, Spot

_TREMBLE = 1e-7
"""Leaves every line some weight, so that it still has an answer."""


def locked_by_hand(spot: Spot, cards: Cards, layout: Layout, seat: int) -> Floats | None:
    locks, held = dict(spot.locks), cards.held[seat]
    places = [at for at in _decisions(layout, seat) if layout.places[at].line in locks]
    if not places:
        return None
    locked = np.zeros((layout.heights[seat], held.size), dtype=np.float32)
    for at in places:
        chances = locks[layout.places[at].line][cards.table.hands[held.samples]]
        locked[layout.choices(at)] = np.maximum(chances.T, _TREMBLE)
    return locked


def locked_by_strength(spot: Spot, deal: Deal, layout: Layout, seat: int) -> Floats | None:
    """Each decision follows the player's habit for the same kind of turn in the likest pot."""
    street = layout.places[0].round.street
    habits = [habit for habit in spot.habits if habit.player == seat and habit.street is street]
    if not habits:
        return None
    strengths = deal.equities()

    @cache
    def by_holding(habit: Habit) -> Floats:
        return np.array([np.interp(strengths, STRENGTHS, curve) for curve in habit.chances])

    locked = np.zeros((layout.heights[seat], len(strengths)), dtype=np.float32)
    for at in _decisions(layout, seat):
        _, _, now, totals = layout.places[at]
        nearest = min(habits, key=lambda habit: _apart(habit, now))
        locked[layout.choices(at)] = spread(by_holding(nearest), now, totals) + _TREMBLE
    return locked


def spread(by_kind: Floats, now: Round, totals: tuple[int, ...]) -> Floats:
    """From a row each for folding, calling and raising, to one for each choice. The smallest
    raise stands for all, and a move that is no choice becomes a call."""
    folds, _, raises = by_kind
    rows = np.zeros((len(totals), len(folds)), dtype=np.float32)
    call = int(totals[0] == FOLD)
    rows[call] = by_kind[1]
    rows[0] += folds
    rows[call + (totals[-1] > now.price)] += raises
    return rows


def _decisions(layout: Layout, seat: int) -> Iterator[int]:
    for at, place in enumerate(layout.places):
        if len(place.totals) > 1 and place.round.waiting[0] == seat:
            yield at


def _apart(habit: Habit, now: Round) -> tuple[bool, int, float]:
    unlike = bool(habit.bets) != bool(now.price)
    return unlike, abs(habit.bets - now.full_bets), abs(log(habit.pot / now.pot))
