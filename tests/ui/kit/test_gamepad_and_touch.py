from game.ui.kit.canvas import Rect
from game.ui.kit.widgets import Dialog, NumberField, ScrollList, TextField, button, slider
from tests.ui.sketch import sketch


def test_a_gamepad_shows_and_presses_the_buttons_that_have_its_keys(drive):
    pressed = []

    def paint(ui):
        for at, label in enumerate(("Fold", "Call", "Raise", "Other")):
            place = Rect(200 * at, 100, 150, 50)
            button(ui, place, label, lambda x=label: pressed.append(x), shortcut=label[0].lower())

    game = drive(sketch(paint))
    game.pad("X", "A", "Y")
    assert [(each, control.name) for each, control in game.app.gamepad.bound()] == [
        ("A", "Call"),
        ("X", "Fold"),
        ("Y", "Raise"),
    ]
    game.pad("LEFTSHOULDER", "A")
    assert pressed == ["Fold", "Call", "Raise", "Other"]


def test_a_held_stick_repeats_until_it_is_let_go_and_a_trembling_one_counts_once(drive):
    game = drive(sketch())
    for share in (0.65, 0.55, 0.65):
        game.tilt("LEFTX", share)
    assert game.scene.keys == ["right"]
    game.tick(0.25, times=3)
    game.tilt("LEFTX", 0)
    game.tick(0.25, times=3)
    assert game.scene.keys == ["right"] * 3


def test_the_right_stick_points_and_clicks(drive):
    pressed = []
    place = Rect(700, 300, 300, 120)
    game = drive(sketch(lambda ui: button(ui, place, "Far", lambda: pressed.append(1))))
    game.tilt("RIGHTX", 1)
    game.until(lambda: game.app.ui.hovered == "Far", seconds=0.05, most=10)
    game.tilt("RIGHTX", 0)
    game.pad("A")
    assert pressed == [1]


def test_a_field_is_filled_in_from_keys_on_the_screen(drive):
    name, amount = TextField("Name", "You"), NumberField("Amount", "10")

    def paint(ui):
        name.draw(ui, Rect(100, 100, 200, 40))
        amount.draw(ui, Rect(100, 200, 200, 40))

    game = drive(sketch(paint))
    game.touch("Name")
    for key in ("Capitals", "key a", "Capitals", "key l", "key x", "Erase", "Done"):
        game.touch(key)
    game.pad("DPAD_DOWN", "A")
    assert "key a" not in game.controls
    game.pad("A", "DPAD_RIGHT", "A", "Y")
    assert (name.text, amount.value) == ("Al", 12)


def test_a_swipe_scrolls_a_list_or_drags_a_slider_and_chooses_nothing(drive):
    rows, chosen, slid = ScrollList("Rows", 40), [], []

    def paint(ui):
        rows.draw(ui, Rect(100, 100, 300, 400), 50, lambda *_: None, chosen.append)
        slider(ui, Rect(500, 100, 218, 30), "Size", 0, slid.append)

    game = drive(sketch(paint), size=(1280, 720))
    game.touch((200, 400), (200, 200))
    game.touch("Size", (709, 300))
    assert (rows.offset, chosen, slid[-1]) == (200, [], 1)
    game.touch((200, 110))
    assert chosen == [5]


def test_a_long_press_explains_a_word_and_a_tap_that_just_misses_still_presses(drive):
    pressed = []
    place = Rect(100, 100, 150, 50)
    game = drive(sketch(lambda ui: button(ui, place, "Fold", lambda: pressed.append(1))))
    game.touch("Fold", seconds=0.6)
    assert ([word.title for word in game.app.word_help.words], pressed) == (["Fold"], [])
    game.touch((170, 158))
    game.tick(1, times=3)
    assert (game.app.word_help.words, pressed) == ([], [1])


def test_a_tap_beside_a_sheet_closes_it(drive):
    game = drive(sketch())
    game.app.push(Dialog("Title", "Message"))
    game.touch((640, 340))
    assert isinstance(game.scene, Dialog)
    game.touch((50, 50))
    assert not isinstance(game.scene, Dialog)
