"""A button for each of sound play's choices. Once one is taken, the mix shows above them."""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.advice.advice import Advice
from game.coach.advice.choices import Choice, Move
from game.coach.grades.review import Verdict, judge
from game.language import marked, number, percent, tr
from game.rules.actions import Kind
from game.rules.stakes import Limit
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns
from game.ui.kit.widgets.buttons import shade
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import MARKS, grade_disc
from game.ui.shared.move_colors import move_colors

_HEIGHT, _GAP, _FEWEST_PLACES = 54, 8, 3
_SLOT, _CLEAR_OF_THE_SEAT = 116, 450
_KEYS = {Kind.FOLD: "f", Kind.CHECK: "c", Kind.CALL: "c"}
_MOVES = {
    Kind.FOLD: marked("Fold"),
    Kind.CHECK: marked("Check"),
    Kind.CALL: marked("Call"),
    Kind.BET: marked("Bet {share:.0%}"),
    Kind.RAISE: marked("Raise to"),
}


def choice_for(advice: Advice, key: str) -> Choice | None:
    """F folds and C checks or calls. Digits count the sizes, R is the first, and A is all in."""
    sized = [choice for choice in advice.choices if choice.action.amount]
    keys = {_KEYS[c.move.kind]: c for c in advice.choices if c.move.kind in _KEYS}
    keys |= {str(place): choice for place, choice in enumerate(sized, 1)}
    if sized:
        keys["r"] = sized[0]
    if sized and sized[-1].move.all_in:
        keys["a"] = sized[-1]
    return keys.get(key)


def draw_moves(
    ui: Ui, area: Rect, advice: Advice, amounts: Amounts, on_choose: Callable[[Choice], object]
) -> None:
    for choice, rect, color, key in _buttons(area, advice):
        name = _name(advice, choice.move)
        state = ui.add(Control(name, rect, partial(on_choose, choice)))
        ui.box(rect, shade(theme.mix(color, theme.NIGHT, 0.22), state), theme.RADIUS)
        _draw_label(ui, rect, name, choice.move, amounts, theme.WHITE)
        faint = theme.translucent(theme.WHITE, 0.7)
        ui.text(key, (rect.right - 7, rect.top + 10), 10.5, faint, theme.MEDIUM, align="right")


def draw_mix(ui: Ui, area: Rect, advice: Advice, amounts: Amounts, verdict: Verdict) -> None:
    buttons = list(_buttons(area, advice))
    right = max(buttons[-1][1].right, area.left + _CLEAR_OF_THE_SEAT)
    ui.text(
        tr("How often, and worth in BB"), (right, area.top - 22), 12, theme.MUTED, align="right"
    )
    for choice, rect, color, _ in buttons:
        grade, taken = judge(advice, choice.action).grade, choice.move == verdict.move
        card = Rect(rect.left, area.top, rect.width, area.height)
        edge = MARKS[grade].color if taken else theme.LINE
        fill = theme.mix(theme.PANEL, edge, 0.14 * taken)
        ui.box(card, fill, theme.RADIUS, border=edge, stroke=2 if taken else 1)
        ink = theme.INK if taken or not grade.is_fault else theme.MUTED
        _draw_label(ui, rect.move(0, 2), _name(advice, choice.move), choice.move, amounts, ink)
        grade_disc(ui, grade, (card.centerx, card.top), 10)
        inside, y = card.inflate(-20, 0), card.top + 21
        worth = _worth(choice.value / advice.view.big_blind)
        room = inside.width / 2
        ui.text(worth, (inside.right, y), 13, ink, align="right", width=room + 4, shrink=0.7)
        often = percent(choice.frequency)
        ui.text(often, (inside.left, y), 15, ink, theme.BOLD, width=room - 6, shrink=0.7)
        track = Rect(inside.left, y + 12, inside.width, 6)
        ui.box(track, theme.NIGHT, 3)
        if round(choice.frequency, 2):
            ui.box(Rect(track.topleft, (max(6, track.w * choice.frequency), 6)), color, 3)


def _worth(big_blinds: float) -> str:
    figure = number(abs(big_blinds), ".2f" if abs(big_blinds) < 10 else ".1f")
    return ("+" if big_blinds > 0 else "−") + figure if round(big_blinds, 2) else "0"


def _buttons(area: Rect, advice: Advice) -> Iterator[tuple[Choice, Rect, theme.Color, str]]:
    """Folding and calling keep their places, and the sizes share the rest."""
    row = Rect(area.left, area.bottom - _HEIGHT, area.width, _HEIGHT)
    fold, call = (Rect(row.left + n * (_SLOT + _GAP), row.top, _SLOT, _HEIGHT) for n in (0, 1))
    kinds = [choice.move.kind for choice in advice.choices]
    count = sum(kind not in _KEYS for kind in kinds)
    rest = Rect(call.right + _GAP, row.top, row.right - call.right - _GAP, _HEIGHT)
    if Kind.FOLD not in kinds and count > _FEWEST_PLACES:
        call, rest = fold, rest.union(call)
    sizes = enumerate(columns(rest, max(count, 1), _GAP), 1)
    for choice, color in zip(advice.choices, move_colors(kinds), strict=True):
        if choice.move.kind in _KEYS:
            place = fold if choice.move.kind is Kind.FOLD else call
            yield choice, place, color, _KEYS[choice.move.kind].upper()
        else:
            digit, place = next(sizes)
            place.width = min(place.width, 1.4 * _SLOT)
            yield choice, place, color, str(digit) if count > 1 else "R"


def _name(advice: Advice, move: Move) -> str:
    if move.all_in:
        return tr("All in")
    if move.kind is Kind.BET and advice.view.setup.stakes.limit is Limit.FIXED:
        return tr("Bet")
    return tr(_MOVES[move.kind], share=move.amount / advice.view.pot)


def _draw_label(
    ui: Ui, rect: Rect, name: str, move: Move, amounts: Amounts, ink: theme.Color
) -> None:
    line = partial(ui.text, align="center", width=rect.width - 24, shrink=0.7)
    if not move.amount:
        line(name, rect.center, 17, ink, theme.BOLD)
        return
    line(name, (rect.centerx, rect.centery - 10), 13, ink, theme.SEMIBOLD)
    line(amounts.short(move.amount), (rect.centerx, rect.centery + 9), 17, ink, theme.BOLD)
