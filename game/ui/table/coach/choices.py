"""The coach's list of choices and their worth. At a live table, a click takes a bet's size."""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.advice import Advice
from game.coach.choices import Choice
from game.rules.actions import Kind
from game.rules.describe import move_name
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import caption
from game.ui.shared.amounts import Amounts

_TITLE = "What each choice is worth"
_ROW = 26
_CUT_FROM = 10**4
_DULL = (93, 113, 134)


def label_of(choice: Choice, amounts: Amounts) -> str:
    all_in = choice.all_in and choice.kind is not Kind.CALL
    return move_name(choice.kind, amounts.short(choice.amount), all_in=all_in)


def draw_blank_choices(ui: Ui, area: Rect) -> None:
    caption(ui, _TITLE, (area.left, area.top - 12))
    for row in range(3):
        ui.box(Rect(area.left, area.top + 7 + row * _ROW, area.width, 12), theme.RAISED, 4)


def draw_choices(ui: Ui, area: Rect, advice: Advice, amounts: Amounts) -> None:
    caption(ui, _TITLE + ", with prizes" * advice.prize_adjusted, (area.left, area.top - 12))
    largest = max(abs(choice.value) for choice in advice.choices) or 1
    for choice, row in _rows(area, advice):
        good = advice.is_good(choice)
        ink, weight = (theme.INK, theme.SEMIBOLD) if good else (theme.MUTED, theme.MEDIUM)
        ui.text(label_of(choice, amounts), row.midleft, 13, ink, weight, width=92, shrink=0.7)
        color = theme.GREEN if good else theme.RED if choice.value < 0 else _DULL
        length = max(2, 60 * abs(choice.value) / largest)
        ui.box(Rect(row.left + 98, row.centery - 5.5, length, 11), color, 3)
        value = amounts.signed(round(choice.value), _CUT_FROM).removesuffix(" BB")
        if error := round(choice.error):
            value += f" ±{amounts.short(error, _CUT_FROM)}".removesuffix(" BB")
        ui.text(value, row.midright, 13, ink, weight, align="right", width=84, shrink=0.65)


def offer_sizes(ui: Ui, area: Rect, advice: Advice, on_size: Callable[[int], object]) -> None:
    """Makes a button of each bet and raise. S takes the best of them."""
    sized = [each for each in _rows(area, advice) if each[0].kind in (Kind.BET, Kind.RAISE)]
    for place, (choice, row) in enumerate(sized):
        rect, take = row.inflate(14, -3), partial(on_size, choice.amount)
        key = None if place else "s"
        state = ui.add(Control(f"Size {choice.amount}", rect, take, shortcut=key, radius=6))
        # A shaded row reads as advice, so a poor size shows as a button only under the pointer.
        if state.hovered or advice.is_good(choice):
            ui.box(rect, theme.translucent(theme.WHITE, 0.13 if state.hovered else 0.06), 6)


def _rows(area: Rect, advice: Advice) -> Iterator[tuple[Choice, Rect]]:
    """The best first."""
    choices = sorted(advice.choices, key=lambda c: (c is not advice.best, -c.value))
    height = min(_ROW, area.height / len(choices))
    for place, choice in enumerate(choices):
        yield choice, Rect(area.left, area.top + height * place, area.width, height)
