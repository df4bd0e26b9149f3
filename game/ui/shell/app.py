"""The app: a stack of scenes in a window, redrawn only when something changes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

import pygame
from pygame.event import Event

from game import language
from game.coach.course.glossary import mentions
from game.errors import FifthStreetError
from game.language import tr
from game.ui.kit import clipboard, gamepad, lettering
from game.ui.kit.canvas import Point
from game.ui.kit.keys import REPEATING, key_name
from game.ui.kit.prompts import draw_prompts
from game.ui.kit.toasts import Toasts
from game.ui.kit.touch import Touch
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.window import Window
from game.ui.kit.word_help import WordHelp
from game.ui.routes import Glossary, Import, Route
from game.ui.shell.desktop import open_path
from game.ui.shell.quitting import unsaved_dialog
from game.ui.shell.services import Services

FRAME_RATE = 60
LONGEST_STEP = 0.25  # Seconds. A laptop that slept must not run the tournament clock on.


class App:
    def __init__(self, window: Window, services: Services) -> None:
        self.window = window
        self.services = services
        self.ui = Ui(window.surface())
        self.toasts = Toasts()
        self.word_help = WordHelp(self.ui, mentions)
        self.gamepad = gamepad.Gamepad(self.ui, self._key)
        self.touch = Touch(self.ui, self.word_help)
        self.running = True
        self._dropped: list[Path] = []
        self._depth_at_press = 0
        self._last_pressed: str | None = None
        self._held: set[int] = set()
        self._unshown = False
        self._text_was_on = False
        self._language = language.current()

    @property
    def scenes(self) -> list[Layer]:
        return self.ui.layers

    @property
    def scene(self) -> Layer:
        return self.ui.top

    def go(self, route: Route, *, instead: bool = False) -> None:
        """Opens a route over the top scene, or `instead` of it. If it cannot, a toast says why."""
        if route.from_lobby:
            self.home()
        try:
            scene = self.scene_for(route)
        except FifthStreetError as error:
            self.toast(str(error), error=True)
        else:
            (self.replace if instead and not route.from_lobby else self.push)(scene)

    def link(self, route: Route) -> Callable[[], None]:
        """What a button that leads there calls."""
        return partial(self.go, route)

    def scene_for(self, route: Route) -> Layer:
        make: Callable[..., Layer] = resolve_name(route.opener)
        return make(self, **vars(route))

    def push(self, layer: Layer) -> None:
        self.ui.push(layer)

    def pop(self) -> None:
        self.ui.pop()

    def replace(self, layer: Layer) -> None:
        self.ui.replace(layer)

    def home(self) -> None:
        self.ui.home()

    def toast(self, message: str, *, error: bool = False) -> None:
        self.toasts.add(message, error=error)
        self.ui.stale = True

    def copy(self, text: str, confirmation: str) -> None:
        copied = clipboard.copy(text)
        self.toast(
            confirmation if copied else tr("The clipboard cannot be used."), error=not copied
        )

    def open_folder(self, folder: Path) -> None:
        """Shows it in the desktop's file manager, and makes it if need be."""
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not open_path(folder):
            self.toast(tr("No program for opening folders was found."), error=True)

    def quit(self) -> None:
        """Asks first, if the disk has refused something."""
        if len(self.scenes) > 1:
            self.home()  # Scenes save as they close.
        if why := self.services.store.save_backlog():
            self.push(unsaved_dialog(why, self.quit, self._stop))
        else:
            self._stop()

    def _stop(self) -> None:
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
            if not self.running:
                return
        self.touch.update(dt)
        self._push_button(self.gamepad.update(dt))
        for notice in self.services.store.take_notices():
            self.services.notices.append(notice)
            if len(self.scenes) > 1:  # The lobby shows them in full.
                self.toast(notice, error=not self.services.store.saving)
        watched = self.services.watched
        if (news := watched.update(dt)) and (watched.problem or len(self.scenes) == 1):
            self.toast(news, error=bool(watched.problem))  # Arrivals do not break in on a game.
        changed, ui = self.scene.update(dt), self.ui
        moved, ui.moving = ui.moving, changed and not ui.stale
        ui.stale |= changed | self.toasts.update(dt)
        if moved:
            ui.rest()
        if self.services.settings.explain and ui.device != "touch" and self.word_help.update(dt):
            self.ui.stale = True
        if not self.ui.stale:
            lettering.prepare()
        self._paint()
        if self.ui.point(self.ui.mouse):  # Another control has come under the pointer.
            self.ui.stale = True
        self.window.set_cursor(self.ui.cursor)
        if self._unshown:
            self.window.show()
            self._unshown = False

    def draw(self) -> None:
        self.ui.draw_layers()
        self.toasts.draw(self.ui)
        self.word_help.draw(self.ui)
        if self.ui.device == "gamepad":
            draw_prompts(self.ui, self.gamepad)

    def close(self) -> None:
        self.ui.close()

    def _paint(self) -> None:
        self.window.set_full_screen(self.services.settings.full_screen)
        surface = self.window.surface()
        text_size = self.services.settings.text_size / 100
        if (self._language, self.ui.text_size) != (language.current(), text_size):
            self._language, self.ui.text_size = language.current(), text_size
            for layer in self.scenes:
                layer.reword()
            self.ui.attach(surface)  # It forgets all that was drawn.
        elif surface is not self.ui.surface or surface.size != self.ui.size:
            self.ui.attach(surface)
        elif not self.ui.stale:
            return
        with self.ui.frame():
            self.draw()
        self._unshown |= bool(self.ui.repainted)
        focused = self.ui.focused_control
        self.window.take_text(
            self.ui.to_pixels(focused.rect) if focused and focused.typing else None
        )

    def _handle(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION if _is_touch(event):
                self.touch.move(self._place(event))
            case pygame.MOUSEMOTION:
                self.ui.stale |= self.ui.device != "desk"
                self.ui.device = "desk"
                if self._point(event) | self.ui.drag():
                    self.ui.stale = True
            case pygame.WINDOWLEAVE:
                self.ui.stale |= self.ui.point((-1e6, -1e6))
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self.gamepad.let_go()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.ui.invalidate()
                self.ui.stale = True
            case pygame.DROPFILE:
                self._dropped.append(Path(event.file))
            case pygame.DROPCOMPLETE:
                paths, self._dropped = self._dropped, []
                if paths and not self.scene.drop(paths):
                    self.go(Import(paths))
            case kind if kind in gamepad.EVENTS:
                self._push_button(self.gamepad.handle(event))
            case pygame.MOUSEBUTTONUP if _is_touch(event) and self.word_help.words:
                pass  # The end of a long press leaves its explanation to be read.
            case kind if kind in _INPUT:
                self._answer(partial(self._input, event))

    def _answer(self, act: Callable[[], object]) -> None:
        self._paint()  # Input goes to controls that match the scene as it is now.
        act()
        self.word_help.dismiss()
        self.ui.stale = True

    def _push_button(self, button: str) -> None:
        if button:
            self._answer(partial(self.gamepad.press, button))

    def _input(self, event: Event) -> None:
        focused = self.ui.focused_control
        self.ui.device = "touch" if _is_touch(event) else "desk"
        match event.type:
            case pygame.MOUSEBUTTONDOWN if _is_touch(event):
                self.touch.down(self._place(event))
            case pygame.MOUSEBUTTONUP if _is_touch(event):
                if self.touch.tapping:
                    self._press(getattr(event, "clicks", 1))
                self.touch.up()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._point(event)
                self._press(getattr(event, "clicks", 1))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._point(event)
                self.ui.release()
            case pygame.MOUSEWHEEL if event.y:
                # Natural scrolling turns pages the other way, but up still means more.
                notches = -event.y if getattr(event, "flipped", False) else event.y
                if not self.ui.wheel(notches, scroll=event.y):
                    self.scene.wheel(notches)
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

    def _press(self, clicks: int) -> None:
        """A double click must not reach into a scene or a turn that its first half missed."""
        ui, deeper = self.ui, len(self.scenes) - self._depth_at_press
        # Back, clicked twice, does go back twice.
        elsewhere = deeper > 0 or (deeper < 0 and ui.hovered != self._last_pressed)
        stray = (elsewhere and clicks > 1) or (ui.moved_on and clicks == 2)
        self._depth_at_press, self._last_pressed, ui.moved_on = len(self.scenes), ui.hovered, False
        if not stray:
            ui.press()

    def _key(self, key: str) -> None:
        if key in ("f11", "alt+return"):
            self.services.change_settings(full_screen=not self.services.settings.full_screen)
        elif self.ui.key(key) or self.scene.key(key):
            return
        elif key == "escape":
            self.scene.back()
        elif key == "f2":
            self.go(Glossary())
        else:
            self.ui.navigate(key)

    def _point(self, event: Event) -> bool:
        return self.ui.point(self._place(event))

    def _place(self, event: Event) -> Point:
        density = self.window.density
        return self.ui.to_units((event.pos[0] * density, event.pos[1] * density))


def _is_touch(event: Event) -> bool:
    return getattr(event, "touch", False)


_INPUT = (
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
)
