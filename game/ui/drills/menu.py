"""The choice of drills, with the player's record in each."""

from functools import partial

from game.coach.drills import Drill
from game.coach.drills.scores import Score, scores
from game.language import number, percent, tr, tr_in
from game.ui.drills.scene import DrillScene
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, figure, header, key_cap, tile
from game.ui.shared.emblem import BLUE, draw_emblem
from game.ui.shell.scene import Scene

_EMBLEMS = {Drill.SHOWDOWN: ("AsAhKdKc", theme.FELT), Drill.OUTS: ("9h8h7s6h", BLUE)}


class DrillsScene(Scene):
    def enter(self) -> None:
        self.scores = scores(self.services.store)

    def key(self, key: str) -> bool:
        drills = {str(place): drill for place, drill in enumerate(Drill, 1)}
        if key in drills:
            self._start(drills[key])
        return key in drills

    def draw(self, ui: Ui) -> None:
        area = header(ui, tr("Drills"), tr("Quick questions, each with its answer explained"))
        places = columns(area, len(Drill), 14)
        for key, (drill, rect) in enumerate(zip(Drill, places, strict=True), 1):
            tile(ui, rect, drill.title_text, partial(self._start, drill))
            emblem = Rect(rect.left + 14, rect.top + 14, rect.width - 28, 360)
            draw_emblem(ui, emblem, self.services.settings.deck, *_EMBLEMS[drill], 190)
            inside, y = rect.inflate(-64, 0), emblem.bottom + 46
            ui.text(drill.title_text, (inside.left, y), 26, weight=theme.BOLD)
            key_cap(ui, str(key), (inside.right, y))
            ui.text(drill.blurb, (inside.left, y + 36), 16, theme.MUTED, width=inside.width)
            self._draw_record(ui, Rect(inside.left, rect.bottom - 108, inside.width, 76), drill)

    def _draw_record(self, ui: Ui, rect: Rect, drill: Drill) -> None:
        score = self.scores.get(drill, Score())
        figures = {
            tr("Right"): tr("{part:,} of {whole:,}", part=score.right, whole=score.asked),
            tr_in("of the answers", "Share"): percent(score.right / (score.asked or 1)),
            tr("Best streak"): number(score.best_streak),
        }
        for (name, value), place in zip(figures.items(), columns(rect, 3), strict=True):
            figure(ui, place, name, *((value, theme.INK) if score.asked else ("–", theme.FAINT)))

    def _start(self, drill: Drill) -> None:
        self.app.push(DrillScene(self.app, drill))
