"""Paints the parts of a session review: its figures, its grades, and a costly decision."""

from collections.abc import Mapping

from game.coach.advice.scale import Grade
from game.coach.advice.wording import label, sentence
from game.coach.grades.summary import Costly, Summary
from game.rules.actions import BOARD_SIZES
from game.rules.deck import deal
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.widgets import columns, rows
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import (
    MARKS,
    card_row,
    cost_text,
    figure_tile,
    gain_color,
    grade_disc,
    grade_label,
    high_first,
)
from game.ui.shared.spelling import dotted, hand_title, money, signed
from game.ui.shell.settings import Settings

_TITLES = ("Result", "Luck of the board", "Result with even luck", "Sound decisions")


def draw_figures(canvas: Canvas, row: Rect, summary: Summary | None, *, graded: bool) -> None:
    figures: list[tuple[str, str, theme.Color]] = [("–", "", theme.FAINT)] * len(_TITLES)
    if summary:
        luck, chips = round(summary.luck), Amounts().signed
        rest, rest_bb = summary.net - luck, summary.net_bb - summary.luck_bb
        net_note, rest_note = (
            "Tournament chips" if summary.in_chips else f"{signed(big_blinds)} big blinds"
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
                f"{sound:,} of {summary.decisions:,}", f"{summary.loss_bb:,.1f} BB given up"
            )
            figures[3] = f"{sound / summary.decisions:.0%}", note, theme.INK
    for title, figure, rect in zip(_TITLES, figures, columns(row, 4, 14), strict=True):
        figure_tile(canvas, rect, title, *figure)


def luck_share(net: int, luck: int) -> str:
    if not luck:
        return "The board ran to its odds"
    if luck * net <= 0:
        return "The board was with you" if luck > 0 else "The board was against you"
    result = "win" if net > 0 else "loss"
    return (
        f"{luck / net:.0%} of your {result}" if luck / net <= 1 else f"More than all your {result}"
    )


def draw_grades(canvas: Canvas, rect: Rect, grades: Mapping[Grade, int]) -> None:
    """With no grades yet, it draws the empty frame."""
    most = max(grades.values(), default=0)
    for grade, row in zip(Grade, rows(rect, len(Grade), 0), strict=True):
        count = grades.get(grade, 0)
        grade_disc(canvas, grade, (row.left + 10, row.centery))
        canvas.text(grade.capitalize(), (row.left + 29, row.centery), 14, weight=theme.MEDIUM)
        track = Rect(row.left + 116, row.centery - 4, row.width - 164, 8)
        canvas.box(track, theme.RAISED, 4)
        if count:
            bar = Rect(track.topleft, (max(8, track.width * count / most), 8))
            canvas.box(bar, MARKS[grade].color, 4)
        canvas.text(
            f"{count:,}" if grades else "–", row.midright, 14, weight=theme.SEMIBOLD, align="right"
        )


def draw_costly(canvas: Canvas, rect: Rect, costly: Costly, settings: Settings) -> None:
    record, verdict, inside = costly.record, costly.verdict, rect.inflate(-40, 0)
    deck = settings.deck
    seat, (holes, board) = record.hero or 0, deal(record.setup, record.deck)
    y, color = rect.top + 28, MARKS[verdict.grade].color
    grade_label(canvas, verdict.grade, (inside.left, y), 15)
    canvas.text(cost_text(verdict), (inside.right, y), 17, color, theme.BOLD, align="right")
    y += 44
    end = card_row(canvas, deck, high_first(holes[seat]), (inside.left, y), 1.25)
    card_row(canvas, deck, board[: BOARD_SIZES[verdict.street]], (end + 16, y), 1.25)
    y += 42
    big_blinds = Amounts(big_blind=record.setup.stakes.unit)
    units = (big_blinds if settings.in_big_blinds else money(record)).short
    chose = f"{label(verdict.move, units)}  →  {label(verdict.best, units)}"
    canvas.text(chose, (inside.left, y), 15, weight=theme.SEMIBOLD, width=inside.width, shrink=0.7)
    canvas.paragraph(
        sentence(verdict.reason), Rect(inside.left, y + 14, inside.width, 58), 13, theme.MUTED
    )
    y = rect.bottom - 22
    where = dotted(hand_title(record), record.setup.position_name(seat), verdict.street)
    canvas.text(where, (inside.left, y), 13, theme.MUTED, width=inside.width - 186, shrink=0.85)
    canvas.text("Replay", (inside.right - 20, y), 14, theme.GOLD, theme.SEMIBOLD, align="right")
    canvas.icon("chevron-right", (inside.right - 7, y), 16, theme.GOLD)
