"""One raise, solved at the real table by counterfactual regret minimisation.

The opponents answer in turn, and the first who does not fold plays on alone with the raiser.
Every array has a row for each opponent and a column for each class of hand.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.odds.combos import CLASS_SIZES, CLASSES, Floats
from game.rules.view import SeatView
from game.strategy.preflop import model
from game.strategy.preflop.ladder import ANSWERER, RAISER, Rung, ladder

_ITERATIONS_TO_ANSWER, _ITERATIONS_TO_CHOOSE = 40, 120
_TREMBLE = 0.002
"""Good hands now and then make the raise, so that it has a sensible answer when no hand would."""
_TRAPS = 0.08
_TINY = np.float32(1e-6)


class Choice(NamedTuple):
    values: Floats
    chances: Floats


def value_of_raising(view: SeatView, total: int, ranges: Mapping[int, Floats]) -> Floats:
    """Each class's value for a raise that the opponents know to come from the raiser's range."""
    contest = _Contest(view, total, ranges)
    for iteration in range(1, _ITERATIONS_TO_ANSWER + 1):
        contest.learn(ranges[view.seat], iteration)
    return contest.settled_values()


def choose_to_raise(
    view: SeatView, total: int, ranges: Mapping[int, Floats], otherwise: Floats
) -> Choice:
    """The equilibrium in which each class either raises or takes the value `otherwise`."""
    contest, held = _Contest(view, total, ranges), ranges[view.seat]
    trembles = _TREMBLE * model.top_share(model.strength(), 0.1, 1.0)
    choice = _Decision(np.ones((2, 1, 1), dtype=np.float32), 1)
    for iteration in range(1, _ITERATIONS_TO_CHOOSE + 1):
        values = contest.learn(held * (choice.now[1, 0] + trembles), iteration)
        choice.learn(np.array([[otherwise], [values]], dtype=np.float32), iteration)
    return Choice(contest.settled_values(), choice.average()[1, 0])


def _with_traps(held: Floats) -> Floats:
    """A range with no strong hands could be attacked at will, so its player would keep some."""
    width = np.average(held, weights=CLASS_SIZES)
    return np.asarray(np.maximum(held, width * model.top_share(model.strength(), _TRAPS, 0.5)))


class _Decision:
    """Chances by choice, opponent and class, learnt by regret matching."""

    def __init__(self, allowed: Floats, rows: int) -> None:
        self._allowed = allowed
        self._regrets = np.zeros((len(allowed), rows, CLASSES), dtype=np.float32)
        self._totals = self._regrets.copy()
        self.now = self._shares(self._regrets)

    def learn(self, values: Floats, iteration: int) -> None:
        self._regrets += (values - (self.now * values).sum(axis=0)) * self._allowed
        np.maximum(self._regrets, 0, out=self._regrets)
        self.now = self._shares(self._regrets)
        self._totals += self.now * iteration**2

    def average(self) -> Floats:
        return self._shares(self._totals)

    def _shares(self, weights: Floats) -> Floats:
        weights = weights + self._allowed * _TINY
        return np.asarray(weights / weights.sum(axis=0))


class _Contest:
    def __init__(self, view: SeatView, total: int, ranges: Mapping[int, Floats]) -> None:
        seats, self._rungs, self._unanswered = ladder(view, total)
        self._decisions = [_Decision(rung.allowed, len(seats)) for rung in self._rungs]
        self._tables = model.payoff_tables()
        self._met = np.ascontiguousarray(self._tables[:, :CLASSES])
        self._risk = model.premium_risk().astype(np.float32)
        self._answerers = np.array([_with_traps(ranges[seat]) for seat in seats], dtype=np.float32)
        self._dealt = self._answerers @ self._met

    def learn(self, raising: Floats, iteration: int) -> Floats:
        """Improve both sides' play once, and return the raiser's values."""
        self._walk(0, ANSWERER, (raising / raising.max()).astype(np.float32)[None], iteration)
        return self._raisers_values(iteration)

    def settled_values(self) -> Floats:
        for decision in self._decisions:
            decision.now = decision.average()
        return self._raisers_values(None)

    def _raisers_values(self, iteration: int | None) -> Floats:
        answered = self._walk(0, RAISER, self._answerers, iteration) / self._dealt
        folds = (self._answerers * self._decisions[0].now[0]) @ self._met / self._dealt
        answered[1:] *= folds[:-1].cumprod(axis=0)
        return np.asarray(self._unanswered + answered.sum(axis=0))

    def _walk(self, level: int, player: int, other: Floats, iteration: int | None) -> Floats:
        """The player's values from this rung on, weighted by the other's chance of being here."""
        rung, decision = self._rungs[level], self._decisions[level]
        own_turn = rung.actor == player
        reach = [other if own_turn else other * chances for chances in decision.now]
        values = [rung.folded[player] * (reach[0] @ self._met), self._call(rung, player, reach[1])]
        if len(reach) > 2:
            crowding = rung.raise_crowding * self._risk * (reach[2] @ self._met)
            values.append(self._walk(level + 1, player, reach[2], iteration) - crowding)
        by_choice = np.array(values)
        if not own_turn:
            return np.asarray(by_choice.sum(axis=0))
        played = (by_choice * decision.now).sum(axis=0)
        if iteration:
            decision.learn(by_choice, iteration)
        return np.asarray(played)

    def _call(self, rung: Rung, player: int, other: Floats) -> Floats:
        met, equity, later = (other @ self._tables).reshape(-1, 3, CLASSES).swapaxes(0, 1)
        share = equity + rung.later_play * (later + rung.position[player] * met)
        certain = rung.lost[player] - rung.call_crowding * self._risk
        return np.asarray(share * (rung.won[player] - rung.lost[player]) + met * certain)
