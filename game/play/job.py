"""One piece of background work, which a screen polls between frames."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from game.errors import FifthStreetError
from game.language import tr
from game.play.background import Background, Lane

Result = TypeVar("Result")

Report = Callable[[float], None]
"""Long work calls it often with its share done, 0 to 1. It raises once the job is stopped."""


@dataclass
class _Progress:
    share: float = 0.0
    stopped: bool = False

    def report(self, share: float) -> None:
        if self.stopped:
            raise CancelledError
        self.share = share


class Job(Generic[Result]):
    """Ends with a `value`, an `error`, or neither if it was stopped.

    It never raises: one odd hand must not bring the window down.
    """

    def __init__(self, background: Background, lane: Lane, work: Callable[[], Result]) -> None:
        self.value: Result | None = None
        self.error = ""
        self.done = False
        self.share = 0.0
        self._progress = _Progress()
        self._background = background
        self._future = background.submit(lane, work)

    @staticmethod
    def with_progress(
        background: Background, work: Callable[[Report], Result], lane: Lane = Lane.FILES
    ) -> "Job[Result]":
        """Long work, in a thread. It can be followed with `advanced`, and stopped part way."""
        progress = _Progress()
        job = Job(background, lane, partial(work, progress.report))
        job._progress = progress
        return job

    @property
    def running(self) -> bool:
        """Queued or at work, whether or not anyone polls."""
        return not self._future.done()

    @property
    def stopped(self) -> bool:
        return self._progress.stopped

    def poll(self) -> bool:
        """True once, when the work has ended."""
        if self.done or self.running:
            return False
        try:
            self.value = self._future.result()
        except CancelledError:
            pass
        except FifthStreetError as error:
            self.error = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("Background work failed")  # Not translated
            self.error = tr("Something went wrong: {error}", error=repr(error))
        self.done = True
        return True

    def advanced(self) -> bool:
        """Brings `share` up to date, in whole percents. True if it moved."""
        before, self.share = self.share, round(self._progress.share, 2)
        return before != self.share

    def stop(self) -> None:
        """Asks the work to end at its next report. `poll` says when it has."""
        self._progress.stopped = True
        self._background.cancel(self._future)

    def cancel(self) -> None:
        """Stops the work, and ignores whatever comes of it."""
        self.stop()
        self.done = True
