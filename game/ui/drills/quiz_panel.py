"""The panel beside a drill's table: the question, the options, and then the explanation."""

from functools import partial

from game.coach.drills import Question
from game.language import number, tr, tr_in
from game.ui.drills.quiz import Quiz
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, figure, side_panel
from game.ui.kit.widgets.buttons import shade

AREA = Rect(940, 0, 340, theme.HEIGHT)
_INSIDE = AREA.inflate(-40, -40)
_GAP, _NEXT = 8, 50


def draw_quiz(ui: Ui, quiz: Quiz) -> None:
    side_panel(ui, AREA.left)
    _draw_score(ui, quiz)
    question, top = quiz.question, _INSIDE.top + 78
    if question is None:
        return
    place = Rect(_INSIDE.left, top, _INSIDE.width, 130)
    top += max(ui.paragraph(question.prompt, place, 17, weight=theme.SEMIBOLD), 50) + 14
    height = 46 if len(question.options) <= 4 else 36
    for option in range(len(question.options)):
        _draw_option(ui, Rect(_INSIDE.left, top, _INSIDE.width, height), quiz, question, option)
        top += height + _GAP
    last = Rect(_INSIDE.left, _INSIDE.bottom - _NEXT, _INSIDE.width, _NEXT)
    if quiz.chosen is None:
        hint = tr("Click an answer, or press its number.")
        ui.text(hint, last.center, 13, theme.MUTED, align="center")
        return
    _draw_answer(
        ui, Rect(_INSIDE.left, top + 6, _INSIDE.width, last.top - top - 18), quiz, question
    )
    button(
        ui,
        last,
        tr("Next"),
        quiz.advance,
        style="primary",
        size=18,
        shortcut="return",
        hint=tr_in("key", "Enter"),
    )


def _draw_score(ui: Ui, quiz: Quiz) -> None:
    sitting, kept = quiz.sitting, quiz.kept
    figures = {
        tr("Score"): f"{number(sitting.right)}/{number(sitting.asked)}",
        tr("Streak"): number(kept.streak),
        tr("Best streak"): number(kept.best_streak),
    }
    row = Rect(_INSIDE.topleft, (_INSIDE.width, 60))
    inks = theme.INK, theme.GOLD if kept.streak else theme.INK, theme.INK
    for (name, value), rect, ink in zip(figures.items(), columns(row, 3, _GAP), inks, strict=True):
        figure(ui, rect, name, value, ink)


def _draw_option(ui: Ui, rect: Rect, quiz: Quiz, question: Question, option: int) -> None:
    label, key, right = question.options[option], str(option + 1), option in question.right
    marked = quiz.chosen is not None and (right or option == quiz.chosen)
    color = theme.GREEN if right else theme.RED
    if quiz.chosen is None:
        state = ui.add(Control(label, rect, partial(quiz.answer, option), shortcut=key))
        ui.box(rect, shade(theme.CONTROL, state), theme.RADIUS)
    elif marked:
        ui.box(rect, theme.mix(theme.PANEL, color, 0.18), theme.RADIUS, border=color, stroke=1.5)
    else:
        ui.box(rect, theme.RAISED, theme.RADIUS)
    sign = rect.left + 24, rect.centery
    ui.circle(sign, 11, color if marked else theme.PANEL)
    if marked:
        ui.icon("check" if right else "cross", sign, 15, theme.NIGHT)
    else:
        ui.text(key, sign, 12, theme.MUTED, theme.SEMIBOLD, align="center")
    note = tr("Your answer") if option == quiz.chosen else ""
    end = ui.text(note, rect.move(-14, 0).midright, 12, theme.MUTED, align="right").left
    ink, left = theme.INK if marked or quiz.chosen is None else theme.MUTED, rect.left + 46
    ui.text(label, (left, rect.centery), 16, ink, theme.SEMIBOLD, width=end - left - 8, shrink=0.7)


def _draw_answer(ui: Ui, rect: Rect, quiz: Quiz, question: Question) -> None:
    title, color = (tr("Right"), theme.GREEN) if quiz.right else (tr("Not this time"), theme.RED)
    text, width, room = question.explanation, rect.width - 28, rect.height - 52
    size = next((s for s in (15, 14, 13) if ui.paragraph_height(text, width, s) <= room), 12)
    height = min(ui.paragraph_height(text, width, size), room)
    ui.box(Rect(rect.topleft, (rect.width, height + 52)), theme.RAISED, theme.RADIUS)
    ui.text(title, (rect.left + 14, rect.top + 23), 16, color, theme.BOLD)
    ui.paragraph(text, Rect(rect.left + 14, rect.top + 40, width, height), size)
