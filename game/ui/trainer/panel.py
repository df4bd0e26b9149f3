"""The panel beside the trainer's table: the score, the question or its grade, and the range."""

from collections.abc import Sequence
from functools import partial

from game.coach.advice.advice import Advice
from game.coach.advice.choices import move_of
from game.coach.advice.wording import label, place_name
from game.coach.drills.scores import Score
from game.coach.grades.review import Verdict
from game.coach.grades.wording import verdict_sentence
from game.coach.training.programmes import Task
from game.coach.training.sitting import Sitting
from game.language import marked, number, tr
from game.odds.combos import CLASS_OF, CLASS_SIZES, CLASSES, HANDS, combo_index
from game.rules.view import SeatView
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, caption, columns, side_panel
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import MARKS, grade_disc, grade_label
from game.ui.shared.range_chart import cell_of, draw_strategy
from game.ui.shell.services import Services
from game.ui.table.coach import plain
from game.ui.table.coach.grid import Grid

AREA = Rect(theme.WIDTH - 320, 0, 320, theme.HEIGHT)
_LEFT, _WIDTH = AREA.left + 18, AREA.width - 36
BUTTONS = Rect(_LEFT, 652, _WIDTH, 54)
_SCORE = Rect(_LEFT, 12, _WIDTH, 46)
_TRAIL_Y, _TRAIL = 77, 13
_CARD = Rect(_LEFT, 98, _WIDTH, 184)
_CHART = Rect(_LEFT, 322, _WIDTH, _WIDTH)
_MORE = Rect(_LEFT, BUTTONS.top - 48, _WIDTH, 38)
_UNDECIDED = (84, 102, 126)
_Paragraph = tuple[str, theme.Color]


class Panel:
    def __init__(self, services: Services) -> None:
        self._services, self._grid = services, Grid(_CHART)

    def next_decision(self, advice: Advice) -> None:
        self._grid.choose_seat(advice.view.seat)

    def draw(self, ui: Ui, sitting: Sitting, amounts: Amounts) -> None:
        side_panel(ui, AREA.left)
        _draw_score(ui, sitting.verdicts, sitting.programme.score)
        _draw_trail(ui, sitting)
        deal, task, verdict = sitting.deal, sitting.task, sitting.verdict
        if deal is None or task is None:
            ui.box(_CARD, theme.RAISED, theme.RADIUS)
        elif verdict is None:
            _draw_question(ui, deal.advice.view, task, amounts)
        else:
            notes = _notes(sitting, deal.advice, task, verdict, amounts)
            _draw_verdict(ui, verdict, notes, amounts)
            _draw_equity(ui, deal.advice)
        if self._services.settings.plain_coach:
            self._draw_plainly(ui, deal.advice if deal and verdict else None)
        elif deal is None:
            _draw_range(ui, (0.0,) * CLASSES)
        elif verdict is None:
            _draw_own_range(ui, deal.advice)
        else:
            self._grid.draw(ui, deal.advice)

    def _draw_plainly(self, ui: Ui, answered: Advice | None) -> None:
        """A beginner gets the plain coach's bar, as a chart of 169 hands tells them nothing."""
        if answered:
            plain.draw_gauge(ui, _CHART, answered)
        else:
            plain.draw_empty_gauge(ui, _CHART)
        detail = partial(self._services.change_settings, plain_coach=False)
        button(ui, _MORE, tr("Show the detail"), detail, size=14, shortcut="m", hint="M")


def _draw_score(ui: Ui, verdicts: Sequence[Verdict], kept: Score | None) -> None:
    faults = [verdict.grade.is_fault for verdict in verdicts]
    streak = kept.streak if kept else [*reversed(faults), True].index(True)
    streak_name = tr("Streak (best {best:,})", best=kept.best_streak) if kept else tr("Streak")
    figures = {
        tr("Right"): f"{number(faults.count(False))}/{number(len(faults))}",
        streak_name: number(streak),
        tr("BB given up"): number(sum(verdict.loss_bb for verdict in verdicts), ",.1f"),
    }
    for (name, value), rect in zip(figures.items(), columns(_SCORE, 3, 0), strict=True):
        at = rect.centerx, rect.top + 9
        ui.text(name, at, 12, theme.MUTED, align="center", width=rect.width + 12, shrink=0.8)
        at = rect.centerx, rect.top + 32
        ui.text(value, at, 20, weight=theme.BOLD, align="center", width=rect.w - 6, shrink=0.6)


def _draw_trail(ui: Ui, sitting: Sitting) -> None:
    """The latest grades, and a dot for each spot to come."""
    programme = sitting.programme
    latest = [*programme.earlier, *(verdict.grade for verdict in sitting.verdicts)][-_TRAIL:]
    spots = _TRAIL if programme.left is None else min(len(latest) + programme.left, _TRAIL)
    for at, rect in enumerate(columns(Rect(_LEFT, _TRAIL_Y, _WIDTH, 0), spots or 1, 0)):
        if at < len(latest):
            grade_disc(ui, latest[at], rect.center, 8.5)
        else:
            ui.circle(rect.center, 3, theme.CONTROL)


def _draw_question(ui: Ui, view: SeatView, task: Task, amounts: Amounts) -> None:
    ui.box(_CARD, theme.RAISED, theme.RADIUS)
    ui.text(tr("Your move"), (_CARD.left + 14, _CARD.top + 24), 18, weight=theme.BOLD)
    if not view.board and not any(acted.added for acted in view.history):
        prompt = marked("You are {place}, and nobody has entered the pot.")
    elif view.to_call:
        prompt = marked("You are {place}. It costs {price} to call, with {pot} in the pot.")
    elif view.board:
        prompt = marked("You are {place}. The pot is {pot}, and nobody has bet.")
    else:
        prompt = marked("You are {place}, and may check. The pot is {pot}.")
    place = place_name(view.setup.position_name(view.seat))
    pot, price = amounts.in_prose(view.pot), amounts.in_prose(view.to_call)
    text = tr(prompt, place=place, pot=pot, price=price)
    if view.board and view.to_call == sum(view.round.bets) > 0:
        text += " " + tr(
            "The bet was {share:.0%} of the pot.", share=view.to_call / (view.pot - view.to_call)
        )
    note = (
        tr("You missed one like this before.")
        if task.miss
        else tr("You have been here before.")
        if task.origin
        else ""
    )
    _draw_paragraphs(ui, [(text, theme.INK), (note, theme.GOLD)])


def _notes(
    sitting: Sitting, advice: Advice, task: Task, verdict: Verdict, amounts: Amounts
) -> list[_Paragraph]:
    notes: list[_Paragraph] = []
    if task.origin:
        played = move_of(advice.view.round, task.origin.record.actions[task.origin.position])
        notes.append(
            (tr("At the table: {move}.", move=label(played, amounts.in_prose)), theme.MUTED)
        )
    if verdict.grade.is_fault:
        notes.append(
            (
                tr("This one will come back.")
                if task.origin
                else tr("One like this will come back."),
                theme.MUTED,
            )
        )
    return notes


def _draw_verdict(ui: Ui, verdict: Verdict, notes: list[_Paragraph], amounts: Amounts) -> None:
    color, y = MARKS[verdict.grade].color, _CARD.top + 24
    edge = theme.mix(color, theme.PANEL, 0.45)
    ui.box(_CARD, theme.mix(theme.PANEL, color, 0.08), theme.RADIUS, border=edge)
    grade_label(ui, verdict.grade, (_CARD.left + 14, y), 18)
    if round(verdict.loss_bb, 2):
        cost = tr("−{loss:.2f} BB", loss=verdict.loss_bb)
        ui.text(cost, (_CARD.right - 14, y), 15, color, theme.BOLD, align="right")
    _draw_paragraphs(ui, [(verdict_sentence(verdict, amounts.in_prose), theme.INK), *notes])


def _draw_equity(ui: Ui, advice: Advice) -> None:
    y, style = _CARD.bottom - 16, (12, theme.MUTED, theme.MEDIUM)
    if advice.equity is None:
        return
    # A habit speaks of the equity against a character, which may be far from this.
    equity = (
        marked("Equity {share:.0%}, if sound") if advice.answer else marked("Equity {share:.0%}")
    )
    ui.text(tr(equity, share=advice.equity), (_CARD.left + 14, y), *style)
    if advice.price:
        ui.text(
            tr("{share:.0%} needed to call", share=advice.price),
            (_CARD.right - 14, y),
            *style,
            align="right",
        )


def _draw_paragraphs(ui: Ui, paragraphs: list[_Paragraph]) -> None:
    """In the largest type that fits."""
    room, gap = Rect(_CARD.left + 14, _CARD.top + 43, _WIDTH - 28, _CARD.height - 72), 4
    for size in (15, 14, 13, 12, 11):
        heights = [ui.paragraph_height(text, room.width, size) for text, _ in paragraphs]
        if sum(heights) + gap * (len(heights) - 1) <= room.height:
            break
    top = room.top
    for (text, ink), height in zip(paragraphs, heights, strict=True):
        if top + size < room.bottom:
            ui.paragraph(text, Rect(room.left, top, room.width, room.bottom - top), size, ink)
        top += height + gap


def _draw_own_range(ui: Ui, advice: Advice) -> None:
    """It takes its colours with the answer."""
    at = _CHART.left, _CHART.top - 17
    weights = advice.strategy.weights
    # After the flop the weights keep a range's shape, but not its size.
    title = (
        tr("Your range here")
        if advice.view.board
        else tr("Your range here: {share:.0%} of hands", share=CLASS_SIZES @ weights / HANDS)
    )
    caption(ui, title, at)
    _draw_range(ui, weights)
    held = cell_of(_CHART, int(CLASS_OF[combo_index(*advice.view.hole)]))
    ui.box(held.inflate(3, 3), None, 3, border=theme.WHITE, stroke=1.5)


def _draw_range(ui: Ui, weights: Sequence[float]) -> None:
    draw_strategy(ui, _CHART, weights, ((1.0,),) * CLASSES, (_UNDECIDED,))
