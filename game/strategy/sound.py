"""Sound play at a table: the charts before the flop, and the solver once two players are left.

Nothing here looks at anyone's cards, so a bot, the coach and a review share one solve.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.odds.combos import Floats
from game.rules.actions import BOARD_SIZES, PREFLOP, Action, Street
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy import preflop
from game.strategy.heads_up import HeadsUp
from game.strategy.moments import Moment, past
from game.strategy.plan import ValuedPlan
from game.strategy.solver import Spot
from game.strategy.tracker import Beliefs, Ranges, at_the_deal, follow

Crowded = Callable[[SeatView], Ranges]
"""Estimates the ranges where three or more have been betting after the flop."""
Opening = Callable[[SeatView, Ranges, Sequence[Action]], HeadsUp]
Steps = Sequence[tuple[Moment, Acted]]


class Given(NamedTuple):
    """Ranges at the start of a street, to be used whatever came before."""

    street: Street
    ranges: Ranges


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
    if view.street is PREFLOP:
        return SoundPlay(preflop.sound_plan(view, tried), _by_charts(past(view), view).ranges)
    street = heads_up_streets(view, crowded)[-1]
    plan, stays = street.plan(view.round, tried)
    ranges = dict(zip(view.round.live, street.ranges(), strict=True))
    return SoundPlay(plan, ranges, stays, street.spot)


def heads_up_streets(
    view: SeatView, crowded: Crowded, given: Given | None = None, opening: Opening = HeadsUp
) -> list[HeadsUp]:
    """Each street that two players have had to themselves, up to and with this turn's.

    Each one's ranges come from the solution of the one before. The last is not yet solved.
    """
    ranges, (*runs, last) = streets_of_two(view, crowded, given)
    beliefs, streets = Beliefs(ranges, {}), []
    for run in runs:
        streets.append(opening(run[0][0].view, beliefs.ranges, _actions(run)))
        for number, (moment, _) in enumerate(run):
            beliefs = beliefs.narrowed(moment.view, streets[-1].likelihood(number))
    return [*streets, opening(last[0][0].view if last else view, beliefs.ranges, _actions(last))]


def streets_of_two(
    view: SeatView, crowded: Crowded, given: Given | None = None
) -> tuple[Ranges, list[Steps]]:
    """The ranges when two were left, and each street's steps since. This one may have none."""
    steps = past(view)
    later = [step for step in steps if step[1].street is not PREFLOP]
    since = BOARD_SIZES[given.street] if given else 0
    solved = [step for step in later if is_known(step[0].view) and len(step[0].view.board) >= since]
    runs: list[Steps] = [list(run) for _, run in groupby(solved, key=lambda step: step[1].street)]
    if not runs or runs[-1][0][1].street is not view.street:
        runs.append([])
    first = solved[0][0].view if solved else view
    if given:
        return given.ranges, runs
    if len(solved) == len(later):
        return _by_charts(steps[: len(steps) - len(later)], first).ranges, runs
    return crowded(first), runs


def _actions(steps: Steps) -> list[Action]:
    return [acted.action for _, acted in steps]


def _by_charts(steps: Steps, view: SeatView) -> Beliefs:
    return follow(steps, _charted, at_the_deal(view.round.live))


def _charted(moment: Moment, acted: Acted, _: Beliefs) -> Floats:
    return preflop.likelihood(moment.view, acted.action)
