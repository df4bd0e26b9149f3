"""Takes a lesson from the keyboard."""

from game.rules.actions import Kind
from tests.ui.table.scripted import pause

KEYS = {Kind.FOLD: "f", Kind.CHECK: "c", Kind.CALL: "c", Kind.BET: "r", Kind.RAISE: "r"}


def wait(driver):
    driver.until(lambda: driver.scene.view.idle, seconds=30)
    pause(driver)


def take_step(driver):
    wait(driver)
    step = driver.scene.walk.step
    if step.task:
        driver.press(KEYS[step.task.right])
    else:
        driver.press(str(step.quiz.right + 1) if step.quiz else "return")
