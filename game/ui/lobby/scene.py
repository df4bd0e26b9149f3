"""The first screen. It leads with the next thing to do, and a game is one click away."""

from datetime import date

from game.career.standing import Career
from game.coach.training.daily import standing
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.lobby import doors, next_up
from game.ui.lobby.free_play import FreePlayScene
from game.ui.lobby.quick_game import QuickGame
from game.ui.lobby.rating import RatingTile
from game.ui.lobby.top import draw_top, show_notices
from game.ui.shared.course_progress import CourseProgress
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_NEXT = Rect(theme.MARGIN, 96, 795, 380)
_QUICK = Rect(849, 96, 391, 380)
_DOORS = Rect(theme.MARGIN, 490, 1200, 200)


class LobbyScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.quick = QuickGame(app)
        self._rating = RatingTile(app)
        self._notices_read = 0

    def enter(self) -> None:
        self.quick.refresh()
        self._rating.refresh()
        course = CourseProgress.of(self.services)
        career = Career.of(self.services.store)
        self.next_up = self._choose_next(course, career)
        today = standing(self.services.store, date.today())
        self.doors = [doors.learn(course), doors.career(career), doors.daily(today), doors.study()]

    def reword(self) -> None:
        self.enter()

    def update(self, dt: float) -> bool:
        if unread := self.services.notices[self._notices_read :]:
            self._notices_read += len(unread)
            show_notices(self.app, unread)
        return self._rating.update()

    def key(self, key: str) -> bool:
        if key == "return":
            self.next_up.main[1]()
        return key == "return"

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        next_up.draw_next_up(ui, _NEXT, self.next_up)
        self.quick.draw(ui, _QUICK, self._open_free_play)
        doors.draw_doors(ui, self.app, _DOORS, self.doors)
        draw_top(ui, self.app, self.quick.bankroll, self._rating)

    def _choose_next(self, course: CourseProgress, career: Career) -> next_up.NextUp:
        if games := [saved.game for saved in self.services.store.open_games()]:
            return next_up.game_to_continue(self.app, games, self._open_free_play)
        if course.next and not course.skipped:
            return next_up.lesson_to_take(self.app, course, course.next)
        if not career.finished:
            return next_up.room_to_play(self.app, career)
        return next_up.season_to_play(self.app, career)

    def _open_free_play(self) -> None:
        self.app.push(FreePlayScene(self.app, self.quick))
