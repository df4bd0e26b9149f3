"""The moves of the player to act, each with its share of the range."""

from collections.abc import Callable
from functools import partial

from game.coach.advice.choices import Move
from game.coach.exploring.answer import Answer
from game.language import percent, tr
from game.rules.actions import Action
from game.ui.explorer.cells import colors_of
from game.ui.explorer.spelling import combos, move_label
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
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
        name, key = tr("Move {number}", number=at + 1), str(at + 1) if at < _KEYS else None
        state = ui.add(Control(name, place, partial(on_choose, move.action), shortcut=key))
        pointed = at if state.pointed else pointed
        border = theme.WHITE if move.action == taken else None
        ui.box(place, shade(color, state), theme.RADIUS, border=border, stroke=2)
        inside, soft = place.inflate(-22, 0), theme.translucent(theme.WHITE, 0.85)
        line = partial(ui.text, width=inside.width, shrink=0.7)
        at_top, label = (inside.left, place.top + 17), move_label(move, amounts)
        line(label, at_top, 14, theme.WHITE, theme.SEMIBOLD, width=inside.width - 10)
        ui.text(key or "", (place.right - 8, place.top + 13), 11, soft, align="right")
        line(percent(share, 1), (inside.left, place.top + 42), 22, theme.WHITE, theme.BOLD)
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
    return tr("{share:.0%} pot", share=added / (view.pot + view.to_call))
