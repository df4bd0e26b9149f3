"""The moves of the player to act, each with its share of the range, and how the ranges compare."""

from collections.abc import Callable
from functools import partial

from game.coach.advice.choices import Move
from game.coach.exploring.answer import Answer, Side
from game.rules.actions import Action
from game.ui.explorer import words
from game.ui.explorer.cells import RANGE_COLORS, colors_of
from game.ui.explorer.spelling import combos, move_label, value_text
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Canvas, Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns
from game.ui.kit.widgets.buttons import shade
from game.ui.shared.amounts import Amounts

_KEYS = 9
_ROOMY = 160


def draw_moves(
    ui: Ui,
    rect: Rect,
    answer: Answer,
    taken: Action | None,
    amounts: Amounts,
    on_choose: Callable[[Action], object],
) -> int | None:
    """Returns the move that is pointed at."""
    pointed, places = None, columns(rect, len(answer.moves), 6)
    rows = zip(answer.moves, answer.mix.tolist(), colors_of(answer), places, strict=True)
    for at, (move, share, color, place) in enumerate(rows):
        name, key = words.MOVE_NAME.format(number=at + 1), str(at + 1) if at < _KEYS else None
        state = ui.add(Control(name, place, partial(on_choose, move.action), shortcut=key))
        pointed = at if state.pointed else pointed
        border = theme.WHITE if move.action == taken else None
        ui.box(place, shade(color, state), theme.RADIUS, border=border, stroke=2)
        inside, soft = place.inflate(-22, 0), theme.translucent(theme.WHITE, 0.85)
        line = partial(ui.text, width=inside.width, shrink=0.7)
        at_top, label = (inside.left, place.top + 17), move_label(move, amounts)
        line(label, at_top, 14, theme.WHITE, theme.SEMIBOLD, width=inside.width - 10)
        ui.text(key or "", (place.right - 8, place.top + 13), 11, soft, align="right")
        line(f"{share:.1%}", (inside.left, place.top + 42), 22, theme.WHITE, theme.BOLD)
        count = combos(share * answer.actor.weights.sum())
        size, y = _pot_share(answer, move), place.bottom - 13
        line(size or count, (inside.left, y), 11, soft)
        if size and place.width >= _ROOMY:
            ui.text(count, (inside.right, y), 11, soft, align="right")
    return pointed


def _pot_share(answer: Answer, move: Move) -> str:
    view = answer.view
    if not move.action.amount or not view.board:
        return ""
    added = min(move.amount, view.round.effective_stack(view.seat)) - view.round.price
    return words.OF_THE_POT.format(share=added / (view.pot + view.to_call))


def draw_contest(canvas: Canvas, rect: Rect, answer: Answer, amounts: Amounts) -> None:
    """The two ranges on either side of the pot and their equities."""
    canvas.box(rect, theme.PANEL, theme.RADIUS, border=theme.LINE)
    view, inside = answer.view, rect.inflate(-28, 0)
    top, bottom = rect.centery - 11, rect.centery + 12
    first, second = sorted(
        (answer.actor, answer.rival), key=lambda s: answer.in_order.index(s.seat)
    )
    sides: list[tuple[Side, Align, float]] = [
        (first, "left", inside.left),
        (second, "right", inside.right),
    ]
    for side, align, x in sides:
        line, name = (
            partial(canvas.text, align=align, width=176, shrink=0.8),
            view.setup.names[side.seat],
        )
        title, ink = (
            (words.ACTS.format(name=name), theme.GOLD)
            if side is answer.actor
            else (name, theme.INK)
        )
        line(title, (x, top), 15, ink, theme.BOLD)
        facts = combos(side.weights.sum())
        if side.value is not None:
            facts = words.RANGE_FACTS.format(combos=facts, value=value_text(side.value, amounts))
        line(facts, (x, bottom), 12, theme.MUTED)
    pot = words.POT_AND_PRICE if view.to_call else words.POT
    pot = pot.format(pot=amounts.short(view.pot), price=amounts.short(view.to_call))
    canvas.text(pot, (rect.centerx, top), 13, weight=theme.MEDIUM, align="center", width=280)
    bar = Rect(rect.centerx - 82, bottom - 8, 164, 16)
    draw_equity_bar(canvas, bar, first.equity)
    canvas.text(words.EQUITY, bar.center, 11, theme.WHITE, theme.MEDIUM, align="center")
    figure = partial(canvas.text, size=13, weight=theme.SEMIBOLD)
    figure(f"{first.equity:.1%}", (bar.left - 7, bottom), align="right")
    figure(f"{second.equity:.1%}", (bar.right + 7, bottom))


def draw_equity_bar(canvas: Canvas, rect: Rect, share: float) -> None:
    canvas.box(rect, RANGE_COLORS[1], 4)
    with canvas.clip(Rect(rect.topleft, (rect.width * share, rect.height))):
        canvas.box(rect, RANGE_COLORS[0], 4)
