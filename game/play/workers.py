"""Worker processes that start alike on every system, and end with the program."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")

# A fork would copy the window and the deck, and Windows has nothing but spawn.
SPAWN = multiprocessing.get_context("spawn")


def cores() -> int:
    """How many this program may run on, which a container can make fewer than the machine has."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def process_pool(workers: int, prepare: Callable[[], object] | None = None) -> ProcessPoolExecutor:
    """`prepare` runs once in each worker."""
    return _Pool(workers, SPAWN, _start, (prepare,))


def follow_parent() -> None:
    """Make this worker process end with its parent, even when that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


class _Pool(ProcessPoolExecutor):
    def submit(self, job: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        """A worker starts in here, and inherits a block on Ctrl-C until it can ignore that."""
        if sys.platform == "win32":
            return super().submit(job, *args, **kwargs)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(job, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(prepare: Callable[[], object] | None) -> None:
    follow_parent()
    if sys.platform != "win32":  # A plug-in's process would inherit the block, and needs SIGINT.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    if prepare:
        prepare()
