"""Works out the oldest system that can run a build, from what the build holds."""

import re
import sqlite3
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

from bundling.product import BuildError

PROMISED = {"Windows": "10", "macOS": "14", "glibc": "2.36"}
"""What docs/developers/building.md tells players that they need."""
OLDEST_SQLITE = (3, 51, 3)
"""Earlier ones can corrupt a file that several connections write to."""


def needed(app: Path) -> tuple[str, str]:
    """The system, as `PROMISED` names it, and its version."""
    if sys.platform == "win32":
        system = "Windows", "10"
    elif sys.platform == "darwin":
        system = "macOS", macos()
    else:
        system = "glibc", glibc(app)
    return system


def check_promise(system: str, version: str) -> None:
    if _in_order(version) > _in_order(PROMISED[system]):
        raise BuildError(
            f"The app needs {system} {version}, and players are promised {PROMISED[system]}. "
            "Build it on an older system, or hold back the package that raised it."
        )


def check_sqlite() -> None:
    """The app holds the SQLite of the Python that builds it."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise BuildError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and a release needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later. See docs/guide/download.md."
        )


def glibc(folder: Path) -> str:
    """The newest version of the C library that any program or library in `folder` asks for."""
    files = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    programs = (data for data in files if data.startswith(b"\x7fELF"))
    asked = (minor for data in programs for minor in re.findall(rb"\0GLIBC_2\.(\d+)", data))
    return f"2.{max(map(int, asked))}"


def macos() -> str:
    """The newest target among Python itself and the compiled wheels."""
    targets = [str(sysconfig.get_config_var("MACOSX_DEPLOYMENT_TARGET"))]
    for package in distributions():
        tags = re.findall(r"macosx_(\d+)_(\d+)", package.read_text("WHEEL") or "")
        # A wheel for both processors has a tag for each, and runs on the older.
        targets += sorted((".".join(tag) for tag in tags), key=_in_order)[:1]
    return max(targets, key=_in_order)


def _in_order(version: str) -> tuple[int, int]:
    major, minor, *_ = map(int, f"{version}.0".split("."))
    return major, minor
