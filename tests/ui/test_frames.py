"""A frame that repaints only what changed equals one that is painted whole."""

from contextlib import contextmanager

import pygame

from game.play.config import GameConfig, seat_players
from game.rules.stakes import Stakes
from game.ui import routes
from game.ui.kit.fitting import Fitter
from game.ui.lobby.scene import LobbyScene
from tests.ui.monkey import Monkey, confined, repeatable
from tests.ui.sessions import stocked


def compare_every_frame(app):
    """Returns a list that gets each frame's repainted share of the window."""
    ui, frame, shares = app.ui, app.ui.frame, []

    @contextmanager
    def compared():
        with frame():
            yield
        whole, state = pygame.Surface(ui.size, 0, ui.surface), vars(ui).copy()
        ui.surface = whole
        app.draw()  # Outside a frame it paints every call, and reuses nothing.
        vars(ui).update(state)
        same = whole.get_buffer().raw == ui.surface.get_buffer().raw
        assert same, f"frame {len(shares)}, of {type(app.scene).__name__}"
        shares.append(sum(area.w * area.h for area in ui.repainted) / (ui.size[0] * ui.size[1]))

    ui.frame = compared
    return shares


def test_at_a_table(drive):
    driver = drive(LobbyScene, size=(800, 450), reuses=True)
    driver.services.change_settings(coach=True, seat_figures=True, speed="fast")
    seats = seat_players("You", driver.services.cast.characters()[:4], [60, 40, 90, 200, 200])
    driver.app.go(routes.Play(GameConfig(Stakes(5, 10), seats, seed=3)))
    shares, director, seen = compare_every_frame(driver.app), driver.scene.director, set()
    while director.game.number < 3:
        driver.tick(0.08)
        if director.asking or director.broke:
            driver.press("return" if director.broke else "c")
        if director.view.picture.best and director.view.picture.board:
            seen.add("showdown")
    assert "showdown" in seen
    assert sorted(shares)[len(shares) // 2] < 0.1


def test_nothing_is_left_of_another_language_text_size_or_window(drive):
    driver = drive(LobbyScene, size=(800, 450), reuses=True)
    change, ui = driver.services.change_settings, driver.app.ui
    change(coach=True, speed="instant")
    seats = seat_players("You", driver.services.cast.characters()[:2], [200] * 3)
    driver.app.go(routes.Play(GameConfig(Stakes(5, 10), seats, seed=3)))
    driver.until(lambda: driver.scene.coach.panel.advice)
    driver.tick(times=6)
    seen = {ui.surface.get_buffer().raw}
    for step in (
        lambda: change(language="ru"),
        lambda: change(text_size=150),
        lambda: driver.resize((960, 600)),
        lambda: driver.press("b"),
        lambda: change(language="de"),
        lambda: change(language="en", text_size=100),
    ):
        step()
        driver.tick(times=2)
        shown = ui.surface.get_buffer().raw
        assert shown not in seen
        seen.add(shown)
        ui.attach(ui.surface)
        ui.top.fitter, ui.stale = Fitter(), True
        driver.tick()
        assert ui.surface.get_buffer().raw == shown


def test_under_random_use(drive):
    with repeatable(2), confined():
        driver = drive(LobbyScene, size=(800, 450), store=stocked(), reuses=True)
        monkey, shares = Monkey(driver, 2, painted=1), compare_every_frame(driver.app)
        for _ in range(100):
            monkey.step()
    assert len(monkey.visits) >= 4
    assert min(shares) == 0 < max(shares)
