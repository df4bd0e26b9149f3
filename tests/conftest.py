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
