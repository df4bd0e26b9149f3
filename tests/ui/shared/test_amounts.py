import pytest

from game.rules.stakes import Stakes
from game.ui.shared.amounts import Amounts
from game.ui.table.paint.piles import columns


@pytest.mark.parametrize(
    ("amounts", "chips", "exact", "short"),
    [
        (Amounts(), 1085, "1,085", "1,085"),
        (Amounts(), 1_234_567, "1,234,567", "1.23M"),
        (Amounts(), 999_999_999, "999,999,999", "999.9M"),
        (Amounts(), 10**10, "10,000,000,000", "10B"),
        (Amounts(100, "USD"), 105, "$1.05", "$1.05"),
        (Amounts(100, "EUR"), 250_000, "€2,500", "€2,500"),
        (Amounts(big_blind=10), 25, "2.5 BB", "2.5 BB"),
        (Amounts(big_blind=10), 1000, "100 BB", "100 BB"),
        (Amounts(big_blind=10), 0, "0 BB", "0 BB"),
    ],
)
def test_amounts_read_in_their_own_unit(amounts, chips, exact, short):
    assert (amounts.exact(chips), amounts.short(chips)) == (exact, short)


def test_a_pile_is_the_fewest_chips_that_make_the_amount():
    assert columns(1687) == [(1000, 1), (500, 1), (100, 1), (25, 3), (5, 2), (1, 2)]


@pytest.mark.parametrize(
    ("amounts", "stakes", "text"),
    [
        (Amounts(), Stakes(5, 10, ante=1), "5/10, ante 1"),
        (Amounts(), Stakes(50, 100, ante=100, big_blind_ante=True), "50/100, BB ante 100"),
        (Amounts(), Stakes(50_000, 100_000), "50,000/100K"),
        (Amounts(100, "USD"), Stakes(25, 50), "$0.25/$0.50"),
    ],
)
def test_stakes_name_every_forced_bet(amounts, stakes, text):
    assert amounts.stakes(stakes) == text
