"""Joins talk, expressions and moments to a live table."""

from collections.abc import Sequence

from game.career.rooms import Room
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.shell.services import Services
from game.ui.table.director import Director
from game.ui.table.life import words
from game.ui.table.life.bubbles import draw_bubble, place_of
from game.ui.table.life.company import Company, Remark
from game.ui.table.life.moments import Moment, draw_moment, moment_of, moves
from game.ui.table.log.narration import Line
from game.ui.table.playback.beats import Beat

_SHORTEST = 0.4  # Of a moment's length, at the faster speeds.


class Life:
    def __init__(self, services: Services, director: Director) -> None:
        self._services, self._director, self._view = services, director, director.view
        game = director.game
        self.company = Company(game.config.characters, f"{game.key} {game.number}")
        self.moment: Moment | None = None
        self._age = 0.0
        self._heard: Remark | None = None
        self._view.on_beat = self._watch
        if services.settings.talk and game.number == 1 and not game.hand.history:
            self.company.greet()

    def mark(self, cleared: Room | None) -> None:
        """A hand's result has been shown."""
        self.moment, self._age = moment_of(self._director.game, cleared), 0.0
        if self.moment:
            pace = max(self._services.settings.pace, _SHORTEST)
            self._director.hold(self.moment.seconds * pace)

    def update(self, dt: float) -> bool:
        changed = self.company.update(dt)
        self._view.moods = self.company.moods if self._services.settings.talk else {}
        if self.moment:
            changed |= moves(self.moment, self._age) and self._services.settings.motion
            self._age += dt
            if not self._director.held:
                self.moment, changed = None, True
        return changed

    def draw(self, canvas: Canvas, area: Rect, keep_clear: Sequence[Rect]) -> None:
        layout, remark = self._view.layout(area), self.company.remark
        with canvas.zoomed(layout.origin, layout.zoom):
            if remark and self._services.settings.talk:
                spot, place = (
                    layout.spots[remark.seat],
                    place_of(layout, remark.seat, area, keep_clear),
                )
                if place:
                    draw_bubble(canvas, place, remark.text, spot.face.center)
                elif remark is not self._heard:
                    self._log(remark)
            if self.moment:
                age = self._age if self._services.settings.motion else self.moment.seconds
                draw_moment(canvas, (0, -26), self.moment, age)

    def _watch(self, beat: Beat) -> None:
        if self._services.settings.talk:
            self.company.watch(beat)

    def _log(self, remark: Remark) -> None:
        self._heard, name = remark, self._director.game.config.names[remark.seat]
        self._view.log.add(Line(words.SAID.format(name=name, line=remark.text), theme.MUTED))
