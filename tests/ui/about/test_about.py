import shutil
from pathlib import Path

import pytest

from game import __version__
from game.records.store import Store
from game.records.store.store import FILE_NAME
from game.ui.lobby.scene import LobbyScene

RELEASED = Path(__file__).parents[2] / "records" / "store" / "format-1.sqlite"


@pytest.fixture
def asked(drive, home):
    home.mkdir()
    shutil.copy(RELEASED, home / FILE_NAME)
    driver = drive(LobbyScene)
    driver.click("About")
    assert driver.shows(__version__)
    driver.click("Start afresh…")
    return driver


def holdings(store):
    hands = store._database.rows("SELECT id, record FROM hands")
    return store.bankroll(), store.open_games(), store.get("settings"), hands


def test_enter_keeps_everything(asked, home):
    before = holdings(asked.services.store)
    asked.press("return")
    assert holdings(asked.services.store) == before
    assert not list(home.glob("*before*"))


def test_starting_afresh_leaves_a_new_player_and_a_copy_that_opens(asked, home, tmp_path):
    before = holdings(asked.services.store)
    asked.click("Start afresh")
    [copy] = home.glob("*before*")
    assert asked.shows(copy.name)
    asked.click("OK")
    bankroll, games, _, hands = holdings(asked.services.store)
    assert (bankroll, games, hands) == ((10_000, 0, 0), [], [])
    assert asked.shows("New to poker?") and asked.services.settings.plain_coach
    asked.click("Deal me in")
    assert asked.services.store.saving and len(asked.services.store.open_games()) == 1
    copy.rename(tmp_path / FILE_NAME)
    with Store(tmp_path) as restored:
        assert holdings(restored) == before and before[-1]


def test_nothing_is_emptied_if_the_copy_fails(asked, home, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before = holdings(asked.services.store)
    monkeypatch.setattr(Path, "rename", full)
    asked.click("Start afresh")
    assert asked.shows("Nothing was changed: no space left")
    assert holdings(asked.services.store) == before
    assert not list(home.glob("*before*"))
