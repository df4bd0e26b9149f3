"""Follows a hand from its start, as one player reads it, up to a decision."""

from functools import lru_cache

from bots.mind import Mind
from bots.plans import ALL_HANDS, Thought, column
from bots.policy import policy
from bots.reading.likelihood import is_unusual, likelihood
from bots.reading.moments import sound_opening
from bots.traits import SOUND
from game.rules.actions import Kind, Street
from game.rules.events import Acted
from game.rules.setup import Setup
from game.rules.view import SeatView
from game.strategy.moments import Moment, following, past
from game.strategy.tracker import Beliefs

_SOUND_MIND = Mind(SOUND)
_NO_BELIEFS = Beliefs({}, {})


def think(view: SeatView, mind: Mind) -> Thought:
    """The plan of the player whose turn it is. It does not look at their cards."""
    if mind.reads:
        _turn_to(view.setup)
    if view.street is Street.PREFLOP:
        return policy(view, mind, _unusual_ranges(view, mind))
    if not mind.traits.reads_hands:
        return policy(view, mind, _NO_BELIEFS)
    steps, mind = past(view), _shared(mind)
    beliefs = follow(steps, mind, view.seat, view.setup.order)
    return _thought(following(steps, view.setup, view.board), mind, beliefs)


def follow(
    steps: list[tuple[Moment, Acted]], mind: Mind, seat: int | None, dealt_in: tuple[int, ...]
) -> Beliefs:
    """What the player in `seat`, or a spectator, believes after these steps."""
    beliefs = _at_the_deal(dealt_in)
    for moment, acted in steps:
        if acted.kind is not Kind.FOLD:
            beliefs = _narrowed(beliefs, moment, acted, mind, acted.seat == seat)
    return beliefs


def _unusual_ranges(view: SeatView, mind: Mind) -> Beliefs:
    """The charts know what a sound opponent holds, so they need only be told of the others."""
    if not mind.reads or not any(acted.aggressive for acted in view.history):
        return _NO_BELIEFS
    steps = [(m, a) for m, a in past(view) if a.seat != view.seat and a.seat in view.round.live]
    unusual = {acted.seat for moment, acted in steps if is_unusual(moment.view, acted, mind)}
    steps = [(moment, acted) for moment, acted in steps if acted.seat in unusual]
    return follow(steps, _shared(mind), None, tuple(sorted(unusual)))


@lru_cache(maxsize=1)
def _turn_to(hand: Setup) -> None:
    """A learner has a new mind for each hand, and the caches would keep dozens of old ones."""
    _thought.cache_clear()
    _narrowed.cache_clear()


@lru_cache(maxsize=4)
def _shared(mind: Mind) -> Mind:
    """One copy of equal minds. A worker gets a new one with each decision, and caches keep them."""
    return mind


@lru_cache(maxsize=16)
def _at_the_deal(dealt_in: tuple[int, ...]) -> Beliefs:
    return Beliefs(dict.fromkeys(dealt_in, ALL_HANDS), {})


@lru_cache(maxsize=48)
def _thought(moment: Moment, mind: Mind, beliefs: Beliefs) -> Thought:
    return policy(moment.view, mind, beliefs)


@lru_cache(maxsize=96)
def _narrowed(beliefs: Beliefs, moment: Moment, acted: Acted, mind: Mind, own: bool) -> Beliefs:
    view, early = moment.view, moment.view.street is Street.PREFLOP
    if own:
        thought = think(view, mind) if early else _thought(moment, mind, beliefs)
        return beliefs.narrowed(view, column(thought.plan, acted.action))
    sound = (
        sound_opening(moment) if early else policy(view, _SOUND_MIND, beliefs, acted.action).plan
    )
    return beliefs.narrowed(view, likelihood(view, acted, sound, beliefs.ranges[acted.seat], mind))
