"""Work that must not hold up a frame.

NumPy on small arrays holds the interpreter lock most of the time, so thinking in a thread
makes frames stutter. Each lane is therefore a process of its own, started on first use.
"""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from concurrent.futures import ThreadPoolExecutor as Threads
from enum import Enum, auto
from typing import ParamSpec, TypeVar

from game.play.workers import process_pool

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Lane(Enum):
    """Jobs in one lane run in order. In a process lane, job and result must pickle."""

    BOTS = auto()
    COACH = auto()
    PLUGINS = auto()
    """A thread, which only waits for a plug-in's own process."""
    FILES = auto()
    """A thread, for reading and writing."""


class Background:
    def __init__(self) -> None:
        self._lanes: dict[Lane, Executor] = {}

    def submit(
        self,
        lane: Lane,
        job: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        try:
            if lane not in self._lanes:
                self._lanes[lane] = _executor(lane)
            return self._lanes[lane].submit(job, *args, **kwargs)
        except (BrokenExecutor, OSError):
            # The worker died or cannot start. A thread is less smooth, but the game goes on.
            self._lanes[lane] = Threads(1)
            return self._lanes[lane].submit(job, *args, **kwargs)

    def close(self) -> None:
        while self._lanes:
            self._lanes.popitem()[1].shutdown(cancel_futures=True)


class Inline(Background):
    """Runs each job at once, for tests and for games with no window."""

    def submit(
        self,
        lane: Lane,
        job: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        future: Future[Result] = Future()
        try:
            future.set_result(job(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


def _executor(lane: Lane) -> Executor:
    if lane in (Lane.PLUGINS, Lane.FILES):
        return Threads(1)
    return process_pool(1)
