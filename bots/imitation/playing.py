"""An imitator's plan. Its habits say what share of its own range takes each action, and the
fast policy says which hands those are. It knows its range exactly, so the shares come true."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bots.imitation.facts import Facts, facts_of
from bots.imitation.questions import ALL_IN_FROM, Question, amount, chance
from bots.imitation.taste import starting_places
from bots.mind import Mind
from bots.plans import column
from bots.postflop.judgement import judge
from bots.postflop.leaks import with_leaks
from bots.postflop.sizing import total_for
from bots.postflop.standing import Standing
from bots.reading.guessing import guessed_standing
from bots.shares import TINY, logistic, unit
from bots.thought import Thought
from bots.traits import Traits
from game.odds.combos import CLASS_OF, Floats, Integers
from game.play.bot import Habits
from game.rules.actions import Action
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy.moments import Moment, following, past
from game.strategy.plan import Plan
from game.strategy.tracker import Beliefs, at_the_deal, follow

# Log odds for each factor of e in a starting hand's place. People differ more on what to raise.
_PLAYING, _RAISING = 4.5, 2.0
_ALWAYS_PLAYED = 0.009
"""Aces and kings."""
# The share of the fast policy's log odds that is kept, as people are less sure than it is.
_CALLS, _BETS = 0.5, 0.6
_SURE_BET, _MONSTER = 6.0, 12.0
"""Log odds: the most that the policy's are taken for, and what keeps a monster from folding."""
# Log odds from the weakest hand to the best.
_SHOVING, _BETTING_BIG = 6.0, 1.5
_SHIFTS = np.linspace(-1, 1, 33, dtype=np.float32)[:, None]
_ANY_SHIFT, _SANE_SHIFT, _BLUFFING_SHIFT = 28.0, 7.0, 3.5
"""How far log odds are moved to reach a share. A range that hit the board will not fold half."""
_RARE_SIZE = 0.03


@dataclass(frozen=True, slots=True)
class _OwnPlay:
    traits: Traits

    def __call__(self, moment: Moment, acted: Acted, beliefs: Beliefs) -> Floats:
        return column(_thought(moment, beliefs, self.traits).plan, acted.action)


def imitated(view: SeatView, traits: Traits) -> Thought:
    steps = past(view)
    beliefs = follow(steps, _OwnPlay(traits), at_the_deal((view.seat,)))
    return _thought(following(steps, view.setup, view.board), beliefs, traits)


@lru_cache(maxsize=64)
def _thought(moment: Moment, beliefs: Beliefs, traits: Traits) -> Thought:
    view = moment.view
    facts, held = facts_of(view), beliefs.ranges[view.seat]
    if view.board:
        return _after_the_flop(view, traits, facts, held)
    return _before_the_flop(view, traits.habits, facts, held)


def _before_the_flop(view: SeatView, habits: Habits, facts: Facts, weights: Floats) -> Thought:
    held = np.bincount(CLASS_OF, weights).astype(np.float32)
    places = starting_places(deep=facts.keys().isdisjoint(("short", "committing")))
    plays, raises = np.ones_like(places), np.zeros_like(places)
    if view.to_call:
        share = 1 - chance(habits, Question.FOLDS_EARLY, facts)
        plays = _taking(-_PLAYING * np.log(places), held, share, _ANY_SHIFT)
        plays = np.maximum(plays, places < _ALWAYS_PLAYED)
    if view.can_raise:
        share = chance(habits, Question.RAISES_EARLY, facts)
        raises = plays * _taking(-_RAISING * np.log(places), held * plays, share, _ANY_SHIFT)
    sizes = _sizes(view, habits, facts, 1 - places, held * raises)
    return Thought(_plan(view, 1 - plays, raises, sizes, CLASS_OF))


def _after_the_flop(view: SeatView, traits: Traits, facts: Facts, weights: Floats) -> Thought:
    standing, habits = guessed_standing(view, Mind(traits)), traits.habits
    judged = with_leaks(view, judge(view, standing), traits)
    held = standing.groups.shares(weights)
    folding = chance(habits, Question.FOLDS, facts) if view.to_call else 0.0
    folds = raises = np.zeros_like(held)
    if judged.menu:
        question = Question.RAISES if view.to_call else Question.BETS
        urges = _BETS * np.logaddexp.reduce(judged.raises).clip(-_SURE_BET, _SURE_BET)
        share = (1 - folding) * chance(habits, question, facts)
        bluffs = chance(habits, Question.BLUFFS, facts)
        raises = _betting(urges, standing, held, share, bluffs)
    if view.to_call:
        rest = held * (1 - raises)
        fears = -_CALLS * judged.calls - _MONSTER * standing.monsters
        folds = (1 - raises) * _taking(fears, rest, folding / (rest.sum() + TINY), _SANE_SHIFT)
    sizes = _sizes(view, habits, facts, standing.equity, held * raises)
    return Thought(_plan(view, folds, raises, sizes, standing.groups.of_hand), standing)


def _betting(
    urges: Floats, standing: Standing, held: Floats, share: float, bluffs: float
) -> Floats:
    """The share of the range comes first, and then the share of its bets that hold nothing."""
    urges = urges + _shift(urges, held, share, _SANE_SHIFT)
    nothing = standing.groups.nothing
    for hands, part in ((nothing, bluffs), (1 - nothing, 1 - bluffs)):
        wanted = share * part / (float(held @ hands) + TINY)
        urges = urges + hands * _shift(urges, held * hands, wanted, _BLUFFING_SHIFT)
    return _taking(urges, held, share, _SANE_SHIFT)


def _sizes(
    view: SeatView, habits: Habits, facts: Facts, strength: Floats, betting: Floats
) -> list[tuple[int, Floats]]:
    """Each total, with each hand's chance to choose it if it bets. Better hands bet more."""
    if not view.can_raise:
        return []
    all_in = view.round.effective_stack(view.seat)
    most = min(max(all_in, view.min_raise_to), view.max_raise_to)
    choices = (
        (most, Question.SHOVES, _SHOVING),
        (
            total_for(view, amount(habits, Question.BIG_AMOUNT, facts)),
            Question.BETS_BIG,
            _BETTING_BIG,
        ),
    )
    sizes: list[tuple[int, Floats]] = []
    left = np.ones_like(strength)
    for total, question, tell in choices[most < ALL_IN_FROM * all_in :]:
        share = chance(habits, question, facts)
        if share > 1 - _RARE_SIZE:
            return [*sizes, (total, left)]
        if share > _RARE_SIZE:
            sizes.append(
                (total, left * _taking(tell * strength, betting * left, share, _ANY_SHIFT))
            )
            left = left - sizes[-1][1]
    return [*sizes, (total_for(view, amount(habits, Question.SMALL_AMOUNT, facts)), left)]


def _plan(
    view: SeatView,
    folds: Floats,
    raises: Floats,
    sizes: list[tuple[int, Floats]],
    of_hand: Integers,
) -> Plan:
    columns = {Action.fold(): folds} if view.to_call else {}
    columns[Action.call()] = unit(1 - folds - raises)
    for total, chances in sorted(sizes, key=lambda size: size[0]):
        action = Action.raise_to(total)
        columns[action] = columns.get(action, 0) + raises * chances
    table = np.array(list(columns.values()), dtype=np.float32)
    return Plan(tuple(columns), table.take(of_hand, axis=1).T)


def _taking(liking: Floats, held: Floats, share: float, most: float) -> Floats:
    """Chances from log odds, all moved alike until they take this share of a range."""
    return logistic(liking + _shift(liking, held, share, most))


def _shift(liking: Floats, held: Floats, share: float, most: float) -> float:
    shifts = most * _SHIFTS
    shares = logistic(liking + shifts) @ held / (held.sum() + TINY)
    # In log odds the share is close to a straight line, so a few points are enough.
    odds = np.arctanh(2 * np.append(shares, share).clip(1e-6, 1 - 1e-6) - 1)
    return float(np.interp(odds[-1], odds[:-1], shifts[:, 0]))
