"""What sound play does before the flop, and what each action is worth."""

import numpy as np

from game.odds.combos import CLASS_OF, Floats
from game.rules.actions import Action
from game.rules.view import SeatView
from game.strategy.plan import ValuedPlan
from game.strategy.preflop import model
from game.strategy.preflop.charts import FOLD
from game.strategy.preflop.menu import choice_actions, merged
from game.strategy.preflop.mixing import sound_mix
from game.strategy.preflop.scores import score
from game.strategy.preflop.situation import describe

_WHIM = 0.02


def sound_plan(view: SeatView, tried: Action | None = None) -> ValuedPlan:
    """The plan of the seat whose turn it is. A raise that is `tried` gets a column too."""
    situation = describe(view)
    scored = score(situation, {})
    mix = sound_mix(scored, situation)
    choices = choice_actions(view, situation, scored.raise_size)
    plan = merged(choices, mix.by_choice())
    actions, chances = list(plan.actions), plan.chances
    if tried and tried.amount and tried not in actions:
        at = sum(action.amount < tried.amount for action in actions)
        actions.insert(at, tried)
        chances = np.insert(chances, at, 0, axis=1)
    scores = np.maximum(mix.scores, -1.0)
    worth = (scores - scores[FOLD]) * (view.pot + view.to_call)
    columns = []
    for action in actions:
        like = min(choices, key=lambda c: (c.kind != action.kind, abs(c.amount - action.amount)))
        cost = action.amount - view.round.bets[view.seat] if action.amount else view.to_call
        columns.append(np.maximum(worth[[like == c for c in choices]].max(axis=0), -cost))
    return ValuedPlan(tuple(actions), chances, np.array(columns, np.float32).T[CLASS_OF])


def likelihood(view: SeatView, action: Action) -> Floats:
    """The 1,326 weights by which a stranger who took this action is read."""
    usual = model.raising_range(0.1)
    if not action.amount:
        usual = model.raising_range(0.5) - 0.7 * usual
    return sound_plan(view).chance_of(action.kind) + _WHIM * (usual + _WHIM)
