"""Computes assets/charts: the all-in equity table, then the play before the flop in each game."""

import argparse

import numpy as np
from charting.equilibrium import Solver
from charting.matchups import all_in_equities
from tqdm import tqdm

from game.odds.preflop import EQUITY_TABLE
from game.strategy.preflop.charts import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep-equities", action="store_true", help="reuse the equity table")
    if not parser.parse_args().keep_equities:
        np.save(EQUITY_TABLE, all_in_equities())
    for game in tqdm(GAMES, desc="charts", disable=None):
        np.savez_compressed(game.path, allow_pickle=False, **Solver(game).solve())


if __name__ == "__main__":
    main()
