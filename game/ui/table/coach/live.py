"""Asks the coach about the player's turn as soon as the engine reaches it."""

from functools import partial

from game.coach.advice import Advice, advise
from game.play.background import Lane
from game.play.job import Job
from game.play.sitting import Turn
from game.rules.view import view_of
from game.ui.shell.services import Services
from game.ui.table.coach.panel import CoachPanel
from game.ui.table.director import Director

_WAITING = "Advice appears here when it is your turn."


class LiveCoach:
    def __init__(self, services: Services, director: Director, scale: int) -> None:
        self.panel = CoachPanel()
        self.panel.clear(_WAITING)
        self._services, self._director, self._scale = services, director, scale
        self._asked: tuple[Turn, Job[Advice]] | None = None
        self._showing: Turn | None = None

    @property
    def busy(self) -> bool:
        return self._asked is not None and self._asked[1].running

    def update(self) -> bool:
        """True if the panel changed."""
        director = self._director
        if not director.coaching:
            return False
        self._ask()
        # The advice may be ready early, but it would give away what has not been shown yet.
        if director.asking == self._showing:
            return self.panel.update()
        self._showing = director.asking
        if director.asking and self._asked:
            self.panel.expect(self._asked[1])
        else:
            self.panel.clear(_WAITING)
        return True

    def _ask(self) -> None:
        sitting, services = self._director.sitting, self._services
        seat = sitting.game.config.human
        if seat is None or not sitting.human_to_act:
            return
        if self._asked:
            if self._asked[0] == sitting.turn:
                return
            self._asked[1].cancel()
        facts = view_of(sitting.game.hand, seat), services.cast, sitting.game.config.characters
        work = partial(advise, *facts, scale=self._scale)
        self._asked = sitting.turn, Job(services.background, Lane.COACH, work)
