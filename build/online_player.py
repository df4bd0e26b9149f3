"""Fits the built-in online player, in assets/policy, to a pool of real hands.

uv run build/online_player.py ZIP

Every other file is fitted, and `tests.benchmarks.imitation` checks on the rest. What those hands
cannot show, such as fixed limit or play heads-up, comes from the amateurs and regulars of the cast.
"""

import argparse
import json
from pathlib import Path
from random import Random

from fitting.flops import any_table
from fitting.pool import half_of
from tqdm import trange

from bots.cast import Roster
from bots.roster import ONLINE_HABITS
from game.play.bot import Habits
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.view import view_of

_LEVELS, _HANDS = (2, 3), 8000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", type=Path, help="a zip of one player's hand histories")
    student = Roster().student()
    for read in half_of(parser.parse_args().pool, 0):
        student.watch(read.hand, set(read.hand.setup.order) - {read.record.hero})
    rows = ",\n".join(map(json.dumps, student.habits(_of_the_cast())))
    ONLINE_HABITS.write_text(f"[\n{rows}\n]\n")


def _of_the_cast() -> Habits:
    cast, rng = Roster(), Random(0)
    student, bots = cast.student(), [cast.seat(c) for c in cast.characters() if c.level in _LEVELS]
    for _ in trange(_HANDS, desc="hands", disable=None):
        hand = Hand.start(any_table(rng), shuffled(rng)).hand
        seated = rng.choices(bots, k=len(hand.stacks))
        while (seat := hand.actor) is not None:
            hand = hand.apply(seated[seat].decide(view_of(hand, seat), rng).action).hand
        student.watch(hand, hand.setup.order)
    return student.habits(())


if __name__ == "__main__":
    main()
