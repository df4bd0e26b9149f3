"""The line above the trainer's table: its title, the ways on from it, and what follows a move."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.coach.training.scenario import scenario_of
from game.coach.training.sitting import Sitting
from game.language import marked, tr, tr_each
from game.records.playlist import Playlist
from game.records.record import HandRecord
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, dropdown
from game.ui.shared.spelling import dotted
from game.ui.shell.app import App
from game.ui.table.top_bar import Link
from game.ui.trainer import panel
from game.ui.trainer.preferences import GOING_ON, Preferences
from game.ui.trainer.spelling import table_line

_GOING_ON_SHOWN = {
    "wait": marked("When right: wait"),
    "play": marked("When right: play on"),
    "next": marked("When right: next"),
}

_Y = 23
_WHEN_RIGHT = Rect(panel.AREA.left - 190, _Y - 15, 176, 30)


class Bar:
    def __init__(self, app: App, sitting: Sitting, title: str, links: Sequence[Link]) -> None:
        self.title, self.links = title, links
        self.going_on = app.services.recall(Preferences).going_on
        self._app, self._sitting = app, sitting

    def draw(self, ui: Ui) -> None:
        button(
            ui, Rect(8, _Y - 16, 36, 32), "", ui.pop, style="ghost", icon="back", name=tr("Back")
        )
        choose = partial(
            dropdown, ui, _WHEN_RIGHT, tr("When right"), tr_each(GOING_ON), self.going_on
        )
        choose(self._choose_going_on, size=13, shown=tr(_GOING_ON_SHOWN[self.going_on]))
        x = _WHEN_RIGHT.left - 8
        for link in (*self.links, *self._links_for_the_spot()):
            width = ui.measure(link.label, 13, theme.SEMIBOLD) + 44
            x -= width
            draw = partial(button, ui, Rect(x, _Y - 14, width, 28), link.label, link.on_click)
            draw(style="ghost", size=13, icon=link.icon, shortcut=link.key, enabled=link.enabled)
        end = ui.text(self.title, (50, _Y), 15, weight=theme.SEMIBOLD, width=x - 160).right
        ui.text(self._progress(), (end + 14, _Y), 14, theme.MUTED, width=x - end - 20, shrink=0.8)

    def _links_for_the_spot(self) -> list[Link]:
        """They would give the answer away, so they wait for it."""
        sitting, task, deal = self._sitting, self._sitting.task, self._sitting.deal
        if task is None or deal is None:
            return []
        hand, view = deal.hand, deal.advice.view
        dealt = HandRecord(hand.setup, hand.deal.deck, hand.actions)
        record = task.origin.record if task.origin else dealt
        ways: list[tuple[str, str, str, routes.Route]]
        explore = routes.Explore(record, len(hand.history), view.seat, in_big_blinds=True)
        ways = [(tr("Explore"), "stats", "x", explore)]
        if not sitting.programme.plays_on:
            ways.append((tr("Train this"), "drills", "t", routes.Train(scenario_of(view))))
        if task.origin:
            ways.append(
                (tr("Replay the hand"), "history", "l", routes.Replay(Playlist([task.origin])))
            )
        answered = sitting.verdict is not None
        return [Link(name, icon, key, self._app.link(to), answered) for name, icon, key, to in ways]

    def _progress(self) -> str:
        left, deal = self._sitting.programme.left, self._sitting.deal
        table = deal and deal.table
        return dotted(
            "" if left is None else tr("{left:,} left", left=left),
            table_line(table.seats, table.depth, table.conditions) if table else "",
        )

    def _choose_going_on(self, going_on: str) -> None:
        services, self.going_on = self._app.services, going_on
        services.remember(replace(services.recall(Preferences), going_on=going_on))
