"""Fits how much more the fast policy should call in pots of three or more, to real hands.

uv run build/fit_crowd.py FOLDER

The folder holds PHH files of strong players, with every card known. Every other file is fitted,
so that the policy folds their hands as often as they did; the rest are the check.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from bots.cast import Roster
from bots.postflop import judgement
from game.odds.combos import combo_index
from game.records.formats.reading import Loaded, read_hands
from game.rules.actions import Kind
from game.rules.view import SeatView, view_of

Faced = tuple[SeatView, bool]
"""A turn facing a bet, and whether the player folded."""

_MOST_CREDIT, _HALVINGS = 0.3, 6


def faced_bets(paths: Sequence[Path]) -> Iterator[Faced]:
    for read in (read for path in paths for read in read_hands(path)):
        if isinstance(read, Loaded) and read.hand.board:
            for action, step in zip(read.record.actions, read.record.steps(), strict=False):
                if step.hand.board and step.hand.legal_actions().to_call:
                    yield view_of(step.hand, step.hand.round.waiting[0]), action.kind is Kind.FOLD


def folding(turns: Sequence[Faced]) -> tuple[float, float]:
    """How often the policy folds these hands, and how often their players did."""
    reader = Roster().reader([])
    ours = [reader.plan(v).chance_of(Kind.FOLD)[combo_index(*v.hole)] for v, _ in turns]
    return float(np.mean(ours)), float(np.mean([folded for _, folded in turns]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    paths = sorted(parser.parse_args().folder.glob("*.phhs"))
    halves = [list(faced_bets(paths[first::2])) for first in (0, 1)]
    for crowd in judgement.CROWD_CREDIT:
        fitted, unseen = ([t for t in half if judgement.crowd_of(t[0]) == crowd] for half in halves)
        credit = step = _MOST_CREDIT / 2
        for _ in range(_HALVINGS):
            judgement.CROWD_CREDIT[crowd], step = credit, step / 2
            ours, theirs = folding(fitted)
            credit += step if ours > theirs else -step
        judgement.CROWD_CREDIT[crowd] = credit
        ours, theirs = folding(unseen)
        print(f"{crowd}: {credit:.2f}; of {len(unseen)} unseen, folds {ours:.0%} to {theirs:.0%}")


if __name__ == "__main__":
    main()
