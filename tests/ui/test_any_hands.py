"""The first lesson and a tournament, with a gamepad alone and by touch alone, on a Steam Deck."""

import pytest

from game.coach.course.lessons import lessons
from game.rules.actions import Kind
from game.ui.lobby.scene import LobbyScene
from game.ui.results.scene import ResultsScene
from game.ui.shared.course_progress import CourseProgress
from tests.ui.table.scripted import ScriptedCast

STEAM_DECK = (1280, 800)


def by_gamepad(game, name):
    """The button that is shown on the control, after moving to it if it has none."""
    for _ in range(len(game.controls)):
        shown = {control.name: button for button, control in game.app.gamepad.bound()}
        if name in shown:
            return game.pad(shown[name])
        game.pad("RIGHTSHOULDER")
    raise AssertionError(f"{name!r} cannot be reached among {list(game.controls)}")


def by_touch(game, name):
    game.touch(name)


@pytest.fixture
def game(drive):
    game = drive(LobbyScene, size=STEAM_DECK, cast=ScriptedCast(), reuses=True)
    game.services.change_settings(speed="instant", motion=False, talk=False)
    return game


@pytest.mark.parametrize("press", [by_gamepad, by_touch])
def test_the_first_lesson(game, press):
    press(game, "Start the lesson")
    for step in lessons()[0].steps:
        moves = {Kind.FOLD: "Fold", Kind.CHECK: "Call", Kind.CALL: "Call"}
        name = moves.get(step.task.right, "Raise") if step.task else "Next"
        name = f"Answer {step.quiz.right + 1}" if step.quiz else name
        game.tick(1)
        game.until(lambda name=name: name in game.controls, seconds=5)
        press(game, name)
    assert lessons()[0] not in CourseProgress.of(game.services).left


@pytest.mark.parametrize("press", [by_gamepad, by_touch])
def test_a_tournament(game, press):
    """The player goes all in at every turn, and the bots call."""
    for name in ("More games", "Tournament"):
        press(game, name)
    for _ in range(300):
        game.tick(1)
        if isinstance(game.scene, ResultsScene):
            break
        offered = [name for name in ("All in", "Raise", "Call", "Result") if name in game.controls]
        for name in offered[: 1 + ("All in" in offered)]:
            press(game, name)
    assert isinstance(game.scene, ResultsScene)
    game.tick(1)
    press(game, "Lobby")
    assert isinstance(game.scene, LobbyScene)
