"""The player's controls at a live table. Seat 0 is theirs, and the button unless said."""

import pygame
import pytest

from game.coach.grades.review import decisions
from game.rules.stakes import Limit, Stakes
from tests.play.inline import Held
from tests.rules.positions import deal, play
from tests.ui.table.scripted import game_around, my_actions, my_turn, pause, sit


def first_to_act(drive, script="", stakes=None, **settings):
    hand = deal([1000] * 3, stakes or Stakes(5, 10), button=0)
    driver = sit(drive, game_around(hand), script, **settings)
    my_turn(driver)
    return driver


def waiting_behind(drive, script):
    """The player is in the big blind, with two bots to act first."""
    driver = sit(drive, game_around(deal([1000] * 3, button=1)), script, speed="relaxed")
    driver.until(lambda: "Call early" in driver.controls)
    return driver


def test_every_way_to_size_a_raise_puts_the_amount_on_the_button(drive):
    driver = first_to_act(drive)
    assert driver.shows("Call 10")
    steps = [
        (lambda: driver.click("3×"), "Raise to 30"),
        (lambda: driver.press("up", "right", "down"), "Raise to 40"),
        (lambda: driver.wheel((640, 300), 2), "Raise to 60"),
        (lambda: driver.wheel("Size", -1), "Raise to 50"),
        (lambda: driver.wheel((640, 300), -1, flipped=True), "Raise to 60"),
        (lambda: driver.wheel("Size", 1, flipped=True), "Raise to 50"),
        (lambda: driver.press("page down"), "Raise to 35"),
        (lambda: driver.drag("Size", (1279, 630)), "All in 1,000"),
        (lambda: (driver.press("7"), driver.type("7")), "Raise to 77"),
    ]
    for change, label in steps:
        change()
        assert driver.shows(label)
    driver.press("return")
    assert my_actions(driver) == ["raise to 77"]


def test_amounts_can_be_shown_and_typed_in_big_blinds(drive):
    driver = first_to_act(drive)
    driver.press("b")
    assert driver.shows("Call 1 BB")
    driver.fill("Amount", "3.5")
    driver.press("r")
    assert my_actions(driver) == ["raise to 35"]


def test_an_illegal_typed_amount_is_explained_and_not_played(drive):
    driver = first_to_act(drive)
    driver.fill("Amount", "5000")
    driver.press("return")
    assert not my_actions(driver)
    assert driver.shows("The most you can make it is 1,000.")


def test_fixed_limit_has_no_slider(drive):
    driver = first_to_act(drive, stakes=Stakes(5, 10, Limit.FIXED))
    assert not {"Size", "Amount", "Pot"} & set(driver.controls)
    driver.press("up", "5", "r")
    assert my_actions(driver) == ["raise to 20"]


def test_facing_an_all_in_there_is_no_raise_and_the_buttons_stay_put(drive):
    driver = first_to_act(drive, "1000 f")
    places = [driver.controls[name].rect for name in ("Fold", "Call")]
    driver.click("Call")
    my_turn(driver)
    assert "Raise" not in driver.controls
    assert driver.shows("Call all in 990")
    assert [driver.controls[name].rect for name in ("Fold", "Call")] == places


def test_a_double_click_does_not_answer_the_next_turn(drive):
    driver = first_to_act(drive, speed="instant")
    call = driver.controls["Call"].rect.center
    driver.click(call)
    driver.tick(0.1)
    assert "Call" in driver.controls, "the next turn is already here"
    driver.click(call)
    assert my_actions(driver) == ["call"]


def test_folding_when_checking_is_free_asks_first(drive):
    driver = sit(drive, game_around(play(deal([1000] * 3, button=1), "c c")))
    my_turn(driver)
    driver.press("f", "f")
    assert driver.shows("Checking is free")
    assert not my_actions(driver)
    pause(driver)
    driver.press("f")
    assert my_actions(driver) == ["fold"]


def test_a_preselected_check_is_played_in_turn(drive):
    driver = waiting_behind(drive, "c c")
    driver.click("Call early")
    driver.until(lambda: my_actions(driver))
    assert my_actions(driver) == ["call"]


def test_a_raise_cancels_a_preselected_call(drive):
    driver = waiting_behind(drive, "30 90")
    driver.until(lambda: driver.shows("Call 20"), seconds=0.1)
    pause(driver)
    driver.press("c")
    assert driver.scene.director.preselected
    my_turn(driver)
    assert driver.shows("Call 80")
    assert not my_actions(driver)


def test_check_or_fold_folds_to_a_raise(drive):
    driver = waiting_behind(drive, "30 c")
    driver.press("f")
    driver.until(lambda: my_actions(driver))
    assert my_actions(driver) == ["fold"]


def test_a_press_meant_for_a_check_does_not_call_a_raise_that_just_came(drive):
    driver = waiting_behind(drive, "c 400")
    driver.until(lambda: "Call" in driver.controls, seconds=0.1)
    driver.press("c")
    assert not my_actions(driver)


def test_after_folding_one_key_skips_to_the_next_hand(drive):
    driver = first_to_act(drive)
    driver.press("f", "space")
    driver.tick(times=2)
    assert driver.scene.director.game.number == 2


def test_no_early_choice_is_offered_for_the_turn_just_answered(drive):
    driver = first_to_act(drive, speed="relaxed")
    driver.press("c")
    assert not {"Fold early", "Call early"} & set(driver.controls)
    driver.until(lambda: driver.scene.view.picture.pots, seconds=0.1)
    assert not driver.scene.view.picture.board and "Fold early" not in driver.controls


def test_a_size_from_the_coach_goes_on_the_button_and_is_not_played(drive):
    driver = sit(drive, game_around(play(deal([1000] * 2, button=1), "c c")), coach=True)
    my_turn(driver)
    driver.tick(times=6)
    best, *_, last = (name for name in driver.controls if name.startswith("Size "))
    for choose, name in ((lambda: driver.click(last), last), (lambda: driver.press("s"), best)):
        driver.press("a")
        choose()
        assert driver.shows(f"Bet {name.removeprefix('Size ')} R")
    assert my_actions(driver) == ["call"]


def test_digits_typed_within_one_frame_all_count(drive):
    driver = first_to_act(drive)
    for key in (pygame.K_1, pygame.K_2, pygame.K_0):
        driver.post(pygame.KEYDOWN, key=key, mod=0)
        driver.post(pygame.KEYUP, key=key, mod=0)
    driver.tick()
    driver.press("5")
    driver.type("5")
    assert driver.shows("1205")


@pytest.mark.parametrize(
    ("speed", "heard"),
    [("normal", ["chips", "fold", "fold", "gather", "win"]), ("instant", ["chips", "win"])],
)
def test_each_action_is_heard_unless_they_come_all_at_once(drive, speed, heard):
    driver, played = first_to_act(drive, "f f", speed=speed), []
    driver.services.sounds.play = played.append
    driver.scene.director.sitting._background = held = Held()
    driver.press("r")
    driver.until(lambda: held.run() or "win" in played, seconds=0.04)
    assert played == heard


def test_a_late_click_on_next_hand_does_not_raise_in_that_hand(drive):
    driver = first_to_act(drive, "f", speed="instant")
    driver.press("f")
    driver.until(lambda: "Next hand" in driver.controls, seconds=0.05)
    place = driver.controls["Next hand"].rect.center
    pause(driver)
    driver.until(lambda: "Raise" in driver.controls, seconds=0.05)
    driver.click(place)
    assert not my_actions(driver)
    pause(driver)
    driver.click(place)
    assert not my_actions(driver)
    pause(driver)
    driver.click(place)
    assert my_actions(driver)


@pytest.mark.parametrize(
    "keys",
    [(pygame.K_2, pygame.K_0), (ord("é"), ord("à")), (ord("ě"), ord("é"))],
    ids=["French, as SDL mends it", "French", "Czech"],
)
def test_a_bet_can_be_typed_where_digits_need_shift(drive, keys):
    driver = first_to_act(drive)
    for key, scancode in zip(keys, (pygame.KSCAN_2, pygame.KSCAN_0), strict=True):
        driver.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=pygame.KMOD_LSHIFT)
        driver.post(pygame.KEYUP, key=key, scancode=scancode, mod=pygame.KMOD_LSHIFT)
        driver.tick()
    driver.type("0")
    driver.press("return")
    assert my_actions(driver) == ["raise to 20"]


def second_half_of_a_double_click(driver, place):
    at = {"pos": driver.pixel(place), "button": pygame.BUTTON_LEFT, "clicks": 2}
    driver.post(pygame.MOUSEBUTTONDOWN, **at)
    driver.post(pygame.MOUSEBUTTONUP, **at)
    driver.tick()


@pytest.mark.parametrize("lands_on", ["Next hand", "Raise"], ids=["in time", "just too late"])
def test_a_slow_double_click_on_next_hand_does_not_raise_in_the_new_hand(drive, lands_on):
    driver = first_to_act(drive, "f", speed="instant")
    driver.press("f")
    driver.until(lambda: "Next hand" in driver.controls, seconds=0.05)
    place = driver.controls["Next hand"].rect.center
    driver.until(lambda: lands_on in driver.controls, seconds=0.05)
    driver.click(place)
    my_turn(driver)
    pause(driver)
    second_half_of_a_double_click(driver, place)
    assert (driver.scene.director.game.number, my_actions(driver)) == (2, [])
    driver.click(place)
    assert my_actions(driver)


def test_a_slow_double_click_answers_one_turn_but_may_begin_on_a_preset(drive):
    driver = first_to_act(drive, speed="instant")
    driver.click("Pot")
    second_half_of_a_double_click(driver, "Raise")
    my_turn(driver)
    second_half_of_a_double_click(driver, "Raise")
    assert my_actions(driver) == ["raise to 35"]


def test_presets_are_set_from_the_keyboard_and_offered_at_once(drive):
    driver = first_to_act(drive)
    driver.press("escape")
    driver.click("Bet presets")
    driver.press("tab", "return", "up", "up", "up", "return", "escape")
    assert driver.services.settings.opens == (2.2, 3)
    driver.press("page down")
    assert "2.2×" in driver.controls and driver.shows("Raise to 22")
    driver.press("escape")
    driver.click("Bet presets")
    driver.click("Usual sizes")
    assert driver.services.settings.opens == (2.5, 3)


def test_a_decision_is_coached_if_the_coach_showed_at_any_time_in_it(drive):
    driver = first_to_act(drive, speed="instant")
    driver.press("h", "h", "c")
    my_turn(driver)
    driver.press("c")
    game = driver.scene.director.game
    assert (len(my_actions(driver)), game.coached, game.absent) == (2, {0}, set())


def test_what_is_played_for_a_player_who_left_is_marked(drive):
    driver = first_to_act(drive, speed="instant", coach=True)
    driver.press("c")
    my_turn(driver)
    driver.press("escape")
    driver.click("Cash out")
    driver.click("Leave now")
    driver.until(lambda: list(driver.services.store.history.records()))
    (record,) = driver.services.store.history.records()
    assert record.absent == {5, 8, 11}
    assert len(list(decisions(record, 0))) == 1


def test_seats_carry_their_positions_unless_that_is_turned_off(drive):
    driver = first_to_act(drive)
    assert {"BTN", "SB", "BB"} <= set(driver.texts)
    driver.services.change_settings(positions=False)
    driver.press("tab")
    assert not {"BTN", "SB", "BB"} & set(driver.texts)


@pytest.mark.parametrize("correction", ["r", "up", "a", "b"])
def test_typing_replaces_an_amount_that_the_table_wrote(drive, correction):
    driver = first_to_act(drive, "30 f")
    driver.press("2", correction)
    pause(driver)
    driver.type("9" if correction == "b" else "90")
    driver.press("r")
    assert my_actions(driver) == ["raise to 90"]


def test_an_amount_typed_again_after_a_dropped_raise_is_not_added_to_the_first(drive):
    driver = first_to_act(drive, "30 f")
    driver.scene.console._guard.shut()
    driver.press("9", "0", "r")
    assert my_actions(driver) == []
    pause(driver)
    driver.type("90")
    driver.press("r")
    assert my_actions(driver) == ["raise to 90"]


def test_the_whole_log_follows_the_unit(drive):
    driver = first_to_act(drive)
    driver.press("b")
    assert driver.shows("the big blind, 1 BB")
    driver.press("b")
    assert driver.shows("the big blind, 10")
