"""The choice of drills, with the player's record in each."""

from functools import partial

from game.coach.drills import Drill
from game.coach.gradebook import Gradebook
from game.coach.grader import Grader
from game.coach.mistakes import MOST, Mistake, open_mistakes
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter
from game.rules.cards import parse_cards
from game.ui.drills.scene import DrillScene
from game.ui.drills.scores import Scores
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, header, key_cap, progress, rows, tile
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_EMBLEMS = {
    Drill.SHOWDOWN: ("AsAh", theme.FELT),
    Drill.OUTS: ("9h8h", (40, 108, 170)),
    Drill.OPENING: ("KcJc", (112, 78, 168)),
    Drill.PUSH_FOLD: ("Ad5s", (158, 48, 58)),
    Drill.MISTAKES: ("7d2c", (176, 118, 38)),
}


class DrillsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # Hands that were left ungraded may hold mistakes too.
        gradebook = Gradebook(self.services.store, self.services.cast)
        self._grader = Grader(gradebook, self.services.background, Filter())
        self.mistakes: list[Mistake] = []

    def enter(self) -> None:
        self.scores = self.services.recall(Scores)
        self._grader.wake()
        self._search = self._find_mistakes()

    def leave(self) -> None:
        self._grader.stop()

    def update(self, dt: float) -> bool:
        if self._grader.update() and not self._grader.left:
            self._search = self._find_mistakes()
        if found := self._search.poll():
            self.mistakes = self._search.value or []
        return found

    def key(self, key: str) -> bool:
        drills = {str(place): drill for place, drill in enumerate(Drill, 1)}
        if key in drills:
            self._start(drills[key])
        return key in drills

    def draw(self, ui: Ui) -> None:
        area = header(ui, "Drills", "Quick questions, each with its answer explained")
        for place, (drill, rect) in enumerate(zip(Drill, rows(area, len(Drill)), strict=True), 1):
            tile(ui, rect, drill.title_text, partial(self._start, drill))
            self._draw_emblem(ui, Rect(rect.left + 12, rect.top + 12, 150, rect.height - 24), drill)
            left, y = rect.left + 186, rect.centery
            end = ui.text(drill.title_text, (left, y - 14), 20, weight=theme.BOLD).right
            ui.text(drill.blurb, (left, y + 16), 15, theme.MUTED, width=520, shrink=0.85)
            if drill is Drill.MISTAKES and self.mistakes:
                text = f"{len(self.mistakes)}{'+' * (len(self.mistakes) == MOST)} waiting"
                pill = Rect(end + 14, y - 26, ui.measure(text, 12, theme.BOLD) + 22, 24)
                ui.box(pill, theme.GOLD, 12)
                ui.text(text, pill.center, 12, theme.NIGHT, theme.BOLD, align="center")
            self._draw_record(ui, Rect(rect.right - 450, rect.top, 340, rect.height), drill)
            key_cap(ui, str(place), (rect.right - 58, y))
            ui.icon("chevron-right", (rect.right - 32, y), 22, theme.GOLD)

    def _draw_emblem(self, ui: Ui, rect: Rect, drill: Drill) -> None:
        cards, color = _EMBLEMS[drill]
        ui.gradient(rect, color, theme.mix(color, theme.BLACK, 0.5), theme.RADIUS)
        for card, side in zip(parse_cards(cards), (-1, 1), strict=True):
            place = Rect(rect.centerx - 24 + 20 * side, rect.centery - 33.5, 48, 67)
            ui.sprite(f"cards/{self.services.settings.deck}/{card}", place, angle=-8 * side)

    def _draw_record(self, ui: Ui, rect: Rect, drill: Drill) -> None:
        score, y = self.scores.of(drill), rect.centery
        if not score.asked:
            ui.text("Not tried yet", rect.midright, 14, theme.FAINT, align="right")
            return
        right, streak = columns(rect, 2, 0)
        share = score.right / score.asked
        ui.text(f"{score.right:,} of {score.asked:,} right", (right.left, y - 14), 13, theme.MUTED)
        end = ui.text(f"{share:.0%}", (right.left, y + 12), 20, weight=theme.BOLD).right
        progress(ui, Rect(max(end + 10, right.left + 62), y + 9, 130, 6), share)
        ui.text("Best streak", (streak.right, y - 14), 13, theme.MUTED, align="right")
        ui.text(
            f"{score.best_streak:,}", (streak.right, y + 12), 20, weight=theme.BOLD, align="right"
        )

    def _find_mistakes(self) -> Job[list[Mistake]]:
        find = partial(open_mistakes, self.services.store, self.services.cast)
        return Job(self.services.background, Lane.FILES, find)

    def _start(self, drill: Drill) -> None:
        mistakes = (
            open_mistakes(self.services.store, self.services.cast)
            if drill is Drill.MISTAKES
            else ()
        )
        self.app.push(DrillScene(self.app, drill, mistakes))
