import shutil
from pathlib import Path

import pytest

from game.coach.course.lessons import lessons
from game.records.store.store import FILE_NAME
from game.ui import routes
from game.ui.career.scene import CareerScene
from game.ui.course import panel
from game.ui.lobby.scene import LobbyScene
from game.ui.shared.course_progress import CourseProgress
from tests.ui.course.taking import take_step, wait

SMALL = (800, 450)
RELEASED = Path(__file__).parents[2] / "records" / "store" / "format-1.sqlite"


def lesson(drive, key, steps=0):
    driver = drive(LobbyScene, size=SMALL)
    driver.app.go(routes.Lesson(key))
    for _ in range(steps):
        take_step(driver)
    wait(driver)
    return driver


def test_the_whole_course_can_be_taken_from_the_keyboard(drive):
    driver = drive(LobbyScene, size=SMALL)
    with driver.app.ui.faded(0):
        for each in lessons():
            driver.press("return")
            assert driver.scene.lesson is each
            for _ in each.steps:
                take_step(driver)
            assert driver.scene.walk.finished
            wait(driver)
    assert not CourseProgress.of(driver.services).left
    assert driver.services.settings.coach
    assert driver.services.store.bankroll().chips == 10_000


def test_no_remark_covers_the_words_of_its_step(drive):
    ui = drive(LobbyScene, size=SMALL).app.ui
    for step in (step for each in lessons() for step in each.steps):
        task = step.task
        remarks = [*task.wrong.values(), *task.fine.values()] if task else []
        remarks += [step.quiz.wrong] if step.quiz else []
        room = min([panel.BUTTON.top, *(panel.note_box(ui, "Title", r).top for r in remarks)])
        assert panel.step_bottom(ui, step) <= room, step.title


def test_a_wrong_move_is_explained_and_can_be_put_right(drive):
    driver = lesson(drive, "your-moves")
    driver.click("Call")
    assert driver.shows("Not quite") and driver.shows("seldom make the best hand")
    take_step(driver)
    wait(driver)
    assert driver.shows("Right") and driver.shows("Folding is free")


def test_a_wild_size_is_set_back(drive):
    driver = lesson(drive, "value")
    driver.press("a", "r")
    assert driver.shows("Between 17 and 75") and driver.shows("Bet 25")


def test_lessons_speak_of_chips_whatever_the_settings(drive):
    driver = drive(LobbyScene, size=SMALL)
    driver.services.change_settings(in_big_blinds=True, positions=False)
    driver.app.go(routes.Lesson("position"))
    wait(driver)
    assert "1,000" in driver.texts and "BTN" in driver.texts


def test_a_window_that_is_never_closed_has_kept_the_step_and_the_bet(drive):
    first = lesson(drive, "value")
    first.press("up", "r")
    hand = first.scene.walk.hand
    again = drive(LobbyScene, size=SMALL)
    again.click("Continue the lesson")
    assert again.shows("Keep going")
    assert again.scene.walk.hand == hand and hand.paid[0] == 25 + 35


@pytest.mark.parametrize("place", [[], [-3], [999, 1, -1], [2, 10**30]])
def test_a_place_that_the_lesson_lacks_opens_a_step_that_it_has(drive, place):
    driver = drive(LobbyScene, size=SMALL)
    driver.services.store.put("course", {"places": {"value": place, "gone": [4]}, "done": 7})
    driver.app.go(routes.Course())
    driver.tick()
    driver.click("Betting for value")
    take_step(driver)
    assert driver.scene.walk.index > 0


def test_a_released_store_keeps_its_guided_hand_and_its_detailed_coach(drive, home):
    home.mkdir()
    shutil.copy(RELEASED, home / FILE_NAME)
    driver = drive(LobbyScene, size=SMALL)
    driver.services.welcome()
    assert not driver.services.settings.plain_coach
    assert driver.shows("1 of 11 lessons done")


def test_the_first_lesson_ends_with_a_way_to_a_real_game(drive):
    driver = lesson(drive, lessons()[0].key, len(lessons()[0].steps))
    driver.click("Play a real game")
    assert any(isinstance(scene, CareerScene) for scene in driver.app.scenes)


def test_the_winner_of_a_side_pot_is_not_dimmed_with_the_losers(drive):
    picture = lesson(drive, "all-in", 3).scene.view.picture
    lit = [not any(map(picture.dims, place.cards)) for place in picture.places]
    assert lit == [True, True, False]


def test_skipping_the_course_ends_the_plain_coach(drive):
    driver = drive(LobbyScene, size=SMALL)
    driver.services.welcome()
    driver.click("Skip the course")
    assert not driver.services.settings.plain_coach
