"""The app: a stack of scenes in a window, redrawn only when something changes."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from game.ui import routes
from game.ui.kit import clipboard
from game.ui.kit.controls import Ui
from game.ui.kit.keys import REPEATING, key_name
from game.ui.kit.toasts import Toasts
from game.ui.kit.window import Window
from game.ui.shell.desktop import open_path
from game.ui.shell.scene import Scene

if TYPE_CHECKING:
    from game.ui.shell.services import Services

FRAME_RATE = 60
LONGEST_STEP = 0.25  # Seconds. A laptop that slept must not run the tournament clock on.


class App:
    def __init__(self, window: Window, services: Services) -> None:
        self.window = window
        self.services = services
        self.ui = Ui(window.surface(), self)
        self.scenes: list[Scene] = []
        self.toasts = Toasts()
        self.running = True
        self._focus_below: list[str | None] = []
        self._dropped: list[Path] = []
        self._depth_at_press = 0
        self._held: set[int] = set()
        self._stale = True  # The surface and its controls no longer match the scene.
        self._unshown = False
        self._text_was_on = False

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.leave()
        self._focus_below.append(self.ui.focused)
        self.scenes.append(scene)
        self._enter(None)

    def pop(self) -> None:
        """Closes the top scene, unless it is the only one."""
        if len(self.scenes) > 1:
            self.scene.leave()
            self._enter(self._close_top())

    def replace(self, scene: Scene) -> None:
        self.scene.leave()
        self._focus_below.append(self._close_top())
        self.scenes.append(scene)
        self._enter(None)

    def home(self) -> None:
        """Closes every scene above the first."""
        self.scene.leave()
        while len(self.scenes) > 1:
            self._close_top()
        self._enter(None)

    def toast(self, message: str, *, error: bool = False) -> None:
        self.toasts.add(message, error=error)
        self._stale = True

    def copy(self, text: str, confirmation: str) -> None:
        copied = clipboard.copy(text)
        self.toast(confirmation if copied else "The clipboard cannot be used.", error=not copied)

    def open_folder(self, folder: Path) -> None:
        """Shows it in the desktop's file manager, and makes it if need be."""
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not open_path(folder):
            self.toast("No program for opening folders was found.", error=True)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        # Sleeping between polls costs less than pygame.event.wait, which polls every millisecond.
        clock = pygame.Clock()
        while self.running:
            self.tick(min(clock.tick(FRAME_RATE) / 1000, LONGEST_STEP))

    def tick(self, dt: float) -> None:
        """Handles waiting events, lets `dt` seconds pass, and shows a frame if one is due."""
        self._text_was_on = self.window.takes_text
        for event in pygame.event.get():
            self._handle(event)
        for notice in self.services.store.take_notices():
            self.services.notices.append(notice)
            if len(self.scenes) > 1:  # The lobby shows them in full.
                self.toast(notice, error=not self.services.store.saving)
        if self.scene.update(dt) | self.toasts.update(dt):
            self._stale = True
        self._paint()
        if self.ui.point(self.ui.mouse):  # Another control has come under the pointer.
            self._stale = True
        if self._unshown:
            self.window.set_cursor(self.ui.cursor)
            self.window.show()
            self._unshown = False

    def close(self) -> None:
        if self.scenes:
            self.scene.leave()
        while self.scenes:
            self._close_top()

    def _enter(self, focus: str | None) -> None:
        self.ui.forget()
        self.ui.focus(focus)
        self._stale = True
        self.scene.enter()

    def _close_top(self) -> str | None:
        self.scenes.pop().close()
        return self._focus_below.pop()

    def _paint(self) -> None:
        self.window.set_full_screen(self.services.settings.full_screen)
        surface = self.window.surface()
        if surface is not self.ui.surface or surface.size != self.ui.size:
            self.ui.attach(surface)
        elif not self._stale:
            return
        self._stale, self._unshown = False, True
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[base:]:
            self.ui.begin(live=scene is self.scene)
            scene.draw(self.ui)
        self.ui.finish()
        self.toasts.draw(self.ui)
        focused = self.ui.focused_control
        self.window.take_text(
            self.ui.to_pixels(focused.rect) if focused and focused.typing else None
        )

    def _handle(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION:
                if self._point(event) | self.ui.drag():
                    self._stale = True
            case pygame.WINDOWLEAVE:
                self._stale |= self.ui.point((-1e6, -1e6))
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._stale = True
            case pygame.DROPFILE:
                self._dropped.append(Path(event.file))
            case pygame.DROPCOMPLETE:
                paths, self._dropped = self._dropped, []
                if paths:
                    routes.import_files(self, paths)
            case kind if kind in _INPUT:
                self._paint()  # Input goes to controls that match the scene as it is now.
                self._input(event)
                self._stale = True

    def _input(self, event: Event) -> None:
        focused = self.ui.focused_control
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._point(event)
                opened = len(self.scenes) > self._depth_at_press
                self._depth_at_press = len(self.scenes)
                # A double click must not reach into the scene that its first half opened.
                if not (opened and getattr(event, "clicks", 1) > 1):
                    self.ui.press()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._point(event)
                self.ui.release()
            case pygame.MOUSEWHEEL if event.y:
                if not self.ui.wheel(event.y):
                    self.scene.wheel(event.y)
            case pygame.KEYDOWN:
                key = key_name(event)
                if event.key not in self._held or key.rpartition("+")[2] in REPEATING:
                    self._held.add(event.key)
                    self._key(key)
                # Keys that arrive with the one that opened a field come with no text event.
                if focused and focused.typing and len(key) == 1 and not self._text_was_on:
                    focused.typing.insert(key)
            case pygame.TEXTINPUT if focused and focused.typing:
                focused.typing.insert(event.text)
            case pygame.TEXTEDITING if focused and focused.typing:
                focused.typing.compose(event.text)

    def _key(self, key: str) -> None:
        if key in ("f11", "alt+return"):
            self.services.change_settings(full_screen=not self.services.settings.full_screen)
        elif self.ui.key(key) or self.scene.key(key):
            return
        elif key == "escape":
            self.scene.back()
        else:
            self.ui.navigate(key)

    def _point(self, event: Event) -> bool:
        density = self.window.density
        return self.ui.point(self.ui.to_units((event.pos[0] * density, event.pos[1] * density)))


_INPUT = (
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
)
