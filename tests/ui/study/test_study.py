import pytest

from game.ui.lobby.scene import LobbyScene
from game.ui.study.tiles import DAILY, TILES, TRAINER


@pytest.mark.parametrize("tile", [TRAINER, DAILY, *TILES], ids=lambda tile: tile.title)
def test_each_tool_is_two_clicks_from_the_lobby_and_leads_back(drive, tile):
    driver = drive(LobbyScene, size=(640, 360))
    driver.click("Study")
    driver.click(tile.title)
    assert len(driver.app.scenes) == 3
    driver.press("escape")
    assert driver.shows(tile.about)
