from game.rules.cards import parse_cards
from game.rules.ranking import Category, strength
from game.ui.rankings.scene import RANKING
from tests.rules.positions import deal
from tests.ui.table.scripted import game_around, sit


def test_the_examples_are_what_they_are_called_best_first():
    categories = [strength(parse_cards(ranked.example)).category for ranked in RANKING]
    assert categories == [Category.STRAIGHT_FLUSH, *reversed(Category)]
    assert [r.name.upper().replace(" ", "_") for r in RANKING[1:]] == [
        c.name for c in categories[1:]
    ]


def test_the_chart_is_one_key_away(drive):
    driver = sit(drive, game_around(deal([100] * 2)))
    driver.press("f1")
    assert driver.shows("Royal flush")
    driver.press("f1")
    assert not driver.shows("Royal flush")
