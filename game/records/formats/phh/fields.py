"""Reads one PHH hand as TOML, within limits."""

from decimal import Decimal, InvalidOperation
from typing import Any

import toml_rs

from game.language import tr
from game.records.formats.blocks import Block
from game.records.formats.errors import HistoryError, printable
from game.records.formats.nesting import check_nesting

Fields = dict[str, Any]


def read_fields(block: Block) -> Fields:
    text = "\n".join(block.lines).rstrip()
    check_nesting(text)
    try:
        return toml_rs.loads(text, parse_float=Decimal)
    except toml_rs.TOMLDecodeError as error:
        cause = printable(error.msg.rstrip().rpartition("\n")[2])
        raise HistoryError(
            tr("not valid TOML: {cause}", cause=cause), block.line + error.lineno - 1
        ) from None
    except (ValueError, InvalidOperation):
        raise HistoryError(tr("not valid TOML: a number or a date is out of range")) from None
