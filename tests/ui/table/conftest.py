import pytest

from game.coach.grades.grader import Grader
from game.ui.table.coach import live


@pytest.fixture(autouse=True)
def no_solves_that_the_table_never_shows(monkeypatch):
    """Here they would run inline, and take seconds. The review's tests cover the grader."""
    monkeypatch.setattr(Grader, "wake", lambda _: None)
    monkeypatch.setattr(live, "rehearse", lambda *_, **__: False)
