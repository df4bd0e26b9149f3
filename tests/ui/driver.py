"""Plays the app with real pygame events, on SDL's dummy drivers, without sleeping."""

import pygame

from bots.cast import Roster
from game.play.background import Inline
from game.records.store import Store
from game.ui.kit.window import Window
from game.ui.shell.app import App
from game.ui.shell.services import Services

FRAME = 1 / 60
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_RALT}


class Driver:
    """`Driver(MyScene)` opens `MyScene(app)`. Use it in a `with`, or take the `drive` fixture."""

    def __init__(
        self, scene, *, size=(1024, 576), cast=None, store=None, background=None, reuses=False
    ):
        """With `reuses`, unchanged parts are skipped as in play, and `shows` misses their text."""
        self.services = Services(cast or Roster(), store or Store(), background or Inline())
        self.app = App(Window(size), self.services)
        pygame.event.clear()
        self.frame = FRAME  # Seconds that pass with each click or key.
        self.texts = []
        self._record_text(every_word=not reuses)
        self.app.push(scene(self.app))
        self.tick()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.app.close()
        self.services.close()
        self.app.window.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def controls(self):
        return self.app.ui.controls

    def shows(self, text):
        """Whether the last frame drew `text`, on one line or wrapped."""
        return text in " ".join(self.texts)

    def tick(self, seconds=None, times=1):
        for _ in range(times):
            self.app.tick(self.frame if seconds is None else seconds)

    def until(self, condition, seconds=0.25, most=400):
        for _ in range(most):
            if condition():
                return
            self.tick(seconds)
        raise AssertionError(f"it never happened; on screen: {self.texts}")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def pixel(self, target):
        """A control's name, or a point in units, as the mouse's position."""
        if isinstance(target, str):
            assert target in self.controls, f"no {target!r} among {list(self.controls)}"
            target = self.controls[target].rect.center
        return self.app.ui.to_pixel(target)

    def hover(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))
        self.tick()

    def click(self, target):
        self.drag(target, target)

    def drag(self, start, end):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pos=self.pixel(end))
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(end), button=pygame.BUTTON_LEFT)
        self.tick()

    def choose(self, dropdown, label):
        self.click(dropdown)
        index = [text for _, text in self.scene.options].index(label)
        self.press("home", *["down"] * index, "return")

    def wheel(self, target, notches, flipped=False):
        self.hover(target)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, flipped=flipped)
        self.tick()

    def press(self, *keys):
        """Keys as scenes name them: "f", "return", "ctrl+v"."""
        for key in keys:
            *held, name = key.split("+")
            code, mod = pygame.key.key_code(name), sum(MODIFIERS[each] for each in held)
            self.post(pygame.KEYDOWN, key=code, mod=mod)
            self.post(pygame.KEYUP, key=code, mod=mod)
            self.tick()

    def pad(self, *buttons):
        """A gamepad's buttons, as SDL names them: "A", "DPAD_UP"."""
        for name in buttons:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            self.post(pygame.CONTROLLERBUTTONDOWN, button=button)
            self.post(pygame.CONTROLLERBUTTONUP, button=button)
            self.tick()

    def tilt(self, axis, share):
        axis = getattr(pygame, f"CONTROLLER_AXIS_{axis}")
        self.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(share * 32767))
        self.tick()

    def touch(self, start, end=None, seconds=0):
        """A tap, a swipe or a long press, as SDL reports a finger on a screen."""
        first, last = self.pixel(start), self.pixel(end or start)
        self.post(pygame.MOUSEMOTION, pos=first, touch=True)
        self.post(pygame.MOUSEBUTTONDOWN, pos=first, button=pygame.BUTTON_LEFT, touch=True)
        if seconds:
            self.tick(seconds)
        self.post(pygame.MOUSEMOTION, pos=last, touch=True)
        self.post(pygame.MOUSEBUTTONUP, pos=last, button=pygame.BUTTON_LEFT, touch=True)
        self.tick()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def fill(self, field, text):
        self.click(field)
        self.press("ctrl+a", "backspace")
        self.type(text)

    def drop(self, *paths):
        for path in paths:
            self.post(pygame.DROPFILE, file=str(path))
        self.post(pygame.DROPCOMPLETE)
        self.tick()

    def resize(self, size):
        self.app.window.native.size = size
        self.tick()

    def screenshot(self, path):
        pygame.image.save(self.app.ui.surface, path)

    def _record_text(self, every_word):
        ui = self.app.ui
        begin, text = ui.begin, ui.text

        def begin_layer(*, live):
            self.texts = []
            begin(live=live)

        def record(string, *args, **kwargs):
            self.texts.append(string)
            return text(string, *args, **kwargs)

        ui.begin, ui.text = begin_layer, record
        if every_word:
            ui.reuse = lambda draw, *facts, **named: draw(ui, *facts, **named)
