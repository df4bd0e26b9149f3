"""Cuts a PHH file into hands and reads each as TOML by itself, so one fault costs one hand."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation
from typing import Any

from game.records.formats.errors import HistoryError
from game.records.formats.source import Block, BlockBuilder, Lines

MAX_NESTING = 20

_FIELD = re.compile(
    r"""\s*+["']?(?:variant|antes|blinds_or_straddles|starting_stacks|actions)["']?\s*+="""
)
_ANY_FIELD = re.compile(r"""\s*+["']?[\w.-]++["']?\s*+=""")
# A dotted name, or one that starts with _, is a table within a hand.
_HEADER = re.compile(r"""\s*+\[\s*+(?!_)([\w-]++|"[^"]*+"|'[^']*+')\s*+\]\s*+(?:#.*)?$""")
_LONG_STRING = re.compile(r"""[^=#]*+=\s*+('''|\"\"\")""")
_TEXT = re.compile(r""""(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#.*""")
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:[\w \t-]*+\.){{{MAX_NESTING}}}", re.MULTILINE)
_BRACKET = re.compile(r"[\[\]{}]")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def is_phh(line: str) -> bool:
    return _FIELD.match(line) is not None


def split_hands(lines: Lines) -> Iterator[Block]:
    """One block for each top-level table, or one in all for a file that has none."""
    hand: BlockBuilder | None = None
    is_hand, closer = False, ""
    for number, text in lines:
        if closer:
            closer = "" if closer in text else closer
        elif _HEADER.match(text):
            if hand and is_hand:
                yield hand.block()
            hand, is_hand = BlockBuilder(number), True
        elif ("'''" in text or '"""' in text) and (opener := _LONG_STRING.match(text)):
            closer = "" if opener[1] in text[opener.end() :] else opener[1]
        if hand is None and _ANY_FIELD.match(text):
            hand = BlockBuilder(number)
        if hand:
            hand.add(text)
            is_hand = is_hand or is_phh(text)
    if hand and is_hand:
        yield hand.block()


def read_fields(block: Block) -> dict[str, Any]:
    lines = block.lines
    text = "\n".join(["", *lines[1:]] if _HEADER.match(lines[0]) else lines)
    _check_nesting(text)
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        line = int(place[1]) if place and place[1] else len(text.rstrip().split("\n"))
        cause = _PLACE.sub("", str(error))
        raise HistoryError(f"not valid TOML: {cause}", block.line + line - 1) from None
    except (ValueError, InvalidOperation):
        raise HistoryError("not valid TOML: a number is too large") from None
    except RecursionError:
        raise _too_deep() from None
    return fields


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
