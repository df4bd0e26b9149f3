"""The coach's list of choices: how often each is right, and its worth. A click takes a size."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.coach.advice.advice import Advice
from game.coach.advice.choices import Choice
from game.coach.advice.wording import label
from game.language import percent, tr
from game.rules.actions import Kind
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import gain_color
from game.ui.shared.move_colors import move_colors

_ROW = 24
_CUT_FROM = 10**4
_TENTHS_BELOW = 10
"""With a smaller big blind, whole chips would make most choices look alike."""
_BAR_LEFT, _BAR = 104, 38
_OFTEN_RIGHT = 186


@reused
def draw_blank_choices(ui: Canvas, area: Rect) -> None:
    for row in range(3):
        ui.box(Rect(area.left, area.top + 6 + row * _ROW, area.width, 12), theme.RAISED, 4)


@reused
def draw_choices(ui: Canvas, area: Rect, advice: Advice, amounts: Amounts) -> None:
    y, title = area.top - 9, tr("Worth in BB") if amounts.big_blind else tr("Worth")
    ui.text(title, (area.right, y), 11.5, theme.MUTED, theme.MEDIUM, align="right")
    ui.text(tr("How often"), (area.left + _BAR_LEFT, y), 11.5, theme.MUTED, theme.MEDIUM)
    colors = move_colors([choice.move.kind for choice in advice.choices])
    parts = 10 if advice.view.big_blind < _TENTHS_BELOW else 1
    fine = replace(amounts, scale=parts * amounts.scale, big_blind=parts * amounts.big_blind)
    for (choice, row), color in zip(_rows(area, advice), colors, strict=True):
        good = not advice.grade(choice).is_fault
        ink, weight = (theme.INK, theme.SEMIBOLD) if good else (theme.MUTED, theme.MEDIUM)
        if choice == advice.best:
            ui.box(row.inflate(14, -2), theme.translucent(theme.WHITE, 0.07), 6)
        name, room = label(choice.move, amounts.short), _BAR_LEFT - 6
        ui.text(name, row.midleft, 13, ink, weight, width=room, shrink=0.7)
        _draw_frequency(ui, row, choice.frequency, color, ink)
        value = round(parts * choice.value)
        text = fine.signed(value, _CUT_FROM).removesuffix(" BB")  # Not translated
        tint = gain_color(value) if good or value < 0 else ink
        ui.text(text, row.midright, 13, tint, weight, align="right", width=56, shrink=0.65)


def offer_sizes(ui: Ui, area: Rect, advice: Advice, on_size: Callable[[int], object]) -> None:
    """Makes a button of each bet and raise. S takes the best, if the advice has no size."""
    sized = [each for each in _rows(area, advice) if each[0].action.kind is Kind.RAISE]
    sized.sort(key=lambda each: (each[0] != advice.best, -each[0].value))
    for place, (choice, row) in enumerate(sized):
        rect, amount = row.inflate(14, -2), choice.move.amount
        key = None if place or advice.move.action.amount else "s"
        control = Control(f"Size {amount}", rect, partial(on_size, amount), shortcut=key, radius=6)
        if ui.add(control).hovered:
            ui.box(rect, theme.translucent(theme.WHITE, 0.1), 6)


def _draw_frequency(
    ui: Canvas, row: Rect, share: float, color: theme.Color, ink: theme.Color
) -> None:
    track = Rect(row.left + _BAR_LEFT, row.centery - 4, _BAR, 8)
    ui.box(track, theme.NIGHT, 3)
    if round(share, 2):
        ui.box(Rect(track.topleft, (max(3, _BAR * share), track.height)), color, 3)
    ui.text(percent(share), (row.left + _OFTEN_RIGHT, row.centery), 12, ink, align="right")


def _rows(area: Rect, advice: Advice) -> Iterator[tuple[Choice, Rect]]:
    height = min(_ROW, area.height / len(advice.choices))
    for place, choice in enumerate(advice.choices):
        yield choice, Rect(area.left, area.top + height * place, area.width, height)
