"""The ten spots of a date.

They come from a file, by whole numbers alone. Dealt by the solver, they would follow its rounding,
which differs from processor to processor.
"""

from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from itertools import permutations
from random import Random

import msgspec

from game.coach.training.table import Case
from game.paths import ASSETS
from game.rules.actions import FLOP, PREFLOP, RIVER, TURN, Street
from game.rules.cards import SUITS

FILE = ASSETS / "daily" / "spots.jsonl"
A_DAY = {PREFLOP: 4, FLOP: 2, TURN: 2, RIVER: 2}
_SUIT_ORDERS = tuple("".join(order) for order in permutations(SUITS))


@dataclass(frozen=True, slots=True)
class Puzzle:
    street: Street
    case: Case
    """With no hole cards."""
    holes: tuple[str, ...]
    """Hands worth asking about. Each pass through the file takes the next."""


def spots_of(day: date) -> list[Case]:
    cases = []
    for street, count in A_DAY.items():
        puzzles = [puzzle for puzzle in _puzzles() if puzzle.street == street]
        for number in range(count * day.toordinal(), count * (day.toordinal() + 1)):
            lap, place = divmod(number, len(puzzles))
            puzzle = puzzles[place]
            # Only `random()` is promised to repeat in every version of Python.
            suits = _SUIT_ORDERS[int(Random(f"{street} {number}").random() * len(_SUIT_ORDERS))]
            hole = puzzle.holes[lap % len(puzzle.holes)]
            cases.append(replace(puzzle.case, hole=hole).in_suits(suits))
    return cases


@cache
def _puzzles() -> list[Puzzle]:
    return msgspec.json.Decoder(Puzzle).decode_lines(FILE.read_bytes())
