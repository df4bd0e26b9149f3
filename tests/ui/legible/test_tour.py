from concurrent.futures import Future

import pygame
import pytest

from game.play.background import Inline, Lane
from game.ui.kit import canvas, lettering, sprites
from tests.ui.legible.tour import SCREENS, visit

SOLVING = "Study > Strategy explorer >"
"""These need a solver's answer, which is too slow for a test. The tour's command visits them."""


class Unadvised(Inline):
    """For the same reason, the coach's advice and grades never arrive."""

    def submit(self, lane, job, *args):
        return Future() if lane in (Lane.COACH, Lane.GRADING) else super().submit(lane, job, *args)


@pytest.fixture(autouse=True)
def no_pixels(monkeypatch):
    """Only the places of things are read, and painting them would take most of the time."""
    monkeypatch.setattr(canvas, "repaint", lambda *_: None)
    monkeypatch.setattr(canvas.shapes, "glow", lambda *_: None)
    monkeypatch.setattr(lettering, "prepare", lambda: None)
    monkeypatch.setattr(lettering, "render", lambda *_: pygame.Surface((1, 1)))
    monkeypatch.setattr(sprites, "scaled", lambda _, size: pygame.Surface(size, pygame.SRCALPHA))


@pytest.mark.parametrize("screen", [each for each in SCREENS if not each.startswith(SOLVING)])
def test_long_words_in_large_type_can_be_read(screen):
    assert visit(screen, background=None if screen.startswith("Study") else Unadvised()) == []
