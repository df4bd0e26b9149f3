"""The card rooms. Each module or folder here has a `FORMAT`, and is found by being here."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from game.records.formats.blocks import Format


@cache
def formats() -> tuple[Format, ...]:
    found = [import_module(f"{__name__}.{room.name}").FORMAT for room in iter_modules(__path__)]
    return tuple(sorted(found, key=lambda room: room.last_resort))
