import re
from dataclasses import replace

import pytest

from game.coach.drills.mistakes import open_mistakes
from game.coach.drills.scores import Score, scores
from game.coach.training.conditions import Conditions
from game.coach.training.exercises import saved_spots
from game.coach.training.scenario import Pot, Scenario, scenario_of
from game.odds.combos import CLASS_NAMES
from game.play.bot import Character
from game.records.codec import write_character
from game.rules.actions import FLOP, TURN
from game.rules.stakes import Limit
from game.ui import routes
from game.ui.lobby.scene import LobbyScene
from game.ui.shared.range_chart import cell_of
from game.ui.table.controls.guard import DOUBLE_CLICK
from game.ui.trainer.menu import SpotsScene
from game.ui.trainer.scene import TrainerScene
from tests.play.inline import Held
from tests.ui.monkey import repeatable
from tests.ui.sessions import KEY, SIZE, WINS_WITH_ACES, study

ACES = Scenario(2, "BTN", depth=5, pot=Pot.UNOPENED, hands="AA")
FOLDS_ACES = ("AhAd 9c4d Kc3h", "", "300 f f", 2)


def train(drive, scenario=ACES, **options):
    driver = study(drive, None, hands=(), **options)
    driver.app.go(routes.Train(scenario))
    driver.tick()
    return driver


def answer(driver, key):
    driver.tick(DOUBLE_CLICK)
    driver.press(key)
    return driver.scene.sitting.verdict


def test_three_clicks_start_the_big_blind_against_a_button_raise(drive):
    driver = drive(LobbyScene, size=SIZE)
    for name in ("Study", "Spot trainer", "Big blind against a button raise"):
        driver.click(name)
    spot = scenario_of(driver.scene.sitting.deal.advice.view)
    assert spot == Scenario(position="BB", rival="BTN", pot=Pot.RAISED)
    assert driver.shows("BTN raises to")
    assert {"Fold", "Call", "Raise to"} <= set(driver.controls)


def test_a_decision_is_graded_at_once_with_its_mix_and_counts_once(drive):
    held = Held()
    driver = train(drive, background=held)
    held.run()
    driver.tick()
    assert not driver.shows("How often")
    advice = driver.scene.sitting.deal.advice
    assert answer(driver, "f").grade.is_fault
    assert driver.shows("One like this will come back")
    for choice in advice.choices:
        assert driver.shows(f"{choice.frequency:.0%}")
    assert driver.shows(f"+{advice.best.value / 100:.2f}")
    driver.press("a", "c")
    assert list(scores(driver.services.store).values()) == [Score(1, 0, 0, 0)]


def test_pointing_at_the_chart_gives_that_hands_mix(drive):
    driver = train(drive)
    driver.hover((1100, 400))
    answer(driver, "a")
    driver.tick(times=3)
    assert driver.shows("Your whole strategy")
    chart = driver.controls["Chart"].rect
    for number, text in ((0, "Raise 100% With AA"), (CLASS_NAMES.index("72o"), "Fold 100%")):
        driver.hover(cell_of(chart, number).center)
        driver.tick(times=2)
        assert driver.shows(text)


def test_the_story_names_a_limp_and_an_all_in(drive):
    assert train(drive, Scenario(2, "BB", depth=5, pot=Pot.RAISED)).shows("BTN is all in for 5")
    assert train(drive, Scenario(2, "BB", pot=Pot.LIMPED)).shows("BTN limps")


def test_a_long_street_is_told_in_brief_and_not_cut_off(drive):
    driver = train(drive, Scenario(2, "BTN", pot=Pot.FOUR_BET, street=FLOP))
    assert any(
        re.fullmatch(r"You [\d.]+, BB [\d.]+, you [\d.]+, BB calls", t) for t in driver.texts
    )


def test_the_builder_keeps_a_hands_table_until_seats_or_stacks_change(drive):
    played = Conditions(Limit.POT, 25, stacks=(500, 900))
    driver = train(drive, replace(ACES, conditions=played))
    assert driver.shows("Pot limit · Ante 0.25 BB · Heads-up · Uneven stacks")
    driver.press("s")
    driver.choose("Game", "Fixed limit")
    assert driver.shows("As in the hand")
    driver.choose("Seats", "3 players")
    assert driver.scene.scenario.conditions == Conditions(Limit.FIXED, 25)


def test_a_key_that_comes_with_the_new_spot_does_not_answer_it(drive):
    driver = train(drive)
    answer(driver, "a")
    driver.press("return", "f")
    assert driver.scene.sitting.verdict is None


def test_a_hand_is_played_to_its_end_one_decision_after_another(drive, monkeypatch):
    monkeypatch.setattr("game.coach.training.sitting.AHEAD", 1)
    # A check is followed by a bet to answer, or else by the river.
    spot = Scenario(2, "BB", depth=5, pot=Pot.LIMPED, street=TURN, facing_bet=False, hands="72o")
    with repeatable(3):
        driver = train(drive, spot)
        scene, lines = driver.scene, []
        while not scene.ending:
            hand = scene.sitting.deal.hand
            assert scene.view.picture.board == hand.board
            lines.append(hand.actions)
            mine = answer(driver, "c")
            driver.press("space")
            driver.until(lambda mine=mine: scene.ending or scene.sitting.verdict is not mine)
    assert len(set(lines)) == len(lines) > 1
    assert all(scene.ending.actions[: len(line)] == line for line in lines)
    assert driver.shows(f"{abs(scene.ending.net(0)) / 100:g} BB.")
    driver.press("return")
    assert driver.shows("Your move")


def test_it_can_go_on_by_itself_but_waits_after_a_fault(drive):
    driver = train(drive)
    driver.choose("When right", "Deal the next spot")
    answer(driver, "a")
    driver.tick(0.25, times=5)
    assert driver.shows("Your move")
    fault = answer(driver, "f")
    driver.tick(0.25, times=8)
    assert driver.scene.sitting.verdict is fault


def test_the_menu_seats_a_character_even_one_of_the_players_own(drive):
    driver = study(drive, SpotsScene, hands=())
    mine = Character("Button", sliders=(("looseness", 0.9),))
    driver.services.store.put("characters", [write_character(mine)])
    driver.scene.enter()
    driver.choose("Against", "Button · Your own")
    driver.click("Big blind against a button raise")
    dealt = driver.scene.sitting.deal
    assert list(filter(None, dealt.characters)) == [mine]
    assert dealt.characters[dealt.hand.setup.positions.button] == mine


def test_a_letter_goes_through_a_menus_names_that_start_with_it(drive):
    driver = study(drive, SpotsScene, hands=())
    driver.click("Against")
    driver.press("p", "p", "#", "return")
    assert driver.shows("Priya · Level 3")


def test_a_spot_is_built_saved_started_and_deleted(drive):
    driver = study(drive, SpotsScene, hands=())
    driver.press("n")
    driver.choose("Your position", "Under the gun")
    driver.choose("Kind of pot", "Raised")
    assert driver.shows("To face a raise, you must act after your opponent.")
    assert not {"Start", "Save"} & set(driver.controls)
    driver.choose("Kind of pot", "Unopened")
    driver.fill("Your hands", "AK,Z")
    assert driver.shows("'Z' is not a hand")
    driver.fill("Your hands", "22-66")
    driver.fill("Name", "Small pairs")
    driver.click("Save")
    mine = Scenario(position="UTG", pot=Pot.UNOPENED, hands="22-66")
    assert saved_spots(driver.services.store) == {"Small pairs": mine}
    driver.click("Back")
    driver.click("Saved spots 0")
    assert {card.rank for card in driver.scene.sitting.deal.advice.view.hole} < set(range(2, 7))
    driver.press("s")
    driver.click("Delete")
    driver.click("Delete")
    assert driver.shows("Spots that you build and save")


def test_mistakes_are_counted_while_other_hands_are_still_being_graded(drive):
    held = Held()
    driver = study(drive, SpotsScene, hands=[FOLDS_ACES] * 4, background=held)
    assert driver.shows("Grading your hands: 4 to go")
    driver.until(lambda: held.run() or driver.scene.mistakes)
    assert driver.shows("Grading your hands")
    driver.until(lambda: held.run() or len(driver.scene.mistakes) == 4)
    assert driver.shows("From hands played or imported")


def test_a_mistake_returns_until_it_is_played_right(drive):
    driver = study(drive, SpotsScene, hands=[FOLDS_ACES, WINS_WITH_ACES])
    driver.until(lambda: driver.scene.mistakes)
    store, cast = driver.services.store, driver.services.cast
    driver.click("Your own mistakes")
    missed = driver.scene.sitting.deal.hand
    answer(driver, "f")
    assert driver.shows("At the table: Fold.")
    assert len(open_mistakes(store, cast)) == 1
    driver.press("l")
    assert driver.scene.viewer.replay.hand == missed
    driver.press("escape", "return")
    assert not answer(driver, "r").grade.is_fault
    driver.press("return")
    assert driver.shows("You played 1 of 2 right")
    assert scores(store)["mistakes"] == Score(2, 1, 1, 1)
    driver.press("return")
    driver.click("Your own mistakes")
    assert driver.shows("No mistakes to put right")


@pytest.mark.parametrize("by_replayer", [False, True])
def test_a_reviewed_decision_can_be_trained(drive, by_replayer):
    driver = study(drive, None, hands=[FOLDS_ACES])
    driver.app.go(routes.Review(KEY))
    driver.until(lambda: "Train this" in driver.controls)
    if by_replayer:
        driver.press("1")
        driver.until(lambda: "Train this" in driver.controls)
    driver.click("Train this")
    assert isinstance(driver.scene, TrainerScene)
    spot = scenario_of(driver.scene.sitting.deal.advice.view)
    assert spot == Scenario(3, "SB", "BTN", pot=Pot.RAISED)


def test_a_spot_that_cannot_be_dealt_says_why_and_offers_a_change(drive):
    driver = train(drive, Scenario(street=FLOP, hands="nothing"))
    assert driver.shows("'nothing' is not a hand")
    driver.press("return")
    assert driver.shows("Build a spot")
