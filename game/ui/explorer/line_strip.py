"""The line so far, as a row of turns and cards that can be gone back to."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.coach.advice.choices import move_of
from game.coach.exploring.walk import Walk
from game.language import tr
from game.rules.actions import BOARD_SIZES, FLOP, PREFLOP, Action, Street
from game.rules.cards import Cards
from game.strategy.postflop.sizes import STREETS
from game.ui.explorer.spelling import move_label
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.theme import Color
from game.ui.kit.ui import Ui
from game.ui.kit.widgets.buttons import shade
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import card_row
from game.ui.shared.move_colors import ALL_IN, move_colors
from game.ui.shared.spelling import STREET_NAMES

_WIDEST, _NARROWEST, _GAP, _CARD = 104, 72, 5, 27
_SMALLEST_STACK = 9


class _Chip(NamedTuple):
    name: str
    on_click: Callable[[], object] | None
    title: str = ""
    stack: str = ""
    text: str = ""
    ink: Color = theme.MUTED
    cards: Cards = ()
    current: bool = False
    early_fold: bool = False
    locked: bool = False

    def width(self, usual: float) -> float:
        return len(self.cards) * _CARD + 11 if self.cards else usual


def draw_line(
    ui: Ui,
    rect: Rect,
    walk: Walk,
    amounts: Amounts,
    deck: str,
    on_cards: Callable[[Street], object],
) -> None:
    chips = _fitting([*_turns(walk, amounts, on_cards), *_to_come(walk, amounts)], rect.width)
    spare = rect.width + _GAP - sum(chip.width(0) + _GAP for chip in chips)
    usual, left = min(_WIDEST, spare / sum(not chip.cards for chip in chips)), rect.left
    for chip in chips:
        place = Rect(left, rect.top, chip.width(usual), rect.height)
        _draw_chip(ui, place, chip, deck)
        left = place.right + _GAP


def _fitting(chips: list[_Chip], room: float) -> list[_Chip]:
    """A long line loses its early folds, and then whatever is furthest from the current turn."""

    def too_long() -> bool:
        return sum(chip.width(_NARROWEST) + _GAP for chip in chips) > room + _GAP

    if too_long():
        chips = [chip for chip in chips if chip.current or not chip.early_fold]
    while too_long():
        at = next(at for at, chip in enumerate(chips) if chip.current)
        chips = chips[1:] if 2 * at >= len(chips) else chips[:-1]
    return chips


def _turns(walk: Walk, amounts: Amounts, on_cards: Callable[[Street], object]) -> Iterator[_Chip]:
    study, dealt = walk.study, 0
    for at, view in enumerate(study.turns[study.first :], study.first):
        for street in STREETS:
            if dealt < (end := BOARD_SIZES[street]) <= len(view.board):
                cards, dealt = view.board[dealt:end], end
                yield _Chip(tr(STREET_NAMES[street]), partial(on_cards, street), cards=cards)
        name, go = tr("Turn {number}", number=at + 1), partial(walk.go, at)
        stack = amounts.figure(view.round.stacks[view.seat])
        who = study.seated[view.seat].name if view.seat in study.seated else ""
        chip = _Chip(name, go, who or study.setup.names[view.seat], stack, tr("To act"), theme.GOLD)
        if action := study.action(at):
            move, folds = move_of(view.round, action), action == Action.fold()
            color = ALL_IN if move.all_in else move_colors([move.kind])[0]
            ink = theme.MUTED if folds else theme.mix(color, theme.INK, 0.4)
            early = folds and view.street is PREFLOP and study.start_of(FLOP) is not None
            chip = chip._replace(text=move_label(move, amounts), ink=ink, early_fold=early)
        yield chip._replace(current=at == walk.at, locked=bool(study.lock_at(at)))


def _to_come(walk: Walk, amounts: Amounts) -> Iterator[_Chip]:
    study, names = walk.study, walk.study.setup.names
    if ending := study.ending:
        won = tr("{name} wins", name=names[ending.live[0]])
        yield _Chip("", None, tr("End"), text=tr("Showdown") if ending.live[1:] else won)
    elif (now := study.turns[-1].round).street is PREFLOP:
        for later, seat in enumerate(now.waiting[1:], 2):
            name, stack = (
                tr("Skip to {name}", name=names[seat]),
                amounts.figure(now.stacks[seat]),
            )
            # The last seat has no turn if everybody folds to it, but its stack matters.
            skip = partial(_skip_to, walk, seat) if later < len(now.live) else None
            yield _Chip(name, skip, names[seat], stack, "–", theme.FAINT)


def _skip_to(walk: Walk, seat: int) -> None:
    study = walk.study.folded_to(seat)
    walk.change(study, study.last)


def _draw_chip(ui: Ui, rect: Rect, chip: _Chip, deck: str) -> None:
    fill: Color | None = None
    if chip.on_click:
        state = ui.add(Control(chip.name, rect, chip.on_click, radius=8))
        fill = shade(theme.RAISED if chip.current else theme.PANEL, state)
    border, stroke = (theme.GOLD, 1.5) if chip.current else (theme.LINE, 1)
    ui.box(rect, fill, 8, border=border, stroke=stroke)
    if chip.cards:
        card_row(ui, deck, chip.cards, (rect.left + 7, rect.centery))
        return
    left, right, y = rect.left + 9, rect.right - 8, rect.top + 14
    end = ui.text(
        chip.title,
        (left, y),
        12,
        theme.INK if chip.on_click else theme.MUTED,
        theme.BOLD,
        width=right - left,
    )
    room = right - end.right - 4
    if chip.locked:
        ui.icon("lock", (right - 5, y), 13, theme.GOLD)
    elif ui.measure(chip.stack, _SMALLEST_STACK) <= room:  # Half a number would mislead.
        ui.text(chip.stack, (right, y), 11, theme.MUTED, align="right", width=room, shrink=0.8)
    at = left, rect.bottom - 14
    ui.text(chip.text, at, 13, chip.ink, theme.MEDIUM, width=right - left + 2, shrink=0.7)
