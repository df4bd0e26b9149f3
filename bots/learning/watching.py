"""Turns a finished hand into sightings of habits. It uses only what the whole table saw."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from bots.learning import habits
from bots.learning.read import Sighting
from bots.plans import ALL_HANDS, chance_of
from bots.preflop import preflop_plan
from bots.reading.moments import past
from bots.shares import TINY
from game.odds.combos import Floats
from game.rules.actions import Kind, Street
from game.rules.events import Acted
from game.rules.ranking import strength
from game.rules.view import SeatView

_SURPRISE = 0.01


def sightings(result: SeatView) -> dict[int, list[Sighting]]:
    """By seat. Every bot at a table sees the same, so the work is done once."""
    return _sightings(replace(result, seat=0, hole=()))


@lru_cache(maxsize=1)
def _sightings(result: SeatView) -> dict[int, list[Sighting]]:
    seen: dict[int, list[Sighting]] = defaultdict(list)
    sound_ranges: dict[int, Floats] = {}
    for moment, acted in past(result):
        view = moment.view
        if view.street is Street.PREFLOP:
            plan, held = preflop_plan(view), sound_ranges.get(acted.seat, ALL_HANDS)
            weight = float(held.sum()) + TINY
            bets, folds = (
                float(held @ chance_of(plan, k)) / weight for k in (Kind.RAISE, Kind.FOLD)
            )
            if acted.kind is not Kind.FOLD:
                sound_ranges[acted.seat] = held * np.maximum(
                    chance_of(plan, acted.action.kind), _SURPRISE
                )
        else:
            bets = habits.usual_bets(view)
            folds = habits.usual_folds(habits.size_faced(view), len(view.round.live) - 1)
        seen[acted.seat] += _in_action(view, acted, bets, folds)
    for seat in {a.seat for a in result.history if a.street is Street.RIVER and a.aggressive}:
        if shown := result.players[seat].shown:
            empty = strength(shown + result.board).category == strength(result.board).category
            seen[seat].append(Sighting(habits.SHOWS_BLUFFS, empty, habits.USUAL_BLUFFS_SHOWN))
    return dict(seen)


def _in_action(view: SeatView, acted: Acted, bets: float, folds: float) -> Iterator[Sighting]:
    if view.can_raise:
        yield Sighting(habits.bets(view), acted.aggressive, bets)
    if view.to_call:
        yield Sighting(habits.folds(view), acted.kind is Kind.FOLD, folds)
    if acted.aggressive and view.min_raise_to < view.max_raise_to:
        picked = habits.size_name(view, habits.size_of(view, acted.amount))
        early = view.street is Street.PREFLOP
        for size, usual in (
            habits.USUAL_SIZES_BEFORE_FLOP if early else habits.USUAL_SIZES
        ).items():
            yield Sighting(habits.picks_size(view.street, size), size == picked, usual)
