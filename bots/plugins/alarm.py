"""Interrupts a plug-in that runs too long, so that it keeps its memory and shows its line."""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

_CHECK_SECONDS = 0.1


class TimeUp(BaseException):
    """Not an `Exception`, so that a plug-in's `except Exception` lets it through."""


class Alarm:
    """Uses SIGINT, the one signal that every system has. Make it on the main thread."""

    def __init__(self) -> None:
        self._deadline = inf
        signal.signal(signal.SIGINT, lambda *_: self._check())
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def after(self, seconds: float) -> Iterator[None]:
        self._deadline = time.monotonic() + seconds
        try:
            yield
            self._check()
        finally:
            self._deadline = inf

    def _check(self) -> None:
        if time.monotonic() > self._deadline:
            raise TimeUp

    def _watch(self) -> None:
        while True:
            time.sleep(_CHECK_SECONDS)
            if time.monotonic() <= self._deadline:
                continue
            if sys.platform == "win32":
                signal.raise_signal(signal.SIGINT)
            else:
                signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
