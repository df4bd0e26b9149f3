"""Whole games at the live table: how they open, go on and end."""

import re
import sys

import pytest

from game.play.state import Game
from game.records.challenge import new_challenge, read_challenge
from game.records.filters import Filter
from game.rules.stakes import Stakes
from game.rules.tournament import Pace, Tournament
from game.ui import routes
from game.ui.kit.widgets import hint
from game.ui.lobby.saved_games import state_of
from game.ui.lobby.scene import LobbyScene
from game.ui.shared.amounts import Amounts
from game.ui.table.regions import regions
from game.ui.table.scene import Practice, TableScene
from tests.play.inline import Held
from tests.rules.positions import deal, play
from tests.ui.table.scripted import Home, ScriptedCast, game_around, logged, my_turn, pause, sit

LOSING = {"holes": "7c2d AsAd KsKd", "board": "3c8h9dJc4s", "button": 0}


def scene_name(driver):
    return type(driver.scene).__name__


def all_in(driver):
    my_turn(driver)
    driver.press("a", "r")


def choose_in_menu(driver, label):
    driver.press("escape")
    driver.click(label)


def test_a_new_game_shows_the_draw_for_the_button(drive):
    game = Game.begin(game_around(deal([1000] * 3)).config)
    driver = sit(drive, game)
    view = driver.scene.view
    driver.until(lambda: view.picture.best)
    assert tuple(place.cards[0] for place in view.picture.places) == game.button_draw
    assert view.picture.button == game.hand.setup.positions.button


def test_no_number_tells_the_result_before_the_river_and_then_a_rebuy_is_offered(drive):
    driver = sit(drive, game_around(deal([100, 500, 500], **LOSING)), "c f")
    all_in(driver)
    driver.until(lambda: len(driver.scene.view.picture.board) == 4, seconds=0.5)
    assert driver.scene.director.game.hand.finished
    assert driver.shows("Profit 0") and driver.shows("9% to win")
    assert not driver.shows("610") and "Next hand" not in driver.controls
    driver.until(lambda: "Rebuy" in driver.controls, seconds=1)
    assert driver.shows("Profit −100") and driver.shows("610")
    driver.press("b")
    driver.click("Rebuy")
    assert driver.scene.director.game.bought[0] == 200
    assert "A buys in again for 10 BB" in [line.in_blinds for line in driver.scene.view.log.lines]


def test_the_next_hand_deals_itself_and_the_last_opens_in_the_replayer(drive):
    driver = sit(drive, game_around(deal([1000] * 3, button=0)), "f", seat_figures=True)
    my_turn(driver)
    driver.press("f")
    driver.until(lambda: "Hand 2" in logged(driver), seconds=1)
    assert logged(driver)[3:6] == ["A folds", "B folds", "C takes back 5, uncalled"]
    assert driver.shows("0 / 0 · 1")
    driver.hover("Seat 1")
    assert driver.shows("B follows a script.")
    driver.press("l")
    assert scene_name(driver) == "ReplayerScene"


def test_the_last_hand_is_never_one_whose_result_is_still_to_be_shown(drive):
    driver = sit(drive, game_around(deal([1000] * 2, button=0)), "1005")
    my_turn(driver)
    driver.press("f")
    my_turn(driver)
    driver.press("c")
    director = driver.scene.director
    assert (director.game.number, director.game.hand.finished, director.settled) == (2, True, False)
    driver.press("l")
    assert driver.scene.viewer.replay.record.number == "1"


def test_continue_returns_to_the_same_turn(drive):
    driver = sit(drive, game_around(deal([1000] * 3, button=1)), "30 f")
    my_turn(driver)
    left = driver.scene.director.game
    choose_in_menu(driver, "Save and go to the lobby")
    driver.app.go(routes.Resume(left.key))
    my_turn(driver)
    assert driver.scene.director.game.hand == left.hand
    assert driver.shows("Call 20")


def test_the_lobby_does_not_tell_a_result_that_continue_will_show(drive):
    lobby = drive(LobbyScene)
    for actions, standing in (("100 c f", "result to come"), ("f f", "stack 100")):
        lobby.services.store.save(game_around(play(deal([100, 500, 500], **LOSING), actions)))
        lobby.app.home()
        lobby.tick()
        assert lobby.shows(f"hand 1 · {standing}")


def test_a_game_that_is_slow_to_read_says_so_and_then_opens(drive):
    held, game = Held(), game_around(deal([1000] * 3, button=0))
    driver = drive(Home, cast=ScriptedCast(), background=held)
    driver.services.store.save(game)
    driver.app.go(routes.Resume(game.key))
    driver.tick(0.2)
    driver.press("escape")
    assert driver.shows("Reading the hands so far")
    held.run()
    driver.tick()
    assert driver.scene.director.game.hand == game.hand


def test_the_table_says_so_while_the_bots_recall_a_game(drive):
    held, hand = Held(), deal([1000] * 3, button=1)
    driver = drive(Home, cast=ScriptedCast(), background=held)
    driver.app.push(TableScene(driver.app, game_around(hand), [play(hand, "f f")]))
    driver.tick()
    assert driver.shows("recalling this game")
    held.run()
    driver.tick()
    assert not driver.shows("recalling this game")


def test_a_result_that_was_not_seen_is_shown_on_return(drive):
    driver = sit(drive, game_around(play(deal([100, 500, 500], **LOSING), "100 c f")))
    assert not driver.scene.view.picture.board
    driver.until(lambda: driver.shows("B wins"), seconds=0.5)


@pytest.mark.parametrize(
    ("actions", "script", "net"),
    [("30 90 f", "", -30), ("1000", "c f", 1010), ("30 c f", "", 40)],
    ids=["facing a bet folds", "an all-in stands", "free cards are taken"],
)
def test_leaving_mid_hand_neither_dodges_nor_causes_a_loss(drive, actions, script, net):
    hand = deal([1000] * 3, holes="AsAd 7c2d KsKd", board="3c8h9dJc4s", button=0)
    driver = sit(drive, game_around(play(hand, actions)), script)
    choose_in_menu(driver, "Cash out")
    driver.click("Leave now")
    driver.until(lambda: scene_name(driver) == "ReviewScene", most=20)
    store = driver.services.store
    assert not store.open_games()
    assert [row.net for row in store.history.page(Filter(), 0, 5)] == [net]


def test_a_plug_in_fault_is_shown_with_its_file_and_line(drive):
    driver = sit(drive, game_around(deal([1000] * 3, button=1)), "!")
    assert driver.shows("mine.py, line 7")


def test_the_menu_stops_the_tournament_clock(drive):
    tournament = Tournament(pace=Pace.TURBO, by_minutes=True)
    driver = sit(drive, game_around(deal([1000] * 3, button=0), tournament=tournament))
    driver.tick(60)
    assert driver.shows("Level 1 · 2:00 left") and driver.shows("Next 8/15")
    driver.press("escape")
    driver.tick(60)
    driver.press("escape")
    assert driver.shows("Level 1 · 2:00 left")


def test_a_player_who_is_out_can_watch_or_skip_to_the_result(drive):
    game = game_around(deal([100, 100, 100], **LOSING), tournament=Tournament(pace=Pace.TURBO))
    driver = sit(drive, game, "c f", speed="instant")
    all_in(driver)
    driver.until(lambda: driver.shows("You finish 3rd"))
    pause(driver)
    driver.click("Watch the rest")
    driver.until(lambda: "Hand 2" in logged(driver))
    pause(driver)
    driver.click("Result")
    driver.tick()
    assert scene_name(driver) == "ResultsScene"
    assert driver.shows("1st") and driver.shows("300")
    assert len(driver.services.store.closed_games()[0].game.finishes) == 3


def test_winning_a_tournament_pays_the_prize(drive):
    hand = deal([100, 100], holes="AsAd 7c2d", board="3c8h9dJc4s", button=0)
    driver = sit(drive, game_around(hand, tournament=Tournament()), speed="instant")
    before = driver.services.store.bankroll().chips
    all_in(driver)
    driver.until(lambda: scene_name(driver) == "ResultsScene")
    assert driver.shows("You win")
    assert driver.services.store.bankroll().chips == before + 200


def test_a_challenge_ends_with_its_result(drive):
    driver = drive(Home, size=(800, 450))
    cast = driver.services.cast
    driver.services.change_settings(speed="instant")
    code = new_challenge(cast, cast.characters()[:1], 2, Stakes(5, 10), 1000)
    driver.app.go(routes.Play(read_challenge(code, cast, "You")))
    for _ in range(100):
        if scene_name(driver) == "TableScene":
            pause(driver)
            driver.press("c")
    assert "Copy result" in driver.controls


def test_practice_plays_one_hand_in_its_own_money_and_saves_nothing(drive):
    practice = Practice("Again", Amounts(100, "USD"), lambda ui, at: ui.text("Done", at.center))
    driver = sit(drive, game_around(deal([1000] * 3, button=0)), "f", practice=practice)
    my_turn(driver)
    assert driver.shows("Call $0.10")
    driver.press("f")
    driver.until(lambda: driver.shows("Done"), seconds=1)
    choose_in_menu(driver, "End practice")
    store = driver.services.store
    assert scene_name(driver) == "Home"
    assert not store.open_games() and not store.closed_games()


def test_the_coach_speaks_only_once_the_turn_has_been_shown(drive):
    driver = sit(drive, game_around(play(deal([1000] * 3, button=1), "30")), "c")
    driver.press("h")
    assert driver.scene.director.sitting.human_to_act
    assert driver.scene.coach.panel.advice is None
    my_turn(driver)
    driver.until(lambda: driver.shows("B’s range"))
    assert driver.shows("22% needed to call")
    driver.press("o")
    assert driver.shows("C’s range")
    driver.press("h")
    assert not driver.shows("needed to call")


def test_the_coach_explains_a_figure_while_it_is_pointed_at(drive):
    driver = sit(drive, game_around(deal((1000, 1000), button=0)), coach=True)
    driver.until(lambda: "Ranges" in driver.controls, seconds=1)
    assert not driver.shows("brighter is likelier")
    driver.hover("Ranges")
    assert driver.shows("brighter is likelier")


def test_the_coachs_hints_leave_the_bet_slider_clear(drive, monkeypatch):
    driver = sit(drive, game_around(deal((1000, 1000), button=0)), coach=True)
    driver.until(lambda: "Ranges" in driver.controls, seconds=1)
    cards = []
    monkeypatch.setattr(sys.modules[hint.__module__], "popover", lambda _, card: cards.append(card))
    for name in ("Sound play", "Share of the pot, and outs", "Ranges"):
        driver.hover(name)
        assert not cards[-1].colliderect(regions(True).console)


def test_the_coachs_grid_turns_from_the_opponents_range_to_ones_own_strategy(drive):
    driver = sit(drive, game_around(deal((1000, 1000), button=1)), "25", coach=True)
    driver.until(lambda: "Next range" in driver.controls, seconds=1)
    driver.press("o")
    assert driver.shows("Your whole strategy")


def test_a_plugins_fault_reaches_its_authors_terminal_too(drive, caplog):
    driver = sit(drive, game_around(deal([1000] * 3, button=1)), "!")
    my_turn(driver)
    assert caplog.messages == ["B failed, and checks or folds: mine.py, line 7: ZeroDivisionError"]


def test_the_coachs_sentence_gives_its_amount_in_the_units_of_the_table(drive):
    hand = deal((1000, 1000), holes="KsKd 7c2d", button=0)
    driver = sit(drive, game_around(hand), coach=True, in_big_blinds=True)
    driver.until(lambda: driver.shows("Worth in BB"), seconds=1)
    assert re.search(
        "Sound play Raise to [0-9.]+ BB Against B Raise to [0-9.]+ BB", " ".join(driver.texts)
    )


def test_a_result_that_was_shown_is_not_shown_again(drive):
    driver = sit(drive, game_around(deal([1000, 1000], button=0)), "f", wait=True)
    my_turn(driver)
    driver.press("r")
    driver.until(lambda: driver.scene.director.waiting)
    [(saved, _)] = driver.services.store.open_games()
    assert state_of(saved).endswith("stack 1,010")
    choose_in_menu(driver, "Save and go to the lobby")
    driver.app.go(routes.Resume(saved.key))
    driver.tick(0.001, times=2)
    assert driver.scene.view.idle and driver.scene.director.waiting
    driver.press("space")
    assert not driver.scene.director.game.told


def test_a_wish_to_leave_shows_during_a_turn_and_can_be_taken_back(drive):
    driver = sit(drive, game_around(deal([1000, 1000], button=0)))
    my_turn(driver)
    driver.scene.exits.leave("Move up")
    driver.tick()
    assert driver.shows("Move up?")
    driver.click("Leave after this hand")
    assert driver.shows("You leave after this hand") and "Call" in driver.controls
    driver.click("Stay")
    assert not driver.scene.director.leaving
