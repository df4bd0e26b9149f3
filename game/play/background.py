"""Work that must not hold up a frame.

NumPy on small arrays holds the interpreter lock most of the time, so thinking in a thread
makes frames stutter. The bots and the coach therefore think in another process.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from enum import Enum, auto
from functools import partial
from typing import ParamSpec, TypeVar

from game.play.heap import keep_heap_lean
from game.play.thinker import Thinker

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Lane(Enum):
    """Jobs in one lane run in order. For the bots and the coach, job and result must pickle."""

    BOTS = auto()
    COACH = auto()
    PLUGINS = auto()
    """A thread, which only waits for a plug-in's own process."""
    FILES = auto()
    """A thread, for reading and writing."""


_THINKING = (Lane.BOTS, Lane.COACH)


class Background:
    def __init__(self) -> None:
        keep_heap_lean()
        self._threads = {lane: ThreadPoolExecutor(1) for lane in Lane}
        self._thinker = Thinker(len(_THINKING))

    def submit(
        self,
        lane: Lane,
        job: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        work = partial(job, *args, **kwargs)
        if lane in _THINKING:
            return self._threads[lane].submit(self._thinker.run, _THINKING.index(lane), work)
        return self._threads[lane].submit(work)

    def close(self) -> None:
        self._thinker.close()
        for thread in self._threads.values():
            thread.shutdown(cancel_futures=True)
