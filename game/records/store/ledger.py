"""Each graded hand in a few bytes, so that a whole history is summed without reading verdicts."""

from operator import itemgetter
from sqlite3 import Connection
from typing import NamedTuple

from game.records.codec import CodecError, Json, checked
from game.records.filters import POTS, Filter
from game.records.store.selection import select

_DECISIONS = "SELECT decisions FROM ledger WHERE hand = f.hand AND seat = f.seat AND version = ?"
_TYPES: tuple[set[type], ...] = ({int}, {str}, {str}, {int}, {bytes, type(None)})


class LedgerColumns(NamedTuple):
    """A value for each hand, oldest first."""

    ids: tuple[int, ...] = ()
    days: tuple[str, ...] = ()
    """Such as "2026-03-14"; empty for a hand with no date."""
    positions: tuple[str, ...] = ()
    pots: tuple[int, ...] = ()
    """Places in `POTS`; -1 for a walk."""
    decisions: tuple[bytes | None, ...] = ()
    """As the coach packed them; None if the hand is not graded."""


def read_ledger(connection: Connection, chosen: Filter, version: int, most: int) -> LedgerColumns:
    """The latest hands in which the player's cards are known."""
    sql, values = select(chosen, seated=True, graded=False)
    query = (
        "SELECT s.id, ifnull(substr(s.played_at, 1, 10), ''), f.position,"
        f" ifnull(min(s.raises, {len(POTS) - 1}), -1), ({_DECISIONS})"
        f" {sql} AND f.cards != '' ORDER BY s.at DESC, s.hand DESC LIMIT ?"
    )
    return _columns(connection.execute(query, (version, *values, most)).fetchall())


def forget_grades(connection: Connection, hand: int) -> None:
    for table in ("grades", "ledger"):
        connection.execute(f"DELETE FROM {table} WHERE hand = ?", (hand,))


@checked
def _columns(rows: Json) -> LedgerColumns:
    columns = LedgerColumns(
        *(tuple(map(itemgetter(n), reversed(rows))) for n in range(len(_TYPES)))
    )
    if any(set(map(type, column)) - types for column, types in zip(columns, _TYPES, strict=True)):
        raise CodecError("a stored row is damaged")
    return columns
