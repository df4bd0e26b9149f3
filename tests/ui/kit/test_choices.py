import pytest

from game.ui.kit.canvas import Rect
from game.ui.kit.widgets import ScrollList, dropdown, segmented, slider, stepper, toggle
from tests.ui.sketch import sketch

PLACE = Rect(100, 100, 318, 40)
OPTIONS = {1: "One", 2: "Two", 3: "Three"}


@pytest.fixture
def show(drive):
    """Draws a widget around a value, and gives the driver and the values that it has had."""

    def begin(widget, value, *options):
        values = [value]
        paint = sketch(lambda ui: widget(ui, PLACE, "It", *options, values[-1], values.append))
        return drive(paint), values

    return begin


def test_segmented(show):
    driver, values = show(segmented, 1, OPTIONS)
    driver.click("Three")
    driver.press("tab", "left")
    assert values == [1, 3, 2]


def test_a_stepper_stops_at_its_ends(show):
    driver, values = show(stepper, 2, OPTIONS)
    driver.click("It up")
    driver.click("It up")
    driver.wheel("It", -5)
    assert values == [2, 3, 3, 1]


def test_a_dropdown_works_by_mouse_and_keys_and_gives_the_focus_back(show):
    driver, values = show(dropdown, 1, OPTIONS)
    driver.click("It")
    driver.click("Menu 2")
    driver.press("tab", "return", "up", "return", "return", "escape")
    assert values == [1, 3, 2]
    assert driver.app.ui.focused == "It"


def test_toggle(show):
    driver, values = show(toggle, False)
    driver.click("It")
    driver.press("tab", "space")
    assert values == [False, True, False]


def test_a_slider_follows_the_pointer_past_its_end(show):
    driver, values = show(slider, 0.0)
    driver.drag("It", (900, 400))
    driver.press("left")
    assert values == pytest.approx([0, 0.5, 1, 0.95], abs=0.01)


def test_a_list_draws_only_the_rows_in_view(drive):
    rows, chosen, items = set(), [], ScrollList("Hands", 30)
    area = Rect(0, 0, 400, 300)
    driver = drive(
        sketch(lambda ui: items.draw(ui, area, 100_000, lambda i, _: rows.add(i), chosen.append))
    )
    assert rows == set(range(10))
    driver.wheel("Hands", -1)
    driver.click((50, 10))
    driver.press("tab", "end", "up", "return")
    assert chosen == [2, 99_998]
    assert len(rows) == 22
