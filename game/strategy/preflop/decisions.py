"""Which solve answers a turn, and the ranges that it starts from."""

from functools import lru_cache

import numpy as np

from game.odds.combos import Floats
from game.strategy.cfr.tree import FOLD, Line
from game.strategy.preflop import charts
from game.strategy.preflop.evening import is_early, stand_ins, total_in
from game.strategy.preflop.hands import ANY_HAND
from game.strategy.preflop.reading import read, without_noise
from game.strategy.preflop.solving import Decision, Game
from game.strategy.preflop.turn import Turn

_TRACE = 1e-12
"""The least weight of a class. A long raising war would take it down to 0."""
_SOLVES_KEPT = 512
"""Enough for the early turns of a long history, at about 20 kB each."""


@lru_cache(maxsize=256)
def decision(turn: Turn) -> Decision:
    """A turn is solved from just before the last call or raise, which is one of that player's
    choices. So no hand can gain by a move that it would not make in sound play."""
    if shipped := charts.exactly(turn):
        return shipped
    moves = [at for at, total in enumerate(turn.line) if total != FOLD]
    folds = range(moves[-1] + 1, len(turn.line)) if moves else ()
    # No tree has the fold of a player who could have checked.
    if moves and all(turn.back_to(at).round.legal().to_call for at in folds):
        before, answer = turn.back_to(moves[-1]), turn.line[moves[-1] :]
        solved = _solution_with(before, answer[0])[answer]
    else:
        solved = _solution(turn, tuple(turn.menu(turn.round)), True)[()]
    return without_noise(solved, held(turn))


def decision_with(turn: Turn, total: int) -> Decision:
    """For a player who has this total among their choices."""
    on_the_menu = total in turn.menu(turn.round)
    return decision(turn) if on_the_menu else _solution_with(turn, total)[()]


@lru_cache(maxsize=256)
def ranges(turn: Turn) -> dict[int, Floats]:
    """For each seat that is still in, 169 weights above 0."""
    if not turn.line:
        return dict.fromkeys(turn.first.live, ANY_HAND)
    before, total = turn.back_to(-1), turn.line[-1]
    found, seat = dict(ranges(before)), before.round.waiting[0]
    if total == FOLD:
        del found[seat]
    else:
        found[seat] = _narrowed(found[seat], likelihood(before, total))
    return found


def held(turn: Turn) -> Floats:
    """The range of the next to act. It needs no solve for what the others have done."""
    seat = turn.round.waiting[0]
    weights: Floats = ANY_HAND
    for at, total in enumerate(turn.line):
        if (before := turn.back_to(at)).round.waiting[0] == seat:
            weights = _narrowed(weights, likelihood(before, total))
    return weights


@lru_cache(maxsize=256)
def likelihood(turn: Turn, total: int) -> Floats:
    # A re-raise or a large raise that is not on the menu is read from the real stacks' solve,
    # which its answer needs anyway.
    now = turn.round
    shared = total <= now.price or total in turn.menu(now) or is_early(turn.after(total))
    solved = stand_ins(turn) if shared else {turn: 1.0}
    parts = (share * _read(each, total_in(each, turn, total)) for each, share in solved.items())
    return np.asarray(sum(parts))


def _read(turn: Turn, total: int) -> Floats:
    known = decision(turn) if total == FOLD else decision_with(turn, total)
    return read(known, total, held(turn)).astype(np.float32)


def _narrowed(weights: Floats, chances: Floats) -> Floats:
    left = weights * chances
    return np.asarray(np.maximum(left / left.max(), _TRACE))


def _solution_with(turn: Turn, total: int) -> dict[Line, Decision]:
    """A raise takes the place of the menu's sized raise, or of its all-in if it is one."""
    now = turn.round
    stack, raising = now.effective_stack(now.waiting[0]), total > now.price
    replaced = [t for t in turn.menu(now) if t > now.price and (t >= stack) == (total >= stack)]
    choices = {*turn.menu(now)}.difference(replaced if raising else ()) | {total}
    return _solution(turn, tuple(sorted(choices)), raising)


@lru_cache(maxsize=_SOLVES_KEPT)
def _solution(turn: Turn, choices: tuple[int, ...], raising: bool) -> dict[Line, Decision]:
    return Game(turn, ranges(turn), choices, raising=raising).solve()
