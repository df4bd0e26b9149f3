"""Deals assets/daily: the spots from which each date takes its ten."""

from dataclasses import replace
from random import Random

import msgspec
import numpy as np
from tqdm import tqdm

from bots.cast import Roster
from game.coach.training.daily_spots import A_DAY, FILE, Puzzle
from game.coach.training.dealing import deal, in_range, sound_at
from game.coach.training.exercises import READY_MADE
from game.coach.training.picking import is_costly, margins, telling
from game.coach.training.scenario import Scenario
from game.coach.training.table import Case
from game.odds.combos import CLASS_OF, HANDS, hole_of
from game.rules.actions import PREFLOP, Street
from game.rules.cards import spell

DAYS = 46
"""About how long it is before a board and its betting return, with another hand."""
LAPS = 8
_SURE = 0.8
"""A margin must be a fault even at this share of its size, as processors round differently."""


def main() -> None:
    rng, puzzles = Random(5), []
    early = [each.scenarios for each in READY_MADE if each.scenarios[0].street is PREFLOP]
    for day in tqdm(range(DAYS), desc="days", disable=None):
        for street, count in A_DAY.items():
            for _ in range(count):
                later = Scenario(street=street)
                scenario = rng.choice(rng.choice(early)) if street is PREFLOP else later
                puzzles.append(_puzzle(scenario, day, rng))
    # A day's later streets were dealt on one flop, to share its solve. This parts them.
    rng.shuffle(puzzles)
    puzzles.sort(key=lambda puzzle: list(Street).index(puzzle.street))
    once = {each.case if each.case.board else number: each for number, each in enumerate(puzzles)}
    FILE.parent.mkdir(exist_ok=True)
    FILE.write_bytes(msgspec.json.Encoder().encode_lines(once.values()))


def _puzzle(scenario: Scenario, flop: int, rng: Random) -> Puzzle:
    """Deals until enough hands have one answer that is clearly best."""
    while True:
        dealt = deal(scenario, flop, rng.getrandbits(62), Roster())
        view, play = dealt.advice.view, sound_at(dealt.hand, Roster())
        held = in_range(play, dealt.hand)
        weights = telling(view, play.plan, held)
        weights *= is_costly(view, _SURE * margins(view, play.plan, held))
        if dealt.table and len(np.unique(CLASS_OF[weights > 0])) >= LAPS:
            break
        flop = rng.getrandbits(62)
    holes = []
    for _ in range(LAPS):
        (row,) = rng.choices(range(HANDS), weights.tolist())
        weights[CLASS_OF[row] == CLASS_OF] = 0
        holes.append(spell(hole_of(row)))
    case = Case.of(replace(dealt.table, opponent_position=None), dealt.hand)
    return Puzzle(scenario.street, replace(case, hole=""), tuple(holes))


if __name__ == "__main__":
    main()
