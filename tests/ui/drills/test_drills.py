import pytest

from game.coach.drills import Drill
from game.coach.drills.mistakes import open_mistakes
from game.coach.drills.scores import Score, scores
from game.ui.drills.menu import DrillsScene
from tests.ui.sessions import study


def answer(driver, *, right):
    question = driver.scene.quiz.question
    option = next(n for n in range(len(question.options)) if (n in question.right) == right)
    driver.press(str(option + 1))
    return question


def test_the_table_counts_in_chips_as_the_questions_do(drive):
    driver = study(drive, DrillsScene, hands=())
    driver.services.change_settings(in_big_blinds=True)
    driver.press("2")
    assert driver.scene.view.amounts.short(60) == "60"


@pytest.mark.parametrize("drill", Drill)
def test_a_drill_asks_explains_and_asks_again(drive, drill):
    driver = study(drive, DrillsScene, hands=())
    driver.click(drill.title_text)
    first = driver.scene.quiz.question
    assert driver.shows(first.prompt)
    assert not driver.shows(first.explanation)
    driver.click(first.options[first.right[0]])
    assert driver.shows(f"Right {first.explanation}")
    driver.press("return")
    assert driver.scene.quiz.question is not first
    assert driver.scene.view.picture.setup is driver.scene.quiz.question.hand.setup


def test_an_answer_counts_once_and_the_score_and_best_streak_are_kept(drive):
    driver = study(drive, DrillsScene, hands=())
    driver.press("1")
    for right in (True, True, False, True):
        answer(driver, right=right)
        driver.press("1", "2", "space")
    assert driver.shows("Score 3/4 Streak 1 Best streak 2")
    driver.press("escape")
    assert driver.shows("Right 3 of 4")
    assert scores(driver.services.store)[Drill.SHOWDOWN] == Score(4, 3, 1, 2)


@pytest.mark.parametrize("kept", ["text", [[1], "a", [1, "b"]], {"outs": [1, 2]}])
def test_scores_of_another_shape_count_as_none(drive, kept):
    driver = study(drive, None, hands=())
    for key in ("drills", "solved mistakes"):
        driver.services.store.put(key, kept)
    assert scores(driver.services.store) == {}
    assert open_mistakes(driver.services.store, driver.services.cast) == []


def test_a_showdown_asks_nobody_to_act_and_lifts_the_winning_cards_with_the_answer(drive):
    driver = study(drive, DrillsScene, hands=())
    driver.press("1")
    assert not driver.shows("To act")
    answer(driver, right=False)
    assert len(driver.scene.view.picture.best) >= 5
