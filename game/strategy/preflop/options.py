"""One turn's legal actions, each with its chances and its values by class of hand."""

from collections.abc import Callable, Mapping
from functools import cached_property

import numpy as np

from game.odds.combos import CLASS_OF, CLASSES, Floats
from game.rules.actions import Action
from game.rules.stakes import Limit
from game.rules.view import SeatView
from game.strategy.plan import ValuedPlan
from game.strategy.preflop import sizes
from game.strategy.preflop.all_in import calling_value
from game.strategy.preflop.charts import CALL, COMMITTED, DEEP_STACK, FOLD, RAISE, SHOVE, TIE
from game.strategy.preflop.contest import choose_to_raise
from game.strategy.preflop.menu import choice_actions
from game.strategy.preflop.mixing import preference, sound_mix
from game.strategy.preflop.scores import score
from game.strategy.preflop.situation import describe, unit_of
from game.strategy.preflop.values import chart_values, slow_play

_NATURAL_ALL_IN = 6
"""An all-in of up to this many pots is a size that a part of a range can have to itself."""
_SELDOM = 0.05  # a solve that has not quite dropped a raise leaves it a chance below this


class Options:
    def __init__(self, view: SeatView, read_ranges: Callable[[], Mapping[int, Floats]]) -> None:
        """Most turns need no ranges, so they are read only when asked for."""
        self.view, self._read_ranges = view, read_ranges
        self.situation = situation = describe(view)
        self._stack = view.round.effective_stack(view.seat)
        self._pot = view.round.pot_at_stake(view.seat) + view.to_call

        unit, scored = unit_of(view), score(situation, {})
        off_chart = scored.off_chart and not situation.turn.facing_all_in
        if off_chart:
            scored = score(situation, self.ranges)
        mix = sound_mix(scored, situation)
        self._actions = choice_actions(view, situation, scored.raise_size)
        self._chances = mix.by_choice()
        self._values = chart_values(scored, mix, situation) * unit

        if situation.turn.facing_all_in and situation.villain is not None:
            self._answer_all_in(situation.villain)
        elif view.can_raise:
            if self._is_short():
                self._solve(SHOVE, alone=off_chart)
            elif off_chart:
                self._solve(RAISE, alone=True)
            self._values[CALL] = slow_play(self._values / unit, situation) * unit
        if situation.free:
            # Whatever the model says of a hopeless hand, a check costs nothing.
            self._values[CALL:] -= np.minimum(self._values[CALL], 0)

    @cached_property
    def ranges(self) -> Mapping[int, Floats]:
        """169 weights for each seat still in the hand."""
        return self._read_ranges()

    @cached_property
    def plan(self) -> ValuedPlan:
        return _plan_of(self._columns)

    def plan_with(self, tried: Action) -> ValuedPlan:
        """The plan, and a column for a raise that is not in it."""
        best = np.max([values for _, values in self._columns.values()], axis=0)
        # A size that sound play has no use for is at most as good as sound play.
        values = np.minimum(self._value_of_raise(tried.amount), best)
        return _plan_of(self._columns | {tried: (np.zeros(CLASSES), self._floored(values, tried))})

    @cached_property
    def _columns(self) -> dict[Action, tuple[Floats, Floats]]:
        """Chances and values. Two choices may come to the same action."""
        call = Action.call()
        # To call a raise that commits the stacks is to go all in a little later.
        columns = {call: (np.zeros(CLASSES), self._floored(self._values[CALL], call))}
        for action in dict.fromkeys(self._actions):
            same = [action == other for other in self._actions]
            chances, values = self._chances[same].sum(axis=0), self._values[same].max(axis=0)
            if chances.any() or not action.amount:
                columns[action] = chances, self._floored(values, action)
        return dict(columns)

    def _floored(self, values: Floats, action: Action) -> Floats:
        """A player can give up afterwards, and so never loses more than the action puts in."""
        view = self.view
        cost = action.amount - view.round.bets[view.seat] if action.amount else view.to_call
        return np.maximum(values, -cost)

    def _answer_all_in(self, villain: int) -> None:
        view, now = self.view, self.view.round
        total = min(self._stack, now.stacks[villain] + now.bets[villain])
        committed = {
            seat: held
            for seat, held in self.ranges.items()
            if seat != view.seat
            and (now.bets[seat] >= min(now.price, total) or not now.stacks[seat])
        }
        value = calling_value(view, total, committed)
        self._values[CALL], self._values[RAISE:] = value, -np.inf
        self._chances[CALL], self._chances[RAISE:] = preference(value / self._pot), 0
        self._chances[FOLD] = 1 - self._chances[CALL]

    def _is_short(self) -> bool:
        return self.view.stakes.limit is Limit.NO and self.situation.game.stack < DEEP_STACK

    def _solve(self, choice: int, alone: bool) -> None:
        """Decide afresh which hands make one of the two raises; if `alone`, drop the other."""
        chances, values, free = self._chances, self._values, self.situation.free
        for dropped in (RAISE, SHOVE):
            if alone or self._actions[dropped] == self._actions[choice]:
                chances[dropped], values[dropped] = 0, -np.inf
        otherwise = values[free:].max(axis=0)
        chances[free + values[free:].argmax(axis=0), range(CLASSES)] += 1 - chances.sum(axis=0)
        solved = choose_to_raise(self.view, self._actions[choice].amount, self.ranges, otherwise)
        gain = (solved.values - otherwise) / self._pot
        mixed = np.where(solved.chances < _SELDOM, 0, solved.chances.round(2))
        raises = np.where(abs(gain) < TIE, mixed, gain > 0)
        chances *= 1 - raises
        chances[choice] = raises
        values[choice] = np.where(raises > 0, solved.values, np.minimum(solved.values, otherwise))

    def _value_of_raise(self, total: int) -> Floats:
        view, total = self.view, min(total, self._stack)
        known = [
            sizes.Known(
                min(action.amount, self._stack), self._chances[choice], self._values[choice]
            )
            for choice, action in enumerate(self._actions)
            if action.amount and np.isfinite(self._values[choice]).all()
        ]
        if same := [bet.values for bet in known if sizes.alike(view, bet, total) == total]:
            return np.asarray(np.max(same, axis=0))
        if not known or COMMITTED * self._stack <= total <= _NATURAL_ALL_IN * self._pot:
            return choose_to_raise(view, total, self.ranges, self._values.max(axis=0)).values
        resized = [sizes.resized(view, bet, total, self.ranges) for bet in known]
        return np.asarray(np.max(resized, axis=0))


def _plan_of(columns: Mapping[Action, tuple[Floats, Floats]]) -> ValuedPlan:
    actions = sorted(columns, key=lambda action: (action != Action.fold(), action.amount))
    table = np.array([columns[action] for action in actions], dtype=np.float32)
    chances, values = table.transpose(1, 2, 0).take(CLASS_OF, axis=1)
    chances.flags.writeable = values.flags.writeable = False  # plans are cached and shared
    return ValuedPlan(tuple(actions), chances, values)
