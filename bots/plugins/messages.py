"""What the game and a plug-in's process say to each other."""

import io
import pickle
from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from game.rules.actions import Action
from game.rules.events import Acted
from game.rules.setup import Setup
from game.rules.stakes import Stakes
from game.rules.view import PlayerView, SeatView

_REMEMBERED = 512


class Request(NamedTuple):
    function: str
    """Which to call: `decide` or `observe`."""
    view: SeatView
    seed: int = 0
    copy: str = ""
    """Which copy of the module, where one process plays many seats."""


class Reply(NamedTuple):
    action: Action | None = None
    fault: str = ""
    stuck: bool = False
    """The fault was costly: time ran out, or the process ended."""


class Loaded(NamedTuple):
    lines: dict[str, int]
    """Where each of the plug-in's functions starts."""
    fault: str = ""


@lru_cache(maxsize=_REMEMBERED)
def _dumped(value: object) -> bytes:
    return pickle.dumps(value)


@lru_cache(maxsize=_REMEMBERED)
def _loaded(data: bytes) -> Any:
    return pickle.loads(data)


def _by_constructor(kind: Any) -> Callable[[object], Any]:
    values = attrgetter(*(field.name for field in fields(kind)))
    return lambda value: (kind, values(value))


# Frozen dataclasses pickle slowly. Most of those in a view were in the last one too, so both
# ends remember them.
_REDUCERS: dict[type, Any] = {
    **{kind: _by_constructor(kind) for kind in (SeatView, PlayerView)},
    **dict.fromkeys((Setup, Stakes, Acted), lambda value: (_loaded, (_dumped(value),))),
}


def pack(request: Request) -> bytes:
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer)
    pickler.dispatch_table = _REDUCERS
    pickler.dump(request)
    return buffer.getvalue()


def fault_at(path: str, line: int, what: str) -> str:
    return f"{path}, line {line}: {what}"
