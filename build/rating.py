"""Fits what each level of bot rates.

Levels 1 to 5 share a table, and so the solves. The sixth seat folds everything, or in shorter
matches calls everything, goes all in or is level 6. Copy the last line to `LEVEL_RATINGS`.
"""

import argparse
import pickle
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from bots.cast import Roster
from game.coach.grades.ledger import Ledger
from game.coach.grades.review import Verdict, review_hand
from game.coach.progress.rating import rate
from game.play.arena import Match, play_runs
from game.play.bot import Character, Decision, check_or_fold
from game.records.record import HandRecord
from game.rules.actions import Action
from game.rules.view import SeatView

CAST = Roster()
LEVELS, TOP_LEVEL = range(1, 6), 6
HANDS = 300
SHORT_MATCHES = {"shove": 120, "call": 60, "Nash": 60}
SCRIPTS: dict[str, Callable[[SeatView], Action]] = {
    "fold": lambda view: check_or_fold(view).action,
    "call": lambda view: Action.call(),
    "shove": lambda view: Action.raise_to(view.max_raise_to) if view.can_raise else Action.call(),
}

Graded = dict[str, list[tuple[Verdict, ...]]]
"""By player, the verdicts on each hand."""


class Scripted:
    portable = True

    def __init__(self, name: str) -> None:
        self._name = name

    def decide(self, view: SeatView, rng: Random) -> Decision:
        return Decision(SCRIPTS[self._name](view))

    def observe(self, result: SeatView) -> None:
        pass

    def close(self) -> None:
        pass


def of_level(level: int, seed: int) -> Character:
    peers = [each for each in CAST.characters() if each.level == level]
    return peers[seed % len(peers)]


def graded_match(sixth: str, seed: int) -> Graded:
    """In a short match only the sixth seat is graded."""
    names = [*(of_level(level, seed).name for level in LEVELS), sixth]
    known = tuple(None if name in SCRIPTS else CAST.find(name) for name in names)
    entrants = [
        partial(CAST.seat, who) if who else partial(Scripted, name)
        for name, who in zip(names, known, strict=True)
    ]
    match = Match(entrants, SHORT_MATCHES.get(sixth, HANDS), seed, names=names)
    graded: Graded = defaultdict(list)
    for run in play_runs(match, 1, lambda _: None, keep_hands=True):
        for played in run.hands:
            record = HandRecord(*played)
            for name in [sixth] if sixth in SHORT_MATCHES else names:
                graded[name].append(review_hand(record, names.index(name), CAST))
    return graded


def ratings(sixth: str, seed: int, keep: Path | None) -> dict[str, int]:
    path = keep / f"{sixth}-{seed}.pickle" if keep else None
    graded = (
        pickle.loads(path.read_bytes()) if path and path.exists() else graded_match(sixth, seed)
    )
    if path:
        path.write_bytes(pickle.dumps(graded))
    rated = {name: rate(Ledger.of_verdicts(hands)) for name, hands in graded.items()}
    told = (f"{name} {each.points} ± {each.margin}" for name, each in rated.items() if each)
    print(f"Seed {seed}:", ", ".join(told), flush=True)
    return {name: each.points for name, each in rated.items() if each}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--keep", type=Path, help="a folder for the verdicts, which are slow")
    args = parser.parse_args()
    tables = {seed: ratings("fold", seed, args.keep) for seed in args.seeds}
    others = {name: ratings(name, args.seeds[0], args.keep)[name] for name in SHORT_MATCHES}
    means = [np.mean([t[of_level(level, s).name] for s, t in tables.items()]) for level in LEVELS]
    print("Means by level:", *map(round, means))
    # Characters of one level differ as much as neighbouring levels do, so a line is fitted.
    line = np.polyval(np.polyfit(LEVELS, means, 1), LEVELS)
    print(tuple(round(int(points), -1) for points in (*line, others[of_level(TOP_LEVEL, 0).name])))


if __name__ == "__main__":
    main()
