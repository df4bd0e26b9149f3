"""The process in which the bots and the coach think.

One process, because a second would hold the same tables and caches over again. It serves each
line with a thread of its own, so a long job on one line does not keep the others waiting.
"""

import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from game.play.heap import give_memory_back, keep_heap_lean
from game.play.workers import SPAWN, follow_parent
from game.strategy.cancelling import cancelled_by

Result = TypeVar("Result")

_LOOK_SECONDS = 0.02
_LARGE_JOB_SECONDS = 0.1


class Thinker:
    """Starts on first use. Each line takes one caller at a time."""

    def __init__(self, lines: int) -> None:
        self._count = lines
        self._starting = threading.Lock()
        self._lines: list[Connection] = []
        self._stop: Callable[[], None] | None = None
        self._closed = False

    def run(self, line: int, job: Callable[[], Result], unwanted: Callable[[], bool]) -> Result:
        """Waits for the result, or cuts its solves short. The job and its result must pickle."""
        try:
            connection = self._connect()[line]
            connection.send(job)
            while not connection.poll(_LOOK_SECONDS):
                if unwanted():
                    connection.send(None)
                    break
            outcome: tuple[Result, Exception | None] = connection.recv()
        except (EOFError, OSError):
            if self._closed:
                raise
            # The process died or cannot start. Thinking here is less smooth, but play goes on.
            return job()
        result, error = outcome
        if error:
            raise error
        return result

    def close(self) -> None:
        """Ends the process at once; a caller who is waiting gets an error."""
        with self._starting:
            self._closed = True
            if self._stop:
                self._stop()

    def _connect(self) -> list[Connection]:
        with self._starting:
            if self._closed:
                raise EOFError
            if not self._lines:
                ours, theirs = zip(*(SPAWN.Pipe() for _ in range(self._count)), strict=True)
                self._lines = list(ours)
                process = SPAWN.Process(target=_serve, args=(theirs,), daemon=True)
                try:
                    process.start()
                    self._stop = process.kill
                finally:
                    # With our copies closed, a line ends when the process does.
                    for end in theirs:
                        end.close()
            return self._lines


def _serve(lines: Sequence[Connection]) -> None:
    follow_parent()
    keep_heap_lean()
    threads = [threading.Thread(target=_answer, args=(line,)) for line in lines]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def _answer(line: Connection) -> None:
    with line, suppress(EOFError, OSError):
        while True:
            # None cancels a job. If that has already ended, it is passed over here.
            if job := line.recv():
                started = time.thread_time()
                with cancelled_by(line.poll):
                    line.send(_outcome(job))
                if time.thread_time() - started > _LARGE_JOB_SECONDS:
                    give_memory_back()


def _outcome(job: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback does not pickle.
        return None, error
