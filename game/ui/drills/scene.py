"""One drill: a spot on the table, a question about it, and why the answer is what it is."""

from dataclasses import replace

from game.coach.drills import Drill, Question
from game.language import tr
from game.rules.actions import Action
from game.ui import routes
from game.ui.drills.quiz import Quiz
from game.ui.drills.quiz_panel import AREA, draw_quiz
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, header
from game.ui.shared.marks import empty_page
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.view import TableView

_TABLE = Rect(0, 60, AREA.left, 640)


class DrillScene(Scene):
    def __init__(self, app: App, drill: Drill) -> None:
        super().__init__(app)
        self.quiz = Quiz(self.services, drill)
        self.view: TableView | None = None
        self._marked = False

    def close(self) -> None:
        self.quiz.close()

    def update(self, dt: float) -> bool:
        quiz = self.quiz
        changed = quiz.update()
        if changed and quiz.question:
            self.view, self._marked = self._lay_out(quiz.question), False
        if quiz.question and quiz.chosen is not None and not self._marked:
            self._marked = changed = True
            self._show_answer(quiz.question)
        return bool(self.view and self.view.update(dt)) or changed

    def key(self, key: str) -> bool:
        if key == "space":
            self.quiz.advance()
        return key == "space"

    def draw(self, ui: Ui) -> None:
        quiz = self.quiz
        if quiz.error:
            self._draw_error(ui)
            return
        if self.view is None:
            ui.backdrop()
            ui.text(tr("Shuffling…"), _TABLE.center, 15, theme.MUTED, align="center")
        else:
            self.view.draw(ui, _TABLE)
        button(ui, Rect(14, 12, 40, 40), "", self.back, icon="back", name="Back")
        ui.text(quiz.drill.title_text, (68, 32), 20, weight=theme.BOLD)
        place, label = Rect(AREA.left - 160, 18, 146, 28), tr("Hand rankings")
        button(ui, place, label, self._chart, style="ghost", size=13, icon="cards", shortcut="f1")
        draw_quiz(ui, quiz)

    def _draw_error(self, ui: Ui) -> None:
        quiz, area = self.quiz, header(ui, self.quiz.drill.title_text)
        ui.box(area, theme.PANEL, 14, border=theme.LINE)
        place = empty_page(ui, area, "warning", tr("No question could be set"), quiz.error)
        button(ui, place, tr("Other drills"), self.back, style="primary", shortcut="return")

    def _lay_out(self, question: Question) -> TableView:
        setup = question.hand.setup
        cast = {character.name: character for character in self.services.cast.characters()}
        view = TableView(
            self.services,
            question.hand,
            question.seat,
            [cast.get(name) for name in setup.names],
            names_holding=self.quiz.drill is not Drill.SHOWDOWN,
            settings=replace(self.services.settings, in_big_blinds=False),  # As the questions do.
        )
        view.show(question.hand, question.face_up)
        if self.quiz.drill is Drill.SHOWDOWN:
            view.hide_turn()
        return view

    def _show_answer(self, question: Question) -> None:
        self.services.sounds.play("win" if self.quiz.right else "fold")
        if self.view and self.quiz.drill is Drill.SHOWDOWN:
            # Checking the hand down makes the table lift the five cards that win.
            hand = question.hand
            while not hand.finished:
                hand = hand.apply(Action.call()).hand
            self.view.show(hand)

    def _chart(self) -> None:
        self.app.go(routes.Rankings())
