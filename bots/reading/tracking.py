"""Follows a hand from its start, as one player reads it.

Caches hold only the few leans that bear on an action, never a bot's mind, so onlookers share work.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bots.mind import Mind
from bots.postflop.defence import defended
from bots.postflop.judgement import Judgement, judge, plan_from
from bots.postflop.standing import standing_in
from bots.preflop import sound_opening
from bots.reading.likelihood import AS_SOUND, Leans, leans_in, likelihood
from bots.traits import SOUND
from game.odds.combos import Floats, unblocked
from game.rules.actions import FOLD, PREFLOP
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy.moments import Moment, following, past
from game.strategy.reading import doubted
from game.strategy.tracker import Beliefs, Ranges, at_the_deal, follow

Steps = Sequence[tuple[Moment, Acted]]


@dataclass(frozen=True, slots=True)
class _Reading:
    leans: Leans
    defends: bool = False
    """Whether the player who acts does."""
    doubts: bool = False

    def __call__(self, moment: Moment, acted: Acted, beliefs: Beliefs) -> Floats:
        view = moment.view
        if view.board:
            judged = _judged(moment, beliefs)
            if self.defends:
                judged = defended(view, judged, Mind(SOUND))
            sound = plan_from(view, judged, judged.menu.values())
        else:
            sound = sound_opening(moment)
        held = beliefs.ranges[acted.seat]
        chances = likelihood(view, acted, sound, held, self.leans)
        return doubted(chances, held * unblocked(view.board)) if self.doubts else chances


def read_hand(view: SeatView, mind: Mind) -> tuple[Beliefs, Judgement]:
    """After the flop: what the player to act believes, and sound play if that is so."""
    steps = past(view)
    beliefs = _believed(steps, _saw_the_flop(view), mind, view.seat)
    return beliefs, _judged(following(steps, view.setup, view.board), beliefs)


def strangers_ranges(view: SeatView) -> dict[int, Floats]:
    """Of those still in, if nothing is known of them."""
    ranges = _believed(past(view), _saw_the_flop(view), Mind(SOUND), view.seat).ranges
    possible = {seat: ranges[seat] * unblocked(view.board) for seat in view.round.live}
    return {seat: np.asarray(held / held.max(), np.float32) for seat, held in possible.items()}


def unusual_ranges(view: SeatView, mind: Mind) -> Ranges:
    """The charts know what a sound opponent holds, so they need only be told of the others."""
    if not mind.reads or not any(acted.aggressive for acted in view.history):
        return {}
    steps = [(m, a) for m, a in past(view) if a.seat != view.seat and a.seat in view.round.live]
    unusual = {a.seat for m, a in steps if any(leans_in(m.view, a, mind))}
    return _believed(steps, tuple(sorted(unusual)), mind, view.seat).ranges


def _believed(steps: Steps, seats: tuple[int, ...], mind: Mind, own: int) -> Beliefs:
    """A player's own range is the one that the others would give a stranger who defends as much."""
    beliefs = at_the_deal(seats)
    for moment, acted in steps:
        if acted.seat in seats and acted.kind is not FOLD:
            wary = mind.traits.defends and acted.street is not PREFLOP
            if acted.seat == own:
                reading = _Reading(AS_SOUND, defends=wary)
            else:
                leans = leans_in(moment.view, acted, mind)
                reading = _Reading(leans, doubts=wary and min(leans.bets, leans.bluffs) >= 0)
            beliefs = follow([(moment, acted)], reading, beliefs)
    return beliefs


def _saw_the_flop(view: SeatView) -> tuple[int, ...]:
    later = (acted.seat for acted in view.history if acted.street is not PREFLOP)
    return tuple(sorted({*view.round.live, *later}))


@lru_cache(maxsize=32)
def _judged(moment: Moment, beliefs: Beliefs) -> Judgement:
    return judge(moment.view, standing_in(moment.view, beliefs.ranges))
