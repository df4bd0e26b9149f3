"""What the app needs that PyInstaller cannot find by following imports."""

import sys
import sysconfig
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from bundling.product import ROOT
from game.catalogues import offered

# No use to a bot: other windows, terminals, Python's own tooling, and modules since removed.
UNWANTED = (
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "antigravity", "this"),
    *("curses", "_curses", "_curses_panel", "readline", "_pyrepl", "_dbm", "_gdbm"),
    *("test", "ensurepip", "venv", "distutils", "lib2to3", "pydoc_data", "msilib", "_msi"),
    *("nis", "crypt", "_crypt", "spwd", "ossaudiodev", "_uuid"),
    # Imported only if present, and present only on a developer's machine.
    *("setuptools", "pkg_resources", "PIL", "psutil", "pytest", "rich", "mypy", "yaml"),
    *("numpy.f2py", "numpy.distutils", "pygame.tests", "pygame.examples", "pygame.docs"),
    # The game plays no MIDI, and its progress bars have no colour.
    *("pygame.midi", "pygame.pypm", "colorama"),
)


def modules() -> list[str]:
    """Commands and scenes are imported by name, and a plug-in may use the standard library."""
    library = Path(sysconfig.get_path("stdlib"))
    names = {*_package(ROOT / "game"), *_package(ROOT / "bots")}
    for name in sys.stdlib_module_names.difference(UNWANTED):
        if find_spec(name):
            names |= {name, *_package(library / name)}
    return sorted(names)


def files() -> list[tuple[str, str]]:
    """Each source, and the folder that it goes to."""
    font = find_spec("fontpkg_inter")
    assert font and font.origin
    # PyInstaller reads a source as a pattern, and the name has brackets: Inter[opsz,wght].ttf.
    upright = Path(font.origin).parent / "files" / "Inter[[]*.ttf"
    folders = [path for path in (ROOT / "assets").iterdir() if path.name not in ("sources", "icon")]
    return [
        (str(upright), "fontpkg_inter/files"),
        (str(ROOT / "assets" / "icon" / "icon.png"), "assets/icon"),
        *((str(folder), f"assets/{folder.name}") for folder in folders if folder.is_dir()),
    ]


def is_wanted(name: str) -> bool:
    """Babel has 30 MB of formats for a thousand locales. The app takes those of its languages."""
    path = Path(name)
    if path.parent.name != "locale-data" or path.suffix != ".dat":
        return True
    return path.stem in {"root", *offered(), *(code.partition("_")[0] for code in offered())}


def _package(folder: Path) -> Iterator[str]:
    for path in folder.rglob("*.py"):
        parts = path.relative_to(folder.parent).with_suffix("").parts
        if {"__main__", "test", "tests"}.isdisjoint(parts):
            yield ".".join(parts).removesuffix(".__init__")
