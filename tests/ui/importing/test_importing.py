import pytest

from game.records.filters import Filter
from game.ui.history.scene import HistoryScene
from game.ui.statistics.scene import StatisticsScene
from tests.play.inline import Held
from tests.records.formats.samples import CAP_RUN_TWICE, CASH
from tests.ui.sessions import OMAHA, study, written


def dropping(drive, scene=HistoryScene, **options):
    return study(drive, scene, **options)


def test_dropped_hands_are_kept_apart_and_a_bad_one_is_listed_with_line_and_cause(drive, tmp_path):
    driver = dropping(drive)
    driver.drop(written(tmp_path, f"{CASH}\n{OMAHA}"), tmp_path / "missing.txt")
    assert driver.shows("Added 1 Already there 0 Skipped 1")
    assert driver.shows(f"Hand 2, line {CASH.count(chr(10)) + 2} of hands.txt The game is Omaha")
    assert driver.shows("A file could not be read")
    driver.press("return")
    assert driver.shows("+$1,027.25")
    assert driver.scene.hands.count == 1
    driver.click("Against bots")
    assert driver.scene.hands.count == 3


def test_a_typed_folder_is_searched_and_a_second_import_adds_nothing(drive, tmp_path):
    (tmp_path / "rooms" / "march").mkdir(parents=True)
    written(tmp_path / "rooms" / "march", CASH)
    driver = dropping(drive)
    for counts in ("Added 1 Already there 0", "Added 0 Already there 1"):
        driver.click("Import")
        driver.type(f'"{tmp_path / "rooms"}"')
        driver.press("return")
        assert driver.shows(counts)
        driver.press("escape")


@pytest.mark.parametrize("name", ["x" * 300, "empty folder"])
def test_a_path_that_leads_to_no_hands_is_explained(drive, tmp_path, name):
    (tmp_path / "empty folder").mkdir()
    driver = dropping(drive, hands=())
    driver.drop(tmp_path / name)
    assert driver.shows("Nothing was imported")
    assert len(driver.scene.work.skips) == 1


def test_the_player_says_which_name_is_theirs(drive, tmp_path):
    driver = dropping(drive, StatisticsScene)
    driver.drop(written(tmp_path, CAP_RUN_TWICE))
    driver.choose("Player", "Bo · 1 hand")
    driver.click("Close")
    names = driver.services.store.statistics.names
    assert names(Filter(real=True)) == ["Bo"]
    assert driver.shows("+19.5 bb +€39.01 · 1 hand")
    driver.choose("Player", "Ann · 1 hand")
    assert driver.shows("−20.0 bb")
    assert names(Filter(real=True)) == ["Bo"]
    driver.click("This is me")
    assert names(Filter(real=True)) == ["Ann"]


def test_an_import_shows_its_progress_and_can_be_stopped(drive, tmp_path):
    held = Held()
    driver = dropping(drive, background=held)
    driver.drop(written(tmp_path, CASH))
    assert driver.shows("Importing hands.txt 0%")
    driver.click("Stop")
    held.run()
    driver.tick()
    assert driver.shows("You stopped the import")
    assert driver.services.store.history.count(Filter(real=True)) == 0
