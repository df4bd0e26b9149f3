"""What happens after a fault in the game itself: a log, and a word on where it is."""

import platform
import sys
import tempfile
import traceback
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.paths import data_folder

CRASHED = 70  # EX_SOFTWARE: the statuses 1 and 2 blame the input.
LOG_NAME = "crash.log"


def report(error: Exception, argv: Sequence[str], *, window: bool) -> int:
    log = _write_log(error, argv)
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    where = f"The details are in {log}" if log else "No log could be written."
    print(f"Fifth Street stopped on a fault of its own ({cause}). {where}", file=sys.stderr)
    if window:
        with suppress(Exception):  # Whatever broke the game may break this too.
            from game.ui.crash import show_crash

            show_crash(cause, log)
    return CRASHED


def _write_log(error: Exception, argv: Sequence[str]) -> Path | None:
    """Adds to the log in the data folder or, if that cannot be written, starts a temporary one."""
    entry = (
        f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n"
        f"Fifth Street {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
        f"Arguments: {list(argv)}\n"
        f"{''.join(traceback.format_exception(error))}\n"
    ).encode(errors="backslashreplace")
    with suppress(OSError, RuntimeError):
        log = data_folder().absolute() / LOG_NAME
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("ab") as file:
            file.write(entry)
        return log
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(prefix="fifth-street-", suffix=".log", delete=False) as spare,
    ):
        spare.write(entry)
        return Path(spare.name)
    return None
