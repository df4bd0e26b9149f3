"""The live table. It only joins the parts: the pace is the director's, the rules the engine's."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.career.rooms import room_of
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.grader import Grader
from game.language import tr
from game.odds.allin import equities
from game.play.background import Lane
from game.play.config import GameConfig
from game.play.job import Job
from game.play.sitting import Sitting
from game.play.state import Game
from game.records.filters import Filter
from game.rules.hand import Hand
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.shared.amounts import Amounts
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.announcer import Announcer
from game.ui.table.career import TALLY, RoomGoals, draw_race
from game.ui.table.coach.live import LiveCoach
from game.ui.table.controls.console import Console
from game.ui.table.controls.house_card import draw_house_card
from game.ui.table.director import Director
from game.ui.table.exits import Exits
from game.ui.table.life.life import Life
from game.ui.table.opponent_notes import OpponentNotes
from game.ui.table.regions import regions
from game.ui.table.toolbar import Toolbar
from game.ui.table.top_bar import corners_of, draw_tournament, level_left
from game.ui.table.view import TableView


class Practice(NamedTuple):
    """Makes a table play one hand, and save nothing."""

    title: str
    money: Amounts
    draw_ending: Callable[[Ui, Rect], object]
    """Takes the place of the player's controls once the hand is over."""


class TableScene(Scene):
    """`past` is a resumed game's earlier hands."""

    def __init__(
        self, app: App, game: Game, past: Iterable[Hand] = (), *, practice: Practice | None = None
    ) -> None:
        super().__init__(app)
        services, config, past = self.services, game.config, list(past)
        save = None if practice else services.store.save
        sitting = Sitting(game, services.cast, services.background, save, past)
        money = practice.money if practice else None
        self.view = TableView(services, game.hand, config.human, config.characters, money=money)
        if not (game.hand.history or game.told):
            self.view.open(game.hand, game.button_draw if game.number == 1 else ())
        elif game.hand.finished and not game.told:
            self.view.replay_ending(game.hand)
        self._announcer = Announcer(app, self.view)
        self._announcer.sat_down(game)
        self.director = Director(services, sitting, self.view, self._dealt, self._ended)
        self.director.one_hand = practice is not None
        self.exits = Exits(app, self.director, practice=practice is not None)
        self.console = Console(app, self.director, self.exits.leave, self.exits.skip_to_result)
        self.coach = LiveCoach(services, self.director)
        self.opponents = OpponentNotes(services, game)
        room = None if practice else room_of(config)
        self.goals = RoomGoals(app, room, game) if room else None
        self.view.room = config.room
        self.life = None if practice else Life(services, self.director)
        self._toolbar = Toolbar(app, self.director, self.exits, self.goals)
        self._practice = practice
        self._last = game if game.told else None
        self._clock = ""
        self._ungraded = False
        gradebook = Gradebook(services.store, services.cast)
        self._grader = Grader(gradebook, services.background, Filter(game_key=game.key))
        # The first all-in would otherwise stall a frame to build the evaluator's tables.
        Job(services.background, Lane.FILES, partial(equities, [(0, 1), (2, 3)], (4, 5, 6)))

    def update(self, dt: float) -> bool:
        changed = self.director.update(dt) | self.coach.update() | self.opponents.update()
        changed |= bool(self.life and self.life.update(dt))
        self.console.update(dt)
        if self.console.question and self.coach.size:
            self.console.question.suggest(self.coach.size)
        self._announcer.report_faults(self.director.sitting)
        if self.coach.busy:
            self._grader.make_way()
        elif not changed:
            self._grade()
        clock, self._clock = self._clock, level_left(self.director.game)
        if self.director.done and not (self._practice or self.director.held):
            self.exits.finish()
        return changed or clock != self._clock

    def draw(self, ui: Ui) -> None:
        settings, view = self.services.settings, self.view
        table, log, console = regions(self.director.coaching, settings.tall_log)
        view.notes = self.opponents.notes if settings.seat_figures else {}
        view.draw(ui, table)
        if self._practice and self.director.done:
            self._practice.draw_ending(ui, console)
        else:
            self.console.draw(ui, console)
        view.log.draw(ui, log)
        corner, icon = (
            Rect(log.right - 40, log.top + 5, 28, 24),
            "down" if settings.tall_log else "up",
        )
        toggle = partial(button, style="ghost", size=13, shortcut="e", name="Tall log")
        toggle(ui, corner, "", self._toggle_log, icon=f"chevron-{icon}")
        house = draw_house_card(ui, log, self.director)
        self._toolbar.draw(ui, table.right, self._practice.title if self._practice else None)
        game = self.director.game
        if game.config.tournament and not self._practice:
            draw_tournament(ui, table, game, at_deal=not self.director.settled)
        elif self.goals:
            self.goals.draw(ui, table.left)
        elif game.config.room and game.config.hands:
            draw_race(ui, table.left, game, self.director.stacks)
        if self.life:
            tally = [TALLY.move(table.left, 0)] if game.config.room else []
            clear = corners_of(table) if game.config.tournament else tally
            self.life.draw(ui, table, [log, console, *house, *clear])
        if self.director.coaching:
            question = self.console.question
            on_size = question.set_size if question and question.adjustable else None
            self.coach.panel.draw(ui, view.amounts, self._toolbar.toggle_coach, on_size)
        self.opponents.draw(ui, view.layout(table).bodies, self.coach.panel.choose_seat)

    def key(self, key: str) -> bool:
        if key == "p":
            self.back()
        elif key == "b":
            self.services.change_settings(in_big_blinds=not self.services.settings.in_big_blinds)
        elif key == "h":  # Only a challenge has no button for it.
            self.app.toast(
                tr("The coach stays out of a challenge, and reviews your hands afterwards.")
            )
        elif key == "shift+/":
            self._toolbar.open_chart()
        else:
            return self.console.key(key)
        return True

    def reword(self) -> None:
        if self.goals:
            self.goals.reword()

    def wheel(self, notches: int) -> None:
        self.console.wheel(notches)

    def back(self) -> None:
        self._toolbar.open_menu()

    def close(self) -> None:
        self._grader.stop()
        self.coach.close()
        self.director.sitting.close()
        if self.life:
            self.life.keep_news()
        if not self._practice:
            self.services.store.release()

    def _dealt(self, game: Game) -> None:
        if self._last and game.bought != self._last.bought:
            self._toolbar.read_loan(game)
        if self._last and game.config.seats != self._last.config.seats:
            self.view.seat((*self._last.config.seats, *game.config.seats))
            self.opponents.seat(game)
            if self.life:
                self.life.seat(game)
        self._announcer.dealt(game, self._last)

    def _ended(self, game: Game) -> None:
        self._last = game
        self.opponents.count(game.hand)
        self._ungraded = True
        self._announcer.ended(game)
        goals = self.goals
        if goals and (news := goals.count(game)):
            self.app.toast(" ".join(news))
        if self.life:
            self.life.mark(goals.room if goals and goals.just_cleared else None)

    def _grade(self) -> None:
        """It reads and writes the store, so it waits for a moment in which nothing moves."""
        if self._ungraded:
            self._ungraded = False
            self._grader.wake()
        self._grader.update()

    def _toggle_log(self) -> None:
        self.services.change_settings(tall_log=not self.services.settings.tall_log)


def new_game(app: App, config: GameConfig) -> TableScene:
    return TableScene(app, Game.begin(config, always_show=not app.services.settings.muck))
