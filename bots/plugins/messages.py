"""What the game and a plug-in's process say to each other."""

import io
import pickle
from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any, NamedTuple

from game.rules.actions import Action
from game.rules.events import Acted
from game.rules.view import PlayerView, SeatView


class Request(NamedTuple):
    function: str
    """Which to call: `decide` or `observe`."""
    view: SeatView
    seed: int = 0


class Reply(NamedTuple):
    action: Action | None = None
    fault: str = ""
    stuck: bool = False
    """The fault was costly: time ran out, or the process ended."""


class Loaded(NamedTuple):
    lines: dict[str, int]
    """Where each of the plug-in's functions starts."""
    fault: str = ""


def _by_constructor(kind: Any) -> Callable[[object], Any]:
    values = attrgetter(*(field.name for field in fields(kind)))
    return lambda value: (kind, values(value))


# Frozen dataclasses pickle slowly by themselves, and a view holds dozens.
_REDUCERS: dict[type, Any] = {kind: _by_constructor(kind) for kind in (SeatView, PlayerView, Acted)}


def pack(request: Request) -> bytes:
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer)
    pickler.dispatch_table = _REDUCERS
    pickler.dump(request)
    return buffer.getvalue()


def fault_at(path: str, line: int, what: str) -> str:
    return f"{path}, line {line}: {what}"
