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
from game.strategy.preflop.values import chart_values

_NATURAL_ALL_IN = 6
"""An all-in of up to this many pots is a size that a part of a range can have to itself."""


class Options:
    def __init__(self, view: SeatView, read_ranges: Callable[[], Mapping[int, Floats]]) -> None:
        """Most turns need no ranges, so they are read only when asked for."""
        self._view, self._read_ranges = view, read_ranges
        self.situation = situation = describe(view)
        now, unit = view.round, unit_of(view)
        self._chips = [stack + bet for stack, bet in zip(now.stacks, now.bets, strict=True)]
        deepest = max(self._chips[seat] for seat in now.live if seat != view.seat)
        self.effective_stack = min(self._chips[view.seat], deepest)
        self._pot = (situation.terms.pot + situation.terms.price - situation.terms.bet) * unit

        scored = score(situation, {})
        mix = sound_mix(scored, situation)
        self.own_range = scored.own_range
        self._actions = choice_actions(view, situation, scored.raise_size)
        self._chances = mix.by_choice()
        self._values = chart_values(scored, mix, situation) * unit
        if situation.turn.facing_all_in and situation.villain is not None and view.to_call:
            self._answer_all_in(situation.villain)
        elif self._shoves_short():
            self._solve_all_in()

    def plan(self, tried: Action | None = None) -> ValuedPlan:
        columns = dict(self._columns)
        if tried:
            best = np.max([values for _, values in columns.values()], axis=0)
            # A size that sound play has no use for is at most as good as sound play.
            values = np.minimum(self._value_of_raise(tried.amount), best)
            columns[tried] = np.zeros(CLASSES), np.maximum(values, -self._cost(tried))
        actions = sorted(columns, key=lambda action: (action != Action.fold(), action.amount))
        table = np.array([columns[action] for action in actions], dtype=np.float32)
        chances, values = table.transpose(1, 2, 0).take(CLASS_OF, axis=1)
        chances.flags.writeable = values.flags.writeable = False
        return ValuedPlan(tuple(actions), chances, values)

    @cached_property
    def _ranges(self) -> Mapping[int, Floats]:
        return self._read_ranges()

    @cached_property
    def _columns(self) -> dict[Action, tuple[Floats, Floats]]:
        """Chances and values. Two choices may come to the same action."""
        columns: dict[Action, tuple[Floats, Floats]] = {}
        for action in dict.fromkeys(self._actions):
            same = [action == other for other in self._actions]
            chances, values = self._chances[same].sum(axis=0), self._values[same].max(axis=0)
            if chances.any() or not action.amount:
                columns[action] = chances, np.maximum(values, -self._cost(action))
        if Action.call() not in columns:
            # To call a raise that commits the stacks is to go all in a little later.
            values = np.maximum(self._values[CALL], -self._cost(Action.call()))
            columns[Action.call()] = np.zeros(CLASSES), values
        return columns

    def _cost(self, action: Action) -> int:
        view = self._view
        if action.amount:
            return action.amount - view.round.bets[view.seat]
        return view.to_call if action == Action.call() else 0

    def _answer_all_in(self, villain: int) -> None:
        view, now = self._view, self._view.round
        total = min(self._chips[view.seat], self._chips[villain])
        price = min(now.price, total)
        committed = {
            seat: held
            for seat, held in self._ranges.items()
            if seat != view.seat and (now.bets[seat] >= price or not now.stacks[seat])
        }
        value = calling_value(view, total, committed)
        self._values[CALL], self._values[RAISE:] = value, -np.inf
        self._chances[CALL], self._chances[RAISE:] = preference(value / self._pot), 0
        self._chances[FOLD] = 1 - self._chances[CALL]

    def _shoves_short(self) -> bool:
        view = self._view
        return bool(
            view.can_raise
            and view.stakes.limit is Limit.NO
            and self.situation.game.stack < DEEP_STACK
            and np.isfinite(self._values[SHOVE]).all()
        )

    def _solve_all_in(self) -> None:
        shove = self._actions[SHOVE]
        chances, values = self._chances[:SHOVE], self._values[:SHOVE]
        if self._actions[RAISE] == shove:
            chances[RAISE], values[RAISE] = 0, -np.inf
        otherwise = values.max(axis=0)
        solved = choose_to_raise(self._view, shove.amount, self._ranges, otherwise)
        gain = (solved.values - otherwise) / self._pot
        shoves = np.where(abs(gain) < TIE, solved.chances.round(2), gain > 0)
        # Hands that the chart would move in with make their next best choice, if they hold back.
        next_best = values[self.situation.free :].argmax(axis=0) + self.situation.free
        chances[next_best, np.arange(CLASSES)] += 1 - chances.sum(axis=0)
        chances *= 1 - shoves
        self._chances[SHOVE], self._values[SHOVE] = shoves, solved.values

    def _value_of_raise(self, total: int) -> Floats:
        view, total = self._view, min(total, self.effective_stack)
        known = [
            sizes.Known(min(action.amount, self.effective_stack), chances, values)
            for action, chances, values in zip(
                self._actions, self._chances, self._values, strict=True
            )
            if action.amount and np.isfinite(values).all()
        ]
        if same := [bet.values for bet in known if sizes.alike(bet, total) == total]:
            return np.asarray(np.max(same, axis=0))
        if COMMITTED * self.effective_stack <= total <= _NATURAL_ALL_IN * self._pot:
            return choose_to_raise(view, total, self._ranges, self._values.max(axis=0)).values
        known = known or [sizes.Known(view.round.price, self._chances[CALL], self._values[CALL])]
        return np.asarray(
            np.max([sizes.resized(view, b, total, self._ranges) for b in known], axis=0)
        )
