"""Deals assets/daily: the spots from which each date takes its ten."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import msgspec
import numpy as np
from tqdm import tqdm

from bots.cast import Roster
from game.coach.training.daily_spots import A_DAY, FILE, Puzzle
from game.coach.training.dealing import Deal, deal, in_range, sound_at
from game.coach.training.exercises import READY_MADE
from game.coach.training.picking import is_costly, margins, telling
from game.coach.training.scenario import Scenario
from game.coach.training.table import Case
from game.odds.combos import CLASS_OF, HANDS, Floats, hole_of
from game.rules.actions import PREFLOP, Street
from game.rules.cards import spell

DAYS = 40
"""Before a board and its betting return, with another hand."""
LAPS = 8
_TRIES_A_FLOP = 5
_SURE = 0.8
"""A margin must be a fault even at this share of its size, as processors round differently."""
_EARLY = [each.scenarios for each in READY_MADE if each.scenarios[0].street is PREFLOP]


def main() -> None:
    rng = Random(5)
    puzzles: list[Puzzle] = []
    for day in tqdm(range(DAYS), desc="days", disable=None):
        for street, count in A_DAY.items():
            for _ in range(count):
                puzzles.append(_puzzle(street, day, rng, {each.case for each in puzzles}))
    # A day's later streets were dealt on one flop, to share its solve. This parts them.
    rng.shuffle(puzzles)
    puzzles.sort(key=lambda puzzle: list(Street).index(puzzle.street))
    FILE.parent.mkdir(exist_ok=True)
    FILE.write_bytes(msgspec.json.Encoder().encode_lines(puzzles))


def _puzzle(street: Street, flop: int, rng: Random, taken: set[Case]) -> Puzzle:
    """Deals until the spot is new, and enough of its hands have one answer that is clearly best."""
    while True:
        # Drawn afresh, since a spot such as the small blind's open never has enough clear hands.
        scenario = rng.choice(rng.choice(_EARLY)) if street is PREFLOP else Scenario(street=street)
        for _ in range(_TRIES_A_FLOP):
            dealt = deal(scenario, flop, rng.getrandbits(62), Roster())
            assert dealt.table
            table = replace(dealt.table, opponent_position=None)
            case, weights = replace(Case.of(table, dealt.hand), hole=""), _clear_hands(dealt)
            new = not case.board or case not in taken
            if new and len(np.unique(CLASS_OF[weights > 0])) >= LAPS:
                return Puzzle(street, case, tuple(_holes(weights, rng)))
        flop = rng.getrandbits(62)


def _clear_hands(dealt: Deal) -> Floats:
    view, play = dealt.advice.view, sound_at(dealt.hand)
    held = in_range(play, dealt.hand)
    return telling(view, play.plan, held) * is_costly(view, _SURE * margins(view, play.plan, held))


def _holes(weights: Floats, rng: Random) -> Iterator[str]:
    for _ in range(LAPS):
        (row,) = rng.choices(range(HANDS), weights.tolist())
        weights[CLASS_OF[row] == CLASS_OF] = 0
        yield spell(hole_of(row))


if __name__ == "__main__":
    main()
