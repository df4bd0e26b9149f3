from dataclasses import replace

import pytest

from game.ui.history.scene import HistoryScene
from game.ui.importing.chooser import ChooseFilesScene
from game.ui.lobby.scene import LobbyScene
from game.ui.progress.scene import ProgressScene
from game.ui.statistics.scene import StatisticsScene
from tests.records.formats.samples import CASH, TOURNAMENT
from tests.ui.monkey import Monkey, confined, repeatable
from tests.ui.sessions import study, written

DOORS = [
    "Learn > Fold, call or raise",
    "Learn",
    "Career",
    "Career > Trophies",
    "Career > Sit down",
    "About > Start afresh…",
    "More games > Heads-up",
    "More games > Custom table",
    "Study > History",
    "Study > Statistics",
    "Study > Progress",
    "Study > Drills",
    "More games > Opponents",
    "More games > Challenge",
    "Study > Strategy explorer",
    "Study > Preflop charts",
    "Study > Spot trainer > Push or fold",
    "Study > Spot trainer > Build a spot",
    "Study > Today’s ten",
]


@pytest.fixture(autouse=True)
def same_cards():
    with repeatable(1), confined():
        yield


def test_random_use_neither_crashes_nor_moves_a_chip(drive):
    driver = drive(LobbyScene, size=(800, 450))
    monkey = Monkey(driver, seed=1)
    for door in DOORS:
        driver.app.home()
        driver.tick()
        for name in door.split(" > "):
            driver.click(name)
        for _ in range(30):
            monkey.step()
    assert len(monkey.visits) >= len(DOORS)


def test_the_audit_notices_a_chip_from_nowhere(drive):
    driver = drive(LobbyScene)
    audit = Monkey(driver, seed=1).audit
    driver.click("Deal me in")
    [game] = audit.games.values()
    with pytest.raises(AssertionError):
        audit.save(replace(game, bought=(1001, 1000)))
    audit.opening += 1
    with pytest.raises(AssertionError):
        audit.check_bankroll()


@pytest.mark.parametrize("scene", [StatisticsScene, ProgressScene, HistoryScene, ChooseFilesScene])
def test_random_use_of_a_history_that_has_hands(drive, tmp_path, scene):
    driver = study(drive, None)
    driver.drop(written(tmp_path, CASH + TOURNAMENT))
    monkey = Monkey(driver, seed=2, painted=0)
    for step in range(40):
        if step % 20 == 0:
            driver.app.home()
            driver.app.push(scene(driver.app))
            driver.tick()
        monkey.step()
    assert monkey.visits[scene.__name__] > 1
