"""House rules at a live table, and what a player may do with a hand that ends early."""

from dataclasses import replace
from functools import partial

import pytest

from game.play.state import Game
from game.records.filters import Filter
from game.rules.cards import ALL_CARDS, parse_cards, spell
from game.rules.hand import Hand
from game.rules.house import HouseRules, Straddle, Twist
from game.rules.rake import Rake
from game.rules.showdown import Terms
from game.rules.stakes import Stakes
from game.ui import routes
from game.ui.table.view import TableView
from tests.rules.positions import deal, play, table
from tests.ui.table.scripted import Home, game_around, logged, my_turn
from tests.ui.table.scripted import sit as sit_down

HOLES, BOARD = "AsKs QdQc 7h2d", "Ts7s2cKd5h"
TWICE = Terms(twice=frozenset({0, 1, 2}))
sit = partial(sit_down, wait=True, speed="instant")


def settled(driver):
    driver.until(lambda: driver.scene.director.settled and driver.scene.view.idle)


def all_in(drive):
    hand = deal([300] * 3, Stakes(5, 10, rake=Rake(0.05, 30)), HOLES, BOARD, TWICE)
    game = game_around(play(hand, "f 30 c c 270"), house=HouseRules(run_it_twice=True))
    driver = sit(drive, game)
    my_turn(driver)
    return driver


def test_two_boards_are_shown_with_their_winners_and_the_rake_leaves_the_table(drive):
    driver = all_in(drive)
    assert driver.shows("Rake 5%, cap 30")
    driver.click("Call")
    driver.until(lambda: driver.shows("Each board plays for half the pot"))
    settled(driver)
    picture, hand = driver.scene.view.picture, driver.scene.director.game.hand
    assert picture.runs == (hand.board, hand.deal.terms.second_board) and picture.shared == 3
    assert picture.run_winners == ((0,), (1,))
    assert ([place.stack for place in picture.places], picture.total) == ([285, 285, 300], 0)
    assert logged(driver).count("Rake: 15") == 2
    (row,) = driver.services.store.history.page(Filter(twist=Twist.RUN_TWICE), 0, 9)
    assert (row.twists, row.pot, row.net) == ((Twist.RUN_TWICE,), 600, -15)
    assert not driver.services.store.history.count(Filter(twist=Twist.BOMB_POT))


def test_the_player_can_refuse_a_second_board_on_their_last_turn(drive):
    driver = all_in(drive)
    driver.click("Run it twice")
    driver.click("Call")
    driver.until(lambda: driver.shows("Twice was refused by A"))
    settled(driver)
    assert driver.scene.view.picture.runs == ()


def test_chances_on_the_second_board_leave_out_the_cards_of_the_first(drive):
    terms = Terms(second_board=parse_cards("2c7h9d3s4d"))
    hand = deal([100, 100], holes="KsKd AsAd", board="2c7h9dKcKh", terms=terms)
    view = TableView(drive(Home).services, play(hand, "c c 90"), 0)
    pictures = []
    view.on_beat = lambda beat: pictures.append(beat.picture)
    view.play(list(play(hand, "c c 90 c").steps())[-1])
    for _ in range(60):
        view.update(1)
    turn = next(each for each in pictures if each.run == 1 and len(each.board) == 4)
    assert [place.chance for place in turn.places] == [0, 1]


def bomb_pot():
    hand = Hand.start(replace(table([300] * 3), bomb_pot=30), ALL_CARDS).hand
    return game_around(hand, house=HouseRules(bomb_pot_every=1))


def test_a_bomb_pot_is_called_and_the_players_first_turn_is_on_the_flop(drive):
    driver = sit(drive, bomb_pot())
    driver.until(lambda: driver.shows("Everyone antes 30 and sees the flop."))
    my_turn(driver)
    assert driver.shows("Pot 90") and len(driver.scene.view.picture.board) == 3


def test_a_bomb_pot_can_be_replayed_and_played_on(drive):
    driver = sit(drive, bomb_pot(), "f f")
    my_turn(driver)
    driver.click("Raise")
    settled(driver)
    assert not driver.services.store.history.count(Filter(pot="limped"))
    driver.app.go(routes.ReplayGame(driver.scene.director.game.key))
    replayer = driver.scene
    driver.until(lambda: driver.shows("Bomb pot") and replayer.viewer.replay.verdicts)
    driver.click("End")
    driver.click("Show cards")
    driver.until(lambda: driver.shows("You would have had"))
    driver.click("Play on")
    my_turn(driver)
    assert driver.shows("Pot 90") and driver.shows("another line")


def test_the_player_ticks_a_box_to_straddle(drive):
    config = game_around(deal([300] * 3), house=HouseRules(Straddle.OPTIONAL)).config
    driver = sit(drive, Game.begin(config))
    driver.click("Straddle")
    assert driver.shows("may post 20 before the deal")
    assert driver.services.store.open_games()[0].game.straddlers == {0}


def test_a_winner_can_show_and_see_the_board_that_would_have_come(drive):
    driver = sit(drive, game_around(play(deal([300] * 3, holes=HOLES, board=BOARD), "f")), "f")
    my_turn(driver)
    assert "Show cards" not in driver.controls and "See the rest" not in driver.controls
    driver.click("Raise")
    settled(driver)
    driver.press("v", "d")
    settled(driver)
    assert spell(driver.scene.view.picture.undealt) == BOARD and driver.shows("Pair of kings")
    assert "A shows A♠ K♠" in logged(driver)
    assert "Show cards" not in driver.controls and "See the rest" not in driver.controls
    assert next(driver.services.store.history.records()).terms.exposes == {0}


@pytest.mark.parametrize(("script", "undealt"), [("c 10 f", "Kd5h"), ("c", "")])
def test_after_a_fold_the_rest_of_the_board_waits_for_the_end(drive, script, undealt):
    hand = play(deal([300] * 3, holes=HOLES, board=BOARD), "c")
    driver = sit(drive, game_around(hand), script, speed="fast")
    my_turn(driver)
    driver.click("Fold")
    driver.click("See the rest")
    while not driver.scene.director.settled:
        assert not driver.scene.view.picture.undealt
        driver.tick(0.5)
    settled(driver)
    assert spell(driver.scene.view.picture.undealt) == undealt
    assert "Show cards" not in driver.controls


def test_a_table_that_deals_by_itself_waits_a_moment_for_a_winner_and_no_longer(drive):
    driver = sit(drive, game_around(play(deal([300] * 3), "f")), "f", wait=False)
    my_turn(driver)
    driver.click("Raise")
    driver.until(lambda: "Show cards" in driver.controls)
    driver.hover("Show cards")
    settled(driver)
    driver.tick(0.25, 8)
    assert driver.scene.director.game.number == 1
    driver.tick(0.25, 8)
    assert driver.scene.director.game.number == 2


def test_the_coach_goes_on_from_one_bomb_pot_to_the_next(drive):
    driver = sit(drive, bomb_pot(), "f f", coach=True)
    my_turn(driver)
    driver.click("Raise")
    settled(driver)
    driver.press("space")
    my_turn(driver)
    assert driver.scene.director.game.number == 2
