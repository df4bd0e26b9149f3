"""The pot, and how the ranges in it compare."""

from collections.abc import Callable, Sequence
from functools import partial

from game.coach.exploring.answer import Answer, Side
from game.language import percent, tr
from game.ui.explorer.cells import RANGE_COLORS
from game.ui.explorer.spelling import combos, value_text
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Canvas, Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns
from game.ui.kit.widgets.buttons import shade
from game.ui.shared.amounts import Amounts

_POT, _ROOMY = 118, 120


def draw_contest(
    ui: Ui, rect: Rect, answer: Answer, amounts: Amounts, on_watch: Callable[[int], object]
) -> None:
    """In a crowd, a click on a player who is waiting shows their range."""
    ui.box(rect, theme.PANEL, theme.RADIUS, border=theme.LINE)
    if len(answer.sides) == 2:
        _draw_two(ui, rect, answer, amounts)
        return
    view, line = answer.view, partial(ui.text, width=_POT - 18, shrink=0.7)
    pot = tr("Pot {pot}", pot=amounts.short(view.pot))
    line(pot, (rect.left + 14, rect.centery - 11), 14, weight=theme.SEMIBOLD)
    price = tr("{price} to call", price=amounts.short(view.to_call))
    line(
        price if view.to_call else tr("Equity"),
        (rect.left + 14, rect.centery + 12),
        12,
        theme.MUTED,
    )
    places = columns(
        Rect(rect.x + _POT, rect.y + 4, rect.w - _POT - 4, rect.h - 8), len(answer.sides), 4
    )
    for side, color, place in zip(answer.sides, RANGE_COLORS, places, strict=False):
        if side is not answer.actor:
            name = tr("Watch {name}", name=view.setup.names[side.seat])
            state = ui.add(Control(name, place, partial(on_watch, side.seat), radius=6))
            ui.box(
                place, shade(theme.RAISED, state), 6, border=color if side is answer.rival else None
            )
        _draw_one_of_many(ui, place.inflate(-14, 0), answer, side, amounts)
        bar = Rect(place.left + 7, place.bottom - 8, place.width - 14, 4)
        ui.box(bar, theme.NIGHT, 2)
        ui.box(Rect(bar.topleft, (bar.width * side.equity, bar.height)), color, 2)


def draw_equity_bar(canvas: Canvas, rect: Rect, shares: Sequence[float]) -> None:
    for player in reversed(range(len(shares))):
        with canvas.clip(Rect(rect.topleft, (rect.width * sum(shares[: player + 1]), rect.height))):
            canvas.box(rect, RANGE_COLORS[player], 4)


def _draw_one_of_many(
    canvas: Canvas, rect: Rect, answer: Answer, side: Side, amounts: Amounts
) -> None:
    name, ink = (
        answer.view.setup.names[side.seat],
        theme.GOLD if side is answer.actor else theme.INK,
    )
    line = partial(canvas.text, width=rect.width, shrink=0.7)
    top, bottom, equity = rect.top + 13, rect.top + 31, percent(side.equity, 1)
    line(name, (rect.left, top), 13, ink, theme.BOLD)
    if rect.width < _ROOMY - 30:
        line(equity, (rect.left, bottom), 12, weight=theme.SEMIBOLD)
        return
    line(equity, (rect.right, top), 13, weight=theme.SEMIBOLD, align="right")
    facts = _facts(side, amounts) if rect.width >= _ROOMY + 20 else combos(side.weights.sum())
    line(facts, (rect.left, bottom), 11.5, theme.MUTED)


def _draw_two(canvas: Canvas, rect: Rect, answer: Answer, amounts: Amounts) -> None:
    view, inside, (first, second) = answer.view, rect.inflate(-28, 0), answer.sides
    top, bottom = rect.centery - 11, rect.centery + 12
    ends: list[tuple[Align, float]] = [("left", inside.left), ("right", inside.right)]
    for side, (align, x) in zip(answer.sides, ends, strict=True):
        line = partial(canvas.text, align=align, width=176, shrink=0.8)
        name = view.setup.names[side.seat]
        if side is answer.actor:
            line(tr("{name} to act", name=name), (x, top), 15, theme.GOLD, theme.BOLD)
        else:
            line(name, (x, top), 15, theme.INK, theme.BOLD)
        line(_facts(side, amounts), (x, bottom), 12, theme.MUTED)
    chips, price = amounts.short(view.pot), amounts.short(view.to_call)
    pot = tr("Pot {pot} · {price} to call", pot=chips, price=price)
    pot = pot if view.to_call else tr("Pot {pot}", pot=chips)
    canvas.text(pot, (rect.centerx, top), 13, weight=theme.MEDIUM, align="center", width=280)
    bar = Rect(rect.centerx - 82, bottom - 8, 164, 16)
    draw_equity_bar(canvas, bar, (first.equity, second.equity))
    canvas.text(tr("Equity"), bar.center, 11, theme.WHITE, theme.MEDIUM, align="center")
    figure = partial(canvas.text, size=13, weight=theme.SEMIBOLD)
    figure(percent(first.equity, 1), (bar.left - 7, bottom), align="right")
    figure(percent(second.equity, 1), (bar.right + 7, bottom))


def _facts(side: Side, amounts: Amounts) -> str:
    count = combos(side.weights.sum())
    if side.value is None:
        return count
    return tr("{combos} · wins {value}", combos=count, value=value_text(side.value, amounts))
