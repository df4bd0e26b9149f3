import pytest

from game.coach.grades.occasions import Occasion
from game.records.filters import Filter, Picked
from game.records.hand_list import PAGE
from game.rules.actions import Kind
from game.ui import routes
from game.ui.history.filters import starting_hands
from game.ui.history.scene import HistoryScene
from game.ui.replayer.scene import ReplayerScene
from tests.play.inline import Held
from tests.ui.sessions import FOLDS_A_ROYAL, FOLDS_RAGS, study


def listed(driver):
    driver.tick()
    return [text for text in driver.texts if text.startswith("#")]


def test_a_newcomer_is_told_what_to_do(drive):
    driver = study(drive, HistoryScene, hands=())
    assert driver.shows("No hands yet")
    assert "Export" not in driver.controls
    driver.click("Imported")
    assert driver.shows("Drop your card room’s hand histories on this window")


def test_the_filters_narrow_the_list_and_can_be_cleared(drive):
    driver = study(drive, HistoryScene)
    assert listed(driver) == ["#3", "#2", "#1"]
    driver.choose("Order", "Biggest losses")
    assert listed(driver) == ["#1", "#2", "#3"]
    driver.choose("Position", "Small blind")
    assert listed(driver) == ["#1", "#3"]
    driver.fill("Cards", "QQ+")
    assert listed(driver) == ["#3"]
    driver.choose("Result", "Lost")
    assert driver.shows("No hand matches")
    driver.click("Clear filters")
    assert len(listed(driver)) == 3
    driver.choose("Game", "Tournaments")
    assert listed(driver) == []


def test_cards_that_make_no_sense_are_explained_and_the_list_stays(drive):
    driver = study(drive, HistoryScene)
    driver.fill("Cards", "ZZ")
    assert len(listed(driver)) == 3
    assert driver.shows("'ZZ'")


@pytest.mark.parametrize(
    ("text", "classes"), [(" ", None), ("AK", ("AKs", "AKo")), ("7h7d, a5s", ("A5s", "77"))]
)
def test_typed_cards_name_starting_hands(text, classes):
    assert starting_hands(text) == classes


def test_hands_in_view_are_graded_and_can_then_be_filtered_by_grade(drive):
    driver = study(drive, HistoryScene)
    driver.until(lambda: not driver.shows("not graded yet"))
    driver.choose("Grade", "Mistake or worse")
    assert "#1" in listed(driver)
    assert "#2" not in listed(driver)


def test_hands_out_of_view_are_graded_only_when_asked(drive):
    driver = study(drive, HistoryScene, hands=[FOLDS_RAGS] * 15)
    driver.tick(times=20)
    assert driver.shows("3 hands not graded yet")
    driver.click("Grade all")
    driver.until(lambda: not driver.scene.backlog.ungraded)
    assert driver.services.store.history.count(Filter(grade=0)) == 15


def test_a_long_list_is_read_a_page_at_a_time_off_the_render_thread(drive):
    held = Held()
    driver = study(drive, HistoryScene, hands=[FOLDS_RAGS] * (PAGE + 30), background=held)
    assert listed(driver) == []
    held.run()
    assert listed(driver)[0] == f"#{PAGE + 30}"
    held.jobs.clear()  # Their grades are beside the point.
    driver.press("end")
    assert listed(driver) == []
    held.run()
    assert listed(driver)[-1] == "#1"


def test_the_keyboard_opens_a_hand_and_the_list_follows_the_replayer(drive):
    driver = study(drive, HistoryScene)
    driver.press("down", "return")
    assert isinstance(driver.scene, ReplayerScene)
    assert driver.shows("Hand 2")
    driver.press("page down", "escape", "return")
    assert driver.shows("Hand 1")


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.choose("Order", "Biggest losses"),
        lambda driver: driver.choose("Result", "Won"),
        lambda driver: (driver.click("Hand 0"), driver.press("escape")),
    ],
    ids=["sort", "filter", "replay"],
)
def test_grade_all_goes_on_whatever_else_is_done(drive, interrupt):
    held = Held()
    driver = study(drive, HistoryScene, hands=[FOLDS_RAGS] * 15, background=held)
    driver.until(lambda: held.run() or "Grade all" in driver.controls)
    driver.click("Grade all")
    interrupt(driver)
    assert "Stop" in driver.controls
    driver.until(lambda: held.run() or "Stop" not in driver.controls)
    assert driver.services.store.history.count(Filter(grade=0)) == 15


@pytest.mark.parametrize(
    ("menu", "option", "position"),
    [("Order", "Costliest errors", 9), ("Grade", "Blunder", 9), ("Order", "Oldest first", 0)],
)
def test_a_hand_listed_for_its_error_opens_at_that_error(drive, menu, option, position):
    driver = study(drive, HistoryScene, hands=[FOLDS_A_ROYAL])
    driver.until(lambda: not driver.shows("not graded yet"))
    driver.choose(menu, option)
    driver.tick()
    driver.click("Hand 0")
    assert driver.scene.viewer.replay.position == position


def test_the_replayers_coach_leaves_the_tables_alone(drive):
    driver = study(drive, HistoryScene, hands=[FOLDS_RAGS])
    driver.services.change_settings(coach=True)
    driver.click("Hand 0")
    for shown in (True, False):
        driver.press("h")
        assert (driver.shows("Moves"), driver.services.settings.coach) == (not shown, True)


def test_more_filters_are_set_on_a_sheet_and_named_under_the_list(drive):
    driver = study(drive, HistoryScene)
    driver.press("f")
    driver.choose("Role", "As the raiser")
    driver.choose("Street", "Saw the river")
    driver.fill("From", "last week")
    assert driver.shows("Write a date as")
    driver.click("Done")
    assert listed(driver) == ["#1"]
    assert driver.shows("1 hand · As the raiser · Saw the river")
    driver.press("f")
    driver.click("Clear")
    driver.press("escape")
    assert len(listed(driver)) == 3


def test_a_hand_and_an_opponent_are_tagged_in_the_replayer(drive):
    driver = study(drive, HistoryScene)
    driver.press("down", "return", "n")
    driver.type("Too tight?")
    driver.fill("New tag", "Ask Bo")
    driver.press("return")
    driver.click("About")
    driver.press("down", "return")
    driver.click("Tag Loose")
    driver.press("escape", "escape")
    assert driver.shows("Ask Bo · Too tight?")
    for tag, hands in (("Ask Bo", ["#2"]), ("Loose", ["#3", "#2", "#1"])):
        driver.press("f")
        driver.choose("Tag", tag)
        driver.click("Done")
        assert listed(driver) == hands


@pytest.mark.parametrize(("move", "position"), [(Kind.RAISE, 1), (Kind.CALL, 9)])
def test_a_hand_listed_for_a_leak_opens_at_that_move_if_it_is_there(drive, move, position):
    driver = study(drive, None, hands=[FOLDS_A_ROYAL])
    (row,) = driver.services.store.history.page(Filter(), 0, 1)
    picked = Picked("A leak", (row.id,), (Occasion.FIRST_IN.value,), move)
    driver.app.go(routes.History(chosen=Filter(picked=picked), order="costliest"))
    driver.until(lambda: driver.shows("Blunder"))
    driver.click("Hand 0")
    assert driver.scene.viewer.replay.position == position


def test_a_note_is_written_from_the_list(drive):
    driver = study(drive, HistoryScene)
    driver.press("down", "n")
    driver.click("Tag Cooler")
    driver.press("escape")
    assert [row.tags for row in map(driver.scene.hands.peek, range(3))] == [(), ("Cooler",), ()]
