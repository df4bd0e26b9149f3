"""The explorer: a line to walk along, and the whole strategy at each of its turns."""

from collections.abc import Mapping
from functools import partial

from game.coach.exploring.answer import Answer
from game.coach.exploring.figures import parts
from game.coach.exploring.holdings import Holding
from game.coach.exploring.stories import Pot
from game.coach.exploring.study import Study, study_of
from game.coach.exploring.table import Table
from game.coach.exploring.walk import Walk
from game.odds.combos import CLASS_OF, combo_index
from game.records.record import HandRecord
from game.rules.actions import BOARD_SIZES, FLOP, Action, Street
from game.rules.cards import UNKNOWN, Cards
from game.strategy.sizes import STREETS
from game.ui.explorer import words
from game.ui.explorer.bet_sheet import BetSheet
from game.ui.explorer.breakdown import draw_breakdown
from game.ui.explorer.card_picker import CardPicker
from game.ui.explorer.cells import Lens, Shown, cells_of, colors_of, rival_color
from game.ui.explorer.grid import Grid, draw_blank
from game.ui.explorer.hand_panel import Look, draw_hands
from game.ui.explorer.line_strip import draw_line
from game.ui.explorer.moves import draw_contest, draw_moves
from game.ui.explorer.no_answer import draw_no_answer
from game.ui.explorer.table_tools import LastTable, open_pot, table_tools
from game.ui.explorer.tool_row import button_tool, draw_tools
from game.ui.explorer.tools import answer_tools
from game.ui.explorer.trust import draw_trust
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, header, popover, segmented
from game.ui.shared.amounts import Amounts
from game.ui.shared.words import money
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_LINE = Rect(40, 76, 1200, 46)
_SHOWN, _GRID = Rect(40, 134, 522, 34), Rect(40, 176, 522, 522)
_RIGHT = Rect(578, 134, 662, 564)
_MOVES, _CONTEST = Rect(578, 134, 662, 76), Rect(578, 218, 662, 58)
_BREAKDOWN, _HANDS = Rect(578, 284, 246, 366), Rect(832, 284, 408, 366)
_TRUST = Rect(578, 660, 662, 38)
_OTHER_SIZE = 40
_PATIENCE = 0.15
"""Seconds for which the last answer stays as it is, so that quick steps do not flicker."""


class ExplorerScene(Scene):
    """`held` has the hands that are known, by seat. Without `money`, it counts in big blinds."""

    def __init__(
        self,
        app: App,
        study: Study,
        at: int = 0,
        held: Mapping[int, int] | None = None,
        money: Amounts | None = None,
    ) -> None:
        super().__init__(app)
        self.walk = Walk(self.services.background, self.services.cast, study, at)
        self.grid, self.lens = Grid(words.GRID, _GRID), Lens()
        self._held, self._money = held or {}, money
        self._as_played, self._big_blind = (study, self.walk.at), study.setup.stakes.unit
        self._waited = 0.0
        self._just_chose = False
        self._show_held()

    @property
    def amounts(self) -> Amounts:
        in_money = self._money and not self.services.settings.in_big_blinds
        return self._money if self._money and in_money else Amounts(big_blind=self._big_blind)

    def close(self) -> None:
        self.walk.close()

    def update(self, dt: float) -> bool:
        seat = self.walk.answer and self.walk.answer.actor.seat
        changed = self.walk.update() | self.grid.follow(self.ui)
        if self.walk.answer and self.walk.answer.actor.seat != seat:
            self._show_held()
        before, self._waited = self._waited, self._waited + dt if self.walk.busy else 0
        return changed or before <= _PATIENCE < self._waited

    def key(self, key: str) -> bool:
        walk, shown = self.walk, list(Shown)
        steps = {"backspace": -1, "page up": -1, "page down": 1}
        steps |= {"home": -walk.at, "end": walk.study.last - walk.at}
        if not (self.ui.keyboard and self.ui.focused_control):
            steps |= {"left": -1, "right": 1}
        if key in steps:
            walk.go(walk.at + steps[key])
        elif key == "ctrl+z":
            walk.undo()
        elif key == "g":
            self.ui.focus(words.GRID, ring=True)
        elif key == "v":
            self._show(shown[(shown.index(self.lens.shown) + 1) % len(shown)])
        elif key == "c" and walk.view.board:
            self._pick_cards(walk.view.street)
        elif key == "b" and self._money:
            self.services.change_settings(in_big_blinds=not self.services.settings.in_big_blinds)
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        walk, amounts, study = self.walk, self.amounts, self.walk.study
        header(ui, words.CHARTS if study.table and not walk.view.board else words.EXPLORER)
        if study.table:
            tools = table_tools(ui, self.services, walk, study.table)
        else:
            restore, changed = (
                partial(walk.change, *self._as_played),
                study is not self._as_played[0],
            )
            tools = [button_tool(ui, words.AS_PLAYED, "p", restore, "history", changed)]
        draw_tools([*tools, *answer_tools(self.app, walk, amounts)])
        draw_line(ui, _LINE, walk, amounts, self.services.settings.deck, self._pick_cards)
        if not walk.answer:
            draw_no_answer(ui, _RIGHT, walk, self._pick_cards)
            draw_blank(ui, _GRID.union(_SHOWN))
            return
        self._draw_answer(ui, walk.answer)
        if walk.busy and self._waited > _PATIENCE:
            ui.box(_RIGHT.union(_GRID).inflate(12, 12), theme.translucent(theme.NIGHT, 0.6), 14)
            popover(ui, notice := Rect(_GRID.centerx - 80, _GRID.centery - 26, 160, 52))
            ui.text(words.SOLVING, notice.center, 17, weight=theme.SEMIBOLD, align="center")

    def _draw_answer(self, ui: Ui, answer: Answer) -> None:
        amounts, rival = self.amounts, self.lens.shown is Shown.RIVAL
        move = self._draw_moves(ui, answer)
        draw_contest(ui, _CONTEST, answer, amounts)
        found = parts(answer, rival)
        pinned = next((part.holding for part in found if part.holding is self.lens.holding), None)
        colors = [rival_color(answer)] if rival else colors_of(answer)
        holding = draw_breakdown(ui, _BREAKDOWN, found, colors, pinned, self._pin)
        draw_trust(ui, _TRUST, self.walk, answer)
        options = {
            Shown.STRATEGY: words.STRATEGY,
            Shown.VALUE: words.VALUE,
            Shown.EQUITY: words.EQUITY,
        }
        options[Shown.RIVAL] = words.RANGE_OF.format(
            name=answer.view.setup.names[answer.rival.seat]
        )
        segmented(ui, _SHOWN, words.SHOWN, options, self.lens.shown, self._show, size=13)
        self.grid.draw(
            ui, cells_of(answer, Lens(self.lens.shown, move, holding or pinned), amounts)
        )
        held = self._held.get((answer.rival if rival else answer.actor).seat)
        look = Look(amounts, self.services.settings.deck, held)
        draw_hands(ui, tuple(_HANDS), answer, rival, self.grid.pointed, look)

    def _draw_moves(self, ui: Ui, answer: Answer) -> int | None:
        """Returns the move whose hands the grid should pick out."""
        walk, view = self.walk, answer.view
        free = view.min_raise_to < view.max_raise_to and not walk.study.push_or_fold
        rect = Rect(_MOVES.topleft, (_MOVES.width - free * (_OTHER_SIZE + 6), _MOVES.height))
        taken = walk.study.action(len(view.history))
        move = draw_moves(ui, rect, answer, taken, self.amounts, self._choose)
        if free:
            place = Rect(rect.right + 6, rect.top, _OTHER_SIZE, rect.height)
            button(
                ui,
                place,
                "",
                self._ask_size,
                icon="plus",
                shortcut="0",
                hint="0",
                name=words.OTHER_SIZE,
            )
        # After a click the mouse rests on a move of the next turn, which nobody asked to see.
        self._just_chose &= move is not None
        return None if self._just_chose else move

    def _choose(self, action: Action) -> None:
        walk, at = self.walk, self.walk.at
        if walk.ready:
            walk.choose(action)
            self._just_chose = walk.at != at
            if walk.study.lacks_cards(walk.at):
                self._pick_cards(walk.view.street)

    def _ask_size(self) -> None:
        if self.walk.ready:
            self.app.push(BetSheet(self.walk.view, self.amounts, self._choose))

    def _pick_cards(self, street: Street) -> None:
        walk = self.walk

        def deal(cards: Cards) -> None:
            study = walk.study.with_cards(street, cards)
            walk.change(study, max(walk.at, study.start_of(street) or 0))

        count = BOARD_SIZES[FLOP] if street is FLOP else 1
        earlier = walk.study.board[: BOARD_SIZES[street] - count]
        if len(earlier) + count < BOARD_SIZES[street]:
            self._pick_cards(STREETS[STREETS.index(street) - 1])
            return
        deck = self.services.settings.deck
        self.app.push(CardPicker(words.CHOOSE[street], deck, earlier, (count,), deal))

    def _show(self, shown: Shown) -> None:
        self.lens = self.lens._replace(shown=shown)

    def _pin(self, holding: Holding) -> None:
        self.lens = self.lens._replace(holding=None if holding is self.lens.holding else holding)

    def _show_held(self) -> None:
        if (row := self._held.get(self.walk.view.seat)) is not None:
            self.grid.chosen = int(CLASS_OF[row])


def open_charts(app: App) -> ExplorerScene:
    return ExplorerScene(app, Study.at_table(app.services.recall(LastTable).table))


def open_blank(app: App) -> ExplorerScene:
    scene = ExplorerScene(app, Study.at_table(Table()))
    open_pot(scene.walk, Table(), Pot.BUTTON_BIG_BLIND)
    return scene


def open_hand(app: App, record: HandRecord, at: int, seat: int) -> ExplorerScene:
    """Only that seat's cards are marked, since the replayer may be hiding the others."""
    *_, (hand, _) = record.steps()
    hole = hand.holes[seat]
    held = {} if UNKNOWN in hole else {seat: combo_index(*hole)}
    return ExplorerScene(app, study_of(hand), at, held, money(record))
