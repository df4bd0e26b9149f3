"""Joins talk, expressions and moments to a live table."""

import math
from collections import deque
from collections.abc import Sequence

from game.career.rooms import Room
from game.play.state import Game
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.shell.services import Services
from game.ui.table.director import Director
from game.ui.table.life.banner import draw_moment, moves
from game.ui.table.life.bubbles import draw_remark
from game.ui.table.life.company import Company
from game.ui.table.life.cues import Occasion
from game.ui.table.life.memory import Memory
from game.ui.table.life.moments import Moment, bubble_begins, moments_of
from game.ui.table.playback.beats import Beat

_SHORTEST = 0.4  # Of a moment's length, at the faster speeds.


class Life:
    def __init__(self, services: Services, director: Director) -> None:
        self._services, self._director, self._view = services, director, director.view
        game = director.game
        self._seats = game.config.seats
        self.company = Company(self._seats, services.recall(Memory), f"{game.key} {game.number}")
        self._moments: deque[Moment] = deque()
        self._age = 0.0
        self._view.on_beat = self._watch
        if services.settings.talk and game.number == 1 and not game.hand.history:
            self.company.greet(range(len(self._seats)))

    @property
    def moment(self) -> Moment | None:
        return self._moments[0] if self._moments else None

    def seat(self, game: Game) -> None:
        """Before a deal at which the players may have changed."""
        known, self._seats = tuple(seat.name for seat in self._seats), game.config.seats
        if known != game.config.names:
            self.company.seat(self._seats)
            if self._services.settings.talk:
                self.company.greet(n for n, s in enumerate(self._seats) if s.name not in known)

    def mark(self, cleared: Room | None) -> None:
        """A hand's result has been shown."""
        game = self._director.game
        for moment in moments_of(game, cleared):
            if not (moment.minor and self._director.skipping):
                self.stage(moment)
        if self._services.settings.talk and bubble_begins(game):
            still_in = [seat for seat, chips in enumerate(game.hand.stacks) if chips]
            self.company.remark_on(Occasion.BUBBLE, still_in)
        if self.company.news != Memory(self.company.news.hands):
            self.keep_news()

    def stage(self, moment: Moment) -> None:
        """Stops the table for it, after any that are waiting."""
        self._moments.append(moment)
        if len(self._moments) == 1:
            self._begin()

    def skip(self) -> None:
        """Ends the moment, or the suspense of an all-in."""
        if self._moments:
            self._moments.popleft()
            self._begin()
        else:
            self._view.skip_suspense()

    def keep_news(self) -> None:
        news, self.company.news = self.company.news, Memory()
        news.add_to(self._services.store)

    def update(self, dt: float) -> bool:
        changed, settings = self.company.update(dt), self._services.settings
        self._view.moods = self.company.moods if settings.talk else {}
        if not (moment := self.moment):
            return changed
        changed |= moves(moment, self._age) and settings.motion
        self._age += dt
        if not self._director.held:  # The player has asked for the next hand.
            self._moments.clear()
        elif self._age >= moment.seconds * max(settings.pace, _SHORTEST):
            self.skip()
        return changed or self.moment is not moment

    def draw(self, ui: Ui, area: Rect, keep_clear: Sequence[Rect]) -> None:
        layout = self._view.layout(area)
        remark = self.company.remark if self._services.settings.talk else None
        if self.moment or self._view.picture.suspense:
            ui.add(Control("Stage", area, self.skip, focusable=False))
        with ui.zoomed(layout.origin, layout.zoom):
            if self.moment:
                age = self._age if self._services.settings.motion else math.inf
                draw_moment(ui, self.moment, age)
            if remark:
                face = self._view.face(remark.seat)
                draw_remark(ui, layout, remark.seat, face, remark.text, area, keep_clear)

    def _begin(self) -> None:
        self._age, moment = 0.0, self.moment
        self._director.hold(moment is not None)
        if moment and moment.sound and self._director.held:
            self._services.sounds.play(moment.sound)

    def _watch(self, beat: Beat) -> None:
        self.company.watch(beat, heard=self._services.settings.talk and not self._director.skipping)
