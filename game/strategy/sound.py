"""Sound play at a table: the charts before the flop, and the solver once two players are left.

Nothing here looks at anyone's cards, so a bot, the coach and a review share one solve.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.odds.combos import Floats
from game.rules.actions import PREFLOP, Action
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy import preflop
from game.strategy.heads_up import HeadsUp
from game.strategy.moments import Moment, past
from game.strategy.plan import ValuedPlan
from game.strategy.solver import Spot
from game.strategy.tracker import Beliefs, Ranges, at_the_deal, follow

FLOOR = 0.005
"""Every hand keeps this chance of any action on earlier streets, so that none is ruled out."""

Crowded = Callable[[SeatView], Ranges]
"""Estimates the ranges where three or more have been betting after the flop."""
Steps = Sequence[tuple[Moment, Acted]]


class SoundPlay(NamedTuple):
    plan: ValuedPlan
    ranges: Ranges
    """Of everyone still in, at this turn."""
    stays: Sequence[Floats] = ()
    """After the flop, for each action: each of the opponent's hands' chance not to fold to it."""
    spot: Spot | None = None
    """What was solved."""


def is_known(view: SeatView) -> bool:
    """Whether sound play has an answer: before the flop, or with two players."""
    return view.street is PREFLOP or len(view.round.live) == 2


def sound_play(view: SeatView, crowded: Crowded, tried: Action | None = None) -> SoundPlay:
    """For the seat whose turn it is, where `is_known`. A size that is `tried` is valued too."""
    steps = past(view)
    if view.street is PREFLOP:
        return SoundPlay(preflop.sound_plan(view, tried), _by_charts(steps, view).ranges)
    earlier = [step for step in steps if not _on_last_street(step, view)]
    last = steps[len(earlier) :]
    start = last[0][0].view if last else view
    beliefs = _beliefs(earlier, start, crowded)
    street = HeadsUp(start, beliefs.ranges, [acted.action for _, acted in last])
    plan, stays = street.plan(view.round, tried)
    ranges = dict(zip(view.round.live, street.ranges(), strict=True))
    return SoundPlay(plan, ranges, stays, street.spot)


def _on_last_street(step: tuple[Moment, Acted], view: SeatView) -> bool:
    return step[1].street is view.street and is_known(step[0].view)


def _beliefs(steps: Steps, after: SeatView, crowded: Crowded) -> Beliefs:
    """At `after`, the turn that follows these steps. Each street's ranges come from the last's."""
    later = [step for step in steps if step[1].street is not PREFLOP]
    solved = [step for step in later if is_known(step[0].view)]
    if len(solved) == len(later):
        beliefs = _by_charts(steps[: len(steps) - len(later)], after)
    else:
        beliefs = Beliefs(crowded(solved[0][0].view if solved else after), {})
    for _, on_street in groupby(solved, key=lambda step: step[1].street):
        run = list(on_street)
        street = HeadsUp(run[0][0].view, beliefs.ranges, [acted.action for _, acted in run])
        for number, (moment, _) in enumerate(run):
            beliefs = beliefs.narrowed(moment.view, street.chances(number) + FLOOR)
    return beliefs


def _by_charts(steps: Steps, view: SeatView) -> Beliefs:
    return follow(steps, _charted, at_the_deal(view.round.live))


def _charted(moment: Moment, acted: Acted, _: Beliefs) -> Floats:
    return preflop.likelihood(moment.view, acted.action)
