import pytest

from game.paths import data_folder
from game.records.formats.reading import read_hands
from game.ui.history.scene import HistoryScene
from tests.ui.sessions import study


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
