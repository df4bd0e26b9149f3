"""A field for typed text, with selection, the clipboard and input methods."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from game.language import english
from game.ui.kit import clipboard, theme, typeface
from game.ui.kit.canvas import Align, Point, Rect
from game.ui.kit.controls import Control
from game.ui.kit.keys import editing_key
from game.ui.kit.ui import Ui

_PADDING = 12
_WEIGHT = theme.MEDIUM
# Not translated: they are keys.
_ERASES_TO = {
    "backspace": "left",
    "delete": "right",
    "ctrl+backspace": "ctrl+left",
    "ctrl+delete": "ctrl+right",
    "clear to home": "home",
    "clear to end": "end",
}


class TextField:
    """One line of text. It keeps its own state, so a scene makes it once."""

    right_aligned = False
    longest = 200

    def __init__(
        self,
        name: str,
        text: str = "",
        *,
        on_change: Callable[[str], object] | None = None,
        on_submit: Callable[[], object] | None = None,
        placeholder: str = "",
        longest: int | None = None,
    ) -> None:
        self.name = english(name)
        self.on_change = on_change
        self.on_submit = on_submit
        self.placeholder = placeholder
        self.longest = longest or self.longest
        self.focused = False
        self._composing = ""  # What an input method has not settled yet.
        self._dragging = self._anchored = False
        self._scroll = 0.0
        self.text, self._anchor, self._caret = text, len(text), len(text)

    def set(self, text: str) -> None:
        """Replaces the text without calling `on_change`. The player did not type it, so what
        they type next takes its place."""
        self.text = text
        self._select_all()

    def edit(self, ui: Ui, text: str) -> None:
        """Takes the focus, as if the player had typed `text` over what was there."""
        ui.focus(self.name)
        self.focused = True
        self._select_all()
        self.insert(text)

    def insert(self, text: str) -> None:
        """Types `text` over the selection."""
        self._composing = ""
        start, end = self._selection
        room = max(0, self.longest - len(self.text) + end - start)
        typed = self.accept(text[: 4 * self.longest])[:room]
        if text and not typed:
            return
        before, self.text = self.text, self.text[:start] + typed + self.text[end:]
        self._anchor = self._caret = start + len(typed)
        if self.on_change and self.text != before:
            self.on_change(self.text)

    def erase(self, reach: str = "left") -> None:
        """Deletes the selection, or else as far as the key `reach` would move the caret."""
        if self._anchor == self._caret:
            self._caret = self._targets()[reach]
        self.insert("")

    def compose(self, text: str) -> None:
        self._composing = text

    def draw(self, ui: Ui, rect: Rect, *, size: float = 15, invalid: bool = False) -> None:
        inside = rect.inflate(-2 * _PADDING, -4)
        large = max(size, min(ui.enlarged(size), inside.height * 0.7))
        control = Control(self.name, rect, on_key=partial(self._key, ui), typing=self)
        state = ui.add(control)
        if state.focused != self.focused:
            self.focused, self._composing = state.focused, ""
            self._select_all()
        border = theme.GOLD if self.focused else theme.FAINT if state.hovered else theme.LINE
        border = theme.RED if invalid else border
        ui.box(rect, theme.NIGHT, theme.RADIUS, border=border, stroke=1.5 if self.focused else 1)
        align: Align = "right" if self.right_aligned else "left"
        at = inside.midright if self.right_aligned else inside.midleft
        if self.focused:
            with ui.as_written():
                left = self._draw_editing(ui, inside, large)
            control.on_drag = partial(self._drag, left, large)
        else:
            ui.text(self.text, at, size, weight=_WEIGHT, align=align, width=inside.w, shrink=0.7)
        control.on_press = self._press
        if not self.text and not self._composing:
            ui.text(self.placeholder, at, size, theme.FAINT, align=align, width=inside.width)

    def _draw_editing(self, ui: Ui, inside: Rect, size: float) -> float:
        """Returns where the text starts."""
        shown = self.text[: self._caret] + self._composing + self.text[self._caret :]

        def x_of(index: int) -> float:
            return typeface.width(shown[:index], size, _WEIGHT)

        caret, spare = x_of(self._caret + len(self._composing)), inside.width - x_of(len(shown))
        self._scroll = max(0, min(max(self._scroll, caret - inside.width), caret, -spare))
        left = inside.left - self._scroll + (max(spare, 0) if self.right_aligned else 0)
        top, height = inside.centery - size * 0.65, size * 1.3
        start, end = (left + x_of(index) for index in self._selection)
        with ui.clip(inside.inflate(4, 0)):
            ui.box(Rect(start, top, end - start, height), theme.translucent(theme.BLUE, 0.4))
            # A pasted code can be far wider than the field, so only what shows is set.
            first, last = (
                typeface.fitting(shown, size, _WEIGHT, x - left) for x in (inside.x, inside.right)
            )
            at = left + x_of(first), inside.centery
            ui.text(shown[first : last + 1], at, size, weight=_WEIGHT)
            if self._composing:
                underline = left + x_of(self._caret), left + caret
                ui.line([(x, top + height) for x in underline], theme.INK)
            ui.line([(left + caret, top), (left + caret, top + height)], theme.GOLD, 1.5)
        return left

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def _select_all(self) -> None:
        self._anchor, self._caret = 0, len(self.text)

    def accept(self, text: str) -> str:
        """What the field takes of `text`."""
        spaced = re.sub(r"\s+", " ", unicodedata.normalize("NFC", text))
        return "".join(char for char in spaced if char.isprintable())

    def _press(self, _: Point) -> None:
        # The click that gives the focus selects everything; later ones place the caret.
        self._dragging = self.focused
        self._anchored = False

    def _drag(self, left: float, size: float, point: Point) -> None:
        if self._dragging:
            self._caret = typeface.fitting(self.text, size, _WEIGHT, point[0] - left + size / 4)
            if not self._anchored:
                self._anchor, self._anchored = self._caret, True

    def _key(self, ui: Ui, key: str) -> bool:
        start, end = self._selection
        if self._composing or self._move(key):
            return True
        match key:
            case _ if reach := _ERASES_TO.get(editing_key(key)):
                self.erase(reach)
            case "ctrl+a":
                self._select_all()
            case "ctrl+c" | "ctrl+x" if start < end:
                clipboard.copy(self.text[start:end])
                if key == "ctrl+x":
                    self.insert("")
            case "ctrl+v" | "shift+insert":
                if pasted := clipboard.paste().strip():
                    self.insert(pasted)
            case "escape":
                ui.blur()
                return not ui.top.overlay  # A dialog closes too, as it would with no field.
            case "return":
                ui.blur()
                if self.on_submit:
                    self.on_submit()
            case _:
                return self._types(key.removeprefix("shift+"))
        return True

    def _types(self, key: str) -> bool:
        """Whether the key arrives as text, and so must not also act as a shortcut."""
        return len(key) == 1 or key == "space"

    def _targets(self) -> dict[str, int]:
        text, caret = self.text, self._caret
        return {
            "left": max(0, caret - 1),
            "right": min(len(text), caret + 1),
            "ctrl+left": text[:caret].rstrip().rfind(" ") + 1,
            "ctrl+right": (text + "  ").find(" ", caret + 1) if caret < len(text) else caret,
            "home": 0,
            "end": len(text),
        }

    def _move(self, key: str) -> bool:
        start, end = self._selection
        target = self._targets().get(editing_key(key))
        if target is None:
            return False
        if start < end and key in ("left", "right"):
            target = start if key == "left" else end
        self._caret = target
        if "shift+" not in key:
            self._anchor = target
        return True
