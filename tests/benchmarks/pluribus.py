"""How often Vera's likeliest action is the one that the player Pluribus took.

The argument is the folder of its hands. Tuning used every other file, starting with the first.
"""

import sys
from collections import Counter
from math import sqrt
from pathlib import Path

from bots.cast import Roster, traits_of
from bots.mind import Mind
from bots.policy import think
from game.odds.combos import combo_index
from game.records.formats.reading import read_hands
from game.rules.actions import Kind
from game.rules.view import view_of


def decisions(files):
    for file in files:
        for loaded in read_hands(file):
            record = loaded.record
            seat = record.setup.names.index("Pluribus")
            for step, action in zip(record.steps(), record.actions, strict=False):
                if step.hand.actor == seat:
                    yield view_of(step.hand, seat), action.kind


def likeliest(view, mind):
    plan, hand = think(view, mind).plan, combo_index(*view.hole)
    return max((Kind.FOLD, Kind.CALL, Kind.RAISE), key=lambda kind: plan.chance_of(kind)[hand])


def main(folder):
    mind, files = Mind(traits_of(Roster().find("Vera"))), sorted(folder.glob("*.phhs"))
    for name, half in (("tuned on", files[::2]), ("held out", files[1::2])):
        answers = {"before": [], "after": []}
        for view, kind in decisions(half):
            answers["after" if view.board else "before"].append((kind, likeliest(view, mind)))
        for when, pairs in answers.items():
            same = sum(real == ours for real, ours in pairs) / len(pairs)
            margin = 1.96 * sqrt(same * (1 - same) / len(pairs))
            constant = max(Counter(real for real, _ in pairs).values()) / len(pairs)
            print(
                f"{name}, {when} the flop: {same:.1%} ± {margin:.1%} of {len(pairs):,}; "
                f"best constant answer {constant:.1%}"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
