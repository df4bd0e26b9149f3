import pygame
import pytest

from game.ui.kit.canvas import Rect
from game.ui.kit.widgets import Choice, Dialog, ScrollList, button
from tests.ui.sketch import Sketch, sketch

PLACE = Rect(100, 100, 200, 50)


@pytest.fixture
def clicks():
    return []


@pytest.fixture
def driver(drive, clicks):
    def paint(ui):
        button(ui, PLACE, "Fold", lambda: clicks.append("fold"), shortcut="f")
        button(ui, PLACE.move(220, 0), "Call", lambda: clicks.append("call"))
        button(ui, PLACE.move(440, 0), "Raise", lambda: clicks.append("raise"), enabled=False)
        button(ui, PLACE.move(0, 100), "Leave", lambda: clicks.append("leave"))

    return drive(sketch(paint))


def test_an_idle_app_draws_nothing(driver):
    driver.hover((900, 600))
    frames = driver.scene.frames
    driver.hover((910, 610))
    driver.tick(times=30)
    assert driver.scene.frames == frames


def test_hovering_changes_the_button(driver):
    corner = driver.pixel((110, 110))
    before = driver.app.ui.surface.get_at(corner)
    driver.hover("Fold")
    assert driver.app.ui.surface.get_at(corner) != before


def test_a_click_must_end_where_it_began(driver, clicks):
    driver.drag("Fold", "Call")
    driver.click("Call")
    assert clicks == ["call"]


def test_a_disabled_button_does_nothing(driver, clicks):
    driver.click(PLACE.move(440, 0).center)
    assert clicks == []


@pytest.mark.parametrize("size", [(1600, 500), (800, 900)])
def test_clicks_land_in_a_window_of_any_shape(driver, clicks, size):
    driver.resize(size)
    assert driver.app.ui.surface.size == size
    assert driver.app.ui.bounds.contains(Rect(1, 1, 1278, 718))
    driver.click("Call")
    assert clicks == ["call"]


def test_clicks_land_on_a_high_density_display(driver, clicks, monkeypatch):
    x, y = driver.pixel("Call")
    monkeypatch.setattr(type(driver.app.window), "density", 2)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, pos=(x // 2, y // 2), button=1)
    driver.tick()
    assert clicks == ["call"]


def test_tab_and_arrows_move_the_focus_and_enter_clicks(driver, clicks):
    driver.press("tab", "tab", "return", "left", "down", "space", "tab", "shift+tab", "return")
    assert clicks == ["call", "leave", "leave"]


def test_space_does_not_repeat_a_mouse_click(driver, clicks):
    driver.click("Call")
    driver.press("space")
    assert clicks == ["call"]


def test_a_held_shortcut_acts_once(driver, clicks):
    for _ in range(3):
        driver.post(pygame.KEYDOWN, key=pygame.K_f, mod=0)
    driver.tick()
    assert clicks == ["fold"]


def test_a_key_held_with_alt_is_no_shortcut(driver, clicks):
    driver.press("alt+f", "ctrl+alt+v")
    assert (clicks, driver.scene.keys) == ([], ["alt+f", "alt+v"])


def test_shortcuts_work_on_a_cyrillic_layout(driver, clicks):
    driver.post(pygame.KEYDOWN, key=ord("а"), scancode=pygame.KSCAN_F, mod=0)
    driver.tick()
    assert clicks == ["fold"]


def test_a_dialog_shuts_out_the_scene_beneath(driver, clicks):
    driver.app.push(Dialog("Sure?", "", [Choice("Yes", lambda: clicks.append("yes"))]))
    driver.click(PLACE.center)
    driver.press("f", "return")
    assert clicks == ["yes"]
    assert isinstance(driver.scene, Sketch)


def test_a_double_click_cannot_reach_a_control_that_is_gone(driver, clicks):
    driver.app.push(Dialog("Sure?", "", [Choice("Yes", lambda: clicks.append("yes"))]))
    driver.tick()
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        driver.post(kind, pos=driver.pixel("Yes"), button=1)
    driver.tick()
    assert clicks == ["yes"]


def test_a_double_click_does_not_reach_into_the_scene_that_it_opens(drive, clicks):
    inner = sketch(lambda ui: button(ui, PLACE, "Delete", lambda: clicks.append("delete")))
    driver = drive(sketch(lambda ui: button(ui, PLACE, "Open", lambda: ui.push(inner(ui.top.app)))))
    for count in (1, 2):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=driver.pixel("Open"), button=1, clicks=count)
    driver.tick()
    assert (len(driver.app.scenes), clicks) == (2, [])


@pytest.mark.parametrize(("under", "reached"), [("Quit", []), ("Back", ["Back"])])
def test_a_double_click_that_closes_a_scene_reaches_only_the_same_control(
    drive, clicks, under, reached
):
    driver = drive(sketch(lambda ui: button(ui, PLACE, under, lambda: clicks.append(under))))
    driver.app.push(sketch(lambda ui: button(ui, PLACE, "Back", ui.pop))(driver.app))
    driver.tick()
    for count in (1, 2):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=driver.pixel(PLACE.center), button=1, clicks=count)
    driver.tick()
    assert clicks == reached


def test_arrows_show_where_they_are_in_a_list_that_was_clicked(drive):
    rows = ScrollList("Rows", 20)
    driver = drive(sketch(lambda ui: rows.draw(ui, PLACE, 5, lambda *_: None, lambda _: None)))
    driver.app.ui.focus("Rows")
    driver.press("down")
    assert (rows.cursor, driver.app.ui.keyboard) == (1, True)


def test_escape_goes_back_but_never_leaves_the_first_scene(driver):
    first = driver.scene
    driver.app.push(sketch()(driver.app))
    driver.press("escape", "escape")
    assert driver.app.scenes == [first]


def test_full_screen_is_remembered(driver, drive):
    windowed = driver.app.ui.size
    driver.press("f11")
    assert drive(sketch()).app.ui.size == pygame.display.get_desktop_sizes()[0] != windowed


def test_a_toast_goes_by_itself(driver):
    driver.app.toast("Copied")
    driver.tick()
    assert driver.shows("Copied")
    driver.tick(10)
    assert not driver.shows("Copied")


def test_a_toast_waits_behind_a_newer_one(driver):
    driver.app.toast("First")
    driver.app.toast("Second")
    driver.tick()
    assert driver.shows("Second") and not driver.shows("First")
    driver.tick(10)
    assert driver.shows("First")
