"""What each place pays."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.language import number, ordinal, tr
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused

_TALLEST_ROW = 34


class Step(NamedTuple):
    """Places that pay alike."""

    first: int
    last: int
    prize: int


def steps_of(prizes: Sequence[int]) -> list[Step]:
    alike = groupby(range(1, len(prizes) + 1), lambda place: prizes[place - 1])
    return [Step(places[0], places[-1], prize) for prize, run in alike if (places := list(run))]


def next_step(prizes: Sequence[int], players_left: int) -> Step | None:
    """The nearest places that pay more than the next player out will get."""
    assured = sum(prizes[players_left - 1 : players_left])
    return next((step for step in reversed(steps_of(prizes)) if step.prize > assured), None)


@reused
def draw_ladder(canvas: Canvas, area: Rect, prizes: Sequence[int], players_left: int) -> None:
    """Marks what the next player out gets, and dims the prizes already paid."""
    steps = steps_of(prizes)
    height = min(area.height / len(steps), _TALLEST_ROW)
    for at, (first, last, prize) in enumerate(steps):
        row = Rect(area.left, area.top + at * height, area.width, height)
        if first <= players_left <= last:
            canvas.box(row, theme.translucent(theme.GOLD, 0.16), 6)
        label = ordinal(first)
        if last > first:
            label = tr("{first} to {last}", first=label, last=ordinal(last))
        paid = first > players_left
        ink = theme.FAINT if paid else theme.GOLD if first == 1 else theme.INK
        canvas.text(label, (row.left + 10, row.centery), 14, theme.FAINT if paid else theme.MUTED)
        at_right = row.right - 10, row.centery
        canvas.text(number(prize), at_right, 14, ink, theme.SEMIBOLD, align="right")
