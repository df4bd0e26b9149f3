"""Follows a hand from its start, as one player reads it, up to a decision."""

from functools import lru_cache

from bots.beliefs import Beliefs
from bots.mind import Mind
from bots.plans import ALL_HANDS, Thought, column
from bots.policy import policy
from bots.reading.likelihood import is_unusual, likelihood
from bots.reading.moments import Moment, following, past
from bots.traits import SOUND
from game.rules.actions import Kind
from game.rules.events import Acted
from game.rules.view import SeatView

_SOUND_MIND = Mind(SOUND)
_NO_BELIEFS = Beliefs({}, {})


def think(view: SeatView, mind: Mind) -> Thought:
    """The plan of the player whose turn it is. It cannot depend on their cards."""
    steps = past(view)
    now = following(steps, view.setup, view.board)
    if not mind.traits.reads_hands or not (view.board or mind.reads):
        return _thought(now, mind, _NO_BELIEFS)
    return _thought(now, mind, follow(steps, mind, view.seat, view.setup.order))


def follow(
    steps: list[tuple[Moment, Acted]], mind: Mind, seat: int | None, dealt_in: tuple[int, ...]
) -> Beliefs:
    """What the player in `seat`, or a spectator, believes after these steps."""
    beliefs = _at_the_deal(dealt_in)
    for moment, acted in steps:
        if acted.kind is not Kind.FOLD:
            beliefs = _narrowed(beliefs, moment, acted, mind, acted.seat == seat)
    return beliefs


@lru_cache(maxsize=16)
def _at_the_deal(dealt_in: tuple[int, ...]) -> Beliefs:
    return Beliefs(dict.fromkeys(dealt_in, ALL_HANDS), {})


@lru_cache(maxsize=128)
def _thought(moment: Moment, mind: Mind, beliefs: Beliefs) -> Thought:
    return policy(moment.view, mind, beliefs)


@lru_cache(maxsize=256)
def _narrowed(beliefs: Beliefs, moment: Moment, acted: Acted, mind: Mind, own: bool) -> Beliefs:
    view = moment.view
    if own:
        plan = _thought(moment, mind, beliefs).plan
        return beliefs.narrowed(view, column(plan, acted.action), unusual=False)
    sound = policy(view, _SOUND_MIND, beliefs.without_reads(), taken=acted.action).plan
    chances = likelihood(view, acted, sound, beliefs.ranges[acted.seat], mind)
    return beliefs.narrowed(view, chances, unusual=is_unusual(view, acted, mind))
