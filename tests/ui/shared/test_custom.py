from itertools import product

import pytest

from game.play.bot import Character
from game.play.state import Game
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Pace, Tournament
from game.ui.shared.setup.custom import FORCED, LIMITS, CustomTable

OPPONENTS = [Character("Gus", 2)] * 5


@pytest.mark.parametrize(("limit", "forced", "tournament"), list(product(LIMITS, FORCED, (0, 1))))
def test_every_structure_deals(limit, forced, tournament):
    table = CustomTable(limit=limit, forced=forced, is_tournament=bool(tournament))
    assert table.problems() == {}
    stakes = Game.begin(table.config("You", OPPONENTS)).hand.setup.stakes
    assert stakes.limit == limit
    assert bool(stakes.ante) == (forced != "blinds")
    assert bool(stakes.big_blind) == (forced != "antes")
    assert stakes.big_blind_ante == (forced == "big_blind_ante")


def test_every_option_reaches_the_game():
    table = CustomTable(
        limit="fixed",
        river_bet="40",
        cap=0,
        dealer_posts_big_blind=True,
        is_tournament=True,
        buy_in="50",
        pace="turbo",
        by_minutes=True,
        first_level=7,
        seats=2,
        stacks=("2,500", "300", *[""] * 8),
    )
    config = table.config("You", OPPONENTS[:1])
    assert config.stakes == Stakes(
        5, 10, Limit.FIXED, river_bet=40, cap=None, dealer_posts_big_blind=True
    )
    assert config.tournament == Tournament(50, Pace.TURBO, by_minutes=True, first_level=7)
    assert config.stacks == (2500, 300)


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"small_blind": "20"}, "small_blind", "more than the big blind"),
        ({"big_blind": ""}, "big_blind", "whole number"),
        ({"big_blind": "2.5"}, "big_blind", "whole number"),
        ({"forced": "both", "ante": "0"}, "ante", "least is 1"),
        ({"limit": "fixed", "big_bet": "5"}, "big_bet", "less than the small bet"),
        ({"limit": "fixed", "river_bet": "15"}, "river_bet", "less than the big bet"),
        ({"is_tournament": True, "buy_in": "0"}, "buy_in", "least is 1"),
        ({"big_blind": "1000"}, "big_blind", "more than the big blind"),
        ({"forced": "antes", "ante": "1000"}, "ante", "more than the ante"),
        ({"is_tournament": True, "first_level": 13}, "first_level", "this level’s 1,000"),
        ({"stacks": ("1", "9" * 12, *"11111111")}, "stack 1", "most is 1,000,000,000"),
    ],
)
def test_an_impossible_setting_is_named(changes, field, words):
    problems = CustomTable(**changes).problems()
    assert list(problems) == [field]
    assert words in problems[field]


def test_settings_that_are_out_of_sight_do_not_count():
    table = CustomTable(ante="", big_bet="1", buy_in="", seats=2, stacks=("50", "50", *[""] * 8))
    assert table.problems() == {}
