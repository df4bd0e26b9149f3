from game.rules.stakes import Limit, Stakes
from game.ui.table.controls.sizing import Sizing
from tests.rules.positions import deal, play


def test_presets_before_the_flop_are_multiples_of_the_price():
    sizing = Sizing(play(deal([1000] * 4), "30").round)
    assert sizing.presets == {"Min": 50, "2.5×": 75, "3×": 90, "Pot": 105, "All in": 1000}


def test_presets_after_the_flop_are_shares_of_the_pot_after_calling():
    sizing = Sizing(play(deal([1000] * 2), "30 c 30").round)
    assert sizing.presets == {"⅓": 70, "½": 90, "¾": 120, "Pot": 150, "All in": 970}


def test_pot_limit_offers_no_all_in_beyond_the_pot():
    sizing = Sizing(deal([1000] * 3, Stakes(5, 10, Limit.POT)).round)
    assert "All in" not in sizing.presets
    assert sizing.presets["Pot"] == sizing.most == 35


def test_the_slider_reaches_both_ends_and_only_legal_amounts():
    sizing = Sizing(play(deal([997] * 3), "33").round)
    reached = []
    for notch in range(101):
        sizing.slide(notch / 100)
        reached.append(sizing.amount)
    assert reached == sorted(reached)
    assert (reached[0], reached[-1]) == (56, 997)


def test_there_is_nothing_to_size_when_raising_is_barred():
    assert not Sizing(play(deal([100] * 2), "100").round).adjustable
