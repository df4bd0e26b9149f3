from pathlib import Path

import pytest

from game.records.filters import Filter
from game.ui.history.scene import HistoryScene
from game.ui.importing import browser
from game.ui.statistics.scene import StatisticsScene
from tests.play.inline import Held
from tests.records.formats.room_samples import GGPOKER, UNOWNED_LOG
from tests.records.formats.samples import CAP_RUN_TWICE, CASH, TOURNAMENT, phh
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
    assert driver.shows("+19.5 BB +€39.01 · 1 hand")
    driver.choose("Player", "Ann · 1 hand")
    assert driver.shows("−20.0 BB")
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


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A home with one folder, of two files of hands."""
    (tmp_path / "me" / "poker").mkdir(parents=True)
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "me")
    (tmp_path / "me" / "poker" / "cash.txt").write_text(CASH)
    (tmp_path / "me" / "poker" / "sng.txt").write_text(TOURNAMENT)
    return tmp_path / "me" / "poker"


def test_the_browser_picks_files_by_keyboard_and_remembers_its_place(drive, folder):
    driver = dropping(drive)
    driver.click("Import")
    driver.press("return")
    assert driver.shows("Import hands")
    driver.press("shift+tab", "return")
    driver.press("backspace", "return", "space")
    assert driver.shows("Import 1 file")
    driver.click("Import")
    assert driver.shows("Added 1")
    driver.press("escape")
    driver.click("Import")
    assert driver.scene.browser.folder == folder


def test_an_import_is_undone_at_once_or_later(drive, folder):
    driver = dropping(drive)
    driver.drop(folder / "cash.txt")
    driver.press("return")
    driver.drop(folder)
    driver.click("Undo")
    driver.until(lambda: driver.shows("1 hand · click"))
    driver.click("Import")
    driver.click("Past imports")
    driver.click("Past import 0")
    driver.click("Undo")
    driver.click("Undo the import")
    driver.until(lambda: driver.shows("Each import that adds hands"))
    driver.press("escape")
    assert driver.shows("No imported hands yet")


def test_a_friend_needs_a_name_of_their_own_and_gets_no_hand_of_the_players(drive, tmp_path):
    driver = dropping(drive)
    for _ in range(2):
        driver.drop(written(tmp_path, GGPOKER))
    driver.click("Not my hands")
    driver.type("Wes")
    driver.press("return")
    assert driver.shows("A character has that name.")
    driver.fill("Friend", "Wesley")
    driver.press("return")
    driver.until(lambda: driver.shows("1 hand stays yours"))


def test_an_import_is_given_to_a_friend_and_taken_back(drive, tmp_path):
    driver = dropping(drive)
    statistics = driver.services.store.statistics
    driver.drop(written(tmp_path, GGPOKER))
    driver.click("Not my hands")
    driver.type("Di")
    driver.press("return")
    driver.until(lambda: driver.shows("belong to Di"))
    assert (statistics.names(Filter(real=True)), statistics.players()) == ([], [("Di", 1)])
    for label in ("Import", "Past imports", "Past import 0", "Whose hands?", "They are mine"):
        driver.click(label)
    driver.until(lambda: driver.shows("count as yours"))
    assert statistics.names(Filter(real=True)) == ["Hero"]


def test_hands_written_to_a_watched_folder_arrive_in_the_open_list(drive, folder):
    driver = dropping(drive)
    driver.click("Import")
    driver.click("File 0")
    driver.click("Watch this folder")
    assert driver.shows("Watching poker Added 2")
    driver.press("return")
    (folder / "cash.txt").write_text(CASH + CASH.replace("#501", "#509"))
    driver.until(lambda: driver.scene.hands.count == 3)
    folder.rename(folder.with_name("moved"))
    driver.until(lambda: driver.shows("Not watching for hands"))
    driver.click("Import")
    driver.click("Stop watching")
    assert driver.services.store.get("watched folder") is None


def test_the_question_offers_only_the_people_in_those_hands(drive, tmp_path):
    driver = dropping(drive)
    driver.drop(written(tmp_path, CASH))
    assert not driver.shows("Which player")
    driver.drop(written(tmp_path, phh(players=["Di", "Ed", "Flo"])))
    driver.click("Player")
    assert sorted(name for name, _ in driver.scene.options) == ["Di", "Ed", "Flo"]


def test_a_log_that_does_not_show_its_owner_asks_and_gives_them_their_cards(drive, tmp_path):
    driver = dropping(drive, hands=())
    (tmp_path / "log.csv").write_text(UNOWNED_LOG, "utf-8")
    driver.drop(tmp_path / "log.csv")
    store = driver.services.store
    assert driver.shows("Which player are you?")
    assert not store.statistics.report(Filter(real=True)).overall.hands
    driver.choose("Player", "Cy · 1 hand")
    [record] = store.history.records()
    assert (record.hero, len(store.history.imports.past())) == (2, 1)


def test_no_frame_waits_for_a_disk(monkeypatch):
    asked = []
    monkeypatch.setattr(browser, "isdir", asked.append)
    browser.Browser(Held(), Path.home() / "gone", print).follow(Path.home() / "typed")
    assert not asked
