"""The betting so far, a line a street."""

from functools import partial

from game.rules.actions import PREFLOP, Kind, Street
from game.rules.hand import Hand
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.shared.amounts import Amounts
from game.ui.trainer import words

_SMALLEST = 11
"""A line that needs smaller type than this is told in fewer words."""


@reused
def draw_story(canvas: Canvas, rect: Rect, hand: Hand, you: int, amounts: Amounts) -> None:
    canvas.box(rect, theme.translucent(theme.PANEL, 0.8), theme.RADIUS, border=theme.LINE)
    inside = rect.inflate(-24, -12)
    room = inside.width - 52
    # Those who folded at their first turn are no part of it.
    entered = {acted.seat for acted in hand.history if acted.kind is not Kind.FOLD}
    for row, street in enumerate(Street):
        y, now = inside.top + (row + 0.5) * inside.height / len(Street), street is hand.street
        acts = [a for a in hand.history if a.street is street and a.seat in entered]
        tell = partial(words.betting, acts, you, hand.setup.position_name, amounts.figure)
        text = tell(brief=canvas.measure(tell(brief=False), _SMALLEST) > room)
        if now and not text and not hand.finished:
            text = words.FOLDED_TO_YOU if street is PREFLOP and hand.history else words.TO_YOU
        tint = theme.GOLD if now else theme.MUTED if text else theme.CONTROL
        canvas.text(words.STREETS[street], (inside.left, y), 12, tint, theme.SEMIBOLD)
        ink = theme.INK if now else theme.MUTED
        canvas.text(text, (inside.left + 52, y), 13, ink, width=room, shrink=0.7)
