from types import SimpleNamespace

import pygame
import pytest

from game.language import read_number, read_whole_number
from game.ui.kit import clipboard
from game.ui.kit.canvas import Rect
from game.ui.kit.widgets import NumberField, TextField
from tests.ui.sketch import sketch

PLACE = Rect(100, 100, 300, 40)


@pytest.fixture
def typing(drive):
    def begin(field):
        driver = drive(sketch(lambda ui: field.draw(ui, PLACE)))
        driver.click(field.name)
        return driver

    return begin


def test_the_first_click_selects_everything(typing):
    field = TextField("Name", "You")
    typing(field).type("Zoë 李")
    assert field.text == "Zoë 李"


def test_editing_keys(typing):
    field = TextField("Name", "one two")
    driver = typing(field)
    driver.press("end", "ctrl+backspace", "home", "delete", "right", "shift+right")
    driver.type("X")
    assert field.text == "nX "


def test_dragging_selects(typing):
    field = TextField("Name", "abcdef")
    driver = typing(field)
    driver.drag((112 + driver.app.ui.measure("abc"), 120), (390, 120))
    driver.press("backspace")
    assert field.text == "abc"


def test_cut_and_paste(typing):
    field = TextField("Name", "ab")
    typing(field).press("ctrl+x", "ctrl+v", "ctrl+v")
    assert field.text == "abab"


def test_a_paste_is_one_line_of_limited_length(typing):
    field = TextField("Name", longest=8)
    driver = typing(field)
    clipboard.copy(" a\r\nb\x07c" + "d" * 100_000)
    driver.press("ctrl+v")
    assert field.text == "a bcdddd"


def test_an_input_method_changes_nothing_until_it_settles(typing):
    field = TextField("Name")
    driver = typing(field)
    driver.post(pygame.TEXTEDITING, text="ni", start=0, length=2)
    driver.press("backspace", "return")
    assert (field.text, driver.shows("ni")) == ("", True)
    driver.type("你")
    assert (field.text, driver.shows("ni")) == ("你", False)


def test_letters_are_text_in_a_text_field_and_shortcuts_in_a_number_field(typing):
    driver = typing(TextField("Name"))
    driver.press("f")
    assert driver.scene.keys == []
    driver = typing(field := NumberField("Amount", "40"))
    driver.press("f")
    driver.type("f")
    assert (driver.scene.keys, field.text) == (["f"], "40")


def test_a_number_field_takes_full_width_figures(typing):
    typing(field := NumberField("Amount")).type("$１,２００")
    assert field.value == 1200


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1,200", 1200), ("2.5", 2.5), ("2,5", 2.5), (".5", 0.5), ("", None), ("1.2.3", None)],
)
def test_numbers(typed, value):
    assert read_number(typed) == value


@pytest.mark.parametrize(
    ("typed", "value"), [("1.000", 1000), ("10.0", 10), ("2.5", None), ("9" * 400, None)]
)
def test_whole_numbers(typed, value):
    assert read_whole_number(typed) == value


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("alt+left", "one two |three"),
        ("alt+backspace", "one two |"),
        ("alt+left alt+shift+left", "one |three"),
        ("ctrl+left", "|one two three"),
        ("ctrl+left alt+right", "one| two three"),
        ("ctrl+left alt+delete ctrl+right", " two three|"),
        ("alt+left ctrl+backspace", "|three"),
        ("alt+left ctrl+shift+left", "|three"),
    ],
)
def test_on_a_mac_option_goes_by_words_and_command_by_lines(typing, monkeypatch, keys, left):
    driver = typing(field := TextField("Name", "one two three"))
    monkeypatch.setattr("game.ui.kit.keys.sys", SimpleNamespace(platform="darwin"))
    driver.press("end", *keys.split())
    driver.type("|")
    assert field.text == left
