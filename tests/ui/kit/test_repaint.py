from random import Random

import pygame
import pytest

from game.ui.kit.canvas import Canvas, Rect, reused
from tests.ui.sketch import sketch


@pytest.fixture
def canvases(drive):
    drive(sketch())  # Sprites need a window.
    return [Canvas(pygame.Surface((320, 180))) for _ in range(2)]


def test_stamps_that_come_go_repeat_and_change_places_leave_the_same_pixels(canvases):
    rng, (partly, whole) = Random(1), canvases
    boxes = [
        (Rect(rng.randrange(900), rng.randrange(500), 400, 250), (*rng.randbytes(3), 150))
        for _ in range(6)
    ]

    def draw(canvas):
        canvas.backdrop()
        for rect, color in chosen:
            canvas.box(rect, color, 30)

    for _ in range(200):
        chosen = rng.choices(boxes, k=rng.randrange(7))
        with partly.frame():
            draw(partly)
        draw(whole)
        assert partly.surface.get_buffer().raw == whole.surface.get_buffer().raw


def test_only_what_moved_is_painted(canvases):
    canvas, painted = canvases[0], []
    for x in (0, 0, 40):
        with canvas.frame():
            canvas.backdrop()
            canvas.text("Still", (600, 600))
            canvas.box(Rect(x, 0, 80, 80), (255, 0, 0))
        painted.append(canvas.repainted)
    assert painted == [[(0, 0, 320, 180)], [], [(0, 0, 30, 20)]]


def test_a_reused_function_runs_when_its_facts_or_its_opacity_change(canvases):
    canvas, runs = canvases[0], []
    draw = reused(lambda _, word: runs.append(word))
    for word, opacity in (("a", 1), ("a", 1), ("b", 1), ("b", 0.5), ("b", 0.5)):
        with canvas.frame(), canvas.faded(opacity):
            draw(canvas, word)
    assert runs == ["a", "b", "b"]


def test_a_part_within_a_part_outlasts_the_frames_that_skip_both(canvases):
    canvas, runs = canvases[0], []
    letter = reused(lambda _, char: runs.append(char))
    word = reused(lambda canvas, text: [letter(canvas, char) for char in text])
    for text in ("ab", "ab", "ab", "cb"):
        with canvas.frame():
            word(canvas, text)
    assert runs == ["a", "b", "c"]


def test_parts_that_change_together_each_keep_what_lies_within_them(canvases):
    canvas, runs = canvases[0], []
    letter = reused(lambda _, char: runs.append(char))
    word = reused(lambda canvas, text: [letter(canvas, char) for char in text])
    for texts in (("ab", "cd"), ("ax", "cy")):
        with canvas.frame():
            for text in texts:
                word(canvas, text)
    assert runs == list("abcdxy")
