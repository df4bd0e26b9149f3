"""Reads very many rows as a list for each column, which SQLite hands over in one step.

Row by row, each would be a tuple to make, and a wait for whichever thread is drawing.
"""

from collections.abc import Mapping
from sqlite3 import Connection
from types import GenericAlias
from typing import Any

import msgspec

from game.records.codec import Json, checked
from game.records.store.selection import Selection


def read_columns(
    connection: Connection, columns: Mapping[str, Any], selection: Selection, order: str
) -> list[Any]:
    """`columns` has the type of each expression. One of `bytes` comes joined into one value."""
    names = ", ".join(f"{expression} AS c{n}" for n, expression in enumerate(columns))
    whole = ", ".join(
        f"ifnull(group_concat(hex(c{n}), ''), '')" if kind is bytes else f"json_group_array(c{n})"
        for n, kind in enumerate(columns.values())
    )
    query = f"SELECT {whole} FROM (SELECT {names} {selection.sql} ORDER BY {order})"
    texts = connection.execute(query, selection.values).fetchone()
    return list(map(_decode, zip(texts, columns.values(), strict=True)))


@checked
def _decode(column: Json) -> Any:
    text, kind = column
    if kind is bytes:
        return bytes.fromhex(text)
    return msgspec.json.decode(text, type=GenericAlias(list, kind))
