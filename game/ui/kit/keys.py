"""Names key presses: "f", "return", "shift+tab", "ctrl+v"."""

import sys

import pygame
from pygame.event import Event

# Holding one of these repeats it. Holding F must not fold hand after hand.
REPEATING = frozenset(
    ("left", "right", "up", "down", "page up", "page down", "backspace", "delete", "tab")
)
_ALIASES = {"enter": "return"} | {f"[{key}]": key for key in "0123456789+-."}
_MAC_EDITING = {
    "alt+left": "ctrl+left",
    "alt+right": "ctrl+right",
    "alt+backspace": "ctrl+backspace",
    "alt+delete": "ctrl+delete",
    "ctrl+left": "home",
    "ctrl+right": "end",
    "ctrl+up": "home",
    "ctrl+down": "end",
    "ctrl+backspace": "clear to home",
    "ctrl+delete": "clear to end",
}


def editing_key(name: str) -> str:
    """A key in a text field, without Shift. On a Mac, Option goes by words and Command by lines."""
    name = name.replace("shift+", "")
    return _MAC_EDITING.get(name, name) if sys.platform == "darwin" else name


def key_name(event: Event) -> str:
    name = pygame.key.name(event.key)
    scancode = getattr(event, "scancode", 0)
    if not (name and name.isascii()) and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        # On a Cyrillic or Greek layout, shortcuts go by the key's place.
        name = chr(ord("a") + scancode - pygame.KSCAN_A)
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        # French, Czech and Slovak layouts have their digits there too, but only with Shift.
        name = "1234567890"[scancode - pygame.KSCAN_1]
    name = _ALIASES.get(name, name)
    if event.mod & pygame.KMOD_SHIFT and not name.isdigit():
        name = f"shift+{name}"
    if event.mod & pygame.KMOD_ALT:  # Windows adds Ctrl to AltGr, which only types letters.
        name = f"alt+{name}"
    elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):  # Command, on a Mac.
        name = f"ctrl+{name}"
    return name
