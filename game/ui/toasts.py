"""Short messages that appear at the top of the window and go by themselves."""

from dataclasses import dataclass

from game.ui import theme
from game.ui.canvas import Canvas, Rect

_MOST = 3
_WIDEST = 620
_TALLEST = 90
_SIZE = 14
_SECONDS, _SECONDS_A_LETTER = 2.5, 0.04


@dataclass
class Toast:
    message: str
    error: bool
    seconds_left: float


class Toasts:
    def __init__(self) -> None:
        self.shown: list[Toast] = []

    def add(self, message: str, *, error: bool) -> None:
        others = [toast for toast in self.shown if toast.message != message]
        seconds = _SECONDS + _SECONDS_A_LETTER * min(len(message), 250)
        self.shown = [*others, Toast(message, error, seconds)][-_MOST:]

    def update(self, dt: float) -> bool:
        for toast in self.shown:
            toast.seconds_left -= dt
        before = len(self.shown)
        self.shown = [toast for toast in self.shown if toast.seconds_left > 0]
        return len(self.shown) != before

    def draw(self, canvas: Canvas) -> None:
        top = 14.0
        for toast in self.shown:
            width = min(canvas.measure(toast.message, _SIZE) + 1, _WIDEST)
            height = min(canvas.paragraph_height(toast.message, width, _SIZE), _TALLEST)
            text = Rect((theme.WIDTH - width) / 2, top + 10, width, height)
            rect = text.inflate(40, 20)
            canvas.shadow(rect.move(0, 4), theme.RADIUS, 16)
            border = theme.RED if toast.error else theme.FAINT
            canvas.box(rect, theme.RAISED, theme.RADIUS, border=border)
            canvas.paragraph(toast.message, text, _SIZE)
            top = rect.bottom + 8
