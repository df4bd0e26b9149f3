"""The teacher's panel beside a lesson's table."""

from game.coach.course.lessons import Step
from game.coach.course.walk import Miss, Remark, Walk
from game.language import marked, tr
from game.rules.actions import Kind
from game.rules.cards import parse_cards
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.widgets import caption, columns, side_panel
from game.ui.shared.prose import prose
from game.ui.shell.settings import Settings
from game.ui.table.coach.panel import AREA
from game.ui.table.paint.cards import draw_card

INSIDE = AREA.inflate(-40, -28)
BUTTON = Rect(INSIDE.left, INSIDE.bottom - 54, INSIDE.width, 54)
_TITLE_Y, _TEXT_SIZE = 108, 17
_TEXT = Rect(INSIDE.left, _TITLE_Y + 22, INSIDE.width, 520)
_PRESS = {
    Kind.FOLD: marked("Press Fold, or the F key."),
    Kind.CHECK: marked("Press Check, or the C key."),
    Kind.CALL: marked("Press Call, or the C key."),
    Kind.BET: marked("Press Bet, or the R key."),
    Kind.RAISE: marked("Press Raise, or the R key."),
}
_CARD, _CARD_STEP, _PICTURE, _PICTURES_GAP = (43, 60.2), 49.25, 94, 22


def draw_frame(canvas: Canvas, walk: Walk, remark: Remark | None) -> None:
    side_panel(canvas, AREA.left)
    count = len(walk.lesson.steps)
    title = tr(walk.lesson.title)
    canvas.text(title, (INSIDE.left, 23), 16, weight=theme.BOLD, width=INSIDE.width, shrink=0.8)
    for index, cell in enumerate(columns(Rect(INSIDE.left, 44, INSIDE.width, 5), count, 3)):
        color = theme.GOLD if index < walk.index else theme.CONTROL
        canvas.box(cell, theme.INK if index == walk.index else color, 2.5)
    if walk.was_right and not (walk.finished or remark):
        canvas.circle((INSIDE.left + 10, 74), 10, theme.FELT)
        canvas.icon("check", (INSIDE.left + 10, 74), 14)
        canvas.text(tr("Right"), (INSIDE.left + 28, 74), 15, theme.GREEN, theme.BOLD)


def draw_waiting(canvas: Canvas) -> None:
    canvas.text(tr("Watch the table…"), (INSIDE.left, _TITLE_Y), _TEXT_SIZE, theme.MUTED)


def draw_step(canvas: Canvas, settings: Settings, step: Step, remark: Remark | None) -> None:
    _draw_title(canvas, tr(step.title))
    top = _TEXT.top + prose(canvas, tr(step.text), _TEXT, _TEXT_SIZE) + _PICTURES_GAP
    for name, cards in step.pictures:
        caption(canvas, tr(name), (INSIDE.left, top))
        for place, card in enumerate(parse_cards(cards)):
            rect = Rect((INSIDE.left + place * _CARD_STEP, top + 13), _CARD)
            draw_card(canvas, settings, card, rect)
        top += _PICTURE
    if remark:
        _draw_note(canvas, *_worded(step, remark))
    elif step.task or step.quiz:
        told = step.task and step.task.shown and tr(_PRESS[step.task.right])
        _draw_note(canvas, "", told or tr("Choose with the buttons under the table."), theme.BLUE)


def draw_ending(canvas: Canvas, title: str, takeaway: str) -> None:
    middle = INSIDE.centerx, 138
    canvas.shadow(Rect(middle[0] - 38, middle[1] - 38, 76, 76), 38, 22, (*theme.GOLD[:3], 70))
    canvas.circle(middle, 40, theme.GOLD)
    canvas.icon("check", middle, 48, theme.NIGHT)
    canvas.text(title, (middle[0], 212), 23, weight=theme.BOLD, align="center")
    caption(canvas, tr("Remember"), (INSIDE.left, 268))
    prose(canvas, tr(takeaway), Rect(INSIDE.left, 284, INSIDE.width, 240), 18)


def step_bottom(canvas: Canvas, step: Step) -> float:
    text = canvas.paragraph_height(tr(step.text), _TEXT.width, _TEXT_SIZE)
    return _TEXT.top + text + _PICTURE * len(step.pictures) + 8


def note_box(canvas: Canvas, title: str, text: str) -> Rect:
    """At the foot of the panel, next to the buttons that it speaks of."""
    height = 24 * bool(title) + canvas.paragraph_height(text, INSIDE.width - 24, 15) + 20
    return Rect(INSIDE.left, INSIDE.bottom - height, INSIDE.width, height)


def _draw_title(canvas: Canvas, title: str) -> None:
    at = INSIDE.left, _TITLE_Y
    canvas.text(title, at, 22, theme.GOLD, theme.BOLD, width=INSIDE.width, shrink=0.8)


def _worded(step: Step, remark: Remark) -> tuple[str, str, theme.Color]:
    if remark.miss is Miss.SIZE and step.task:
        least, offered, most = step.task.sizes
        text = tr("With so few chips, go all in. The amount is now set to {most:,}.", most=most)
        if least < most:
            text = tr(
                "Between {least:,} and {most:,} is about right here. It is now set to {offered:,}.",
                least=least,
                offered=offered,
                most=most,
            )
        return tr("Right move. Now the size"), text, theme.GOLD
    if remark.miss is Miss.WRONG:
        return tr("Not quite. Try again"), tr(remark.text), theme.RED
    return (
        (tr("Not bad. Try another"), tr(remark.text), theme.GOLD)
        if remark.text
        else (
            "",
            tr("You can try that in a real game. For now, follow the blue outline."),
            theme.GOLD,
        )
    )


def _draw_note(canvas: Canvas, title: str, text: str, color: theme.Color) -> None:
    box, width, lead = note_box(canvas, title, text), INSIDE.width - 24, 24 * bool(title)
    canvas.box(box, theme.mix(theme.PANEL, color, 0.12), theme.RADIUS, border=color)
    canvas.text(title, (box.left + 12, box.top + 21), 15, color, theme.BOLD, width=width)
    prose(canvas, text, Rect(box.left + 12, box.top + 10 + lead, width, box.height), 15)
