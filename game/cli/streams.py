"""Somewhere to print: for a program started with no console, or whose reader has gone."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from game.words import printable


def tell(message: str) -> None:
    """One line on stderr. The work goes on if nobody reads it."""
    with outlasting_reader(sys.stderr):
        print(printable(message), file=sys.stderr, flush=True)


@contextmanager
def outlasting_reader(stream: TextIO) -> Iterator[None]:
    """Once a reader such as `head` has had enough, what is written to `stream` goes nowhere."""
    try:
        yield
    except OSError as error:
        # Windows calls a closed pipe an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        discard(stream)


def discard(stream: TextIO) -> None:
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)


def connect() -> None:
    """Output that was not redirected goes to the console that started us, or else nowhere."""
    if sys.stdout and sys.stderr:
        return
    device = "CONOUT$" if _join_console() else os.devnull
    sys.stdout = sys.stdout or _open(device)
    sys.stderr = sys.stderr or _open(device)


def _open(device: str) -> TextIO:
    return open(device, "w", encoding="utf-8", buffering=1)  # noqa: PTH123


if sys.platform == "win32":
    import ctypes

    _QUERY_LIMITED_INFORMATION = 0x1000

    def _join_console() -> bool:
        """A one-file app is the child of its own unpacker, so the console is two steps up."""
        attach, parent = ctypes.windll.kernel32.AttachConsole, os.getppid()
        return bool(attach(parent) or attach(ctypes.c_uint32(_parent_of(parent))))

    def _parent_of(process: int) -> int:
        kernel = ctypes.windll.kernel32
        handle = ctypes.c_void_p(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process))
        # PROCESS_BASIC_INFORMATION: six words, of which the parent's id is the last.
        facts = (ctypes.c_size_t * 6)()
        ctypes.windll.ntdll.NtQueryInformationProcess(handle, 0, facts, ctypes.sizeof(facts), None)
        kernel.CloseHandle(handle)
        return int(facts[-1])

else:

    def _join_console() -> bool:
        return False
