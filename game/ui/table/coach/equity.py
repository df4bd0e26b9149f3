"""The coach's strip on the hand's share of the pot, the price of a call, and its outs."""

from game.coach.advice.advice import Advice
from game.language import listed, percent, tr, tr_n
from game.odds.draws import draw_names, outs
from game.rules.describe import card_signs
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.widgets import progress


@reused
def draw_equity(ui: Canvas, area: Rect, advice: Advice | None) -> None:
    """The bar has no verdict in its colour: a share above the price can still be a fold."""
    y, bar = area.top + 8, Rect(area.left, area.top + 21, area.width, 6)
    if advice is None or advice.equity is None:
        text = tr("Nobody has entered the pot") if advice else tr("Your share of the pot")
        ui.text(text, (area.left, y), 13, theme.MUTED)
        progress(ui, bar, 0)
        return
    left = ui.text(percent(advice.equity), (area.left, y), 15, weight=theme.BOLD).right + 5
    ui.text(tr("of the pot"), (left, y + 1), 13, theme.MUTED)
    progress(ui, bar, advice.equity, theme.MUTED)
    if advice.price:
        price = tr("{share:.0%} needed to call", share=advice.price)
        ui.text(price, (area.right, y + 1), 13, theme.MUTED, align="right")
        ui.box(Rect(bar.left + bar.width * advice.price - 1.5, bar.top - 3, 3, 12), theme.INK, 1.5)
    hole, board = advice.view.hole, advice.view.board
    if cards := outs(hole, board):
        y, text = bar.bottom + 14, tr_n("{count} out", "{count} outs", len(cards))
        count = ui.text(text, (area.left, y), 12, theme.GOLD, theme.SEMIBOLD)
        detail, x = listed(draw_names(hole, board)) or card_signs(cards), count.right + 8
        ui.text(detail, (x, y), 12, theme.MUTED, width=area.right - x, shrink=0.8)
