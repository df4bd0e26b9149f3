"""Widgets. Each is called while a scene draws: it paints itself and registers its callbacks."""

from game.ui.kit.widgets.buttons import button, segmented, stepper, tile, toggle
from game.ui.kit.widgets.dialog import Choice, Dialog, sheet
from game.ui.kit.widgets.dropdown import Menu, dropdown
from game.ui.kit.widgets.form import Form
from game.ui.kit.widgets.frames import (
    caption,
    columns,
    figure,
    header,
    key_cap,
    panel,
    popover,
    rows,
    side_panel,
)
from game.ui.kit.widgets.hint import hint
from game.ui.kit.widgets.number_field import NumberField
from game.ui.kit.widgets.path_field import PathField
from game.ui.kit.widgets.scroll_list import ScrollList
from game.ui.kit.widgets.sliders import progress, slider
from game.ui.kit.widgets.text_field import TextField

__all__ = [
    "Choice",
    "Dialog",
    "Form",
    "Menu",
    "NumberField",
    "PathField",
    "ScrollList",
    "TextField",
    "button",
    "caption",
    "columns",
    "dropdown",
    "figure",
    "header",
    "hint",
    "key_cap",
    "panel",
    "popover",
    "progress",
    "rows",
    "segmented",
    "sheet",
    "side_panel",
    "slider",
    "stepper",
    "tile",
    "toggle",
]
