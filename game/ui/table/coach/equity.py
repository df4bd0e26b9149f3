"""The coach's strip on the hand's share of the pot, the price of a call, and its outs."""

from game.coach.advice.advice import Advice
from game.rules.describe import card_signs
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.widgets import progress
from game.words import counted


@reused
def draw_equity(ui: Canvas, area: Rect, advice: Advice | None) -> None:
    """The bar has no verdict in its colour: a share above the price can still be a fold."""
    y, bar = area.top + 8, Rect(area.left, area.top + 21, area.width, 6)
    if advice is None or advice.equity is None:
        text = "Nobody has entered the pot" if advice else "Your share of the pot"
        ui.text(text, (area.left, y), 13, theme.MUTED)
        progress(ui, bar, 0)
        return
    left = ui.text(f"{advice.equity:.0%}", (area.left, y), 15, weight=theme.BOLD).right + 5
    ui.text("of the pot", (left, y + 1), 13, theme.MUTED)
    progress(ui, bar, advice.equity, theme.MUTED)
    if advice.price:
        price = f"{advice.price:.0%} needed to call"
        ui.text(price, (area.right, y + 1), 13, theme.MUTED, align="right")
        ui.box(Rect(bar.left + bar.width * advice.price - 1.5, bar.top - 3, 3, 12), theme.INK, 1.5)
    if outs := advice.outs:
        y = bar.bottom + 14
        count = ui.text(counted(len(outs), "out"), (area.left, y), 12, theme.GOLD, theme.SEMIBOLD)
        detail, x = ", ".join(advice.draws) or card_signs(outs), count.right + 8
        ui.text(detail, (x, y), 12, theme.MUTED, width=area.right - x, shrink=0.8)
