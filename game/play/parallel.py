"""`map` over several processes, for work that can use every core."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor, wait
from contextlib import closing, suppress
from contextvars import ContextVar, copy_context
from ctypes import Array, c_bool, c_int64
from functools import partial
from typing import Generic, TypeVar

from game.catalogues import in_this_language
from game.play.workers import SPAWN, process_pool

Item = TypeVar("Item")
Result = TypeVar("Result")

Progress = Callable[[int], object]
"""Is told how many more steps have been taken. It may raise, to stop the work."""

_MOST_PROCESSES = 61  # Windows can wait for no more.
_AHEAD_A_PROCESS = 3
_REPORT_SECONDS = 0.1

_on_step: ContextVar[Callable[[], object]] = ContextVar("on_step", default=lambda: None)
# In a worker, shared with the parent: the steps taken on each item in hand, and the order to stop.
_steps: "Array[c_int64]"
_stop: c_bool


def parallel_map(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    processes: int,
    progress: Progress = lambda _: None,
) -> Generator[Result, None, None]:
    """The results in order. Work, items and results must pickle, unless one process will do.

    Only a few items are ever ahead of the caller, so memory stays flat. Leaving the loop stops the
    workers. If they die or cannot start, this process does their work.
    """
    if processes <= 1:
        yield from (_counted(work, item, partial(progress, 1)) for item in items)
        return
    work = in_this_language(work)
    with closing(_Workers(work, min(processes, _MOST_PROCESSES), progress)) as workers:
        for item in items:
            if workers.full:
                yield workers.take()
            workers.give(item)
        while workers.held:
            yield workers.take()


def step() -> None:
    """Long work calls this as it goes, to count towards progress and to be stopped part way."""
    _on_step.get()()


class _Workers(Generic[Item, Result]):
    def __init__(self, work: Callable[[Item], Result], processes: int, progress: Progress) -> None:
        self._work, self._processes, self._progress = work, processes, progress
        self._steps = SPAWN.RawArray(c_int64, _AHEAD_A_PROCESS * processes)
        self._stop = SPAWN.RawValue(c_bool)
        self._pool: ProcessPoolExecutor | None = None
        self._given = self._reported = 0
        self.held: deque[tuple[Item, int, Future[Result] | None]] = deque()

    @property
    def full(self) -> bool:
        return len(self.held) == len(self._steps)

    def give(self, item: Item) -> None:
        slot, future = self._given % len(self._steps), None
        self._given += 1
        with suppress(BrokenExecutor, OSError, NotImplementedError):
            prepare = partial(_share, self._steps, self._stop)
            self._pool = self._pool or process_pool(self._processes, prepare)
            future = self._pool.submit(_counted, self._work, item, partial(_count, slot))
        self.held.append((item, slot, future))

    def take(self) -> Result:
        item, slot, future = self.held.popleft()
        while future and not wait([future], _REPORT_SECONDS).done:
            self._report()
        if future and not isinstance(future.exception(), BrokenExecutor):
            result = future.result()
        else:
            self._steps[slot] = 0
            result = _counted(self._work, item, partial(self._count_here, slot))
        self._report()
        self._reported -= self._steps[slot]
        self._steps[slot] = 0
        return result

    def close(self) -> None:
        self._stop.value = True
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _count_here(self, slot: int) -> None:
        self._steps[slot] += 1
        self._report()

    def _report(self) -> None:
        before, self._reported = self._reported, max(self._reported, sum(self._steps))
        self._progress(self._reported - before)


def _counted(work: Callable[[Item], Result], item: Item, on_step: Callable[[], object]) -> Result:
    context = copy_context()
    context.run(_on_step.set, on_step)
    return context.run(work, item)


def _share(steps: "Array[c_int64]", stop: c_bool) -> None:
    global _steps, _stop
    _steps, _stop = steps, stop


def _count(slot: int) -> None:
    if _stop.value:
        raise CancelledError
    _steps[slot] += 1
