"""Sound play before the flop: against any two cards, on known cases, and beside Pluribus.

The folder of Pluribus's hands is an optional argument. The model's constants were fitted on
every other file, starting with the first.
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np

from bots.preflop import preflop_plan
from game.odds.combos import combo_index
from game.records.formats.reading import read_hands
from game.rules.actions import Action, Kind, Street
from game.rules.view import view_of
from game.strategy.preflop import sound_plan
from tests.bots.any_two import ATTACKS, winnings
from tests.strategy.preflop.cases import FAULT, MISTAKE, cases, loss, position, reaches

DEPTHS = (10, 25, 50, 100, 250)
PLANNERS = {"the charts alone": preflop_plan, "sound_plan": sound_plan}
TIMED = {
    "a deep turn": ("6x99", "f 2.5", None),
    "an odd size": ("6x98", "f f", Action.raise_to(600)),
    "a short stack with prizes": ("9x12 prizes=50,30,20", "f", None),
}


def attacks():
    for title, planner in PLANNERS.items():
        print(f"{f'bb/100, {title}':26}", *(f"{depth:6}" for depth in DEPTHS))
        for name, attack in ATTACKS.items():
            print(f"{name:26}", *(f"{winnings(attack, depth, planner):6.0f}" for depth in DEPTHS))


def known_play():
    right = [case.is_right() for case in cases()]
    print(f"{sum(right)} of {len(right)} model-labelled cases right")
    pushes = sound_plan(position("2x10")).chance_of(Kind.RAISE).mean()
    calls = sound_plan(position("2x10", "max")).chance_of(Kind.CALL).mean()
    print(f"heads-up at 10 big blinds: {pushes:.1%} push, {calls:.1%} call")
    for name, (where, before, tried) in TIMED.items():
        view, start = position(where, before), time.process_time()
        sound_plan(view, tried)
        print(f"{name}: {(time.process_time() - start) * 1e3:.1f} ms")


def decisions(files):
    for file in files:
        for loaded in read_hands(file):
            seat = loaded.record.setup.names.index("Pluribus")
            for step, action in zip(loaded.record.steps(), loaded.record.actions, strict=False):
                if step.hand.actor == seat and step.hand.street is Street.PREFLOP:
                    yield view_of(step.hand, seat), action


def likeliest(view, planner):
    plan, chances = planner(view), Counter()
    for action, chance in zip(plan.actions, plan.chances[combo_index(*view.hole)], strict=True):
        chances[action.kind] += chance
    return chances.most_common(1)[0][0]


def grades(name, turns):
    losses = [(loss(view, combo_index(*view.hole), action), view) for view, action in turns]
    faults, mistakes = (np.mean([reaches(*lost, at) for lost in losses]) for at in (FAULT, MISTAKE))
    mean = np.mean([lost / view.big_blind for lost, view in losses])
    print(
        f"  {name}: of {len(turns):,}, {faults:.1%} faulted, {mistakes:.1%} harshly; {mean:.3f} bb"
    )


def beside_pluribus(folder):
    files, rng = sorted(folder.glob("*.phhs")), random.Random(1)
    for name, half in (("fitted", files[::2]), ("held out", files[1::2])):
        turns = list(decisions(half))
        print(name)
        for title, planner in PLANNERS.items():
            start = time.process_time()
            same = np.mean([likeliest(view, planner) == action.kind for view, action in turns])
            each = (time.process_time() - start) / len(turns)
            print(f"  {title}: {same:.2%} agree, {each * 1e3:.2f} ms each")
        grades("all its decisions", turns)
        grades("its calls and raises", [turn for turn in turns if turn[1] != Action.fold()])
        grades(
            "a random choice", [(view, rng.choice(sound_plan(view).actions)) for view, _ in turns]
        )


if __name__ == "__main__":
    attacks()
    known_play()
    if sys.argv[1:]:
        beside_pluribus(Path(sys.argv[1]))
