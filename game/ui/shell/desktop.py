"""Hands a file or a folder to the desktop, which opens it in the usual program."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread


def open_path(path: Path) -> bool:
    """False if this desktop has nothing to open it with."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = subprocess.Popen(
                ["open" if sys.platform == "darwin" else "xdg-open", path.absolute()],
                env=_outside_environment(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            Thread(target=opener.wait, daemon=True).start()
    except OSError:
        return False
    return True


def _outside_environment() -> dict[str, str]:
    """A packaged app puts its own libraries first, which would break the desktop's programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
