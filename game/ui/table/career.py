"""A room's goals at its table: a tally in the corner, and a sheet that explains them."""

from dataclasses import replace

from game.career.rooms import ROOMS, Room
from game.career.standing import Career
from game.play.state import Game
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, sheet
from game.ui.shared.career import words
from game.ui.shared.career.goals import ROW, Line, draw_goals, lines_of, tick
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

TALLY = Rect(16, 44, 330, 54)


class RoomGoals:
    """They follow the results shown, and so lag the engine as the table does."""

    def __init__(self, app: App, room: Room, game: Game) -> None:
        self.room, self._app = room, app
        self._career = Career.of(app.services.store).including(game)
        self.lines = lines_of(self._career, room)
        self.just_cleared = False
        """The last result shown cleared the room."""
        self.outgrown = self._leads_up(game)
        """Cashing out now would open a higher room."""

    def count(self, game: Game) -> list[str]:
        """Returns the news of each goal that the hand met."""
        before, self._career = self.lines, self._career.including(game)
        self.lines = lines_of(self._career, self.room)
        met = [new for old, new in zip(before, self.lines, strict=True) if new.met > old.met]
        self.just_cleared = bool(met) and self._career.cleared(self.room)
        self.outgrown = self._leads_up(game)
        return [words.GOAL_MET.format(goal=line.title) for line in met]

    def explain(self) -> None:
        self._app.push(GoalsSheet(self._app, self))

    def draw(self, canvas: Canvas, left: float) -> None:
        _draw_tally(canvas, left, self.lines)

    def _leads_up(self, game: Game) -> bool:
        after = self._career.including(replace(game, closed=True))
        higher = ROOMS.index(after.room) > ROOMS.index(self.room)
        return higher and game.config.open_ended and not after.finished


class GoalsSheet(Scene):
    overlay = True

    def __init__(self, app: App, goals: RoomGoals) -> None:
        super().__init__(app)
        self._goals = goals

    def key(self, key: str) -> bool:
        if key in ("g", "return"):
            self.back()
        return key in ("g", "return")

    def draw(self, ui: Ui) -> None:
        goals = self._goals
        inside = sheet(ui, 660, 146 + ROW * len(goals.lines), words.ROOMS[goals.room.key].title)
        draw_goals(ui, inside, goals.lines)
        close = Rect(inside.right - 120, inside.bottom - 42, 120, 42)
        button(ui, close, words.CLOSE, self.back, style="primary")


@reused
def _draw_tally(canvas: Canvas, left: float, lines: tuple[Line, ...]) -> None:
    for index, line in enumerate(lines):
        x, y = left + TALLY.left, TALLY.top + 9 + 18 * index
        tick(canvas, (x + 7, y), 6, met=line.met)
        ink = theme.GOLD if line.met else theme.INK
        end = canvas.text(line.title, (x + 20, y), 12, ink, theme.MEDIUM, width=250).right
        canvas.text(line.score, (end + 8, y), 12, theme.MUTED, theme.SEMIBOLD)
