import pytest

from game.coach.course.glossary import meanings, mentions
from game.ui.kit import word_help
from game.ui.kit.canvas import Rect
from game.ui.kit.widgets import Dialog
from game.ui.shell.scene import Scene
from game.ui.table.regions import regions
from tests.rules.positions import deal
from tests.ui.table.scripted import game_around, my_turn, sit


class Page(Scene):
    text = "It is your turn, in the cutoff, and you pay the big blind"

    def draw(self, ui):
        ui.backdrop()
        ui.paragraph(self.text, Rect(100, 100, ui.measure(self.text) - 9, 100))
        ui.text("A hidden kicker", (100, 400))
        ui.box(Rect(90, 380, 300, 40), (9, 9, 9), 8)
        with ui.zoomed((600, 300), 2):
            ui.text("UTG+1", (10, 10))


def word(driver, title):
    return next(each for each in driver.app.word_help.on_screen() if each.title == title)


def explained(driver):
    return [each.title for each in driver.app.word_help.words]


def rest(driver, seconds=word_help.PAUSE_ON_CONTROL):
    driver.tick(seconds / 2 + 0.01, times=2)


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Pot odds, and the side pots", ["Pot odds", "Side pot"]),
        ("CO raises to 2.5 BB", ["Cutoff", "Raise", "Big blind"]),
        ("Acme co, potatoes and Fifth Street", []),
        ("On your turn, see the turn", ["Turn"]),
        ("−11 ±3", ["Margin of error"]),
    ],
)
def test_the_longest_whole_words_are_found(text, titles):
    assert [each.title for each in mentions(text)] == titles


def test_the_words_of_a_screen_are_read_as_they_are_seen(drive):
    driver = drive(Page)
    titles = [each.title for each in driver.app.word_help.on_screen()]
    assert titles == ["Cutoff", "Big blind", "Big blind", "Under the gun"]
    assert word(driver, "Under the gun").rect.collidepoint(640, 320)


def test_a_word_explains_itself_while_the_pointer_rests_on_it(drive):
    driver = drive(Page)
    driver.hover(word(driver, "Cutoff").rect.center)
    assert not explained(driver)
    rest(driver, word_help.PAUSE)
    assert driver.shows(meanings()["Cutoff"])
    driver.hover((900, 600))
    assert not driver.shows(meanings()["Cutoff"])


def test_words_under_a_dialog_are_silent(drive):
    driver = drive(Page)
    place = word(driver, "Cutoff").rect.center
    driver.app.push(Dialog("Hello", "Nothing"))
    driver.hover(place)
    rest(driver)
    assert not explained(driver)


def test_the_screen_is_not_read_while_the_pointer_moves_or_stays(drive, monkeypatch):
    driver = drive(Page)
    monkeypatch.setattr(word_help, "words_in", lambda *_: pytest.fail("it was read"))
    rest(driver)
    for x in range(100, 400, 5):
        driver.hover((x, 110))


def test_at_a_table_no_explanation_covers_a_control(drive):
    driver = sit(drive, game_around(deal((1000,) * 3, button=0)))
    my_turn(driver)
    words = driver.app.word_help.on_screen()
    assert {"Fold", "Call", "Raise", "Button", "Pot"} <= {each.title for each in words}
    for each in words:
        driver.hover(each.rect.center)
        rest(driver)
        assert explained(driver) == [each.title]
        needed = [c.rect for c in driver.controls.values() if c.on_click or c.on_drag]
        own_seat = driver.scene.view.plate(regions(side_panel=False).table, 0)
        assert driver.app.word_help.card.collidelist([*needed, own_seat]) < 0


def test_a_focused_button_explains_its_word_and_a_click_does_not(drive):
    driver = sit(drive, game_around(deal((1000,) * 3, button=0)))
    my_turn(driver)
    while driver.app.ui.focused != "Fold":
        driver.press("tab")
    rest(driver)
    assert explained(driver) == ["Fold"]
    driver.click("All in")
    rest(driver)
    assert not explained(driver)


def test_f2_lists_the_words_of_the_screen_and_can_silence_them(drive):
    driver = drive(Page)
    driver.press("f2")
    assert driver.scene.titles == ["Big blind", "Cutoff", "Under the gun"]
    driver.press("right", "v")
    assert driver.shows(meanings()["VPIP"])
    driver.click("Explain a word when I point at it")
    driver.press("f2")
    driver.hover(word(driver, "Cutoff").rect.center)
    rest(driver)
    assert not explained(driver)
