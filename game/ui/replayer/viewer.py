"""Shows a replay on the table, and keeps the coach's grades and advice in step with it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.coach.grades.gradebook import Gradebook
from game.coach.grades.review import Verdict, advice_at, review_hand
from game.language import marked
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Picked
from game.records.playlist import Entry
from game.ui.replayer.replay import Replay
from game.ui.shared.spelling import money
from game.ui.shell.services import Services
from game.ui.table.coach.panel import CoachPanel
from game.ui.table.playback.timeline import SKIP
from game.ui.table.view import TableView

_PAUSE, _DECISION_PAUSE, _LEAST_PAUSE = 0.35, 1.6, 0.3
"""Seconds between the steps of autoplay. It lingers where there is a grade to read."""


class Viewer:
    def __init__(
        self, services: Services, entry: Entry, player: str | None, *, revealed: bool = False
    ) -> None:
        record = entry.record
        if record.takes_prizes:  # A hand straight from a file has not been given them yet.
            record = replace(record, payouts=services.store.history.payouts(record.game_key))
        self.replay = replay = Replay(record, player)
        self._gradebook = Gradebook(services.store, services.cast)
        record = replay.record = self._gradebook.as_read(record, replay.seat)
        self.panel = CoachPanel(services)
        self.playing = False
        self.trouble = ""
        """Why the hand could not be graded."""
        self._services, self._identity = services, entry.identity
        self._rested = 0.0
        self._advised: int | None = -1
        replay.position = entry.position
        self.view = TableView(
            services, replay.hand, replay.seat, record.characters, money=money(record)
        )
        self.reveal(revealed)
        self._error, self._picked = entry.error, entry.picked
        self._review = self._find_verdicts()

    def update(self, dt: float) -> bool:
        changed = self.view.update(dt) | self._advise() | self.panel.update()
        if self._review and self._review.poll():
            self._keep(self._review)
            changed = True
        return self._autoplay(dt) or changed

    def go(self, position: int) -> None:
        """The player's own move, which stops autoplay."""
        self.playing = False
        self._move(min(max(position, 0), self.replay.end))

    def step(self, by: int) -> None:
        self.go(self.replay.position + by)

    def toggle_autoplay(self) -> None:
        if not self.playing and self.replay.position == self.replay.end:
            self._move(0)
        self.playing = not self.playing

    def reveal(self, revealed: bool) -> None:
        replay = self.replay
        self.revealed = revealed
        seats = filter(replay.knows_cards, replay.record.setup.order) if revealed else ()
        self.view.show(replay.hand, {replay.seat, *seats})
        self._show_undealt()

    def close(self) -> None:
        self.panel.clear("")
        if self._review:
            self._review.cancel()

    def _move(self, position: int) -> None:
        replay, self._rested, self._error = self.replay, 0.0, None
        by, replay.position = position - replay.position, position
        if by == 1:
            self.view.update(0, SKIP)
            self.view.play(replay.steps[position])
        else:
            self.view.show(replay.hand)
        self._show_undealt()

    def _show_undealt(self) -> None:
        """The board that would have come is among the cards that can be revealed."""
        if self.revealed and self.replay.hand.undealt:
            self.view.show_undealt(self.replay.hand.undealt)

    def _autoplay(self, dt: float) -> bool:
        replay = self.replay
        if not self.playing or not self.view.idle:
            return False
        self._rested += dt
        pause = _DECISION_PAUSE if replay.position in replay.turns else _PAUSE
        if replay.position == replay.end:
            self.playing = False
        elif self._rested >= max(pause * self._services.settings.pace, _LEAST_PAUSE):
            self._move(replay.position + 1)
        else:
            return False
        return True

    def _advise(self) -> bool:
        replay, services = self.replay, self._services
        if not services.settings.replay_coach or replay.decision == self._advised:
            return False
        index = self._advised = replay.decision
        if not replay.knows_cards(replay.seat):
            self.panel.clear(marked("The coach cannot advise a player whose cards are not known."))
        elif index is None:
            self.panel.clear(
                marked("Advice appears at each of your decisions. D goes to the next.")
            )
        else:
            work = partial(advice_at, replay.record, index, services.cast)
            self.panel.expect(Job(services.background, Lane.COACH, work))
        return True

    def _find_verdicts(self) -> Job[tuple[Verdict, ...]] | None:
        replay, services = self.replay, self._services
        if self._identity is not None:
            kept = self._gradebook.verdicts(self._identity, replay.seat)
            if kept is not None:
                self._show_grades(kept)
                return None
        review = partial(review_hand, replay.record, replay.seat, services.cast)
        return Job(services.background, Lane.COACH, review)

    def _show_grades(self, verdicts: Sequence[Verdict]) -> None:
        """A hand chosen for its error opens there, unless the player has already moved."""
        self.replay.grade(verdicts)
        faults = [verdict for verdict in verdicts if verdict.grade.is_fault]
        if about := [verdict for verdict in verdicts if _is_about(self._picked, verdict)]:
            self.go(max(about, key=lambda v: (v.loss_bb, v.strayed)).index)
        elif self._error and faults:
            by_grade = self._error == "gravest"
            self.go(max(faults, key=lambda v: (by_grade * v.grade.severity, v.cost_bb)).index)

    def _keep(self, review: Job[tuple[Verdict, ...]]) -> None:
        self.trouble = review.error
        self._show_grades(review.value or ())
        if self._identity is not None and review.value is not None:
            self._gradebook.keep(self._identity, self.replay.seat, review.value, self.replay.record)


def _is_about(picked: Picked | None, verdict: Verdict) -> bool:
    if picked is None or verdict.occasion.value not in picked.occasions:
        return False
    return picked.move in (None, verdict.move.action.kind)
