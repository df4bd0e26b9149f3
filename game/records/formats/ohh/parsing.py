"""Finds the hands in Open Hand History, one after another or in an array, and checks each."""

import json
import re
from decimal import Decimal, InvalidOperation

import msgspec

from game.language import tr
from game.records.formats.blocks import Block, Parse, Parts, sections
from game.records.formats.decode import Lines
from game.records.formats.errors import CutShortError, HistoryError, printable
from game.records.formats.moves import Script
from game.records.formats.nesting import check_nesting
from game.records.formats.ohh.schema import OpenHand
from game.records.formats.strays import SUMMARY, stray_after

_SECTION = re.compile(r'"(?:ohh|ots)"\s*+:')
_JSON = json.JSONDecoder(
    parse_float=lambda text: int(text[:-2]) if text.endswith(".0") else Decimal(text),
    parse_constant=Decimal,
)


def split_hands(lines: Lines, parse: Parse) -> Parts:
    for block in sections(lines, _SECTION):
        text = "\n".join(block.lines)
        if text.startswith('"ots"'):
            yield block, _refuse_summary
        elif text.startswith('"ohh"') or block.too_long:
            yield block, parse
            yield from stray_after(block, _end_of_hand(text))
        else:
            yield from stray_after(block, 0)


def _refuse_summary(block: Block) -> Script:
    raise HistoryError(tr(SUMMARY))


def _end_of_hand(text: str) -> int:
    try:
        return _decode(text, 1)[1]
    except HistoryError:
        return -1


def _decode(text: str, line: int) -> tuple[object, int]:
    check_nesting(text)
    value = text.partition(":")[2].lstrip()
    skipped = len(text) - len(value)
    try:
        data, end = _JSON.raw_decode(value)
    except json.JSONDecodeError as error:
        if "}" not in value[error.pos :]:
            raise CutShortError(tr("its JSON is not closed")) from None
        raise HistoryError(
            tr("not valid JSON: {cause}", cause=error.msg), line + error.lineno - 1
        ) from None
    except (ValueError, InvalidOperation):
        raise HistoryError(tr("not valid JSON: a number is too large")) from None
    return data, skipped + end


def read_json(block: Block) -> OpenHand:
    data, _ = _decode("\n".join(block.lines), block.line)
    try:
        hand = msgspec.convert(data, OpenHand, strict=False)
        msgspec.json.encode(hand)  # Half a surrogate pair cannot be stored.
    except (msgspec.MsgspecError, ValueError) as error:
        raise HistoryError(
            tr("not Open Hand History: {cause}", cause=printable(str(error)))
        ) from None
    return hand
