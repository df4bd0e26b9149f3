"""Paints the parts of a session review: its figures, its grades, and a costly decision."""

from collections.abc import Mapping

from game.coach.advice.scale import Grade
from game.coach.advice.wording import label, sentence
from game.coach.grades.summary import Costly, Summary
from game.language import marked, number, percent, tr
from game.rules.actions import BOARD_SIZES
from game.rules.deck import deal
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.widgets import columns, rows
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import (
    GRADE_NAMES,
    MARKS,
    card_row,
    cost_text,
    figure_tile,
    gain_color,
    grade_disc,
    grade_label,
    high_first,
)
from game.ui.shared.spelling import STREET_NAMES, dotted, hand_title, money, signed
from game.ui.shell.settings import Settings

_TITLES = (
    marked("Result"),
    marked("Luck of the board"),
    marked("Result with even luck"),
    marked("Sound decisions"),
)


def draw_figures(canvas: Canvas, row: Rect, summary: Summary | None, *, graded: bool) -> None:
    figures: list[tuple[str, str, theme.Color]] = [("–", "", theme.FAINT)] * len(_TITLES)
    if summary:
        luck, chips = round(summary.luck), Amounts().signed
        rest, rest_bb = summary.net - luck, summary.net_bb - summary.luck_bb
        net_note, rest_note = (
            tr("Tournament chips")
            if summary.in_chips
            else tr("{amount} big blinds", amount=signed(big_blinds))
            for big_blinds in (summary.net_bb, rest_bb)
        )
        figures[:3] = (
            (chips(summary.net), net_note, gain_color(summary.net)),
            (chips(luck), luck_share(summary.net, luck), gain_color(luck)),
            (chips(rest), rest_note, gain_color(rest)),
        )
        if graded and summary.decisions:
            sound = summary.grades[Grade.BEST] + summary.grades[Grade.GOOD]
            note = dotted(
                tr("{part:,} of {whole:,}", part=sound, whole=summary.decisions),
                tr("{loss:,.1f} BB given up", loss=summary.loss_bb),
            )
            figures[3] = percent(sound / summary.decisions), note, theme.INK
    for title, figure, rect in zip(_TITLES, figures, columns(row, 4, 14), strict=True):
        figure_tile(canvas, rect, tr(title), *figure)


def luck_share(net: int, luck: int) -> str:
    if not luck:
        return tr("The board ran to its odds")
    if luck * net <= 0:
        return tr("The board was with you") if luck > 0 else tr("The board was against you")
    if luck / net > 1:
        return tr("More than all your win") if net > 0 else tr("More than all your loss")
    part = marked("{share:.0%} of your win") if net > 0 else marked("{share:.0%} of your loss")
    return tr(part, share=luck / net)


def draw_grades(canvas: Canvas, rect: Rect, grades: Mapping[Grade, int]) -> None:
    """With no grades yet, it draws the empty frame."""
    most = max(grades.values(), default=0)
    for grade, row in zip(Grade, rows(rect, len(Grade), 0), strict=True):
        count = grades.get(grade, 0)
        grade_disc(canvas, grade, (row.left + 10, row.centery))
        canvas.text(tr(GRADE_NAMES[grade]), (row.left + 29, row.centery), 14, weight=theme.MEDIUM)
        track = Rect(row.left + 116, row.centery - 4, row.width - 164, 8)
        canvas.box(track, theme.RAISED, 4)
        if count:
            bar = Rect(track.topleft, (max(8, track.width * count / most), 8))
            canvas.box(bar, MARKS[grade].color, 4)
        canvas.text(
            number(count) if grades else "–", row.midright, 14, weight=theme.SEMIBOLD, align="right"
        )


def draw_costly(canvas: Canvas, rect: Rect, costly: Costly, settings: Settings) -> None:
    record, verdict, inside = costly.record, costly.verdict, rect.inflate(-40, 0)
    deck = settings.deck
    seat, (holes, board) = record.hero or 0, deal(record.setup, record.deck)
    y, color = rect.top + 28, MARKS[verdict.grade].color
    grade_label(canvas, verdict.grade, (inside.left, y), 15)
    left = tr("{loss:,.1f} BB left on the table", loss=verdict.left_bb)
    cost, size = (left, 15) if verdict.left_bb else (cost_text(verdict), 17)
    canvas.text(cost, (inside.right, y), size, color, theme.BOLD, align="right", width=230)
    y += 44
    end = card_row(canvas, deck, high_first(holes[seat]), (inside.left, y), 1.25)
    card_row(canvas, deck, board[: BOARD_SIZES[verdict.street]], (end + 16, y), 1.25)
    y += 42
    big_blinds = Amounts(big_blind=record.setup.stakes.unit)
    units = (big_blinds if settings.in_big_blinds else money(record)).short
    chose = f"{label(verdict.move, units)}  →  {label(verdict.best, units)}"
    canvas.text(chose, (inside.left, y), 15, weight=theme.SEMIBOLD, width=inside.width, shrink=0.7)
    why = sentence(verdict.reason, plain=settings.plain_coach)
    canvas.paragraph(why, Rect(inside.left, y + 14, inside.width, 58), 13, theme.MUTED)
    y = rect.bottom - 22
    where = dotted(
        hand_title(record), record.setup.position_name(seat), tr(STREET_NAMES[verdict.street])
    )
    canvas.text(where, (inside.left, y), 13, theme.MUTED, width=inside.width - 186, shrink=0.85)
    canvas.text(tr("Replay"), (inside.right - 20, y), 14, theme.GOLD, theme.SEMIBOLD, align="right")
    canvas.icon("chevron-right", (inside.right - 7, y), 16, theme.GOLD)
