from datetime import date

from game.coach.advice.scale import Grade
from game.coach.training import daily_spots
from game.coach.training.daily import standing
from game.ui.daily.scene import DailyScene
from game.ui.kit import clipboard
from game.ui.table.controls.guard import DOUBLE_CLICK
from tests.ui.sessions import study


def play(driver, spots):
    for _ in range(spots):
        driver.tick(DOUBLE_CLICK)
        driver.press("c", "return")


def test_the_ten_are_played_in_two_visits_and_give_a_line_to_send(drive, monkeypatch):
    monkeypatch.setattr(daily_spots, "A_DAY", {"preflop": 10})  # They need no solves.
    driver = study(drive, DailyScene, hands=())
    day = driver.scene.day = date(2027, 3, 1)
    driver.scene.enter()
    driver.press("return")
    play(driver, 3)
    driver.press("escape")
    assert driver.shows("3 of 10 played")
    driver.press("return")
    assert driver.shows("7 left")
    play(driver, 7)
    driver.tick()
    done = standing(driver.services.store, day)
    assert driver.shows(f"{done.right} of 10 right")
    driver.click("Copy the result")
    marks = "".join("✓" if a.grade in (Grade.BEST, Grade.GOOD) else "✗" for a in done.answers)
    assert clipboard.paste().startswith(f"Fifth Street, 1 March 2027: {done.right}/10 {marks} ")

    driver.click("Spot 2")
    driver.tick(DOUBLE_CLICK)
    driver.press("f", "return")
    driver.tick()
    assert driver.scene.standing == done


def test_a_beginner_gets_the_plain_bar_and_a_dot_for_each_spot(drive, monkeypatch):
    monkeypatch.setattr(daily_spots, "A_DAY", {"preflop": 10})
    driver, dots = study(drive, DailyScene, hands=()), []
    driver.services.change_settings(plain_coach=True)
    driver.press("return")
    play(driver, 3)
    driver.press("escape", "return")
    monkeypatch.setattr(driver.app.ui, "circle", lambda at, radius, *_, **__: dots.append(radius))
    driver.press("x")
    assert (dots.count(8.5), dots.count(3)) == (3, 7)
    assert not driver.shows("Your range")
    driver.press("m")
    assert driver.shows("Your range")
