import string

import pytest

from game.ui.kit import glyphs, theme, typeface
from game.ui.kit.canvas import Rect
from game.ui.kit.stamps import Line
from game.ui.kit.widgets import button
from tests.ui.legible.proofing import faults
from tests.ui.sketch import sketch


def drawn(drive, paint, text_size=150):
    game = drive(sketch(paint), size=(1280, 720))
    game.services.change_settings(text_size=text_size)
    game.tick()
    lines = [each.source for each in game.app.ui.top_stamps if isinstance(each.source, Line)]
    return lines, {kind for kind, _ in faults(game.app.ui, translated=False)}


def crowded(ui):
    ui.text("A label that is rather long", (100, 100))
    ui.text("and its value", (330, 100), align="right")
    ui.box(Rect(100, 200, 100, 22), theme.PANEL, 5)
    ui.text("Wider than its box", (104, 211))
    ui.paragraph("More words than one line can hold", Rect(100, 300, 150, 22))
    ui.text("Tiny", (100, 500), 6)


def test_the_proof_reader_sees_each_fault_and_fitting_mends_those_of_room(drive):
    assert drawn(drive, crowded, 100)[1] == {"overlapping", "out of its box", "cut", "too small"}
    assert drawn(drive, crowded, 115)[1] == {"too small"}


def test_text_grows_by_half_where_there_is_room_and_like_buttons_stay_alike(drive):
    def paint(ui):
        ui.text("Alone", (100, 100), 14)
        button(ui, Rect(100, 300, 150, 50), "Fold", print)
        button(ui, Rect(260, 300, 150, 50), "Raise to 1,200", print)

    (alone, fold, raise_to), found = drawn(drive, paint)
    assert (alone.size, found) == (21, set())
    assert 15 < fold.size == raise_to.size < 22


def test_a_label_that_is_too_long_for_its_button_takes_two_lines(drive):
    label = "Alle Hände dieser Partie noch einmal ansehen"
    lines, found = drawn(drive, lambda ui: button(ui, Rect(0, 0, 180, 44), label, print))
    assert (len(lines), " ".join(line.text for line in lines), found) == (2, label, set())


def test_text_keeps_its_size_while_it_moves_and_is_fitted_again_at_rest(drive):
    def paint(ui):
        ui.text("Pot", (x, 100), 14)
        ui.box(Rect(330, 80, 40, 40), theme.RED)

    def shown():
        game.tick()
        line = next(each.source for each in game.app.ui.top_stamps if each.source)
        return round(line.left[0]), line.size

    x = 100
    game = drive(sketch(paint))
    game.services.change_settings(text_size=150)
    assert shown() == (100, 21)
    x, game.scene.update = 303, lambda dt: True
    assert shown() == (303, 21)
    game.scene.update = lambda dt: False
    assert shown()[1] < 17


@pytest.mark.parametrize(
    ("line", "from_the_right"),
    [
        ("דני 12 כהן", "דני 21 כהן"),
        ("علي2024", "علي4202"),
        ("Pot: שרה75 wins 30", "שרה57"),
        ("12דני: 50", "21דני"),
        ("علي١٢", "علي٢١"),
    ],
)
def test_a_name_that_runs_from_the_right_keeps_its_order_around_digits(line, from_the_right):
    if not glyphs.shaped("علي"):
        pytest.skip("this system has no font for Arabic")
    found = [glyph for *_, glyph in typeface.place(line, theme.REGULAR)]
    assert [each.text for each in found if isinstance(each, glyphs.Shaped)] == [from_the_right]


def test_inter_has_the_letters_of_all_six_languages():
    letters = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяáàâãäçéèêëíîïñóôõöœúùûüÿ"
    for char in letters + letters.upper() + "ß¿¡«»„“ºª№" + string.ascii_letters:
        found = glyphs.glyph(char, theme.BOLD)
        assert (found.char, found.font.path) == (char, str(glyphs.INTER))
