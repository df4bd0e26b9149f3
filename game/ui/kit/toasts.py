"""Short messages that go by themselves. They show at the bottom left, clear of every seat."""

from dataclasses import dataclass

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.widgets import popover

_MOST = 3
PLACE = Rect(14, 612, 360, 94)
_SIZE, _MOST_LINES = 14, 14
_SECONDS, _SECONDS_A_LETTER = 2.5, 0.04


@dataclass
class Toast:
    message: str
    error: bool
    seconds_left: float


class Toasts:
    """The newest shows, and the others wait for it to go."""

    def __init__(self) -> None:
        self._waiting: list[Toast] = []

    def add(self, message: str, *, error: bool) -> None:
        others = [toast for toast in self._waiting if toast.message != message]
        seconds = _SECONDS + _SECONDS_A_LETTER * min(len(message), 250)
        self._waiting = [*others, Toast(message, error, seconds)][-_MOST:]

    def update(self, dt: float) -> bool:
        if self._waiting:
            self._waiting[-1].seconds_left -= dt
            if self._waiting[-1].seconds_left <= 0:
                self._waiting.pop()
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        if not self._waiting:
            return
        toast, width, size = self._waiting[-1], PLACE.width - 64, canvas.enlarged(_SIZE)
        height = min(
            canvas.paragraph_height(toast.message, width, size), _MOST_LINES * size * theme.LEADING
        )
        rect = Rect(0, 0, PLACE.width, max(height + 12, PLACE.height))
        rect.bottomleft = PLACE.bottomleft
        color, icon = (theme.RED, "warning") if toast.error else (theme.GOLD, "info")
        popover(canvas, rect, color)
        canvas.icon(icon, (rect.left + 26, rect.centery), 22, color)
        words = Rect(rect.left + 50, rect.centery - height / 2, width, height)
        canvas.paragraph(toast.message, words, size)
