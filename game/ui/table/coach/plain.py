"""The coach for a beginner: one move, one sentence, and one picture of the hand's strength."""

from game.coach.advice import plain_sentences as words
from game.coach.advice.advice import Advice
from game.coach.advice.exploits import Exploit
from game.coach.advice.plain import also_fine, gauge
from game.coach.advice.wording import label
from game.rules.describe import holding_name
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.widgets import caption, columns
from game.ui.shared.amounts import Amounts
from game.ui.shared.prose import prose

_MOVE_Y, _SENTENCE_Y, _SENTENCE_SIZE, _HAND_Y, _HAND_HEIGHT = 98, 126, 20, 296, 166
_LEVEL_COLORS = (theme.MUTED, theme.BLUE, theme.GOLD, theme.GOLD)


def draw_message(canvas: Canvas, column: Rect, message: str) -> None:
    caption(canvas, words.ADVICE, (column.left, 66))
    canvas.paragraph(message, Rect(column.left, 86, column.width, 200), 18, theme.MUTED)


def draw_advice(canvas: Canvas, column: Rect, advice: Advice, amounts: Amounts) -> None:
    left, width = column.left, column.width
    caption(canvas, words.USUALLY if advice.exploits else words.ADVICE, (left, 66))
    move = label(advice.best.move, amounts.short)
    canvas.text(move, (left, _MOVE_Y), 34, weight=theme.BOLD, width=width, shrink=0.5)
    why = words.PLAIN_REASONS[advice.best.reason.why]
    height = prose(canvas, why, Rect(left, _SENTENCE_Y, width, 120), _SENTENCE_SIZE)
    if others := also_fine(advice):
        moves = ", ".join(label(other, amounts.short) for other in others)
        text, at = words.ALSO_FINE.format(moves=moves), (left, _SENTENCE_Y + height + 20)
        canvas.text(text, at, 15, theme.MUTED, width=width, shrink=0.7)


def draw_empty_gauge(canvas: Canvas, column: Rect) -> None:
    inside = _hand_box(canvas, column)
    caption(canvas, words.HAND, (inside.left, inside.top + 8))
    _draw_tenths(canvas, inside, 0, theme.MUTED)


def draw_gauge(canvas: Canvas, column: Rect, advice: Advice) -> None:
    inside, (share, level, text) = _hand_box(canvas, column), gauge(advice)
    left, top = inside.topleft
    held, color = holding_name(advice.view.hole, advice.view.board), _LEVEL_COLORS[level]
    canvas.text(
        held, (left, top + 8), 13, theme.MUTED, theme.MEDIUM, width=inside.width, shrink=0.7
    )
    canvas.text(words.STRENGTHS[level], (left, top + 36), 24, color, theme.BOLD)
    canvas.text(text, (left, top + 64), 15, width=inside.width, shrink=0.7)
    bar = _draw_tenths(canvas, inside, share, color)
    if advice.price:
        x, half = bar.left + bar.width * advice.price, canvas.measure(words.NEEDED, 13) / 2
        tip = bar.bottom + 3
        canvas.polygon([(x, tip), (x + 6, tip + 9), (x - 6, tip + 9)], theme.INK)
        middle = min(max(x, bar.left + half), bar.right - half)
        canvas.text(words.NEEDED, (middle, tip + 21), 13, align="center")


def draw_exploit(canvas: Canvas, column: Rect, exploit: Exploit, amounts: Amounts) -> None:
    rival, why = exploit.reason.rival, words.PLAIN_REASONS[exploit.reason.why]
    title = words.AGAINST.format(rival=rival) if rival else words.AGAINST_SEVERAL
    left, width = column.left + 14, column.width - 28
    height = canvas.paragraph_height(why, width, 15)
    box = Rect(column.left, _HAND_Y + _HAND_HEIGHT + 12, column.width, height + 76)
    canvas.box(box, theme.mix(theme.PANEL, theme.GOLD, 0.1), theme.RADIUS, border=theme.GOLD)
    canvas.text(title, (left, box.top + 20), 13, theme.GOLD, theme.MEDIUM, width=width, shrink=0.8)
    move = label(exploit.move, amounts.short)
    canvas.text(move, (left, box.top + 46), 22, theme.GOLD, theme.BOLD, width=width, shrink=0.6)
    canvas.paragraph(why, Rect(left, box.top + 64, width, height), 15)


def _hand_box(canvas: Canvas, column: Rect) -> Rect:
    box = Rect(column.left, _HAND_Y, column.width, _HAND_HEIGHT)
    canvas.box(box, theme.RAISED, theme.RADIUS)
    canvas.keep_clear.append(box)
    return box.inflate(-28, -24)


def _draw_tenths(canvas: Canvas, inside: Rect, share: float, color: theme.Color) -> Rect:
    bar = Rect(inside.left, inside.top + 84, inside.width, 26)
    for tenth, cell in enumerate(columns(bar, 10, 3)):
        canvas.box(cell, theme.NIGHT, 4)
        if (filled := min(10 * share - tenth, 1)) > 0.05:
            canvas.box(Rect(cell.topleft, (cell.width * filled, cell.height)), color, 4)
    return bar
