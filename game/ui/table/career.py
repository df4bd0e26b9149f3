"""A room's goals at its table: a tally in the corner, and a sheet that explains them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.career.events import event_key
from game.career.rooms import Room
from game.career.standing import Career
from game.language import tr
from game.play.state import Game
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, sheet
from game.ui.shared.amounts import Amounts
from game.ui.shared.career import names
from game.ui.shared.career.goals import ROW, draw_goals, lines_of, purpose_of
from game.ui.shared.career.titles import named
from game.ui.shared.player import shown_name
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

TALLY = Rect(8, 44, 184, 57)
_TALLY_LINES = 3


class _Row(NamedTuple):
    title: str
    score: str
    lit: bool


class RoomGoals:
    """They follow the results shown, and so lag the engine as the table does."""

    def __init__(self, app: App, room: Room, game: Game) -> None:
        self.room, self._app = room, app
        self.career = Career.of(app.services.store).including(game)
        self.just_cleared = False
        """The last result shown won the host's match for the first time."""
        others = tuple(other for other in self.career.games if other.key != game.key)
        self._cleared = Career(others).cleared(room)
        self.lines = lines_of(self.career, room)
        self._follow(game)

    def count(self, game: Game) -> list[str]:
        """Returns the news of each goal that the hand met, and of each game that it opened."""
        room, before, old = self.room, self.career, self.lines
        self.career = before.including(game)
        self._follow(game)
        self.just_cleared = not self._cleared and self.career.won(room.match)
        news = [
            tr("Goal met: {goal}. It pays {chips:,}.", goal=new.title, chips=room.bonus)
            for was, new in zip(old, self.lines, strict=True)
            if new.met > was.met
        ]
        for event in room.events:
            if self.career.is_open(room, event) > before.is_open(room, event):
                news.append(tr("{game} is open to you.", game=named(event.key).title))
        return news

    def reword(self) -> None:
        self._follow(self.career.games[0])

    def explain(self) -> None:
        self._app.push(GoalsSheet(self._app, self))

    def draw(self, canvas: Canvas, left: float) -> None:
        _draw_tally(canvas, left, self._tally)

    def _follow(self, game: Game) -> None:
        """The tally has the goals left that count here, and lights those that the hand helped."""
        room, here, old = self.room, event_key(game.config), self.lines
        self.lines = lines_of(self.career, room)
        rows = [
            _Row(line.title, line.score, lit=line.done > was.done)
            for goal, was, line in zip(room.goals, old, self.lines, strict=True)
            if goal.event in ("", here) and not was.met
        ]
        self._tally = tuple(rows[-_TALLY_LINES:])
        self.invitation = self._invitation(game) if game.config.open_ended else ""
        """The label of a way on, if cashing out now would lead to one."""

    def _invitation(self, game: Game) -> str:
        """It leads to the host, to a new game, or away from one that has no goal left."""
        room, here = self.room, event_key(game.config)
        after = self.career.including(replace(game, closed=True))
        event = after.next_event(room)
        if event is room.match:
            return tr("Play {host}", host=room.host)
        spent = all(after.met(room, goal) for goal in room.goals if goal.event in ("", here))
        moves_on = spent and event.key != here and not after.cleared(room)
        return tr("Next game") if moves_on or not after.games_of(event) else ""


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
        inside = sheet(ui, 560, 146 + ROW * len(goals.lines), tr(names.ROOMS[goals.room.key]))
        draw_goals(ui, inside, goals.lines)
        close = Rect(inside.right - 110, inside.bottom - 42, 110, 42)
        purpose, at = purpose_of(goals.career, goals.room), (inside.left, close.centery)
        ui.text(purpose, at, 14, theme.MUTED, width=close.left - inside.left - 12, shrink=0.8)
        button(ui, close, tr("Close"), self.back, style="primary")


def draw_race(canvas: Canvas, left: float, game: Game, stacks: Sequence[int]) -> None:
    """Who leads a season's race, by the results shown: the first two, and the player."""
    profits = [chips - paid for chips, paid in zip(stacks, game.bought, strict=True)]
    order = sorted(range(len(profits)), key=lambda seat: -profits[seat])
    shown = order[:_TALLY_LINES] if 0 in order[:_TALLY_LINES] else [*order[: _TALLY_LINES - 1], 0]
    rows = (
        _Row(
            f"{1 + sum(other > profits[seat] for other in profits)}. "
            + shown_name(game.config.names[seat]),
            Amounts().signed(profits[seat]),
            lit=seat == 0,
        )
        for seat in shown
    )
    _draw_tally(canvas, left, tuple(rows))


@reused
def _draw_tally(canvas: Canvas, left: float, rows: tuple[_Row, ...]) -> None:
    plate = Rect(left + TALLY.left, TALLY.top, TALLY.width, 6 + 17 * len(rows))
    if rows:
        canvas.box(plate, theme.translucent(theme.NIGHT, 0.82), 8)
    for index, row in enumerate(rows):
        y, ink = plate.top + 11.5 + 17 * index, theme.GOLD if row.lit else theme.INK
        end = canvas.text(row.score, (plate.right - 9, y), 12, ink, theme.BOLD, align="right").left
        at, width = (plate.left + 9, y), end - plate.left - 17
        canvas.text(row.title, at, 12, ink, theme.MEDIUM, width=width, shrink=0.85)
