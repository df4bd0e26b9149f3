"""Asks the coach as soon as the engine reaches the player's turn, or deals them a new street."""

from functools import partial

from game.coach.advice.advice import Advice, advise, prepare
from game.language import marked
from game.play.background import Lane
from game.play.job import Job
from game.play.sitting import Turn
from game.rules.actions import PREFLOP
from game.rules.view import view_of
from game.ui.shell.services import Services
from game.ui.table.coach.panel import CoachPanel
from game.ui.table.director import Director

_WAITING = marked("Advice appears here when it is your turn.")


class LiveCoach:
    def __init__(self, services: Services, director: Director) -> None:
        self.panel = CoachPanel(services)
        self.panel.clear(_WAITING)
        self._services, self._director = services, director
        self._asked: tuple[Turn, Job[Advice]] | None = None
        self._preparing: Job[None] | None = None
        self._seen: Turn | None = None
        self._showing: Turn | None = None

    @property
    def busy(self) -> bool:
        return any(job and job.running for job in (self._preparing, self._asked and self._asked[1]))

    @property
    def size(self) -> int:
        """The bet or raise that the plain coach is advising, or 0."""
        plain = self._director.coaching and self._services.settings.plain_coach
        return self.panel.advice.move.action.amount if plain and self.panel.advice else 0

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

    def close(self) -> None:
        for job in (self._preparing, self._asked and self._asked[1]):
            if job:
                job.cancel()

    def _ask(self) -> None:
        sitting, services = self._director.sitting, self._services
        seat, hand = sitting.game.config.human, sitting.game.hand
        if seat is None or sitting.turn == self._seen:
            return
        self._seen, playing = sitting.turn, not hand.finished and seat in hand.round.live
        if self._asked:
            self._asked[1].cancel()
        # Only a bet on a later street makes the solve that is under way needless.
        last = hand.history[-1] if hand.history else None
        outdated = last and last.aggressive and last.street is not PREFLOP
        if self._preparing and (outdated or not playing):
            self._preparing.cancel()
        if sitting.human_to_act:
            work = partial(advise, view_of(hand, seat), services.cast, sitting.game.characters)
            self._asked = sitting.turn, Job(services.background, Lane.COACH, work)
        elif playing and hand.stacks[seat]:
            early = partial(prepare, view_of(hand, seat))
            self._preparing = Job(services.background, Lane.COACH, early)
