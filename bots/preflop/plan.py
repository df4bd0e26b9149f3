"""A character's plan for all 1,326 hands before the flop."""

from collections.abc import Mapping
from functools import lru_cache

from bots.preflop.style import SOUND, Style, chances, raise_size
from game.odds.combos import Floats, by_class
from game.rules.view import SeatView
from game.strategy.moments import Moment
from game.strategy.plan import Plan
from game.strategy.preflop.menu import choice_actions, merged
from game.strategy.preflop.scores import Scored, score
from game.strategy.preflop.situation import Situation, describe


def preflop_plan(
    view: SeatView, style: Style = SOUND, ranges: Mapping[int, Floats] | None = None
) -> Plan:
    """`ranges` has 1,326 weights for each opponent known to differ from a sound player."""
    situation = describe(view)
    if ranges:
        known = {seat: by_class(weights) for seat, weights in ranges.items()}
        by_choice, size = _choose(score(situation, known), situation, style)
    else:
        by_choice, size = _choose_against_sound(situation, style)
    return merged(choice_actions(view, situation, size), by_choice)


@lru_cache(maxsize=64)
def sound_opening(moment: Moment) -> Plan:
    return preflop_plan(moment.view)


def _choose(scored: Scored, situation: Situation, style: Style) -> tuple[Floats, float]:
    return chances(scored, situation, style), raise_size(scored, situation, style)


@lru_cache(maxsize=2048)
def _choose_against_sound(situation: Situation, style: Style) -> tuple[Floats, float]:
    return _choose(_sound_scores(situation), situation, style)


@lru_cache(maxsize=1024)
def _sound_scores(situation: Situation) -> Scored:
    return score(situation, {})
