from dataclasses import replace

import pytest

from game.ui.history.scene import HistoryScene
from game.ui.importing.chooser import ChooseFilesScene
from game.ui.lobby.scene import LobbyScene
from game.ui.progress.scene import ProgressScene
from game.ui.statistics.scene import StatisticsScene
from tests.records.formats.samples import CASH, TOURNAMENT
from tests.ui.doors import DOORS, STUDY_DOORS
from tests.ui.monkey import Monkey, confined, repeatable
from tests.ui.sessions import study, written


@pytest.fixture(autouse=True)
def same_cards():
    with repeatable(1), confined():
        yield


def test_random_use_neither_crashes_nor_moves_a_chip(drive):
    driver = drive(LobbyScene, size=(800, 450))
    monkey = Monkey(driver, seed=1)
    for door in DOORS:
        monkey.enter(door)
        for _ in range(30):
            monkey.step()
    assert len(monkey.visits) >= len(DOORS)


def test_random_use_reaches_every_screen_and_sheet_of_the_study_room(drive):
    driver = drive(LobbyScene, size=(800, 450))
    monkey = Monkey(driver, seed=4, painted=0)
    for door, screen in STUDY_DOORS.items():
        monkey.enter(door)
        assert type(driver.scene).__name__ == screen, door
        for _ in range(10):
            monkey.step()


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
