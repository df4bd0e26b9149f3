"""Adding chips at a live table. The player has the button, and 400 of the table's 1,000."""

from game.rules.tournament import Tournament
from tests.rules.positions import deal
from tests.ui.table.scripted import game_around, logged, my_turn, pause, sit

LOSING = {"holes": "7c2d AsAh KsKh", "board": "Ad9h8s4c3d", "button": 0}


def seated(drive, script="", **options):
    game = game_around(deal([400, 1000, 1000], **LOSING), **options)
    driver = sit(drive, game, script, speed="instant")
    my_turn(driver)
    return driver


def next_hand(driver):
    driver.until(lambda: driver.scene.director.game.number == 2)
    return driver.scene.director.game.hand.setup.stacks[0]


def test_chips_are_added_from_the_keyboard_and_paid_for_at_the_next_deal(drive):
    driver = seated(drive, "f")
    driver.press("t")
    assert driver.shows("Add 600")
    driver.press("7")
    driver.type("00")
    driver.press("return")
    assert driver.shows("The most that you can add is 600.")
    driver.press("2")
    driver.type("50")
    driver.press("return")
    assert driver.services.store.bankroll().chips == 9600
    driver.press("f")
    assert (next_hand(driver), driver.services.store.bankroll().chips) == (650, 9350)
    assert "A adds 250" in logged(driver)
    assert driver.shows("Profit 0")


def test_a_request_for_chips_can_be_taken_back(drive):
    driver = seated(drive, "f")
    for answer in ("Add", "Add nothing"):
        driver.click("Add chips")
        driver.click(answer)
    driver.press("f")
    assert next_hand(driver) == 400


def test_automatic_top_up_buys_in_again_without_asking(drive):
    driver = seated(drive)
    driver.press("t")
    driver.click("Top up automatically")
    driver.click("Close")
    pause(driver)
    driver.press("a", "r")
    assert (next_hand(driver), driver.services.store.bankroll().chips) == (400, 9200)


def test_a_tournament_has_no_chips_to_add(drive):
    driver = seated(drive, tournament=Tournament())
    driver.services.change_settings(top_up=True)
    assert "Add chips" not in driver.controls
    driver.press("t", "a", "r")
    driver.until(lambda: driver.shows("You finish 3rd"))
