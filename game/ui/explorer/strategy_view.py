"""An answer on the page: the grid, and the panels that pick things out in it."""

from collections.abc import Callable, Mapping
from functools import partial

from game.coach.exploring.answer import Answer, watching
from game.coach.exploring.figures import class_weights, parts
from game.coach.exploring.holdings import Holding
from game.coach.exploring.walk import Walk
from game.language import tr
from game.odds.combos import CLASS_OF
from game.rules.actions import Action
from game.ui.explorer.bet_sheet import BetSheet
from game.ui.explorer.breakdown import draw_breakdown
from game.ui.explorer.cells import Lens, Shown, cells_of, colors_of, rival_color
from game.ui.explorer.contest import draw_contest
from game.ui.explorer.grid import Grid
from game.ui.explorer.hand_panel import Look, draw_hands
from game.ui.explorer.key_list import KeyList
from game.ui.explorer.moves import draw_moves
from game.ui.explorer.trust import draw_trust
from game.ui.kit.canvas import Point, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, segmented
from game.ui.shared.amounts import Amounts

LEFT, RIGHT = Rect(40, 134, 522, 564), Rect(578, 134, 662, 564)
_SHOWN, _FILL, _KEYS = Rect(40, 134, 386, 34), Rect(432, 134, 90, 34), Rect(528, 134, 34, 34)
_GRID = Rect(40, 176, 522, 522)
_MOVES, _CONTEST = Rect(578, 134, 662, 76), Rect(578, 218, 662, 58)
_BREAKDOWN, _HANDS = Rect(578, 284, 246, 366), Rect(832, 284, 408, 366)
_TRUST = Rect(578, 660, 662, 38)
_OTHER_SIZE = 40


class StrategyView:
    """`held` has the hands that are known, by seat."""

    def __init__(
        self, walk: Walk, held: Mapping[int, int], on_choose: Callable[[Action], object]
    ) -> None:
        self.grid, self.lens = Grid(tr("Grid"), _GRID), Lens()
        self._walk, self._held, self._on_choose = walk, held, on_choose
        self._suggested = self.grid.chosen
        self._just_chose = False
        self._watched: int | None = None
        self._parked: Point | None = None

    def park(self, ui: Ui) -> None:
        """The mouse lies where another screen left it, so it picks nothing out until it moves."""
        self._parked, self.grid.hovered = ui.mouse, None

    def follow(self, ui: Ui) -> bool:
        """True if the mouse has changed the picture."""
        if ui.mouse == self._parked:
            return False
        parked, self._parked = self._parked, None
        return self.grid.follow(ui) or parked is not None

    def suggest_a_hand(self, answer: Answer) -> None:
        """Marks the hand that was held, or else a likely one, until the player picks their own."""
        if self.grid.chosen == self._suggested:
            weights = class_weights(answer.actor.weights, answer.view.board)
            held, likely = self._held.get(answer.actor.seat), (weights > weights.max() / 2).argmax()
            self.grid.chosen = self._suggested = int(likely if held is None else CLASS_OF[held])

    def show_next(self) -> None:
        order = list(Shown)
        self._show(order[(order.index(self.lens.shown) + 1) % len(order)])

    def draw(self, ui: Ui, answer: Answer, amounts: Amounts, deck: str) -> None:
        answer, rival = watching(answer, self._watched), self.lens.shown is Shown.RIVAL
        move = self._draw_moves(ui, answer, amounts)
        draw_contest(ui, _CONTEST, answer, amounts, self._watch)
        found = parts(answer, rival)
        pinned = next((part.holding for part in found if part.holding is self.lens.holding), None)
        colors = [rival_color(answer)] if rival else colors_of(answer)
        holding = draw_breakdown(ui, _BREAKDOWN, found, colors, pinned, self._pin) or pinned
        if self._parked is not None and not (ui.keyboard and ui.focused_control):
            move, holding = None, pinned
        draw_trust(ui, _TRUST, self._walk, answer, amounts)
        self._draw_lenses(ui, answer)
        self.grid.draw(
            ui, cells_of(answer, self.lens._replace(move=move, holding=holding), amounts)
        )
        look = Look(amounts, deck, self._held.get((answer.rival if rival else answer.actor).seat))
        draw_hands(ui, tuple(_HANDS), answer, rival, self.grid.pointed, look)

    def _draw_lenses(self, ui: Ui, answer: Answer) -> None:
        lens, rival = self.lens, answer.view.setup.names[answer.rival.seat]
        labels = tr("Strategy"), tr("Value"), tr("Equity"), tr("{name}’s range", name=rival)
        options = dict(zip(Shown, labels, strict=True))
        segmented(ui, _SHOWN, tr("Shown"), options, lens.shown, self._show, size=13)
        label, able = (
            tr("By weight") if lens.full else tr("Fill cells"),
            lens.shown is Shown.STRATEGY,
        )
        button(
            ui, _FILL, label, self._fill, size=13, shortcut="f", enabled=able, name=tr("Fill cells")
        )
        keys = partial(ui.push, KeyList())
        button(ui, _KEYS, "", keys, size=13, icon="info", name=tr("Keys"))

    def _draw_moves(self, ui: Ui, answer: Answer, amounts: Amounts) -> int | None:
        """Returns the move whose hands the grid should pick out."""
        study, view = self._walk.study, answer.view
        free = view.min_raise_to < view.max_raise_to and not study.push_or_fold
        rect = Rect(_MOVES.topleft, (_MOVES.width - free * (_OTHER_SIZE + 6), _MOVES.height))
        move = draw_moves(ui, rect, answer, study.action(len(view.history)), amounts, self._choose)

        def ask() -> None:
            if self._walk.ready:
                ui.push(BetSheet(view, amounts, self._choose))

        if free:
            place = Rect(rect.right + 6, rect.top, _OTHER_SIZE, rect.height)
            button(ui, place, "", ask, icon="plus", shortcut="0", hint="0", name=tr("Another size"))
        # After a click the mouse rests on a move of the next turn, which nobody asked to see.
        self._just_chose &= move is not None
        return None if self._just_chose else move

    def _choose(self, action: Action) -> None:
        if self._walk.ready:
            at = self._walk.at
            self._on_choose(action)
            self._just_chose = self._walk.at != at

    def _show(self, shown: Shown) -> None:
        self.lens = self.lens._replace(shown=shown)

    def _watch(self, seat: int) -> None:
        self._watched = seat
        self._show(Shown.RIVAL)

    def _fill(self) -> None:
        self.lens = self.lens._replace(full=not self.lens.full)

    def _pin(self, holding: Holding) -> None:
        self.lens = self.lens._replace(holding=None if holding is self.lens.holding else holding)
