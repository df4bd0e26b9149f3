from dataclasses import replace

import pytest

from game.ui.lobby.scene import LobbyScene
from tests.ui.monkey import Monkey, confined, repeatable

DOORS = ["Heads-up", "Custom table", "History", "Drills", "Opponents", "Challenge"]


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
        driver.click(door)
        for _ in range(30):
            monkey.step()
    assert len(monkey.visits) >= len(DOORS)


def test_the_audit_notices_a_chip_from_nowhere(drive):
    driver = drive(LobbyScene)
    audit = Monkey(driver, seed=1).audit
    driver.click("Heads-up")
    [game] = audit.games.values()
    with pytest.raises(AssertionError):
        audit.save(replace(game, bought=(1001, 1000)))
    audit.opening += 1
    with pytest.raises(AssertionError):
        audit.check_bankroll()
