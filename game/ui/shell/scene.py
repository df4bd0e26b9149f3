"""What every screen has in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.kit.controls import Ui
    from game.ui.shell.app import App


class Scene:
    """A screen. Only the top one of the app's stack gets time and input."""

    overlay = False  # An overlay is drawn over the scene beneath it.

    def __init__(self, app: App) -> None:
        self.app = app
        self.services = app.services

    def draw(self, ui: Ui) -> None:
        """Paints the scene and declares its controls. Runs after any input."""
        raise NotImplementedError

    def update(self, dt: float) -> bool:
        """Lets `dt` seconds pass. True if the picture changed."""
        return False

    def key(self, key: str) -> bool:
        """A key that no control took, such as "f", "left" or "ctrl+v". True if it was used."""
        return False

    def wheel(self, notches: int) -> None:
        """A turn of the wheel that no control took."""

    def back(self) -> None:
        """Escape was pressed."""
        self.app.pop()

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene is no longer on top."""

    def close(self) -> None:
        """The scene has left the stack, or the window is closing."""
