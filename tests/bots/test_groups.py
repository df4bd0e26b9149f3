"""Grouping hands and sampling run-outs gives nearly the exact equities."""

import numpy as np
import pytest

from bots.postflop.groups import groups_on
from bots.postflop.standing import standing
from game.odds.combos import combo_index
from game.odds.showdown import showdown
from game.rules.cards import parse_cards
from game.strategy.preflop import raising_range


@pytest.mark.parametrize("cards", ["Kh7h2c", "As8s3s", "Qc5d5h", "Kh7h2c8c", "Kh7h2h8c3d"])
def test_a_groups_equity_is_close_to_that_of_each_of_its_hands(cards):
    board, against = parse_cards(cards), raising_range(0.3)
    found = standing(board, against, [against])
    errors = found.equity[found.groups.of_hand] - showdown(board, 96).equity(against)
    assert np.abs(errors[found.groups.possible > 0]).mean() < 0.025


def test_suits_part_hands_only_where_a_flush_is_possible():
    def group(hole, board):
        return groups_on(parse_cards(board)).of_hand[combo_index(*parse_cards(hole))]

    flop, river = "Kh7h2c", "Kh7h2c8d3s"
    assert len({group(hole, flop) for hole in ("AhQh", "AhQd", "AdQh", "AcQc", "AdQs")}) == 5
    assert group("AdQd", flop) == group("AdQs", flop)
    assert group("AhQh", river) == group("AdQs", river)


def test_against_two_a_hand_must_beat_both():
    board, anything = parse_cards("Kh7h2c8d3s"), raising_range(1)
    one, two = (standing(board, anything, [anything] * count).equity for count in (1, 2))
    assert two == pytest.approx(one**2, abs=1e-4)
