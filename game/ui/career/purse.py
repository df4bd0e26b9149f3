"""The career's bankroll, at the top of its screens."""

from functools import partial

from game.language import number, tr
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Dialog
from game.ui.shared.career.bankrolls import why_two


def draw_purse(ui: Ui, right: float, chips: int) -> None:
    label, place = tr("Career bankroll"), Rect(right - 156, 20, 156, 48)
    explain = partial(ui.push, Dialog(label, why_two()))
    if ui.add(Control("Career bankroll", place, explain, radius=12)).hovered:
        ui.box(place, theme.RAISED, 12)
    ui.text(label, (place.left + 54, 33), 12, theme.MUTED, width=98, shrink=0.8)
    ui.text(number(chips), (place.left + 54, 53), 20, theme.GOLD, theme.BOLD, width=98, shrink=0.6)
    for y in (33, 28.5):
        ui.sprite("chips/100", Rect(place.left + 8, y, 35, 28))
