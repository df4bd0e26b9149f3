"""Sound play at a table, on any street and for any number of players.

Nothing here looks at anyone's cards, so a bot, the coach and a review share one solve.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.odds.combos import Floats
from game.rules.actions import BOARD_SIZES, PREFLOP, Action, Kind, Street
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy import preflop
from game.strategy.moments import Moment, past
from game.strategy.plan import ValuedPlan
from game.strategy.postflop import QUICK, Effort, Spot, solve
from game.strategy.reading import softened
from game.strategy.subgame import Subgame
from game.strategy.tracker import Beliefs, Ranges, at_the_deal, follow

Opening = Callable[[SeatView, Ranges, Sequence[Action], int | None], Subgame]
Steps = Sequence[tuple[Moment, Acted]]

_MOST_RAISES = 5
"""In one solve. Sound play all but never goes further, so the solver would learn nothing there."""


class Given(NamedTuple):
    """Ranges at the start of a street, to be used whatever came before."""

    street: Street
    ranges: Ranges


class SoundPlay(NamedTuple):
    plan: ValuedPlan
    ranges: Ranges
    """Of everyone still in, at this turn."""
    replies: Sequence[Mapping[int, Floats]] = ()
    """After the flop, for each action and opponent: each hand's chance not to fold to it."""
    spot: Spot | None = None
    """What was solved."""
    rarest: float = 1.0
    """How often sound play takes the least usual action of this street, counting one tried."""


def sound_play(
    view: SeatView, tried: Action | None = None, effort: Effort = QUICK, given: Given | None = None
) -> SoundPlay:
    """For the seat whose turn it is. A size that is `tried` is valued too."""
    if view.street is PREFLOP:
        return SoundPlay(preflop.sound_plan(view, tried), _before_the_flop(past(view), view))
    opening = partial(Subgame, solver=partial(solve, effort=effort))
    street = subgames(view, tried, given, opening)[-1]
    return SoundPlay(street.plan(), street.ranges(), street.replies(), street.spot, street.rarest())


def subgames(
    view: SeatView,
    tried: Action | None = None,
    given: Given | None = None,
    opening: Opening = Subgame,
) -> list[Subgame]:
    """Each street after the flop, up to and with this turn's, which is not yet solved.

    Each one's ranges come from the solution of the one before.
    """
    ranges, (*earlier, last) = streets(view, given)
    beliefs, found = Beliefs(ranges, {}), []
    for steps in earlier:
        found.append(opening(steps[0][0].view, beliefs.ranges, _actions(steps), None))
        for number, (moment, acted) in enumerate(steps):
            if acted.kind is not Kind.FOLD:
                beliefs = beliefs.narrowed(moment.view, found[-1].likelihood(number))
    actions = _actions(last)
    if tried and (view.to_call or tried.kind is not Kind.FOLD):
        actions.append(tried)
    return [*found, opening(last[0][0].view if last else view, beliefs.ranges, actions, len(last))]


def streets(view: SeatView, given: Given | None = None) -> tuple[Ranges, list[Steps]]:
    """The ranges on the flop, or those given, and each street's steps since then. This street
    may have none. A long raising war is cut up, and each part counts as a street."""
    steps, since = past(view), max(BOARD_SIZES[given.street] if given else 0, 1)
    later = [step for step in steps if len(step[0].view.board) >= since]
    runs = _runs(later)
    if not runs or runs[-1][0][1].street is not view.street:
        runs.append([])
    if given:
        return given.ranges, runs
    early = steps[: len(steps) - len(later)]
    return _before_the_flop(early, later[0][0].view if later else view), runs


def _runs(steps: Steps) -> list[Steps]:
    runs: list[Steps] = []
    for moment, acted in steps:
        actions = [*_actions(runs[-1] if runs else ()), acted.action]
        raises = sum(action.kind is Kind.RAISE for action in actions)
        if not runs or runs[-1][0][1].street is not acted.street or raises > _MOST_RAISES:
            runs.append(())
        runs[-1] = (*runs[-1], (moment, acted))
    return runs


def _actions(steps: Steps) -> list[Action]:
    return [acted.action for _, acted in steps]


def _before_the_flop(steps: Steps, view: SeatView) -> Ranges:
    return follow(steps, _charted, at_the_deal(view.round.live)).ranges


def _charted(moment: Moment, acted: Acted, _: Beliefs) -> Floats:
    """With a third player in, sound play calls with few hands. People also call with the many
    that are nearly worth it."""
    view, chances = moment.view, preflop.likelihood(moment.view, acted.action)
    if acted.kind is not Kind.CALL or len(view.round.live) == 2:
        return chances
    plan = preflop.sound_plan(view)
    pots = plan.values.astype(float) / (view.pot + view.to_call)
    return softened(chances[:, None], pots)[:, plan.nearest(acted.action)]
