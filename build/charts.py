"""Solves the play before the flop at the usual tables, into assets/charts/preflop.

It carries on from the tables that are there: empty the folder after any change to the solver.
"""

import argparse

import numpy as np
from charting.matchups import all_in_equities
from charting.tables import TABLES, chart_of
from tqdm import tqdm

from game.odds.preflop import EQUITY_TABLE
from game.strategy.preflop import charts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--equities", action="store_true", help="count the all-in equities first")
    if parser.parse_args().equities:
        np.save(EQUITY_TABLE, all_in_equities())
    charts.FOLDER.mkdir(exist_ok=True)
    for usual in tqdm(TABLES, desc="charts", disable=None):
        if not (file := charts.file_of(usual.table)).exists():
            np.savez_compressed(file, allow_pickle=False, **chart_of(usual)._asdict())


if __name__ == "__main__":
    main()
