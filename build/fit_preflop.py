"""Fits the constants of game/strategy/preflop/model.py to the player Pluribus.

It reads every other file of a folder of PHH hands, starting with the first, and seeks the constants
whose values best predict Pluribus's choices. Each trial solves the 100 big blind chart again. A
constant moves only on clear evidence. To try those that do, copy them into model.py and run
build/charts.py. Keep them if tests/benchmarks/preflop.py agrees more often on the other files.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from charting.equilibrium import Chart, Solver

from game.odds.combos import CLASS_OF, combo_index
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
STEPS = (0.8, 1.25)
QUICK_STEPS = (0.5, *STEPS, 2)
"""For the corrections, which need no new chart."""
CLEAR_EVIDENCE = 3.0
"""The gain in log-likelihood that moves a constant. Chance gives as much once in 70 trials."""
_CHOICES = {Kind.FOLD: FOLD, Kind.CALL: CALL, Kind.RAISE: RAISE}
_SLOPES = np.geomspace(10, 200, 40)

Constants = dict[str, float]
Decisions = dict[Situation, list[tuple[int, int]]]
"""The class of hand and the choice, each time that a situation came up."""


def read_decisions(folder: Path) -> Decisions:
    decisions: Decisions = defaultdict(list)
    for file in sorted(folder.glob("*.phhs"))[::2]:
        for record in (loaded.record for loaded in read_hands(file) if isinstance(loaded, Loaded)):
            seat = record.setup.names.index("Pluribus")
            for step, action in zip(record.steps(), record.actions, strict=False):
                if step.hand.actor == seat and step.hand.street is Street.PREFLOP:
                    view = view_of(step.hand, seat)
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


def log_likelihood(decisions: Decisions) -> float:
    """Of a player whose chance of each choice grows exponentially with its value in pots."""
    rows, chosen = [], []
    for situation, seen in decisions.items():
        scored, terms = score(situation, {}), situation.terms
        values = chart_values(scored, sound_mix(scored, situation), situation)
        values[CALL] = slow_play(values, situation)
        values[RAISE] = values[RAISE:].max(axis=0)
        if situation.free:
            values[FOLD] = -np.inf
        for held, choice in seen:
            if np.isfinite(values[choice, held]):
                rows.append(values[: RAISE + 1, held] / (terms.pot + terms.price - terms.bet))
                chosen.append(choice)
    logits = _SLOPES[:, None, None] * np.array(rows)
    chances = logits[:, range(len(rows)), chosen] - np.logaddexp.reduce(logits, axis=2)
    return float(chances.sum(axis=1).max())


def improvements(decisions: Decisions) -> Iterator[tuple[str, float, float]]:
    """Step each constant up and down, and go round again until none moves."""

    def trial(constants: Constants) -> float:
        install(constants)
        return log_likelihood(decisions)

    best = model.REALISATION._asdict() | model.CORRECTIONS._asdict()
    height, moved = trial(best), True
    while moved:
        moved = False
        for name in best:
            factors = QUICK_STEPS if name in model.Corrections._fields else STEPS
            steps = (round(best[name] * factor, 3) for factor in factors)
            reached, value = max((trial(best | {name: value}), value) for value in steps)
            if reached >= height + CLEAR_EVIDENCE:
                yield name, value, reached - height
                best[name], height, moved = value, reached, True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="Pluribus's hands, as .phhs files")
    decisions = read_decisions(parser.parse_args().folder)
    if not decisions:
        parser.error("the folder has no .phhs file with a decision by Pluribus")
    for name, value, gain in improvements(decisions):
        print(f"{name} = {value} (log-likelihood +{gain:.1f})", flush=True)
    print("No constant moves any further.")


if __name__ == "__main__":
    main()
