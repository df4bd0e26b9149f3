"""Asks the coach as early as it can: the engine runs ahead of what the player is shown."""

from functools import partial
from typing import Any

from game.coach.advice.advice import Advice, advise, prepare
from game.language import marked
from game.play.background import Lane
from game.play.bot import Cast
from game.play.job import Job
from game.play.rehearsal import rehearse
from game.play.sitting import Sitting, Turn
from game.play.state import Game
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
        self._asked: Job[Advice] | None = None
        self._preparing: list[Job[None]] = []
        """The solves that this hand's later advice will need."""
        self._ahead: Job[None] | None = None
        """Those of the next hand's first turn."""
        self._seen: Turn | None = None
        self._showing: Turn | None = None

    @property
    def busy(self) -> bool:
        return any(job.running for job in self._jobs)

    @property
    def size(self) -> int:
        """The bet or raise that the plain coach is advising, or 0."""
        plain = self._director.coaching and self._services.settings.plain_coach
        return self.panel.advice.move.action.amount if plain and self.panel.advice else 0

    def update(self) -> bool:
        """True if the panel changed."""
        director, seat = self._director, self._director.game.config.human
        if not director.coaching or seat is None:
            return False
        if director.sitting.turn != self._seen:
            self._drop_needless_work(seat)
            self._ask(seat)
        self._ahead = self._ahead or self._look_ahead(seat)
        # The advice may be ready early, but it would give away what has not been shown yet.
        if director.asking == self._showing:
            return self.panel.update()
        self._showing = director.asking
        if director.asking and self._asked:
            self.panel.expect(self._asked)
        else:
            self.panel.clear(_WAITING)
        return True

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()

    @property
    def _jobs(self) -> list[Job[Any]]:
        return [job for job in (*self._preparing, self._asked, self._ahead) if job]

    def _drop_needless_work(self, seat: int) -> None:
        game, hand = self._director.game, self._director.game.hand
        needless: list[Job[Any] | None] = [self._asked]
        if self._seen and self._seen.hand != game.number:
            needless += self._preparing
            self._preparing, self._ahead = [self._ahead] if self._ahead else [], None
        elif seat in hand.round.live:
            needless.append(self._ahead)  # It counted on a fold.
            self._ahead = None
        if hand.finished or seat not in hand.round.live:
            needless += self._preparing
        elif any(last.aggressive and last.street is not PREFLOP for last in hand.history[-1:]):
            needless += self._preparing[-1:]  # The street is solved again with this size.
        for job in filter(None, needless):
            job.cancel()

    def _ask(self, seat: int) -> None:
        sitting, hand = self._director.sitting, self._director.game.hand
        background, cast = self._services.background, self._services.cast
        self._seen, self._asked = sitting.turn, None
        if sitting.human_to_act:
            self._asked = Job(background, Lane.COACH, _advising(sitting.game, cast))
        elif not hand.finished and seat in hand.round.live and hand.stacks[seat]:
            early = partial(prepare, view_of(hand, seat))
            self._preparing.append(Job(background, Lane.COACH, early))

    def _look_ahead(self, seat: int) -> Job[None] | None:
        """Once the player has no more say in this hand, or is about to choose whether to fold."""
        director, hand = self._director, self._director.game.hand
        may_fold = hand.actor == seat and hand.legal_actions().to_call
        done = hand.finished or seat not in hand.round.live
        if director.one_hand or director.knocked_out or not (may_fold or done):
            return None
        if not (understudy := director.sitting.understudy()):
            return None
        work = partial(_prepare_next_hand, understudy, self._services.cast, director.tops_up)
        return Job(self._services.background, Lane.COACH, work)


def _advising(game: Game, cast: Cast) -> partial[Advice]:
    """All that the coach is given of a game: the view of the player whose turn it is."""
    view = view_of(game.hand, game.hand.round.waiting[0])
    return partial(advise, view, cast, game.characters)


def _prepare_next_hand(understudy: Sitting, cast: Cast, top_up: bool) -> None:
    """Only its solves are kept, so a wrong guess cannot change any advice."""
    if rehearse(understudy, top_up=top_up):
        _advising(understudy.game, cast)()
