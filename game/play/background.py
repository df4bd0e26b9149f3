"""Work that must not hold up a frame.

NumPy on small arrays holds the interpreter lock most of the time, so thinking in a thread
makes frames stutter. The bots and the coach therefore think in another process, and a
tournament's other tables play in a third, where they do not slow those two.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from enum import Enum, auto
from functools import partial
from threading import Event
from typing import Any, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from game.catalogues import in_this_language
from game.play.heap import keep_heap_lean
from game.play.thinker import Thinker

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Lane(Enum):
    """Jobs in one lane run in order. In the first three, job and result must pickle."""

    BOTS = auto()
    COACH = auto()
    FIELD = auto()
    PLUGINS = auto()
    """A thread, which only waits for a plug-in's own process."""
    FILES = auto()
    """A thread, for reading and writing."""
    GRADING = auto()
    """A thread, which waits for a pool of processes for as long as a history takes."""


class Background:
    def __init__(self) -> None:
        keep_heap_lean()
        self._threads = {lane: ThreadPoolExecutor(1) for lane in Lane}
        table, field = Thinker(2), Thinker(1)
        self._lines = {Lane.BOTS: (table, 0), Lane.COACH: (table, 1), Lane.FIELD: (field, 0)}
        self._unwanted: WeakKeyDictionary[Future[Any], Event] = WeakKeyDictionary()

    def submit(
        self,
        lane: Lane,
        job: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        work = partial(job, *args, **kwargs)
        if lane not in self._lines:
            return self._threads[lane].submit(work)
        unwanted = Event()
        thinker, line = self._lines[lane]
        spoken = in_this_language(work)
        future = self._threads[lane].submit(thinker.run, line, spoken, unwanted.is_set)
        self._unwanted[future] = unwanted
        return future

    def cancel(self, future: Future[Any]) -> None:
        """Drops a job that is waiting, or ends the solve that it is in."""
        if not future.cancel() and future in self._unwanted:
            self._unwanted[future].set()

    def close(self) -> None:
        for thinker, _ in self._lines.values():
            thinker.close()
        for thread in self._threads.values():
            thread.shutdown(cancel_futures=True)


class Inline:
    """Takes the place of `Background` in work that is already there. It runs each job at once."""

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

    def cancel(self, future: Future[Any]) -> None:
        future.cancel()

    def close(self) -> None:
        pass
