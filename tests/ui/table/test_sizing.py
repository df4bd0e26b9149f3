from game.rules.stakes import Limit, Stakes
from game.ui.shell.settings import Settings
from game.ui.table.controls.sizing import Sizing
from tests.rules.positions import deal, play


def test_presets_before_the_flop_are_multiples_of_the_price():
    sizing = Sizing(play(deal([1000] * 4), "30").round)
    assert sizing.presets == {"Min": 50, "2.5×": 75, "3×": 90, "Pot": 105, "All in": 1000}


def test_an_opening_raise_grows_by_a_big_blind_for_each_limper():
    button, big_blind = (
        Sizing(play(deal([1000] * 6), line).round) for line in ("c f c", "c f c f c")
    )
    assert (button.amount, button.presets["3×"], big_blind.amount) == (45, 50, 55)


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


def test_the_pot_preset_is_the_pot_limit_after_a_short_blind():
    sizing = Sizing(deal([2, 1000, 1000, 1000], Stakes(5, 10, Limit.POT)).round)
    assert sizing.presets["Pot"] == sizing.most == 35


def test_the_players_own_presets_go_by_the_situation():
    mine = Settings(opens=(3, 2.2), reraises=(4, 4), pot_shares=(150, 67, 25, 40))
    opening, facing, flop = (
        Sizing(play(deal([1000] * 2), actions).round, mine) for actions in ("", "30", "30 c")
    )
    assert list(opening.presets.items())[:3] == [("Min", 20), ("2.2×", 22), ("3×", 30)]
    assert facing.presets == {"Min": 50, "4×": 120, "Pot": 90, "All in": 1000}
    assert flop.presets == {"¼": 15, "40%": 24, "⅔": 40, "150%": 90, "All in": 970}
    assert (opening.amount, facing.amount, flop.amount) == (30, 120, 40)


def test_stored_presets_that_are_not_on_offer_give_way_to_the_usual_ones():
    stored = {"opens": [2.2, 3], "reraises": [2.2, 99], "pot_shares": [50]}
    assert Settings.restore(stored) == Settings(opens=(2.2, 3))
