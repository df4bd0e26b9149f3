"""Fits the constants of game/strategy/preflop/model.py to Pluribus and its professional opponents.

It reads every other file of a folder of PHH hands, starting with the first, and seeks the constants
whose values best predict every player's choices. Each trial solves the 100 big blind chart again.
If it prints new constants, copy them into model.py and run build/charts.py. Keep them if
tests/benchmarks/preflop.py agrees more often on the other files.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from charting.equilibrium import Chart, Solver

from game.odds.combos import CLASS_OF, Floats, combo_index
from game.records.formats.reading import Loaded, read_hands
from game.rules.actions import Kind, Street
from game.rules.view import view_of
from game.strategy.preflop import charts, model
from game.strategy.preflop.charts import CALL, FOLD, RAISE
from game.strategy.preflop.mixing import sound_mix
from game.strategy.preflop.scores import score
from game.strategy.preflop.situation import Situation, describe
from game.strategy.preflop.values import chart_values, slow_play

GAME = charts.Game(100)
ITERATIONS = 150
CLEAR_EVIDENCE = 20.0
"""The gain in log-likelihood that moves the constants. Chance alone gives about 9."""
JUDGED = ("closing_raise", "wheel_ace", "call_forgoes")
_STRIDES = (0.4, 0.8, 1.5)
_LAPSES = 0.015
"""The share of choices that are made at random, so that no slip of the mouse moves the fit."""
_CHOICES = {Kind.FOLD: FOLD, Kind.CALL: CALL, Kind.RAISE: RAISE}
_SLOPES = np.geomspace(10, 200, 30)

Constants = dict[str, float]
Decisions = dict[Situation, list[tuple[int, int]]]
"""The class of hand and the choice, each time that a situation came up."""


def read_decisions(folder: Path) -> Decisions:
    decisions: Decisions = defaultdict(list)
    for file in sorted(folder.glob("*.phhs"))[::2]:
        for record in (loaded.record for loaded in read_hands(file) if isinstance(loaded, Loaded)):
            for step, action in zip(record.steps(), record.actions, strict=False):
                if step.hand.street is Street.PREFLOP:
                    view = view_of(step.hand, step.hand.round.waiting[0])
                    held = CLASS_OF[combo_index(*view.hole)]
                    decisions[describe(view)].append((held, _CHOICES[action.kind]))
    return decisions


def install(constants: Constants) -> None:
    """Make the model, and the chart in memory, those of these constants."""
    realisation, model.CORRECTIONS = (
        model.Realisation(*(constants[name] for name in model.Realisation._fields)),
        model.Corrections(*(constants[name] for name in model.Corrections._fields)),
    )
    model.REALISATION = realisation
    model.payoff_tables.cache_clear()
    charts.load(GAME).update(_chart(realisation))
    charts.entry.cache_clear()


@cache
def _chart(realisation: model.Realisation) -> Chart:
    """Solved with the installed constants, which are also the key."""
    return Solver(GAME).solve(ITERATIONS)


def log_likelihoods(decisions: Decisions, constants: Constants) -> Floats:
    """By slope and decision, for a player whose chances grow exponentially with values in pots."""
    install(constants)
    rows, chosen = [], []
    for situation, seen in decisions.items():
        scored, terms = score(situation, {}), situation.terms
        values = chart_values(scored, sound_mix(scored, situation), situation)
        values[CALL] = slow_play(values, situation)
        values[RAISE] = values[RAISE:].max(axis=0)
        if situation.free:
            values[FOLD] = -np.inf
        for held, choice in seen:
            rows.append(values[: RAISE + 1, held] / (terms.pot + terms.price - terms.bet))
            chosen.append(choice)
    logits = _SLOPES[:, None, None] * np.array(rows)
    chances = np.exp(logits[:, range(len(rows)), chosen] - np.logaddexp.reduce(logits, axis=2))
    return np.asarray(np.log(_LAPSES / len(_CHOICES) + (1 - _LAPSES) * chances))


def improvements(decisions: Decisions) -> Iterator[tuple[Constants, float]]:
    """Newton steps, with the curvature taken from each decision's gradient (BHHH)."""
    best = model.REALISATION._asdict() | model.CORRECTIONS._asdict()
    names = [name for name in best if name not in JUDGED]
    while True:
        here = log_likelihoods(decisions, best)
        slope = here.sum(axis=1).argmax()
        nudges = np.array([max(0.01, abs(best[name]) / 10) for name in names])
        nudged = (best | {n: best[n] + nudge} for n, nudge in zip(names, nudges, strict=True))
        gradients = np.array([log_likelihoods(decisions, each)[slope] for each in nudged])
        gradients -= here[slope]
        curvature = gradients @ gradients.T + np.eye(len(names))
        step = nudges * np.linalg.solve(curvature, gradients.sum(axis=1))
        start = np.array([best[name] for name in names])
        trials = [
            best | dict(zip(names, (start + stride * step).round(3).tolist(), strict=True))
            for stride in _STRIDES
        ]
        heights = [log_likelihoods(decisions, trial).sum(axis=1).max() for trial in trials]
        if (gain := max(heights) - here[slope].sum()) < CLEAR_EVIDENCE:
            return
        best = trials[int(np.argmax(heights))]
        yield best, gain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="Pluribus's hands, as .phhs files")
    decisions = read_decisions(parser.parse_args().folder)
    if not decisions:
        parser.error("the folder has no .phhs file with a decision before the flop")
    for constants, gain in improvements(decisions):
        print(f"log-likelihood +{gain:.1f}: {constants}", flush=True)
    print("The constants move no further.")


if __name__ == "__main__":
    main()
