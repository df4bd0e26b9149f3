from dataclasses import replace

from game.rules.house import HouseRules, Straddle
from game.rules.rake import Rake
from game.ui.custom_table.scene import CustomTableScene


def test_a_late_stage_can_be_set_up_and_is_remembered(drive):
    first = drive(CustomTableScene)
    first.click("Tournament")
    first.click("Pot limit")
    first.wheel("Start at", 4)
    first.wheel("Seats", -3)
    first.fill("Stack 2", "4,000")
    first.choose("Seat 3", "Gus · Level 2")
    again = drive(CustomTableScene)
    again.click("Deal me in")
    game = again.services.store.open_games()[0].game
    assert (game.level, game.config.stakes.limit) == (5, "pot")
    assert (game.config.stacks, game.config.names[2]) == ((1000, 4000, 1000), "Gus")


def test_a_mistake_is_explained_and_stops_the_deal_until_it_is_mended(drive):
    driver = drive(CustomTableScene)
    driver.fill("Small blind", "50")
    assert driver.shows("The small blind cannot be more than the big blind.")
    assert "Deal me in" not in driver.controls
    driver.fill("Big blind", "100")
    assert driver.shows("you start with 10 big blinds")
    assert "Deal me in" in driver.controls


def test_tab_goes_on_from_a_field_that_enter_closed(drive):
    driver = drive(CustomTableScene)
    driver.fill("Small blind", "2")
    driver.press("return", "tab")
    assert driver.app.ui.focused == "Big blind"


def test_one_stack_and_one_opponent_for_every_seat(drive):
    driver = drive(CustomTableScene)
    driver.fill("Stack 1", "300")
    driver.click("Give everyone my stack")
    driver.choose("Set every opponent", "Marge · Level 1")
    driver.click("Deal me in")
    config = driver.services.store.open_games()[0].game.config
    assert set(config.stacks) == {300}
    assert config.names[1:3] == ("Marge", "Marge 2")


def test_house_rules_are_remembered_and_a_tournament_drops_the_rake(drive):
    first = drive(CustomTableScene)
    first.click("House rules")
    first.click("By choice")
    first.choose("Bomb pots", "Every 8 hands")
    first.click("Run it twice")
    first.choose("Rake", "4.5%")
    assert first.shows("4.5% of each pot that sees a flop, and never more than 30")
    again = drive(CustomTableScene)
    assert again.shows("Straddles · Bomb pots · Run it twice · 4.5% rake")
    table, bots = again.scene.table, again.services.cast.characters()[:5]
    config = table.config("You", bots)
    assert config.house == HouseRules(Straddle.OPTIONAL, 8, 3, run_it_twice=True)
    assert config.stakes.rake == Rake(0.045, 30)
    assert not replace(table, is_tournament=True).config("You", bots).stakes.rake
    assert replace(table, forced="antes").config("You", bots).house.straddle is Straddle.NEVER
