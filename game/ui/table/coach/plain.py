"""The coach for a beginner: one move, one sentence, and one picture of the hand's strength."""

from game.coach.advice.advice import Advice
from game.coach.advice.plain import gauge
from game.coach.advice.wording import label, sentence
from game.language import marked, tr, tr_n
from game.rules.describe import holding_name
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.widgets import caption, columns
from game.ui.shared.amounts import Amounts
from game.ui.shared.prose import prose

_MOVE_Y, _SENTENCE_Y, _SENTENCE_SIZE, _HAND_Y, _HAND_HEIGHT = 98, 126, 20, 296, 166
_LEVELS = (
    (marked("Weak"), theme.MUTED),
    (marked("Middling"), theme.BLUE),
    (marked("Strong"), theme.GOLD),
    (marked("Very strong"), theme.GOLD),
)
_EXTREMES = {0: marked("Hardly ever wins"), 10: marked("Almost always wins")}


@reused
def draw_message(canvas: Canvas, column: Rect, message: str) -> None:
    caption(canvas, tr("My advice"), (column.left, 66))
    canvas.paragraph(message, Rect(column.left, 86, column.width, 200), 18, theme.MUTED)


def draw_advice(canvas: Canvas, column: Rect, advice: Advice, amounts: Amounts) -> None:
    left, width = column.left, column.width
    caption(canvas, tr("My advice"), (left, 66))
    move = label(advice.move, amounts.short)
    canvas.text(move, (left, _MOVE_Y), 34, weight=theme.BOLD, width=width, shrink=0.5)
    room = Rect(left, _SENTENCE_Y, width, _HAND_Y - _SENTENCE_Y)
    prose(canvas, sentence(advice.reason, plain=True), room, _SENTENCE_SIZE)


def draw_empty_gauge(canvas: Canvas, column: Rect) -> None:
    inside = _hand_box(canvas, column)
    caption(canvas, tr("Your hand"), (inside.left, inside.top + 8))
    _draw_tenths(canvas, inside, 0, theme.MUTED)


def draw_gauge(canvas: Canvas, column: Rect, advice: Advice) -> None:
    inside, (share, level, needed, players) = _hand_box(canvas, column), gauge(advice)
    (left, top), (strength, color), tenths = inside.topleft, _LEVELS[level], round(10 * share)
    held = holding_name(advice.view.hole, advice.view.board)
    canvas.text(
        held, (left, top + 8), 13, theme.MUTED, theme.MEDIUM, width=inside.width, shrink=0.7
    )
    canvas.text(tr(strength), (left, top + 36), 24, color, theme.BOLD, width=inside.width)
    wins = tr(_EXTREMES.get(tenths, marked("Wins about {tenths} in 10")), tenths=tenths)
    canvas.text(wins, (left, top + 64), 15, width=inside.width, shrink=0.7)
    bar = _draw_tenths(canvas, inside, share, color)
    if needed:
        text = tr("needed to call")
        x, half, tip = bar.left + bar.width * needed, canvas.measure(text, 13) / 2, bar.bottom + 3
        canvas.polygon([(x, tip), (x + 6, tip + 9), (x - 6, tip + 9)], theme.INK)
        middle = min(max(x, bar.left + half), bar.right - half)
        canvas.text(text, (middle, tip + 21), 13, align="center")
    if players > 2:  # It is why two wins in ten can be middling.
        crowd = tr_n(
            "With {count} player in, an average hand wins 1 in {count}.",
            "With {count} players in, an average hand wins 1 in {count}.",
            players,
        )
        below = Rect(column.left, _HAND_Y + _HAND_HEIGHT + 10, column.width, 60)
        canvas.paragraph(crowd, below, 14, theme.MUTED)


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
