"""Reads one PHH hand as TOML, within limits."""

import json
import re
import tomllib
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from typing import Any

from game.records.formats.errors import HistoryError
from game.records.formats.source import Block

MAX_NESTING = 20

Fields = dict[str, Any]

_KEY = re.compile(r"[A-Za-z0-9_-]+")
_SHORT_LINE = 200
_REMEMBERED = 1_024
_JSON = json.JSONDecoder(parse_float=Decimal)
_NOT_TOML = ("\\", "{", "null", "NaN", "Infinity", "\x7f")
"""JSON reads these otherwise than TOML does."""
_TEXT = re.compile(r""""(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#.*""")
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:[\w \t-]*+\.){{{MAX_NESTING}}}", re.MULTILINE)
_BRACKET = re.compile(r"[\[\]{}]")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def read_fields(block: Block) -> Fields:
    """Programs write a field a line. Such lines read several times faster one at a time."""
    with suppress(ValueError, InvalidOperation):
        pairs = [
            _recurring_field(line) if len(line) <= _SHORT_LINE else _field(line)
            for line in block.lines
            if line
        ]
        fields = dict(pairs)
        if len(fields) == len(pairs):
            return fields
    return _read_whole(block)


def _field(line: str) -> tuple[str, object]:
    """Raises `ValueError` unless the line is one whole field."""
    key, _, value = line.partition(" = ")
    if not _KEY.fullmatch(key):
        raise ValueError(line)
    if value.count("'") == 2 and value[0] == value[-1] == "'" and value.isprintable():
        return key, value[1:-1]
    if value.count("[") <= 1 and not any(map(value.__contains__, _NOT_TOML)):
        with suppress(ValueError):
            read, end = _JSON.raw_decode(value if '"' in value else value.replace("'", '"'))
            if end == len(value):
                return key, read
    return key, _toml(line)[key]


_recurring_field = lru_cache(_REMEMBERED)(_field)


def _read_whole(block: Block) -> Fields:
    text = "\n".join(block.lines)
    try:
        return _toml(text)
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        line = int(place[1]) if place and place[1] else len(text.rstrip().split("\n"))
        cause = _PLACE.sub("", str(error))
        raise HistoryError(f"not valid TOML: {cause}", block.line + line - 1) from None
    except (ValueError, InvalidOperation):
        raise HistoryError("not valid TOML: a number is too large") from None


def _toml(text: str) -> Fields:
    _check_nesting(text)
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except RecursionError:
        raise _too_deep() from None


def _check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") + text.count(".") <= MAX_NESTING:
        return
    bare = _TEXT.sub("", text)
    depth = 0
    for bracket in _BRACKET.findall(bare):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise _too_deep()
    if _DEEP_KEY.search(bare):
        raise _too_deep()


def _too_deep() -> HistoryError:
    return HistoryError(f"the hand is nested deeper than the limit of {MAX_NESTING} levels")
