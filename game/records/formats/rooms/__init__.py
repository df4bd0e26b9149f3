"""The card rooms. Each module or folder here has a `READER`, and is found by being here."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from game.records.formats.reader import Reader


@cache
def readers() -> tuple[Reader, ...]:
    found = [import_module(f"{__name__}.{room.name}").READER for room in iter_modules(__path__)]
    return tuple(sorted(found, key=lambda reader: reader.last_resort))
