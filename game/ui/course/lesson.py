"""One lesson, at a table with chosen cards. Every step is saved as it is reached."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.coach.course.lessons import LEARNER, Lesson, lessons
from game.coach.course.walk import Miss, Remark, Walk
from game.language import tr, tr_in
from game.play.sitting import Turn
from game.rules.actions import Action
from game.ui import routes
from game.ui.course import panel
from game.ui.course.pointing import draw_outlines
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns
from game.ui.shared.course_progress import CourseProgress
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.controls.action_bar import Question, slots
from game.ui.table.controls.guard import Guard
from game.ui.table.playback.timeline import Pace
from game.ui.table.regions import regions
from game.ui.table.top_bar import Link, draw_links
from game.ui.table.view import TableView

_UNHURRIED = 1.3


class LessonScene(Scene):
    view: TableView
    remark: Remark | None
    _tried: set[int]
    _question: Question | None

    def __init__(self, app: App, key: str) -> None:
        super().__init__(app)
        self.lesson = next(lesson for lesson in lessons() if lesson.key == key)
        self._guard = Guard()
        self._progress = CourseProgress.of(self.services)
        self._open(*self._progress.places.get(key, ()))

    def update(self, dt: float) -> bool:
        self._guard.update(dt)
        if self.view.idle:
            return False
        settings = self.services.settings
        pace = Pace(_UNHURRIED * max(settings.pace, 0.45), settings.motion)
        return self.view.update(dt, pace) or self.view.idle

    def key(self, key: str) -> bool:
        return self.view.idle and self._question is not None and self._question.key(key)

    def draw(self, ui: Ui) -> None:
        (table, log, console), walk, view = regions(side_panel=True), self.walk, self.view
        view.draw(ui, table)
        panel.draw_frame(ui, walk, self.remark)
        if walk.finished:
            self._draw_ending(ui)
        elif view.idle:
            panel.draw_step(ui, self.services.settings, walk.step, self.remark)
            draw_outlines(ui, walk.step, view.layout(table), view.picture, console)
            self._draw_answers(ui, console)
        else:
            panel.draw_waiting(ui)
        if view.log.lines and not walk.deal.face_up:
            view.log.draw(ui, log)
        self._draw_top(ui, table.right)

    def _draw_top(self, ui: Ui, right: float) -> None:
        leave = tr("Save and leave")
        back = Rect(8, 7, ui.measure(leave, ui.enlarged(13), theme.SEMIBOLD) + 48, 28)
        button(ui, back, leave, self.back, style="ghost", size=13, icon="back", name="Back")
        number = lessons().index(self.lesson) + 1
        place = tr("Lesson {number} of {count}", number=number, count=len(lessons()))
        ui.text(place, (back.right + 14, 21), 14, theme.MUTED)
        links = [
            Link(tr("Poker words"), "info", None, self.app.link(routes.Glossary())),
            Link(tr("Hand rankings"), "cards", "f1", self.app.link(routes.Rankings())),
        ]
        if self.walk.index:
            links.insert(0, Link(tr("Start over"), "first", None, self._start_over))
        draw_links(ui, right, links)

    def _draw_answers(self, ui: Ui, console: Rect) -> None:
        walk, once = self.walk, self._guard.once
        if self._question:
            self._question.draw(ui, console)
        elif quiz := walk.step.quiz:
            row = slots(console)["Fold"].union(slots(console)["Raise"])
            ui.text(
                tr(quiz.asks), (row.centerx, row.top - 20), 17, weight=theme.BOLD, align="center"
            )
            for option, rect in enumerate(columns(row, len(quiz.options), 8)):
                choose, key = once(partial(self._choose, option)), str(option + 1)
                answer = partial(button, ui, rect, tr(quiz.options[option]), choose, size=18)
                answer(
                    shortcut=key, hint=key, name=f"Answer {key}", enabled=option not in self._tried
                )
        else:
            last = walk.index == len(self.lesson.steps) - 1
            self._main_button(ui, tr("Finish") if last else tr("Next"), self._go_on)

    def _draw_ending(self, ui: Ui) -> None:
        following = self._following()
        title = tr("Lesson complete") if following else tr("Course complete")
        panel.draw_ending(ui, title, self.lesson.takeaway)
        about = (
            tr("Up next: {title}", title=tr(following.title))
            if following
            else tr("At any table, the H key shows or hides the coach.")
        )
        height = ui.paragraph_height(about, panel.INSIDE.width, 14)
        place = Rect(panel.INSIDE.left, panel.BUTTON.top - 10 - height, panel.INSIDE.width, height)
        ui.paragraph(about, place, 14, theme.MUTED, align="center")
        if following:
            onward = partial(self.app.go, routes.Lesson(following.key), instead=True)
            self._main_button(ui, tr("Next lesson"), onward)
            self._draw_invitation(ui)
        else:
            self._main_button(ui, tr("Go and play"), self.app.home)

    def _draw_invitation(self, ui: Ui) -> None:
        """One lesson is enough to sit down, and a real hand teaches what no lesson does."""
        console = regions(side_panel=True).console
        row = slots(console)["Fold"].union(slots(console)["Raise"])
        ui.text(
            tr("You know enough to sit down. The lessons will wait for you."),
            (row.centerx, row.top - 20),
            15,
            align="center",
            width=row.width,
        )
        sit_down = self._guard.once(partial(self.app.go, routes.Career(), instead=True))
        button(
            ui, row, tr("Play a real game"), sit_down, size=18, icon="play", shortcut="g", hint="G"
        )

    def _main_button(self, ui: Ui, label: str, on_click: Callable[[], object]) -> None:
        press = partial(button, ui, panel.BUTTON, label, self._guard.once(on_click))
        press(style="primary", size=18, shortcut="return", hint=tr_in("key", "Enter"), name="Next")

    def _following(self) -> Lesson | None:
        """The next that is not done, going round to the start."""
        place = lessons().index(self.lesson)
        return min(
            self._progress.left, key=lambda each: lessons().index(each) < place, default=None
        )

    def _open(self, step: int = 0, *bets: int) -> None:
        self.walk = Walk(self.lesson, self.services.settings.name, step, bets)
        self._lay_table(animated=not step)
        self._ask()

    def _start_over(self) -> None:
        self._open()
        self._save()

    def _go_on(self) -> None:
        self.walk.go_on()
        self._moved_on()

    def _choose(self, option: int) -> None:
        self._tried.add(option)
        self._answered(self.walk.choose(option))

    def _play(self, _: Turn, action: Action) -> None:
        self._answered(self.walk.play(action))

    def _answered(self, remark: Remark | None) -> None:
        if not remark:
            self._moved_on()
            return
        if remark.miss is Miss.SIZE:
            self._ask()
        self.remark = remark

    def _moved_on(self) -> None:
        walk = self.walk
        self._save()
        self.ui.moved_on = True
        self.ui.blur()
        if walk.finished:
            self.services.sounds.play("win")
        elif walk.step.deal:
            self._lay_table(animated=True)
        else:
            for step in walk.unshown:
                self.view.play(step)
        self._ask()

    def _save(self) -> None:
        before = CourseProgress.of(self.services)
        if self.walk.finished and not before.done:
            self.services.change_settings(coach=True)
        place = self.lesson, self.walk.index, list(self.walk.bets)
        self._progress = before.at(*place)
        self.services.amend(CourseProgress, lambda stored: stored.at(*place))

    def _lay_table(self, *, animated: bool) -> None:
        deal, hand, settings = self.walk.deal, self.walk.hand, self.services.settings
        cast = {character.name: character for character in self.services.cast.characters()}
        # The lessons speak of chips and name the seats when they choose, whatever the settings.
        fixed = replace(settings, in_big_blinds=False, positions=self.lesson.labels_seats)
        characters = [None, *map(cast.get, deal.rivals)]
        self.view = view = TableView(
            self.services, hand, LEARNER, characters, names_holding=not deal.face_up, settings=fixed
        )
        steps = list(hand.steps())
        if deal.face_up:
            view.show(hand, hand.setup.order)
            view.hide_turn()
        elif animated and not deal.so_far:
            view.open(hand)
        elif animated:
            shown = len(steps) - len(self.walk.unshown)
            view.show(steps[shown - 1].hand)
            for step in steps[shown:]:
                view.play(step)

    def _ask(self) -> None:
        self.remark = self._question = None
        self._tried = set()
        walk, amounts = self.walk, self.view.amounts
        if (task := walk.step.task) and not walk.finished:
            turn, now = Turn(1, len(walk.hand.history)), walk.hand.round
            self._question = Question(self.app, turn, now, self._guard, lambda: amounts, self._play)
            if task.sizes:
                self._question.set_size(task.sizes[1])
