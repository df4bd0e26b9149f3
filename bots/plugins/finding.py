"""Finds plug-ins and reads their names, without running any of their code."""

import ast
import warnings
from pathlib import Path

from game.errors import UsageError
from game.paths import data_folder
from game.play.bot import Character

LONGEST_NAME = 40
LONGEST_STYLE = 120
PARSED_BYTES = 1_000_000
"""A larger plug-in plays as usual, under the name of its file."""


def find_plugins() -> list[Character]:
    """Those in the player's data folder. A file that starts with "_" or "." is not one."""
    try:
        paths = [path for path in (data_folder() / "bots").glob("[!_.]*.py") if path.is_file()]
    except OSError:
        return []
    return [_describe(path) for path in sorted(paths)]


def plugin_character(path: Path) -> Character:
    try:
        found = path.expanduser()
        if found.is_file():
            return _describe(found)
    except (OSError, RuntimeError) as error:
        raise UsageError(f"cannot read the plug-in {path}: {error}") from error
    raise UsageError(f"there is no plug-in file at {path}")


def _describe(path: Path) -> Character:
    """A broken plug-in is listed too, so that its author learns what is wrong."""
    name = style = ""
    try:
        if path.stat().st_size <= PARSED_BYTES:
            with warnings.catch_warnings(action="ignore"):
                module = ast.parse(path.read_bytes())
            name, style = _given_name(module), (ast.get_docstring(module) or "").split("\n")[0]
    except SyntaxError as error:
        style = f"Broken: {path.name}, line {error.lineno or 1}: {error.msg}"
    except (OSError, ValueError, RecursionError, MemoryError) as error:
        style = f"Broken: {path.name} cannot be read ({type(error).__name__})"
    return Character(
        _one_line(name, LONGEST_NAME) or _one_line(path.stem, LONGEST_NAME) or "Plug-in",
        style=_one_line(style, LONGEST_STYLE) or "A plug-in.",
        portrait="plugin",
        plugin=str(path.absolute()),
    )


def _given_name(module: ast.Module) -> str:
    for statement in reversed(module.body):
        match statement:
            case ast.Assign([ast.Name("NAME")], ast.Constant(str(name))) | ast.AnnAssign(
                ast.Name("NAME"), _, ast.Constant(str(name))
            ):
                return name
    return ""


def _one_line(text: str, longest: int) -> str:
    printable = "".join(c if c.isprintable() else " " for c in text.strip()[:longest])
    return " ".join(printable.split())
