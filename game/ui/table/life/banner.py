"""Paints a moment: a card that rises over the felt, with confetti for a festive one."""

import math
from random import Random

from game.language import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.table.life.moments import Moment
from game.ui.table.paint.layout import around
from game.ui.table.paint.motion import ease_out, part
from game.ui.table.paint.plates import Face, draw_face

_CARD = around((0, -30), (560, 152))
_RISE, _RISE_SECONDS = 26, 0.2
_BURST_SECONDS, _SCRAPS = 2.0, 56
_CONFETTI = (theme.GOLD, theme.INK, theme.BLUE, theme.RED)


def draw_moment(canvas: Canvas, moment: Moment, age: float) -> None:
    if moment.festive and age < _BURST_SECONDS:
        _draw_confetti(canvas, age / _BURST_SECONDS)
    below = _RISE * (1 - ease_out(part(age, 0, _RISE_SECONDS)))
    _draw_card(canvas, _CARD.move(0, below), moment)


def moves(moment: Moment, age: float) -> bool:
    return age < (_BURST_SECONDS if moment.festive else _RISE_SECONDS)


@reused
def _draw_card(canvas: Canvas, card: Rect, moment: Moment) -> None:
    color = moment.color
    canvas.shadow(card, 20, 22, theme.translucent(color, 0.4))
    canvas.gradient(card, theme.mix(theme.PANEL, color, 0.16), theme.NIGHT, 20)
    canvas.box(card, radius=20, border=color, stroke=1.5)
    picture = around((card.left + 82, card.centery), (112, 112))
    match moment.picture:
        case Face() as face:
            canvas.circle(picture.center, 59, color)
            draw_face(canvas, picture, face)
        case int(left):
            x, y = picture.center
            canvas.circle((x, y), 56, theme.NIGHT, border=color, stroke=4)
            canvas.text(str(left), (x, y - 8), 46, color, theme.BOLD, align="center")
            canvas.text(tr("still in"), (x, y + 27), 13, theme.MUTED, theme.MEDIUM, align="center")
        case trophy:
            canvas.sprite(f"trophies/{trophy}", picture)
    x, width = picture.right + 24, card.right - picture.right - 48
    height = min(canvas.paragraph_height(moment.about, width, 17), 50)
    top = card.centery - (height + 42) / 2
    canvas.text(moment.title, (x, top + 17), 32, color, theme.BOLD, width=width, shrink=0.6)
    canvas.paragraph(moment.about, Rect(x, top + 42, width, height), 17)


def _draw_confetti(canvas: Canvas, share: float) -> None:
    rng, flown = Random(_SCRAPS), ease_out(share)
    size = 11 * (1 - part(share, 0.75, 1))
    for index in range(_SCRAPS):
        angle, reach = rng.uniform(0, math.tau), 0.6 + rng.uniform(0.1, 0.6) * flown
        x = 410 * reach * math.cos(angle)
        y = _CARD.centery + 210 * reach * math.sin(angle) + 60 * share**2
        flutter = abs(math.cos(angle + 9 * share))
        canvas.box(around((x, y), (size, size * (0.3 + 0.7 * flutter))), _CONFETTI[index % 4])
