"""What is being built, and what it is called."""

import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ICONS = ROOT / "assets" / "icon"
NAME = "Fifth Street"
PROGRAM = "fifth-street"
VERSION: str = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
LICENCES = "LICENCES.txt"


class BuildError(Exception):
    """The message says what to put right."""
