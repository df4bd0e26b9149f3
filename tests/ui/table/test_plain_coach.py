from dataclasses import replace

import pytest

from game.coach.advice.exploits import Exploit
from game.coach.advice.plain_sentences import PLAIN_REASONS
from game.coach.advice.reasons import Reason, Why
from game.coach.advice.wording import label
from tests.rules.positions import deal
from tests.ui.table.scripted import Home, game_around, sit


def advised(drive, holes, button, script=""):
    game = game_around(deal((1000, 1000), button=button, holes=holes))
    driver = sit(drive, game, script, coach=True, plain_coach=True)
    driver.until(lambda: driver.scene.coach.panel.advice, seconds=1)
    driver.tick(times=5)
    return driver, driver.scene.coach.panel.advice


def test_every_reason_has_one_short_sentence_with_no_figures():
    for why in Why:
        text = PLAIN_REASONS[why]
        assert len(text) <= 70 and text.count(".") == 1 and not set(text) & set("{%0123456789")


def test_only_a_newcomer_starts_with_it(drive):
    services = drive(Home).services
    services.welcome()
    assert services.settings.plain_coach
    services.change_settings(plain_coach=False)
    services.welcome()
    assert not services.settings.plain_coach


def test_a_player_with_games_and_no_settings_is_no_newcomer(drive):
    services = drive(Home).services
    services.store.save(game_around(deal((1000, 1000), button=0)))
    services.welcome()
    assert not services.settings.plain_coach


@pytest.mark.parametrize(
    ("holes", "strength", "tenths"), [("KsKh 9c8c", "Very strong", 8), ("7s2h 9c8c", "Weak", 3)]
)
def test_it_tells_the_detailed_panels_story(drive, holes, strength, tenths):
    driver, advice = advised(drive, holes, 1, "25")
    move = label(advice.best.move, str)
    assert driver.shows(f"{move} {PLAIN_REASONS[advice.best.reason.why]}")
    assert driver.shows(f"{strength} Wins about {tenths} in 10 needed to call")
    assert not driver.shows("%")
    driver.click("Show the detail")
    assert driver.shows(f"Sound play {move}") and driver.shows(f"{advice.equity:.0%} of the pot")
    driver.press("m")
    assert driver.shows(strength)


def test_a_habit_that_changes_the_answer_is_told_beside_the_usual_one(drive):
    driver, advice = advised(drive, "KsKh 9c8c", 1, "25")
    habit = Exploit(advice.choices[0].move, 30, Reason(Why.HAS_IT, rival="Gus"))
    driver.scene.coach.panel.advice = replace(advice, exploits=(habit,))
    driver.press("tab")
    assert driver.shows(f"Against most players {label(advice.best.move, str)}")
    assert driver.shows("But against Gus Fold")


def test_first_in_it_ranks_the_cards_and_offers_the_size(drive):
    driver, advice = advised(drive, "AsKs 9c8c", 0)
    assert driver.shows("One of the best starting hands")
    driver.press("a", "s")
    assert driver.texts.count(f"Raise to {advice.best.move.amount}") == 2
