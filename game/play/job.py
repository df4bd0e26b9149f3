"""One piece of background work, which a scene polls between frames."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVar

from game.errors import FifthStreetError
from game.play.background import Background, Lane

Result = TypeVar("Result")


class Job(Generic[Result]):
    """Ends with a `value` or an `error`. One odd hand must not bring the window down."""

    def __init__(self, background: Background, lane: Lane, work: Callable[[], Result]) -> None:
        self.value: Result | None = None
        self.error = ""
        self.done = False
        self._future = background.submit(lane, work)

    def poll(self) -> bool:
        """True once, when the work has ended."""
        if self.done or not self._future.done():
            return False
        failure = self._future.exception()
        if failure is None:
            self.value = self._future.result()
        elif isinstance(failure, FifthStreetError):
            self.error = str(failure)
        else:
            logging.getLogger(__name__).error("Background work failed", exc_info=failure)
            self.error = f"Something went wrong: {failure!r}"
        self.done = True
        return True

    def cancel(self) -> None:
        self.done = True
        self._future.cancel()
