"""The furniture of a page: its header, panels and captions, and ways to divide space."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets.buttons import button


def header(ui: Ui, title: str, subtitle: str = "") -> Rect:
    """Starts a page with the backdrop, a way back and a title. Returns the space below."""
    ui.backdrop()
    back = Rect(theme.MARGIN, 24, 40, 40)
    button(ui, back, "", ui.top.back, icon="back", name="Back")
    y = back.centery
    end = ui.text(title, (back.right + 16, y), 24, weight=theme.BOLD, width=600).right
    ui.text(subtitle, (end + 16, y + 3), 15, theme.MUTED, width=theme.WIDTH - end - 56)
    return Rect(theme.MARGIN, 84, theme.WIDTH - 2 * theme.MARGIN, theme.HEIGHT - 84 - 28)


def panel(canvas: Canvas, rect: Rect, title: str = "") -> Rect:
    """Returns the space inside, below the title."""
    canvas.box(rect, theme.PANEL, 14, border=theme.LINE)
    inside = rect.inflate(-40, -36)
    if not title:
        return inside
    canvas.text(title, (inside.left, inside.top + 10), 17, weight=theme.BOLD, width=inside.width)
    return Rect(inside.left, inside.top + 36, inside.width, inside.height - 36)


def side_panel(canvas: Canvas, left: float) -> None:
    """It reaches the window's edges, whatever the window's shape."""
    edge = canvas.bounds
    canvas.box(Rect(left, edge.top, edge.right - left, edge.height), theme.PANEL)
    canvas.line([(left, edge.top), (left, edge.bottom)], theme.LINE)


def popover(canvas: Canvas, rect: Rect, border: theme.Color = theme.LINE) -> None:
    """A card that floats over the scene. `rect` is moved onto the stage if it sticks out."""
    rect.clamp_ip(Rect(8, 8, theme.WIDTH - 16, theme.HEIGHT - 16))
    canvas.keep_clear.append(rect)
    canvas.shadow(rect.move(0, 6), theme.RADIUS, 18)
    canvas.box(rect, theme.RAISED, theme.RADIUS, border=border)


def figure(canvas: Canvas, rect: Rect, label: str, value: str, color: theme.Color) -> None:
    """A number in a box, under its name."""
    canvas.box(rect, theme.RAISED, theme.RADIUS)
    line = partial(canvas.text, align="center", width=rect.width - 16, shrink=0.5)
    line(label, (rect.centerx, rect.centery - 14), 13, theme.MUTED)
    line(value, (rect.centerx, rect.centery + 11), 22, color, theme.BOLD)


def key_cap(canvas: Canvas, key: str, right: Point, height: float = 22) -> None:
    cap = Rect(0, 0, max(24, canvas.measure(key, 12, theme.SEMIBOLD) + 14), height)
    cap.midright = right
    canvas.box(cap, theme.RAISED, 5, border=theme.LINE)
    canvas.text(key, cap.center, 12, weight=theme.SEMIBOLD, align="center")


def caption(canvas: Canvas, text: str, at: Point, width: float | None = None) -> None:
    canvas.text(text, at, 13, theme.MUTED, theme.MEDIUM, width=width, shrink=0.8)


def columns_for(rect: Rect, widths: Sequence[float], gap: float) -> list[Rect]:
    """Columns that fill `rect` in the proportions of `widths`."""
    scale = (rect.width - gap * (len(widths) - 1)) / sum(widths)
    lefts = accumulate((width * scale + gap for width in widths), initial=rect.left)
    return [Rect(x, rect.y, w * scale, rect.height) for x, w in zip(lefts, widths, strict=False)]


def columns(rect: Rect, count: int, gap: float = 12) -> list[Rect]:
    width = (rect.width - gap * (count - 1)) / count
    return [Rect(rect.x + i * (width + gap), rect.y, width, rect.height) for i in range(count)]


def rows(rect: Rect, count: int, gap: float = 12) -> list[Rect]:
    height = (rect.height - gap * (count - 1)) / count
    return [Rect(rect.x, rect.y + i * (height + gap), rect.width, height) for i in range(count)]
