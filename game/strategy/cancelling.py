"""Stopping a solve whose answer nobody wants any more, however deep in other work it lies."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from contextvars import ContextVar

_unwanted: ContextVar[Callable[[], bool]] = ContextVar("unwanted", default=lambda: False)


@contextmanager
def cancelled_by(unwanted: Callable[[], bool]) -> Iterator[None]:
    """Within this, solves ask `unwanted` every few milliseconds, and raise if it is true."""
    token = _unwanted.set(unwanted)
    try:
        yield
    finally:
        _unwanted.reset(token)


def stop_if_cancelled() -> None:
    if _unwanted.get()():
        raise CancelledError
