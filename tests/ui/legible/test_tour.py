import pygame
import pytest

from game.ui.kit import canvas, lettering, sprites
from tests.ui.legible.tour import SCREENS, visit

SOLVING = ("Played", "Study > Strategy explorer", "Deal me in > Coach")
"""These wait for the solver, which is too slow for a test. The tour's command visits them."""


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
    assert visit(screen) == []
