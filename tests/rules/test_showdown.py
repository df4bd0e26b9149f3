import pytest

from game.rules.cards import parse_cards
from game.rules.deck import stacked
from game.rules.errors import UnknownCardsError
from game.rules.events import BoardDealt, Mucked, Shown
from game.rules.hand import Hand
from game.rules.pots import Pot, split
from game.rules.ranking import Category, strength
from game.rules.showdown import Terms
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from tests.rules.positions import check_down, deal, events, play, table

DRY = "2c7d9hJs3c"


def river(holes, **options):
    return play(deal([500] * 3, holes=holes, board=DRY, **options), "c " * 9)


def reveals(hand):
    return [(type(event), event.seat) for event in events(hand, Shown, Mucked)]


def winners(hand):
    return [seat for seat in range(len(hand.stacks)) if hand.won(seat)]


def test_the_last_player_to_bet_on_the_river_shows_first():
    hand = play(river("KsKh AsAh QsQh"), "c 20 40 c c")
    assert reveals(hand) == [(Shown, 2), (Shown, 0), (Shown, 1)]


def test_after_a_checked_river_the_first_player_left_of_the_button_shows_first():
    hand = deal([500] * 3, holes="QsQh KsKh AsAh", board=DRY)
    assert reveals(check_down(play(hand, "c " * 6 + "c 20"))) == [(Shown, s) for s in (0, 1, 2)]


def test_a_beaten_hand_is_mucked_and_stays_secret():
    hand = check_down(river("KsKh QsQh AsAh"))
    assert reveals(hand) == [(Shown, 0), (Mucked, 1), (Shown, 2)]
    assert view_of(hand, 0).players[1].shown == ()


def test_a_player_may_choose_to_show_a_beaten_hand():
    hand = check_down(river("KsKh QsQh AsAh", terms=Terms(shows=frozenset({1}))))
    assert (Shown, 1) in reveals(hand)


def test_a_recorded_muck_gives_up_even_the_best_hand():
    assert winners(check_down(river("KsKh QsQh AsAh", terms=Terms(mucks=frozenset({2}))))) == [0]


def test_all_hands_turn_up_before_the_board_when_no_more_betting_is_possible():
    hand = play(deal([100, 100, 500]), "100 c c")
    assert [type(e) for e in events(hand, Shown, BoardDealt)] == [Shown] * 3 + [BoardDealt] * 3


def test_each_all_in_amount_closes_a_pot():
    hand = deal([50, 120, 300, 300], holes="AsAh KsKh QsQh 4s4h", board=DRY)
    hand = play(hand, "300 c c c")
    assert hand.pots == (Pot(200, (0, 1, 2, 3)), Pot(210, (1, 2, 3)), Pot(360, (2, 3)))
    assert hand.stacks == (200, 210, 360, 0)


def test_folded_chips_stay_in_the_pots_they_reached():
    hand = play(deal([50, 300, 300, 300]), "80 c c c  100 f c")
    assert hand.pots == (Pot(200, (0, 1, 3)), Pot(290, (1, 3)))


def test_101_between_three_is_34_34_33():
    assert split(101, 3) == [34, 34, 33]


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    hand = check_down(play(deal([100] * 4, board="AsKsQsJsTs", button=1), "32 c f c"))
    assert [hand.won(seat) for seat in (3, 0, 1)] == [34, 34, 33]


def test_each_pot_is_split_by_itself():
    hand = deal([25, 100, 100], holes="AsKd AhKc 4s5h", board=DRY)
    assert play(hand, "100 c c").stacks == (38, 187, 0)


def test_players_who_all_play_the_board_split():
    hand = check_down(deal([100] * 2, holes="AsAh 2s2h", board="5c6d7h8s9c"))
    assert hand.stacks == (100, 100)


def test_a_board_run_twice_pays_half_of_the_pot_on_each():
    terms = Terms(second_board=parse_cards("2c7d9hJsKd"))
    hand = deal([100] * 2, holes="AsAh KsKh", board=DRY, terms=terms)
    assert [award.shares for award in play(hand, "100 c").awards] == [((0, 100),), ((1, 100),)]


def test_a_showdown_with_unknown_cards_is_refused():
    setup = table([100] * 2)
    hand = Hand.start(setup, stacked(setup, {0: parse_cards("AsAh")}, parse_cards(DRY))).hand
    assert play(hand, "f").stacks == (105, 95)
    with pytest.raises(UnknownCardsError, match="B's cards are unknown"):
        check_down(hand)


def test_worked_example_a_full_house_beats_a_flush_a_straight_and_three_of_a_kind():
    hand = check_down(deal([100] * 4, holes="5d6d Ac4d As9s KhKd", board="4cKs4h8s7s"))
    assert [strength(hole + hand.board).category for hole in hand.holes] == [
        Category.STRAIGHT,
        Category.THREE_OF_A_KIND,
        Category.FLUSH,
        Category.FULL_HOUSE,
    ]
    assert winners(hand) == [3]


def test_worked_example_three_nines_win_a_limit_pot_of_26():
    hand = deal([100] * 4, Stakes(1, 2, Limit.FIXED), "Qs9h KsJh 2d3d Ac7c", "9cKc3h5s9d")
    hand = play(hand, "f c c c   c 2 4 c c   c c c   4 c f")
    assert (winners(hand), hand.won(0)) == ([0], 26)
    assert strength(hand.holes[0] + hand.board) == (Category.THREE_OF_A_KIND, (9, 13, 12))


@pytest.mark.parametrize(("last", "expected"), [("As", [0, 1]), ("7c", [3]), ("Jd", [2])])
def test_worked_example_the_river_decides_between_kickers(last, expected):
    hand = deal([100] * 4, holes="QsKh QhTd Tc9c Jc2c", board="Qc8s8h4c" + last)
    assert winners(check_down(hand)) == expected
