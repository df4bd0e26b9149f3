"""The row of tools beside the explorer's title."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar, cast

from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, dropdown

T = TypeVar("T")
_TOP, _HEIGHT, _GAP, _SIZE = 26, 36, 8, 14
_AFTER_TITLE = 325


class Tool(NamedTuple):
    width: float
    draw: Callable[[Rect], object]


def draw_tools(tools: Sequence[Tool]) -> None:
    """Long labels share the room that the title leaves."""
    right, gaps = theme.WIDTH - theme.MARGIN, _GAP * (len(tools) - 1)
    wanted = sum(tool.width for tool in tools)
    scale = min((right - _AFTER_TITLE - gaps) / wanted, 1)
    left = right - gaps - scale * wanted
    for tool in tools:
        tool.draw(Rect(left, _TOP, scale * tool.width, _HEIGHT))
        left += scale * tool.width + _GAP


def button_tool(
    ui: Ui,
    label: str,
    key: str,
    on_click: Callable[[], object],
    icon: str | None = None,
    enabled: bool = True,
    marked: bool = False,
) -> Tool:
    """A tool is `marked` while something that it changed is in force."""

    def draw(rect: Rect) -> None:
        button(ui, rect, label, on_click, size=_SIZE, icon=icon, shortcut=key, enabled=enabled)
        if marked:
            ui.circle((rect.right - 3, rect.top + 3), 5, theme.GOLD, border=theme.NIGHT)

    return Tool(ui.measure(label, _SIZE, theme.SEMIBOLD) + (50 if icon else 26), draw)


def dropdown_tool(
    ui: Ui,
    width: float,
    name: str,
    options: Mapping[T, str],
    value: T | None,
    on_change: Callable[[T], object],
    shown: str = "",
) -> Tool:
    def draw(rect: Rect) -> None:
        dropdown(ui, rect, name, options, cast(T, value), on_change, size=_SIZE, shown=shown)

    return Tool(width, draw)
