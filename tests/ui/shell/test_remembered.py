import pytest

from game.ui.shared.setup.presets import QuickTable
from game.ui.shell.settings import Settings


@pytest.mark.parametrize("stored", [None, [], "settings", {"unknown": 1}])
def test_nonsense_gives_the_defaults(stored):
    assert Settings.restore(stored) == Settings()


def test_a_bad_value_costs_only_itself():
    stored = {"deck": "two", "felt": "tartan", "volume": 900, "motion": 0, "speed": ["fast"]}
    assert Settings.restore(stored) == Settings(deck="two")


@pytest.mark.parametrize("picks", [["mix"], [1] * 9])
def test_a_list_must_have_the_right_shape(picks):
    assert QuickTable.restore({"seats": 3, "picks": picks}) == QuickTable(seats=3)
