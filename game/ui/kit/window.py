"""The system's window: its pixels, full screen and text input."""

import os
import sys
from contextlib import suppress

import pygame

from game.errors import UsageError
from game.paths import ASSETS
from game.ui.kit import theme

TITLE = "Fifth Street"  # Not translated
_STEAM_DECK = "SteamDeck"  # Not translated
SMALLEST = (800, 450)
_DESKTOP_SHARE = 0.8
_KEY_REPEAT_MS = (350, 40)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _start_video()
        self.native = pygame.Window(
            TITLE, size or _comfortable_size(), resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = SMALLEST
        self.native.set_icon(pygame.image.load(ASSETS / "icon" / "icon.png"))
        self._full_screen = False
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._text_area: pygame.Rect | None = None
        pygame.key.set_repeat(*_KEY_REPEAT_MS)
        pygame.key.stop_text_input()

    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each unit of the mouse's position: 2 on a Retina display."""
        return self.surface().width / self.native.size[0]

    def show(self) -> None:
        self.native.flip()

    def set_full_screen(self, on: bool) -> None:
        if on == self._full_screen:
            return
        self._full_screen = on
        if on:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def set_cursor(self, cursor: int) -> None:
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(cursor)

    @property
    def takes_text(self) -> bool:
        return self._text_area is not None

    def take_text(self, area: pygame.Rect | None) -> None:
        """Turns the input method on beside a text field, and off so that it leaves keys alone."""
        if area == self._text_area:
            return
        self._text_area = area
        if area is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([round(side / self.density) for side in area])
            pygame.key.start_text_input()

    def close(self) -> None:
        self.native.destroy()


def is_handheld() -> bool:
    """Steam says so on a Steam Deck, whose screen is too small to share."""
    return os.environ.get(_STEAM_DECK) == "1"


def system_languages() -> list[str]:
    """Codes such as "pt_BR", with the player's favourite first."""
    wanted = pygame.system.get_pref_locales()
    return ["_".join(filter(None, (each["language"], each["country"]))) for each in wanted]


# Not translated: with no window, it is said on the terminal.
def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    no_wayland = os.environ.keys().isdisjoint(("WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))
    if sys.platform == "linux" and no_wayland and not asked_for:
        os.environ["SDL_VIDEODRIVER"] = "x11"  # Trying Wayland would print its own complaint.
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UsageError(f"There is no display to open the window on ({error}).") from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not asked_for:
        raise UsageError("There is no display to open the window on.")
    if driver == "x11":
        # Otherwise SDL starts OpenGL only to copy finished frames to the screen.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    fit = min(width / theme.WIDTH, height / theme.HEIGHT)
    scale = max(fit * _DESKTOP_SHARE, min(fit * 0.9, 1))
    return round(theme.WIDTH * scale), round(theme.HEIGHT * scale)
