"""Every test runs with no screen, no sound device and a data folder of its own."""

import os

import pytest

from game import language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANG"] = "en_GB.UTF-8"  # The window takes the system's language.
os.environ.pop("LANGUAGE", None)
os.environ.update(OPENBLAS_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("FIFTH_STREET_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english():
    language.choose(language.ENGLISH)


@pytest.fixture(autouse=True, scope="session")
def rough_solves():
    """Most tests need some solution, not a good one. The solver's own ask for `full_solves`."""
    from game.strategy.solver import solving

    full = dict(solving.QUICK)
    solving.QUICK["flop"] = solving.Effort(solving.Detail(2, 8, 2, 8), (12, 12))
    solving.QUICK["turn"] = solving.Effort(solving.Detail(0, 0, 4, 8), (20, 20))
    return full


@pytest.fixture
def full_solves(rough_solves, monkeypatch):
    from game.strategy.solver import solving

    solving.solve.cache_clear()
    for street, effort in rough_solves.items():
        monkeypatch.setitem(solving.QUICK, street, effort)
