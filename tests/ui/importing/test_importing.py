import pytest

from game.paths import data_folder
from game.records.filters import Filter
from game.records.formats.reading import read_hands
from game.ui.history.scene import HistoryScene
from game.ui.routes import import_files
from game.ui.statistics.scene import StatisticsScene
from tests.play.inline import Held
from tests.records.formats.samples import CAP_RUN_TWICE, CASH
from tests.ui.sessions import OMAHA, study, written


def dropping(drive, scene=HistoryScene, **options):
    driver = study(drive, scene, **options)
    driver.app.on_drop = import_files
    return driver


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
    assert len(driver.scene.transfer.skips) == 1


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


@pytest.mark.parametrize(("label", "suffix"), [("PHH", ".phhs"), ("PokerStars text", ".txt")])
def test_export_writes_the_listed_hands_says_where_and_overwrites_nothing(drive, label, suffix):
    driver = study(drive, HistoryScene)
    driver.choose("Position", "Small blind")
    paths = []
    for _ in range(2):
        driver.click("Export")
        driver.click(label)
        paths.append(driver.scene.path)
        assert paths[-1].name in "".join(driver.texts)
        driver.press("return")
    assert sorted(paths) == sorted((data_folder() / "exports").glob(f"*{suffix}"))
    assert [hand.record.number for hand in read_hands(paths[0])] == ["1", "3"]


def test_an_export_that_cannot_be_written_says_why(drive):
    driver = study(drive, HistoryScene)
    (data_folder() / "exports").write_text("in the way")
    driver.click("Export")
    driver.click("PHH")
    assert driver.shows("The export failed")
    assert driver.shows("cannot be used")


def test_the_export_folder_is_chosen_remembered_and_opened(drive, tmp_path, monkeypatch):
    opened, folder = [], tmp_path / "Мои руки" / "new"
    monkeypatch.setattr("game.ui.shell.app.open_path", opened.append)
    driver = study(drive, HistoryScene)
    driver.click("Export")
    driver.fill("Folder", str(folder))
    driver.click("PHH")
    driver.click("Open folder")
    assert opened == [folder]
    assert driver.shows("No program for opening folders")
    driver.press("return")
    driver.click("Export")
    driver.click("PHH")
    assert len(list(folder.iterdir())) == 2
    driver.press("return")
    driver.click("Export")
    driver.choose("Places", "The game’s folder")
    driver.click("PHH")
    assert driver.scene.path.parent == data_folder() / "exports"


def test_an_impossible_export_folder_can_be_corrected(drive, tmp_path):
    driver = study(drive, HistoryScene)
    driver.click("Export")
    driver.fill("Folder", str(tmp_path / ("x" * 300)))
    driver.click("PHH")
    assert driver.shows("The export failed")
    driver.click("Try again")
    driver.fill("Folder", str(tmp_path))
    driver.click("PHH")
    assert driver.shows("3 hands exported")


def test_a_place_that_cannot_be_looked_at_is_not_offered(drive, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_desktop_path", lambda: tmp_path / ("x" * 300))
    driver = study(drive, HistoryScene)
    driver.click("Export")
    driver.click("Places")
    assert driver.shows("The game’s folder") and not driver.shows("Desktop")


def test_a_path_that_is_not_text_cannot_be_copied(drive):
    driver = study(drive, HistoryScene)
    driver.app.copy("caf\udce9", "Copied.")
    driver.tick()
    assert driver.shows("The clipboard cannot be used.")
