"""How many spots start with no wait: python -m tests.benchmarks.trainer_waits SEED [KEY...]

The clock is simulated, and each job is charged its CPU time on one core. The player takes a second
over a decision, misses one in five, and asks for the next spot at once.
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from bots.cast import Roster
from game.coach.training.exercises import READY_MADE
from game.coach.training.programmes import Practice
from game.coach.training.sitting import Sitting
from game.records.store import Store
from tests.benchmarks.one_core import OneCore

SPOTS, THINKING, MISSED, FRAME = 50, 1.0, 0.2, 1 / 60


def measure(exercise, store, seed):
    core, rng = OneCore(), Random(seed)
    sitting, waits = Sitting(Practice(store, Roster(), exercise, rng=Random(seed + 1)), core), []
    for _ in range(SPOTS):
        waits.append(0.0)
        while not sitting.update():
            core.run(FRAME)
            waits[-1] += FRAME
        for _ in range(round(THINKING / FRAME)):
            core.run(FRAME)
            sitting.update()
        advice = sitting.deal.advice
        worst = min(advice.choices, key=lambda choice: choice.value)
        sitting.answer(worst if rng.random() < MISSED else advice.best)
        while sitting.settling and not sitting.settle():
            core.run(FRAME)
            waits[-1] += FRAME
        sitting.next_spot()
    core.close()
    print(
        f"{exercise.title}: {waits.count(0)} of {SPOTS} with no wait; the first {waits[0]:.2f} s,"
        f" the longest other {max(waits[1:]):.2f} s; {core.spent / SPOTS:.2f} s of CPU a spot"
    )


def main():
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder)) as store:
        for exercise in READY_MADE:
            if exercise.key in sys.argv[2:] or not sys.argv[2:]:
                measure(exercise, store, int(sys.argv[1]))


if __name__ == "__main__":
    main()
