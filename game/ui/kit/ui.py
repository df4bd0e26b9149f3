"""What a screen draws on: a canvas with controls, under a stack of layers."""

from __future__ import annotations

from pathlib import Path

from pygame import Surface

from game import language
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Controls
from game.ui.kit.fitting import Fitter


class Layer:
    """A screen, a dialog or a menu. Only the top one gets time and input."""

    overlay = False  # An overlay is drawn over the layer beneath it.
    ui: Ui  # Set when the layer is opened.
    fitter: Fitter  # Likewise.

    def draw(self, ui: Ui) -> None:
        """Paints the layer and declares its controls. Runs after any input."""
        raise NotImplementedError

    def update(self, dt: float) -> bool:
        """Lets `dt` seconds pass. True if the picture changed."""
        return False

    def key(self, key: str) -> bool:
        """A key that no control took, such as "f", "left" or "ctrl+v". True if it was used."""
        return False

    def wheel(self, notches: int) -> None:
        """A turn of the wheel that no control took."""

    def drop(self, paths: list[Path]) -> bool:
        """Files were dropped on the window. True if the layer dealt with them."""
        return False

    def back(self) -> None:
        """Escape was pressed."""
        self.ui.pop()

    def enter(self) -> None:
        """The layer has come to the top, for the first time or again."""

    def reword(self) -> None:
        """The language has changed. A layer that keeps text between frames makes it again."""

    def leave(self) -> None:
        """The layer is no longer on top."""

    def close(self) -> None:
        """The layer has left the stack, or the window is closing."""


class Ui(Controls):
    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.layers: list[Layer] = []
        self.stale = True  # The picture and its controls no longer match the layers.
        self.moved_on = False  # Since the last press, controls have taken on a new meaning.
        self.moving = False  # This frame is part of an animation.
        self._focus_below: list[str | None] = []

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    def push(self, layer: Layer) -> None:
        if self.layers:
            self.top.leave()
        self._open(layer, self.focused)

    def pop(self) -> None:
        """Closes the top layer, unless it is the only one."""
        if len(self.layers) > 1:
            self.top.leave()
            self._enter(self._close_top())

    def replace(self, layer: Layer) -> None:
        self.top.leave()
        self._open(layer, self._close_top())

    def home(self) -> None:
        """Closes every layer above the first."""
        self.top.leave()
        while len(self.layers) > 1:
            self._close_top()
        self._enter(None)

    def close(self) -> None:
        if self.layers:
            self.top.leave()
        while self.layers:
            self._close_top()

    def draw_layers(self) -> None:
        self.stale = False
        base = max(index for index, layer in enumerate(self.layers) if not layer.overlay)
        for layer in self.layers[base:]:
            self.begin(live=layer is self.top)
            if self.outgrown:
                with self.fitted(layer.fitter, self._frames, layer is self.top and not self.moving):
                    layer.draw(self)
            else:
                layer.draw(self)
        self.finish()

    def rest(self) -> None:
        """The picture has stopped moving, so its text may have more room or less."""
        if self.outgrown and not self.stale:
            self.stale = self.top.fitter.would_change(self._frames(), self.text_size)

    @property
    def outgrown(self) -> bool:
        """Whether text may need more room than the screens give it."""
        return self.text_size > 1 or language.current() is not language.ENGLISH

    def _frames(self) -> list[Rect]:
        return [Rect(self.to_pixels(control.rect)) for control in self.controls.values()]

    def _open(self, layer: Layer, focus_below: str | None) -> None:
        layer.ui, layer.fitter = self, Fitter()
        self._focus_below.append(focus_below)
        self.layers.append(layer)
        self._enter(None)

    def _enter(self, focus: str | None) -> None:
        self.forget()
        self.focus(focus)
        self.stale = True
        self.top.enter()

    def _close_top(self) -> str | None:
        self.layers.pop().close()
        return self._focus_below.pop()
