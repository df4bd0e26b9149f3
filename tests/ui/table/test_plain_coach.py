from dataclasses import replace

import pytest

from game.coach.advice.advice import Answer
from game.coach.advice.reasons import Reason, Why
from game.coach.advice.wording import label, sentence
from game.play.rehearsal import rehearse
from game.rules.stakes import Stakes
from game.ui.table.coach import live
from tests.rules.positions import deal, play
from tests.ui.table.scripted import Home, game_around, my_turn, sit


def advised(drive, holes, button, script=""):
    game = game_around(deal((1000, 1000), button=button, holes=holes))
    driver = sit(drive, game, script, coach=True, plain_coach=True)
    driver.until(lambda: driver.scene.coach.panel.advice, seconds=1)
    driver.tick(times=5)
    return driver, driver.scene.coach.panel.advice


def test_every_reason_has_one_short_sentence_with_no_figures():
    for why in set(Why) - {Why.BAD_BLUFF, Why.BAD_RERAISE, Why.ONLY_BETTER_CALL}:  # Objections
        text = sentence(Reason(why, name="Gus"), plain=True)
        assert len(text) <= 80 and text.count(".") == 1 and not set(text) & set("{%0123456789")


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
    ("holes", "strength", "tenths"), [("KsKh 9c8c", "Very strong", 8), ("3s2h 9c8c", "Weak", 3)]
)
def test_it_tells_the_detailed_panels_story(drive, holes, strength, tenths):
    driver, advice = advised(drive, holes, 1, "25")
    move = label(advice.best.move, str)
    assert driver.shows(f"{move} {sentence(advice.reason, plain=True)}")
    assert driver.shows(f"{strength} Wins about {tenths} in 10")
    assert not driver.shows("%")
    driver.click("Show the detail")
    assert driver.shows(f"Sound play {move}") and driver.shows(f"{advice.equity:.0%} of the pot")
    driver.press("m")
    assert driver.shows(strength)


def test_the_answer_to_a_habit_is_given_alone_and_beside_sound_play_in_detail(drive):
    driver, advice = advised(drive, "KsKh 9c8c", 1, "25")
    losses = {advice.best.action: 30}
    answer = Answer(advice.choices[0].move, Reason(Why.HAS_IT, name="Gus"), "Gus", losses)
    driver.scene.coach.panel.advice = replace(advice, answer=answer)
    driver.press("tab")
    assert driver.shows("My advice Fold When Gus plays this way")
    driver.press("m")
    assert driver.shows(f"Sound play {label(advice.best.move, str)} Against Gus Fold")
    assert driver.shows("Adapting wins 30 more.")


def test_the_bet_button_is_set_to_the_advice_until_the_player_sets_it(drive):
    driver, advice = advised(drive, "KsKh 9c8c", 1, "27")
    assert driver.texts.count(label(advice.move, str)) == 2
    driver.press("a")
    driver.tick(times=3)
    assert driver.shows("All in 1,000")
    driver.press("s")
    assert driver.texts.count(label(advice.move, str)) == 2


def test_the_next_hand_is_solved_while_the_player_thinks_of_folding(drive, monkeypatch):
    asked = []
    monkeypatch.setattr(live, "rehearse", rehearse)
    monkeypatch.setattr(live, "advise", lambda view, *_: asked.append(view))
    driver = sit(drive, game_around(deal((1000, 1000), button=1)), "25", coach=True)
    my_turn(driver)
    assert len(asked) == 2
    driver.click("Fold")
    my_turn(driver)
    assert asked[2] == asked[1] != asked[0]


def test_the_bar_says_how_many_share_the_pot_and_small_stakes_are_weighed_in_tenths(drive):
    hand = play(deal([200] * 3, Stakes(1, 2), button=1, holes="AsKs"), "c c")
    driver = sit(drive, game_around(hand), coach=True, plain_coach=True)
    driver.until(lambda: driver.shows("With 3 players in, an average hand wins 1 in 3."))
    driver.press("m")
    assert driver.shows(f"{round(driver.scene.coach.panel.advice.best.value, 1):+g}")
