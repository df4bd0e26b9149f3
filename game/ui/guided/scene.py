"""A first hand for someone who has never played, one idea at a time."""

from game.play.sitting import Turn
from game.rules.actions import Action, Kind
from game.ui import routes
from game.ui.guided.lessons import LEARNER, LESSONS, RIVAL, SEATS, first_hand
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, progress, side_panel
from game.ui.shared.setup.presets import QuickTable
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.coach.panel import AREA
from game.ui.table.controls.action_bar import Question, slots
from game.ui.table.controls.guard import Guard
from game.ui.table.paint.layout import board_card
from game.ui.table.playback.timeline import Pace
from game.ui.table.regions import regions
from game.ui.table.view import TableView

_UNHURRIED = 1.3
_SLOTS = {Kind.CALL: "Call", Kind.CHECK: "Call", Kind.BET: "Raise"}


class GuidedScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._others = others = self.services.cast.characters()[: SEATS - 1]
        self.hand = first_hand([self.services.settings.name, *(other.name for other in others)])
        # The lessons speak of chips, whatever the settings say.
        self.view = TableView(self.services, self.hand, LEARNER, [None, *others], always_chips=True)
        self.view.open(self.hand)
        self.step = 0
        self._guard = Guard()
        self._question: Question | None = None
        self._strayed = False

    @property
    def ready(self) -> bool:
        """The table shows what the lesson is about. The deal waits for the second lesson."""
        return not self.step or self.view.idle

    def update(self, dt: float) -> bool:
        self._guard.update(dt)
        if self.ready:
            return False
        return self.view.update(dt, Pace(_UNHURRIED, self.services.settings.motion)) or self.ready

    def key(self, key: str) -> bool:
        return self._question is not None and self._question.key(key)

    def draw(self, ui: Ui) -> None:
        table, log, console = regions(side_panel=True)
        self.view.draw(ui, table)
        self._draw_lesson(ui)
        if self.ready:
            for rect in self._pointed_at(table, console):
                ui.box(rect.inflate(12, 12), radius=14, border=theme.BLUE, stroke=2.5)
            if self._question:
                self._question.draw(ui, console)
        if self.view.log.lines:
            self.view.log.draw(ui, log)
        button(ui, Rect(8, 5, 96, 32), "Lobby", self.back, style="ghost", icon="back", name="Back")
        chart = Rect(table.right - 168, 5, 160, 32)
        button(ui, chart, "Hand rankings", self._chart, style="ghost", icon="cards", shortcut="f1")

    def _draw_lesson(self, ui: Ui) -> None:
        side_panel(ui, AREA.left)
        lesson, inside = LESSONS[self.step], AREA.inflate(-44, -28)
        ui.text("Your first hand", (inside.left, 23), 16, weight=theme.BOLD)
        count = f"{self.step + 1} of {len(LESSONS)}"
        ui.text(count, (inside.right, 23), 13, theme.MUTED, align="right")
        progress(ui, Rect(inside.left, 48, inside.width, 5), (self.step + 1) / len(LESSONS))
        if not self.ready:
            ui.text("Watch the table…", (inside.left, 170), 16, theme.MUTED)
            return
        ui.text(lesson.title, (inside.left, 170), 22, theme.GOLD, theme.BOLD, width=236, shrink=0.8)
        _, small, big, rival = self.hand.setup.names
        text = lesson.text.format(small=small, big=big, rival=rival)
        height = ui.paragraph(text, Rect(inside.left, 198, inside.width, 400), 16)
        rect = Rect(inside.left, inside.bottom - 54, inside.width, 54)
        if lesson.wants:
            lead = "Try that in a real game. For now, press" if self._strayed else "Press"
            prompt = f"{lead} {lesson.wants.capitalize()}, or the {_SLOTS[lesson.wants][0]} key."
            below = Rect(inside.left, 220 + height, inside.width, 80)
            ui.paragraph(prompt, below, 16, theme.BLUE, theme.SEMIBOLD)
        else:
            label = "Next" if self.step < len(LESSONS) - 1 else "Deal me in"
            go_on = self._guard.once(self._go_on)
            button(
                ui, rect, label, go_on, style="primary", size=18, shortcut="return", hint="Enter"
            )

    def _pointed_at(self, table: Rect, console: Rect) -> list[Rect]:
        lesson, layout = LESSONS[self.step], self.view.layout(table)
        spots, board = layout.spots, len(self.view.picture.board)
        own = spots[LEARNER]
        rects = {
            "": [],
            "stack": [own.plate],
            "cards": [own.plate.unionall(own.cards).inflate(0, 8).move(0, -2)],
            "blinds": [
                spot.plate if board else spot.bet.inflate(-50, -4) for spot in spots[1:RIVAL]
            ],
            "board": [board_card(0).union(board_card(board - 1))],
            "rival": [spots[RIVAL].plate.unionall(spots[RIVAL].cards).move(0, 10)],
        }[lesson.points_at]
        wanted = [slots(console)[_SLOTS[lesson.wants]].inflate(-4, -4)] if lesson.wants else []
        return [*map(layout.on_screen, rects), *wanted]

    def _go_on(self) -> None:
        if self.step == len(LESSONS) - 1:
            self._sit_down()
            return
        self.step += 1
        lesson = LESSONS[self.step]
        if lesson is LESSONS[-1]:
            self.services.change_settings(guided=True)
        for action in lesson.first:
            self._play(action)
        self._question, self._strayed = None, False
        if lesson.wants:
            turn, now = Turn(1, len(self.hand.history)), self.hand.round
            amounts = self.view.amounts
            self._question = Question(
                self.app, turn, now, self._guard, lambda: amounts, self._answer
            )

    def _sit_down(self) -> None:
        """The same opponents, who are the cast's easiest, now with a shuffled deck."""
        self.services.change_settings(coach=True)
        config = QuickTable(seats=SEATS).config(self.services.settings.name, self._others)
        self.app.go(routes.Play(config))

    def _answer(self, _: Turn, action: Action) -> None:
        self._strayed = self.hand.round.apply(action)[1].kind is not LESSONS[self.step].wants
        if not self._strayed:
            self._play(action)
            self._go_on()

    def _play(self, action: Action) -> None:
        step = self.hand.apply(action)
        self.hand = step.hand
        self.view.play(step)

    def _chart(self) -> None:
        self.app.go(routes.Rankings())
