"""File names with wildcards, which the shells of Windows leave for the program to expand."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path


def expanded(paths: Iterable[Path]) -> list[Path]:
    """A name that exists, or that matches nothing, stays as it is."""
    return [match for path in paths for match in _matches(path) or [path]]


def _matches(path: Path) -> list[Path]:
    if os.path.lexists(path) or not {"*", "?"} & set(str(path)):
        return []
    # Brackets are common in rooms' file names, and no wildcard on Windows.
    return sorted(map(Path, glob.glob(str(path).replace("[", "[[]"))))  # noqa: PTH207
