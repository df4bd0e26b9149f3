"""Spreads a stream of jobs over this process and some workers, keeping their order."""

import gc
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from typing import TypeVar

from game.play.workers import process_pool

Job = TypeVar("Job")
Result = TypeVar("Result")

_QUEUED_A_WORKER = 3
_OBJECTS_A_COLLECTION = 50_000
_SECONDS_A_TURN = 0.001
_MOST_HELD = 64
"""Results that may wait behind a slow job. This keeps memory flat."""


def spread(work: Callable[[Job], Result], jobs: Iterable[Job], workers: int) -> Iterator[Result]:
    """`map`, in which this process takes a job whenever the workers have enough.

    So no time is lost while they start, and none of the work if they cannot.
    """
    if not workers:
        yield from map(work, jobs)
        return
    held: deque[tuple[Job, Future[Result]]] = deque()

    def oldest() -> Result:
        job, future = held.popleft()
        with suppress(BrokenExecutor):
            return future.result()
        return work(job)

    pool = None
    try:
        for job in jobs:
            future = None
            if sum(not sent.done() for _, sent in held) < _QUEUED_A_WORKER * workers:
                with suppress(BrokenExecutor, OSError, NotImplementedError):
                    pool = pool or process_pool(workers, dedicate_process, may_fork=True)
                    future = pool.submit(work, job)
            held.append((job, future or _finished(work(job))))
            while held and (held[0][1].done() or len(held) > _MOST_HELD):
                yield oldest()
        while held:
            yield oldest()
    finally:
        if pool:
            pool.shutdown(wait=False, cancel_futures=True)


def dedicate_process() -> None:
    """Tune a process that does nothing but spread jobs or work on them."""
    # Jobs make many objects and no cycles.
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    # A worker stands idle while the threads that feed it wait for their turn.
    sys.setswitchinterval(_SECONDS_A_TURN)


def _finished(result: Result) -> Future[Result]:
    future: Future[Result] = Future()
    future.set_result(result)
    return future
