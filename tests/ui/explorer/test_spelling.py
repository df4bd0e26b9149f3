import pytest

from game.ui.explorer.spelling import value_figure
from game.ui.shared.amounts import Amounts


@pytest.mark.parametrize(
    ("chips", "text"), [(0, "0"), (1.234, "1.23"), (-87.66, "−87.7"), (2298.4, "2,298")]
)
def test_a_value_is_written_like_the_amounts_beside_it(chips, text):
    assert value_figure(chips, Amounts()) == text
