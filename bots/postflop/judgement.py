"""Sound play without solving: the network's answer, corrected for prizes."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from bots.postflop.network import SHARPNESS, inputs, instinct
from bots.postflop.sizing import SIZES, Menu, sound_menu
from bots.postflop.standing import Standing
from bots.shares import clamp, logistic, unit
from game.odds.combos import Floats
from game.odds.icm import bubble_factor
from game.rules.actions import Action
from game.rules.view import SeatView
from game.strategy.plan import Plan

NEVER = -12.0
"""In log odds."""
_FAINT = 0.025
"""Chances below this are the network's blur, and no part of a strategy."""


class Judgement(NamedTuple):
    """By group of hands. Each hand first decides whether to bet or raise, and then to call."""

    standing: Standing
    menu: Menu
    calls: Floats
    """The log odds of calling against folding."""
    raises: Floats
    """For each size on the menu, the log odds of betting it against not betting."""

    def nudged(self, equity: Floats | float, raises: Floats | float) -> "Judgement":
        """Calling as if with more equity, and betting with higher log odds."""
        calls = self.calls + SHARPNESS * equity
        return Judgement(self.standing, self.menu, calls, self.raises + raises)


def judge(view: SeatView, standing: Standing) -> Judgement:
    menu = sound_menu(view)
    _, calls, raises = instinct(inputs(view, standing, menu))
    sound = Judgement(
        standing, menu, calls, raises.take([SIZES.index(size) for size in menu], axis=0)
    )
    if not all(view.round.stacks[seat] for seat in view.round.live):
        sound = sound.nudged(0, NEVER * standing.bluffs)  # A player who is all in cannot fold.
    return _for_prizes(view, sound) if view.setup.by_prizes else sound


def _for_prizes(view: SeatView, sound: Judgement) -> Judgement:
    """Chips lost count for more than chips won, the more so the more of them are at risk."""
    now, setup = view.round, view.setup
    rival = max((s for s in now.live if s != view.seat), key=lambda s: (now.bets[s], now.stacks[s]))
    factor = bubble_factor(setup.stacks, setup.prizes, view.seat, rival, setup.elsewhere)
    most = view.round.effective_stack(view.seat) - now.bets[view.seat]

    def premium(chips: int, pot: int) -> float:
        """The extra equity that it takes to risk these chips for this pot."""
        risk = chips * (1 + (factor - 1) * clamp(chips / most))
        return risk / (risk + pot) - chips / (chips + pot)

    pot = view.round.pot_at_stake(view.seat)
    premiums = [
        premium(total - now.bets[view.seat], pot + total - now.price)
        for total in sound.menu.values()
    ]
    losing = unit(2 * (1 - sound.standing.equity))
    return sound.nudged(-premium(view.to_call, pot), -SHARPNESS * np.outer(premiums, losing))


def plan_from(view: SeatView, judged: Judgement, totals: Iterable[int]) -> Plan:
    """`totals` has the amount that is really bet for each size on the menu."""
    odds = np.exp(np.minimum(np.maximum(judged.raises, NEVER), -NEVER), dtype=np.float32)
    in_all = odds.sum(axis=0)
    raising = _sharpened(in_all / (1 + in_all))
    rest = 1 - raising
    columns = {Action.call(): rest}
    if view.to_call:
        calling = rest * _sharpened(logistic(judged.calls))
        columns = {Action.fold(): rest - calling, Action.call(): calling}
    if judged.menu:
        by_size = np.maximum(odds - _FAINT * in_all, 0)
        for total, chances in zip(totals, by_size * (raising / by_size.sum(axis=0)), strict=True):
            action = Action.raise_to(total)
            columns[action] = columns[action] + chances if action in columns else chances
    by_group = np.array(list(columns.values()), dtype=np.float32)
    return Plan(tuple(columns), by_group.take(judged.standing.groups.of_hand, axis=1).T)


def _sharpened(chances: Floats) -> Floats:
    return unit((chances - _FAINT) / (1 - 2 * _FAINT))
