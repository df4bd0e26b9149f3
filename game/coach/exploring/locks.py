"""Decisions that the player has locked, and a street that is solved around them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import starmap

import numpy as np

from game.odds.combos import HANDS, Floats
from game.rules.actions import Action, Kind
from game.rules.betting import Round
from game.rules.cards import Cards
from game.strategy.cfr.tree import FOLD, Line
from game.strategy.exploiting import Policies, with_habits
from game.strategy.postflop import Lock, Spot
from game.strategy.reading import FLOOR
from game.strategy.subgame import TENTHS, Subgame

_SAME_SIZE = 0.05


@dataclass(frozen=True, eq=False)
class Locked:
    """It is told in a table's actions, so that it outlasts a change of ranges or of sizes."""

    board: Cards
    before: tuple[Action, ...]
    """Every action of the hand that leads to the decision."""
    actions: tuple[Action, ...]
    chances: Floats
    """By hand and action. A hand that has none is left free."""

    def is_at(self, board: Cards, before: Sequence[Action]) -> bool:
        return (self.board, self.before) == (board, tuple(before))


class LockedSubgame(Subgame):
    def lock(self, locks: Sequence[Locked], policies: Policies) -> None:
        """Before it is solved. Locks that are not on this street's tree are passed over."""
        if policies:
            self.spot = with_habits(self.spot, self.start, policies)
        done = tuple(acted.action for acted in self.start.history)
        here = (e for e in locks if (e.board, e.before[: len(done)]) == (self.start.board, done))
        found = (_lock(self.spot, each, each.before[len(done) :]) for each in here)
        if own := dict(filter(None, found)):
            chances = dict(self.spot.locks) | self._on_the_way(own) | own
            self.spot = replace(self.spot, locks=tuple(starmap(Lock, chances.items())))

    def _on_the_way(self, lines: Iterable[Line]) -> dict[Line, Floats]:
        """A player comes to a lock as they did before, or the solver would steer round it."""
        nodes = self._solver(self.spot).nodes
        earlier = ((line[:at], nodes[line].player) for line in lines for at in range(len(line)))
        return {line: nodes[line].chances for line, who in earlier if nodes[line].player == who}

    @cached_property
    def gains(self) -> list[float]:
        """What the locks add to each player's winnings from the street's start, in chips."""
        free = self._solver(replace(self.spot, locks=(), habits=())).values
        return [(now - was) / TENTHS for now, was in zip(self.solution.values, free, strict=True)]

    def likelihood(self, step: int) -> Floats:
        """A locked player is known to keep to the lock, however little it wins."""
        if self.line[:step] in dict(self.spot.locks):
            return FLOOR + (1 - FLOOR) * self.chances(step)
        return super().likelihood(step)


def _lock(spot: Spot, locked: Locked, actions: Sequence[Action]) -> Lock | None:
    line: Line = ()
    for action in actions:
        total = _nearest(spot.after(line), spot.choices(line), action, _SAME_SIZE)
        if total is None:
            return None
        line += (total,)
    now, choices = spot.after(line), spot.choices(line)
    chances = np.zeros((HANDS, len(choices)), np.float32)
    for action, column in zip(locked.actions, locked.chances.T, strict=True):
        if (total := _nearest(now, choices, action, np.inf)) is not None:
            chances[:, choices.index(total)] += column
    return Lock(line, chances) if chances.any() else None


def _nearest(now: Round, choices: Sequence[int], action: Action, slack: float) -> int | None:
    """The choice of the same kind. A size may be off by that share of itself."""
    if action.kind is not Kind.RAISE:
        folds = action.kind is Kind.FOLD
        return next((t for t in choices if t <= now.price and (t == FOLD) == folds), None)
    if not (sizes := [total for total in choices if total > now.price]):
        return None
    all_in = max(now.effective_stack(now.waiting[0]), now.legal().min_raise_to)
    wanted = min(TENTHS * action.amount, all_in)
    nearest = min(sizes, key=lambda total: abs(total - wanted))
    return nearest if abs(nearest - wanted) <= slack * wanted else None
