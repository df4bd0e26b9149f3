"""Saving a study, and opening it again."""

import pytest

from game.coach.exploring.saved import Bookmark, open_study, save_study, saved_studies
from game.records.codec import CodecError
from game.records.store import Store
from game.ui.explorer.scene import ExplorerScene, open_charts
from tests.coach.exploring.test_answer import river
from tests.ui.sessions import study


def numbers(driver):
    answer = driver.scene.walk.answer
    return answer.moves, answer.plan.chances.tolist(), answer.plan.values.tolist()


def save(driver, title):
    driver.press("ctrl+s")
    driver.fill("Name", title)
    driver.press("return")


def reopen(driver):
    """From a new screen, by keyboard alone."""
    driver.app.home()
    driver.app.push(open_charts(driver.app))
    driver.tick()
    driver.press("ctrl+s", "tab", "tab", "return")
    driver.tick()


def test_ranges_sizes_and_the_line_come_back_with_the_same_numbers(drive):
    driver = study(drive, ExplorerScene, river(), hands=())
    driver.press("s")
    driver.fill("River SB bets", "40")
    driver.press("return", "2")
    before = numbers(driver)
    save(driver, "Thin river <b>")
    reopen(driver)
    assert numbers(driver) == before
    assert list(saved_studies(driver.services.store)) == ["Thin river <b>"]
    driver.press("ctrl+s")
    assert driver.shows("BB against SB on Qs Js Ts 2d 4c · Pot 14.0 BB, 30 BB behind · Your ranges")
    assert "Replace" in driver.controls


def test_a_table_with_prizes_comes_back_and_can_be_deleted(drive):
    driver = study(drive, open_charts, hands=())
    driver.choose("Seats", "3 seats")
    driver.choose("Antes", "BB ante")
    driver.click("Push or fold")
    driver.press("s")
    driver.fill("SB", "4.5")
    driver.fill("Prizes", "65 35")
    driver.press("return", "2")
    table, before = driver.scene.walk.study.table, numbers(driver)
    save(driver, "Bubble")
    reopen(driver)
    assert (driver.scene.walk.study.table, numbers(driver)) == (table, before)
    assert driver.shows("prizes (65%, 35%)")
    driver.press("ctrl+s", "tab", "tab", "delete")
    driver.click("Delete")
    assert driver.shows("A study keeps")


def test_own_ranges_that_were_never_saved_are_kept_on_leaving(drive):
    driver = study(drive, ExplorerScene, river(), hands=())
    before = numbers(driver)
    for _ in range(2):
        reopen(driver)
        assert numbers(driver) == before
    assert list(saved_studies(driver.services.store)) == ["SB against BB on Qs Js Ts 2d 4c"]


def test_a_second_unsaved_study_leaves_the_first(drive):
    driver = study(drive, None, hands=())
    for seat in (0, 1):
        driver.app.push(ExplorerScene(driver.app, river(), held={seat: 0}))
        driver.app.pop()
    store = driver.services.store
    assert [open_study(store, title).held for title in saved_studies(store)] == [{1: 0}, {0: 0}]


def test_the_name_on_offer_replaces_no_other_study(drive):
    driver = study(drive, None, hands=())
    for _ in range(2):
        driver.app.push(open_charts(driver.app))
        driver.tick()
        driver.press("ctrl+s", "return")
    driver.choose("Depth", "20 BB")
    driver.press("ctrl+s", "return")
    titles = ["UTG first in (3)", "UTG first in (2)", "UTG first in"]
    assert list(saved_studies(driver.services.store)) == titles


@pytest.mark.parametrize(
    "damage", [{"at": 99}, {"board": "Zz"}, {"hand": {}}, {"ranges": {"river": [[0, "AAAA"]]}}]
)
def test_a_damaged_study_costs_only_itself(damage):
    store, bookmark = Store(), Bookmark(river(), river().last, {})
    save_study(store, "Whole", "", bookmark)
    whole = store.get("saved studies")
    store.put("saved studies", whole | {"Damaged": whole["Whole"] | damage, "Lost": 3})
    with pytest.raises(CodecError):
        open_study(store, "Damaged")
    assert open_study(store, "Whole").study.actions == bookmark.study.actions
