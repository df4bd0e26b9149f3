"""Bars: the slider that sets a number, and the progress bar that shows one."""

from collections.abc import Callable

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect
from game.ui.kit.controls import Control
from game.ui.kit.theme import Color
from game.ui.kit.ui import Ui
from game.ui.kit.widgets.buttons import SIDEWAYS

_KNOB = 9


def slider(
    ui: Ui,
    rect: Rect,
    name: str,
    value: float,
    on_change: Callable[[float], object],
    *,
    high: float = 1,
    step: float = 0.05,
    on_step: Callable[[int], object] | None = None,
) -> None:
    """Dragging gives any value from 0 to `high`; the wheel and the arrows move by `step`.

    With `on_step`, they call it with the number of steps instead.
    """
    track = Rect(rect.left + _KNOB, rect.centery - 2.5, rect.width - 2 * _KNOB, 5)

    def change(to: float) -> None:
        on_change(min(max(to, 0), high))

    def drag(point: Point) -> None:
        change(high * (point[0] - track.left) / track.width)

    def wheel(notches: int) -> None:
        if on_step:
            on_step(notches)
        else:
            change(value + notches * step)

    def key(key: str) -> bool:
        if key in SIDEWAYS:
            wheel(SIDEWAYS[key])
        elif key in ("home", "end"):
            change(0 if key == "home" else high)
        return key in (*SIDEWAYS, "home", "end")

    state = ui.add(Control(name, rect, on_drag=drag, on_wheel=wheel, on_key=key))
    share = min(max(value / high, 0), 1)
    progress(ui, track, share, theme.GOLD)
    knob = track.left + track.width * share, track.centery
    if state.hovered or state.pressed:
        ui.circle(knob, _KNOB + 5, theme.translucent(theme.GOLD, 0.35 if state.pressed else 0.2))
    ui.circle(knob, _KNOB, theme.INK)


def progress(canvas: Canvas, rect: Rect, share: float, color: Color = theme.GREEN) -> None:
    canvas.box(rect, theme.CONTROL, rect.height / 2)
    if share > 0:
        width = max(rect.height, rect.width * min(share, 1))
        canvas.box(Rect(rect.topleft, (width, rect.height)), color, rect.height / 2)
