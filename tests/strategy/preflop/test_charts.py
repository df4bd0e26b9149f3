import numpy as np
import pytest

from game.odds.combos import CLASS_SIZES
from game.paths import ASSETS
from game.strategy.preflop import charts


def test_the_chart_files_are_those_of_the_listed_games():
    assert set((ASSETS / "charts").glob("*.npz")) == {game.path for game in charts.GAMES}


def test_the_build_script_finds_the_known_push_and_call_rates(monkeypatch):
    monkeypatch.syspath_prepend(ASSETS.parent / "build")
    from charting.equilibrium import Solver

    game, heads_up = charts.Game(10), (charts.HEADS_UP_BUTTON, charts.BIG_BLIND)
    solved = Solver(game).solve(iterations=60)
    monkeypatch.setattr(charts, "load", lambda game: solved)

    def rate(turn):
        best = charts.entry(game, turn, heads_up).scores.argmax(axis=0)
        return np.average(best != charts.FOLD, weights=CLASS_SIZES)

    assert rate(charts.FIRST_IN) == pytest.approx(0.58, abs=0.015)
    assert rate(charts.Turn(False, 1, True)) == pytest.approx(0.375, abs=0.015)
