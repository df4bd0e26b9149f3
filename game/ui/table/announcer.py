"""Tells the player what happens around the hands, in the log and in toasts."""

import logging
from functools import partial

from game.language import tr
from game.play.sitting import Sitting
from game.play.state import Game
from game.ui.kit import theme
from game.ui.shell.app import App
from game.ui.table.field import news
from game.ui.table.field.move import MoveScene, move_of
from game.ui.table.log import commentary
from game.ui.table.log.narration import Line
from game.ui.table.view import TableView


class Announcer:
    def __init__(self, app: App, view: TableView) -> None:
        self._app, self._view = app, view
        self._faulty: set[int] = set()

    def sat_down(self, game: Game) -> None:
        self._view.log.add(commentary.on_sitting_down(game))

    def dealt(self, game: Game, last: Game | None) -> None:
        self._view.write(partial(commentary.on_deal, game, last), game.hand.setup.stakes.unit)
        if last and game.level != last.level:
            self._app.toast(commentary.level_news(game))
        if last and (move := move_of(game, last)):
            self._view.log.add(Line(move[0], theme.GOLD))
            self._app.push(MoveScene(self._app, game, *move))
        elif last and game.field:
            for line in news.seat_changes(game, last):
                self._view.log.add(line)

    def ended(self, game: Game) -> None:
        for line in (*commentary.on_result(game), *news.out_elsewhere(game)):
            self._view.log.add(line)
        if headline := news.headline(game):
            self._view.log.add(Line(headline, theme.GOLD))
            self._app.toast(headline)

    def report_faults(self, sitting: Sitting) -> None:
        while sitting.faults:
            seat, message = sitting.faults.pop(0)
            name = sitting.game.config.names[seat]
            text = tr("{name} failed, and checks or folds: {fault}", name=name, fault=message)
            self._view.log.add(Line(text, theme.RED))
            logging.getLogger(__name__).warning(text)  # The table's log soon scrolls past it.
            if seat not in self._faulty:  # A toast on every turn would hide the table.
                self._faulty.add(seat)
                self._app.toast(text, error=True)
