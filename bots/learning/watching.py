"""Turns a finished hand into sightings of habits. It uses only what the whole table saw."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from bots.learning import habits
from bots.learning.read import Sighting
from bots.plans import column
from bots.preflop import sound_opening
from game.rules.actions import Action, Kind, Street
from game.rules.events import Acted
from game.rules.ranking import strength
from game.rules.view import SeatView
from game.strategy.moments import Moment, past
from game.strategy.tracker import ALL_HANDS


def sightings(result: SeatView) -> dict[int, list[Sighting]]:
    """By seat. Every bot at a table sees the same, so the work is done once."""
    return _sightings(replace(result, seat=0, hole=()))


@lru_cache(maxsize=1)
def _sightings(result: SeatView) -> dict[int, list[Sighting]]:
    seen: dict[int, list[Sighting]] = defaultdict(list)
    earlier: dict[int, tuple[Moment, Acted]] = {}
    for moment, acted in past(result):
        seen[acted.seat] += _in_action(moment, acted, earlier.get(acted.seat))
        earlier[acted.seat] = (moment, acted)
    for seat in {a.seat for a in result.history if a.street is Street.RIVER and a.aggressive}:
        if shown := result.players[seat].shown:
            empty = strength(shown + result.board).category == strength(result.board).category
            seen[seat].append(Sighting(habits.SHOWS_BLUFFS, empty, habits.USUAL_BLUFFS_SHOWN))
    return dict(seen)


@lru_cache(maxsize=64)
def _in_action(
    moment: Moment, acted: Acted, earlier: tuple[Moment, Acted] | None
) -> list[Sighting]:
    view, seen = moment.view, []
    bets, folds = _usual(moment, earlier)
    if view.can_raise:
        seen.append(Sighting(habits.bets(view), acted.aggressive, bets))
    if view.to_call:
        seen.append(Sighting(habits.folds(view), acted.kind is Kind.FOLD, folds))
    if acted.aggressive and view.min_raise_to < view.max_raise_to:
        picked = habits.size_name(view, habits.size_of(view, acted.amount))
        sizes = habits.USUAL_SIZES if view.board else habits.USUAL_SIZES_BEFORE_FLOP
        seen += [
            Sighting(habits.picks_size(view.street, size), size == picked, usual)
            for size, usual in sizes.items()
        ]
    return seen


def _usual(moment: Moment, earlier: tuple[Moment, Acted] | None) -> tuple[float, float]:
    """How often a sound player, who took the same action earlier, would bet and would fold."""
    view = moment.view
    if view.board:
        defenders = len(view.round.live) - 1
        return habits.usual_bets(view), habits.usual_folds(habits.size_faced(view), defenders)
    held = column(sound_opening(earlier[0]), earlier[1].action) if earlier else ALL_HANDS
    plan = sound_opening(moment)
    shares = dict(zip(plan.actions, (held @ plan.chances / held.sum()).tolist(), strict=True))
    raises = sum(share for action, share in shares.items() if action.amount)
    return raises, shares.get(Action.fold(), 0.0)
