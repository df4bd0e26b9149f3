"""The explorer: a line to walk along, and the whole strategy at each of its turns."""

from collections.abc import Mapping
from functools import partial

from game.coach.exploring.saved import Bookmark
from game.coach.exploring.stories import Pot
from game.coach.exploring.study import Study, study_of
from game.coach.exploring.table import Table
from game.coach.exploring.walk import Walk
from game.language import marked, tr
from game.odds.combos import combo_index
from game.records.record import HandRecord
from game.rules.actions import FLOP, RIVER, TURN, Action, Street
from game.rules.cards import UNKNOWN, Cards
from game.ui.explorer.card_picker import CardPicker, random_cards
from game.ui.explorer.grid import draw_blank
from game.ui.explorer.keeping import Keeper
from game.ui.explorer.key_list import KeyList
from game.ui.explorer.line_strip import draw_line
from game.ui.explorer.no_answer import draw_no_answer
from game.ui.explorer.report_scene import ReportScene
from game.ui.explorer.spelling import CHOOSE
from game.ui.explorer.strategy_view import LEFT, RIGHT, StrategyView
from game.ui.explorer.table_tools import LastTable, open_pot, table_tools
from game.ui.explorer.tool_row import Tool, button_tool, draw_tools
from game.ui.explorer.tools import answer_tools
from game.ui.explorer.what_if import edit_lock
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, header, popover
from game.ui.shared.amounts import Amounts
from game.ui.shared.spelling import money
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_DEAL_AGAIN = {FLOP: marked("New flop"), TURN: marked("New turn"), RIVER: marked("New river")}

_LINE, _REPORT, _STUDIES = Rect(40, 76, 988, 46), Rect(1036, 76, 96, 46), Rect(1140, 76, 100, 46)
_PATIENCE = 0.15
"""Seconds for which the last answer stays as it is, so that quick steps do not flicker."""


class ExplorerScene(Scene):
    """`held` has the hands that are known, by seat. Without `money`, it counts in big blinds.

    A study is `kept` if it has a title, or if another screen holds it as it is.
    """

    def __init__(
        self,
        app: App,
        study: Study,
        at: int = 0,
        held: Mapping[int, int] | None = None,
        money: Amounts | None = None,
        title: str = "",
        kept: bool = False,
    ) -> None:
        super().__init__(app)
        self.walk = Walk(self.services.background, self.services.cast, study, at)
        self.view = StrategyView(self.walk, held or {}, self._choose)
        self._keeper = Keeper(app, self.walk, held or {}, title, kept, partial(_reopened, app))
        self._money, self._big_blinds = money, Amounts(big_blind=study.setup.stakes.unit)
        self._as_played = study, self.walk.at
        self._waited = 0.0

    @property
    def amounts(self) -> Amounts:
        return (
            self._big_blinds
            if self.services.settings.in_big_blinds
            else self._money or self._big_blinds
        )

    def enter(self) -> None:
        self.view.park(self.ui)

    def close(self) -> None:
        self.walk.close()
        self._keeper.keep_unsaved()

    def update(self, dt: float) -> bool:
        blank = self.walk.answer is None
        if (changed := self.walk.update()) and self.walk.answer:
            if blank:
                self.view.park(self.ui)
            self.view.suggest_a_hand(self.walk.answer)
        before, self._waited = self._waited, self._waited + dt if self.walk.busy else 0
        return self.view.follow(self.ui) or changed or before <= _PATIENCE < self._waited

    def key(self, key: str) -> bool:
        walk = self.walk
        steps = {"backspace": -1, "page up": -1, "page down": 1}  # Not translated
        steps |= {"home": -walk.at, "end": walk.study.last - walk.at}
        if not (self.ui.keyboard and self.ui.focused_control):
            steps |= {"left": -1, "right": 1}
        if key in steps:
            walk.go(walk.at + steps[key])
        elif key == "ctrl+z":
            walk.undo()
        elif key == "f1":
            self.app.push(KeyList())
        elif key == "g":
            self.ui.focus(tr("Grid"), ring=True)
        elif key == "l":
            edit_lock(self.app, walk, self.amounts)
        elif key == "v":
            self.view.show_next()
        elif key == "c" and walk.view.board:
            self._pick_cards(walk.view.street)
        elif key == "b" and self._money:
            self.services.change_settings(in_big_blinds=not self.services.settings.in_big_blinds)
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        walk, amounts, deck = self.walk, self.amounts, self.services.settings.deck
        header(
            ui,
            tr("Preflop charts")
            if walk.study.table and not walk.view.board
            else tr("Strategy explorer"),
        )
        draw_tools([*self._line_tools(ui), *answer_tools(self.app, walk, amounts)])
        on_flop = walk.view.street is FLOP
        draw_line(
            ui, _LINE if on_flop else _LINE.union(_REPORT), walk, amounts, deck, self._pick_cards
        )
        if on_flop:
            report = partial(button, ui, _REPORT, tr("Flops"), self._report, size=14, icon="stats")
            report(shortcut="o", enabled=bool(walk.answer))
        offer = self._keeper.offer
        button(ui, _STUDIES, tr("Studies"), offer, size=14, icon="folder", shortcut="ctrl+s")
        if not walk.answer:
            draw_no_answer(ui, RIGHT, walk, self._pick_cards)
            draw_blank(ui, LEFT)
            return
        self.view.draw(ui, walk.answer, amounts, deck)
        if walk.busy and self._waited > _PATIENCE:
            ui.box(RIGHT.union(LEFT).inflate(12, 12), theme.translucent(theme.NIGHT, 0.6), 14)
            popover(ui, notice := Rect(LEFT.centerx - 80, LEFT.centery - 26, 160, 52))
            ui.text(tr("Solving…"), notice.center, 17, weight=theme.SEMIBOLD, align="center")

    def _line_tools(self, ui: Ui) -> list[Tool]:
        walk, study = self.walk, self.walk.study
        if study.table:
            tools = table_tools(ui, self.services, walk, study.table)
        else:
            restore, changed = (
                partial(walk.change, *self._as_played),
                study is not self._as_played[0],
            )
            tools = [button_tool(ui, tr("As played"), "p", restore, "history", changed)]
        if walk.view.board:
            label = tr(_DEAL_AGAIN[walk.view.street])
            tools.append(button_tool(ui, label, "n", self._deal_again, "shuffle"))
        return tools

    def _report(self) -> None:
        def explore(flop: Cards) -> None:
            """On a screen of its own, so that the report is still there afterwards."""
            there = study.with_cards(FLOP, flop)
            self.app.push(ExplorerScene(self.app, there, at, money=self._money, kept=True))

        study, at = self.walk.study, self.walk.at
        if answer := self.walk.ready:
            self.app.push(ReportScene(self.app, study, answer, self.amounts, explore))

    def _choose(self, action: Action) -> None:
        self.walk.choose(action)
        if self.walk.study.lacks_cards(self.walk.at):
            self._pick_cards(self.walk.view.street)

    def _pick_cards(self, street: Street) -> None:
        street, earlier, count = self.walk.study.to_deal(street)
        deck, deal = self.services.settings.deck, partial(self._deal, street)
        self.app.push(CardPicker(tr(CHOOSE[street]), deck, earlier, (count,), deal))

    def _deal_again(self) -> None:
        street, _, count = self.walk.study.to_deal(self.walk.view.street)
        self._deal(street, random_cards(count, self.walk.study.board))

    def _deal(self, street: Street, cards: Cards) -> None:
        study = self.walk.study.with_cards(street, cards)
        self.walk.change(study, max(self.walk.at, study.start_of(street) or 0))


def _reopened(app: App, bookmark: Bookmark, title: str) -> ExplorerScene:
    return ExplorerScene(app, *bookmark, title=title)


def open_charts(app: App) -> ExplorerScene:
    return ExplorerScene(app, Study.at_table(app.services.recall(LastTable).table))


def open_blank(app: App) -> ExplorerScene:
    scene = ExplorerScene(app, Study.at_table(Table()))
    open_pot(scene.walk, Table(), Pot.BUTTON_BIG_BLIND)
    return scene


def open_hand(
    app: App, record: HandRecord, at: int, seat: int, in_big_blinds: bool
) -> ExplorerScene:
    """Only that seat's cards are marked, since the replayer may be hiding the others."""
    *_, (hand, _) = record.as_graded().steps()
    hole = hand.holes[seat]
    held = {} if UNKNOWN in hole else {seat: combo_index(*hole)}
    return ExplorerScene(app, study_of(hand), at, held, None if in_big_blinds else money(record))
