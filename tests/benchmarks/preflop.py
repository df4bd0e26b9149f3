"""The sound preflop player against raises with any two cards, and beside the player Pluribus.

The folder of Pluribus's hands is an optional argument. The model's constants were fitted on
every other file, starting with the first.
"""

import sys
import time
from collections import Counter
from pathlib import Path

from bots.preflop import preflop_plan
from game.odds.combos import combo_index
from game.records.formats.reading import read_hands
from game.rules.actions import Street
from game.rules.view import view_of
from tests.bots.any_two import ATTACKS, winnings

DEPTHS = (10, 25, 50, 100, 250)


def attacks():
    print(f"{'bb/100 won, by stack':26}", *(f"{depth:6}" for depth in DEPTHS))
    for name, attack in ATTACKS.items():
        print(f"{name:26}", *(f"{winnings(attack, depth):6.0f}" for depth in DEPTHS))


def decisions(files):
    for file in files:
        for loaded in read_hands(file):
            seat = loaded.record.setup.names.index("Pluribus")
            for step, action in zip(loaded.record.steps(), loaded.record.actions, strict=False):
                if step.hand.actor == seat and step.hand.street is Street.PREFLOP:
                    yield view_of(step.hand, seat), action.kind


def likeliest(view):
    plan, chances = preflop_plan(view), Counter()
    for action, chance in zip(plan.actions, plan.chances[combo_index(*view.hole)], strict=True):
        chances[action.kind] += chance
    return chances.most_common(1)[0][0]


def agreement(folder):
    files = sorted(folder.glob("*.phhs"))
    for name, half in (("fitted", files[::2]), ("held out", files[1::2])):
        turns = list(decisions(half))
        start = time.process_time()
        same = sum(likeliest(view) == kind for view, kind in turns)
        each = (time.process_time() - start) / len(turns)
        print(
            f"{name}: {same / len(turns):.1%} of {len(turns):,} decisions, {each * 1e3:.2f} ms each"
        )


if __name__ == "__main__":
    attacks()
    if sys.argv[1:]:
        agreement(Path(sys.argv[1]))
