"""Gathers the licences of everything in a build into one text."""

import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from typing import Any

from bundling.product import NAME, ROOT, VERSION, BuildError

NOTICES = Path(__file__).parent / "notices"
_LICENCE_FILE = re.compile(r"((UN)?LICEN[CS]E|COPYING|LGPL).*|.*_LICENSE\.txt")
_RULE = "=" * 79


def notice(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """`modules` and `libraries` are the Python modules and the native files in the build."""
    sections = [
        (f"{NAME} {VERSION}", _read(ROOT / "LICENSE")),
        (f"Python {platform.python_version()}", _python()),
        *_packages(modules),
        *native_libraries(libraries),
    ]
    index = "".join(f"  {title}\n" for title, _ in sections)
    texts = (f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections)
    return "\n".join([f"This program holds:\n\n{index}", *texts])


def _python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return _read(path)
    raise BuildError(f"The Python in {sys.base_prefix} has no LICENSE.txt to pass on.")


def _packages(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"game", "bots", "main"}
    names = {name for top in tops for name in owners.get(top, ())}
    for package in map(distribution, sorted(names, key=str.lower)):
        paths = [path for path in package.files or () if _LICENCE_FILE.fullmatch(path.name)]
        texts = dict.fromkeys(_read(Path(path.locate())) for path in paths)
        if not texts:
            raise BuildError(f"The package {package.name} has no licence file to pass on.")
        yield f"{package.name} {package.version}", "\n\n".join(texts)
        for title, library in _known().items():
            if library.get("package") == package.name:
                yield title, _terms(library)


def native_libraries(files: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Wheels and Python hold other projects' libraries, often without their licences."""
    stems = {Path(file).name.lower().removeprefix("lib") for file in files}
    for title, library in _known().items():
        if held := {stem for stem in stems if stem.startswith(tuple(library["files"]))}:
            stems -= held
            yield title, _terms(library)
    if unknown := sorted(stem for stem in stems if not stem.startswith("python")):
        raise BuildError(
            f"Add the licence of {', '.join(unknown)} to {NOTICES / 'libraries.toml'}."
        )


def _known() -> dict[str, Any]:
    return tomllib.loads(_read(NOTICES / "libraries.toml"))


def _terms(library: dict[str, Any]) -> str:
    texts = [_read(NOTICES / name) for name in library.get("texts", ())]
    return "\n\n".join([f"Licence: {library['licence']}\nSource: {library['source']}", *texts])


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
