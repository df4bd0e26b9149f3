"""Buttons, and the choices that are made of them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

from game.language import english
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.controls import Control, State
from game.ui.kit.theme import Color
from game.ui.kit.ui import Ui

T = TypeVar("T")
Style = Literal["plain", "primary", "green", "danger", "ghost", "selected"]

_STYLES: dict[Style, tuple[Color | None, Color]] = {
    "plain": (theme.CONTROL, theme.INK),
    "primary": (theme.GOLD, theme.NIGHT),
    "green": (theme.FELT, theme.WHITE),
    "danger": ((170, 58, 66), theme.WHITE),
    "ghost": (None, theme.INK),
    "selected": ((72, 90, 110), theme.WHITE),
}
DISABLED = 0.4
_HINT_ABOVE_FROM = 40  # On a lower button, the key's letter is beside the label.
SIDEWAYS = {"left": -1, "right": 1}


def shade(fill: Color | None, state: State) -> Color | None:
    """A control's colour under the pointer."""
    if fill is None:
        return theme.translucent(theme.WHITE, 0.04 if state.pressed else 0.08 * state.hovered)
    if state.pressed:
        return theme.mix(fill, theme.BLACK, 0.15)
    return theme.mix(fill, theme.WHITE, 0.1) if state.hovered else fill


def button(
    ui: Ui,
    rect: Rect,
    label: str,
    on_click: Callable[[], object],
    *,
    style: Style = "plain",
    size: float = 15,
    icon: str | None = None,
    shortcut: str | None = None,
    hint: str = "",
    enabled: bool = True,
    name: str | None = None,
) -> None:
    """`hint` is printed in the corner, for the shortcut. An icon alone needs a `name`."""
    radius = min(theme.RADIUS, rect.height / 4)
    control = Control(name or label, rect, on_click, shortcut=shortcut, radius=radius)
    state = ui.add(control) if enabled else State()
    fill, ink = _STYLES[style if enabled or style == "ghost" else "plain"]
    hint = hint if ui.device == "desk" else ""
    _paint_button(
        ui, tuple(rect), radius, shade(fill, state), ink, label, size, icon, hint, enabled
    )


@reused
def _paint_button(
    ui: Canvas,
    sides: tuple[float, ...],
    radius: float,
    fill: Color | None,
    ink: Color,
    label: str,
    size: float,
    icon: str | None,
    hint: str,
    enabled: bool,
) -> None:
    rect = Rect(sides)
    with ui.faded(1 if enabled else DISABLED):
        ui.box(rect, fill, radius)
        icon_size = size * 1.25
        lead = icon_size + (8 if label else 0) if icon else 0
        room = rect.width - lead - min(16, rect.width / 5)
        if hint and rect.height < _HINT_ABOVE_FROM:
            room -= 2 * ui.measure(hint, 11, theme.MEDIUM)
        weight = theme.SEMIBOLD if size < 18 else theme.BOLD
        at = rect.centerx + lead / 2, rect.centery
        ui.text(label, at, size, ink, weight, align="center", width=room, shrink=0.7)
        if icon:
            left = at[0] - min(ui.measure(label, ui.enlarged(size), weight), max(room, 0)) / 2
            ui.icon(icon, (left - lead + icon_size / 2, rect.centery), icon_size, ink)
        if hint:
            faint = theme.translucent(ink, 0.65)
            ui.text(hint, (rect.right - 8, rect.top + 11), 11, faint, theme.MEDIUM, align="right")


def tile(ui: Ui, rect: Rect, name: str, on_click: Callable[[], object]) -> None:
    """A panel that can be clicked. The caller draws what is on it."""
    state = ui.add(Control(name, rect, on_click, radius=14))
    fill = theme.RAISED if state.hovered and not state.pressed else theme.PANEL
    ui.box(rect, fill, 14, border=theme.FAINT if state.hovered else theme.LINE)


def segmented(
    ui: Ui,
    rect: Rect,
    name: str,
    options: Mapping[T, str],
    value: T,
    on_change: Callable[[T], object],
    *,
    size: float = 14,
) -> None:
    """A row of options, of which one is chosen. Each is a control named by its label."""
    values = list(options)

    def key(key: str) -> bool:
        if key in SIDEWAYS:
            index = values.index(value) + SIDEWAYS[key] if value in values else 0
            on_change(values[min(max(index, 0), len(values) - 1)])
        return key in SIDEWAYS

    ui.add(Control(name, rect, on_key=key))
    ui.box(rect, theme.NIGHT, theme.RADIUS, border=theme.LINE)
    inner = rect.inflate(-6, -6)
    widths = [ui.measure(label, size, theme.MEDIUM) for label in options.values()]
    squeeze = min(1, (inner.width - 10 * len(widths)) / max(sum(widths), 1))
    widths = [width * squeeze for width in widths]
    spare = (inner.width - sum(widths)) / len(widths)
    left = inner.left
    for (option, label), width in zip(options.items(), widths, strict=True):
        cell = Rect(left, inner.top, width + spare, inner.height)
        state = ui.add(Control(label, cell, partial(on_change, option), focusable=False))
        fill, ink = _STYLES["selected"] if option == value else (None, theme.MUTED)
        ui.box(cell, shade(fill, state), theme.RADIUS - 3)
        room = cell.width - 6
        ui.text(label, cell.center, size, ink, theme.MEDIUM, align="center", width=room, shrink=0.8)
        left = cell.right


def toggle(
    ui: Ui,
    rect: Rect,
    label: str,
    value: bool,
    on_change: Callable[[bool], object],
    *,
    size: float = 15,
) -> None:
    """A label on the left of `rect` and a switch on its right."""
    track = Rect(rect.right - 42, rect.centery - 12, 42, 24)
    state = ui.add(Control(label, rect.inflate(12, 0), lambda: on_change(not value)))
    ui.text(label, rect.midleft, size, weight=theme.MEDIUM, width=rect.width - 52, shrink=0.85)
    ui.box(track, shade(theme.FELT if value else theme.CONTROL, state), 12)
    x, y = track.right - 12 if value else track.left + 12, track.centery
    ui.circle((x, y), 9, theme.INK if value else theme.MUTED)
    if value:
        ui.icon("check", (x, y), 13, theme.FELT)


def stepper(
    ui: Ui,
    rect: Rect,
    name: str,
    options: Mapping[T, str],
    value: T,
    on_change: Callable[[T], object],
) -> None:
    """Steps through ordered options with − and +, named "`name` down" and "`name` up"."""
    values = list(options)
    index = values.index(value)

    def step(by: int) -> None:
        on_change(values[min(max(index + by, 0), len(values) - 1)])

    def key(key: str) -> bool:
        if key in SIDEWAYS:
            step(SIDEWAYS[key])
        return key in SIDEWAYS

    ui.add(Control(name, rect, on_key=key, on_wheel=step))
    ui.box(rect, theme.NIGHT, theme.RADIUS, border=theme.LINE)
    side = min(rect.height - 6, 30)
    for by, word, sign, left in (
        (-1, "down", "minus", rect.left + 3),
        (1, "up", "plus", rect.right - 3 - side),
    ):
        cell = Rect(left, rect.top + 3, side, rect.height - 6)
        state = ui.add(Control(f"{english(name)} {word}", cell, partial(step, by), focusable=False))
        with ui.faded(1 if 0 <= index + by < len(values) else DISABLED):
            ui.box(cell, shade(theme.RAISED, state), theme.RADIUS - 3)
            ui.icon(sign, cell.center, 15)
    room = rect.width - 2 * side - 12
    label = options[value]
    ui.text(label, rect.center, 15, weight=theme.MEDIUM, align="center", width=room, shrink=0.7)
