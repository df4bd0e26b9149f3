"""Paints the call of a bomb pot, and the board that would have come."""

import math

from game.language import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, reused
from game.ui.shared.amounts import Amounts
from game.ui.shell.settings import Settings
from game.ui.table.paint.cards import draw_card
from game.ui.table.paint.layout import around, board_card
from game.ui.table.paint.motion import staggered
from game.ui.table.playback.timeline import Frame

_BANNER = (440, 112)
_FIRE, _IRON, _SHINE = (255, 138, 61), (52, 60, 74), (120, 132, 150)
_GHOST = 0.72
_SPARKS = 8


def draw_bomb_call(canvas: Canvas, amounts: Amounts, frame: Frame) -> None:
    before, after, progress = frame
    if before.bomb_called or after.bomb_called:
        ante = (after if after.bomb_called else before).setup.bomb_pot
        with canvas.faded(progress if after.bomb_called else 1 - progress):
            _draw_banner(canvas, amounts.short(ante))


def draw_undealt(canvas: Canvas, settings: Settings, frame: Frame) -> None:
    """They are faint and a little small, so that they never pass for the board."""
    before, after, progress = frame
    picture = after if after.undealt else before
    for number, card in enumerate(picture.undealt):
        share = 1 if before.undealt else staggered(progress, number, len(picture.undealt), 0.5)
        place = board_card(len(picture.board) + number).scale_by(0.88)
        with canvas.faded(_GHOST * (min(4 * share, 1) if after.undealt else 1 - progress)):
            draw_card(canvas, settings, card, place, turned=share)


@reused
def _draw_banner(canvas: Canvas, ante: str) -> None:
    card = around(board_card(2).center, _BANNER)
    canvas.shadow(card, 18, 30, theme.translucent(_FIRE, 0.55))
    canvas.gradient(card, theme.mix(theme.PANEL, _FIRE, 0.22), theme.NIGHT, 18)
    canvas.box(card, radius=18, border=_FIRE, stroke=1.5)
    _draw_bomb(canvas, (card.left + 58, card.centery + 8))
    left, width = card.left + 122, card.width - 140
    canvas.text(tr("Bomb pot!"), (left, card.top + 38), 36, _FIRE, theme.BOLD, width=width)
    about = tr("Everyone antes {amount} and sees the flop.", amount=ante)
    canvas.text(about, (left, card.top + 78), 15, width=width, shrink=0.7)


def _draw_bomb(canvas: Canvas, center: Point) -> None:
    x, y = center
    for step in range(10):  # The fuse.
        turn = step / 9 * math.pi / 2
        canvas.circle((x + 20 - 20 * math.cos(turn), y - 34 - 13 * math.sin(turn)), 2, theme.MUTED)
    canvas.box(around((x, y - 31), (18, 12)), _SHINE, 3)
    canvas.circle(center, 31, _IRON)
    canvas.circle((x - 11, y - 11), 6, _SHINE)
    for spark in range(_SPARKS):
        turn, reach = spark * math.tau / _SPARKS, 9 + 3 * (spark % 2)
        canvas.circle(
            (x + 25 + reach * math.cos(turn), y - 46 + reach * math.sin(turn)), 1.7, _FIRE
        )
    canvas.circle((x + 25, y - 46), 5, theme.GOLD)
