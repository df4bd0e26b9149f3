"""Each graded hand in a few bytes, so that a whole history is summed without reading verdicts."""

from sqlite3 import Connection
from typing import NamedTuple

from game.records.filters import POTS, Filter
from game.records.store.columns import read_columns
from game.records.store.selection import Selection, select

NOT_GRADED = -1
_COLUMNS = {
    "s.id": int,
    "ifnull(substr(s.played_at, 1, 10), '')": str,
    "f.position": str,
    f"ifnull(min(s.raises, {len(POTS) - 1}), -1)": int,
    f"ifnull(length(l.decisions), {NOT_GRADED})": int,
    "l.decisions": bytes,
}


class LedgerColumns(NamedTuple):
    """Each list has a value for each hand, oldest first."""

    ids: list[int]
    days: list[str]
    """Such as "2026-03-14"; empty for a hand with no date."""
    positions: list[str]
    pots: list[int]
    """Places in `POTS`; -1 for a walk or a bomb pot."""
    sizes: list[int]
    """How many of the bytes below are the hand's, or `NOT_GRADED`."""
    decisions: bytes
    """As the coach packed them."""


def read_ledger(
    connection: Connection, chosen: Filter, version: int, most: int | None
) -> LedgerColumns:
    """The latest `most` hands in which the player's cards are known, or all of them."""
    sql, values = select(chosen, seated=True, version=version)
    sql += " AND f.cards != ''"
    query = f"SELECT s.at, s.hand {sql} ORDER BY s.at DESC, s.hand DESC LIMIT 1 OFFSET ?"
    if most and (first := connection.execute(query, (*values, most - 1)).fetchone()):
        sql, values = f"{sql} AND (s.at, s.hand) >= (?, ?)", [*values, *first]
    columns = read_columns(connection, _COLUMNS, Selection(sql, values), "s.at, s.hand")
    return LedgerColumns(*columns)


def outdate_grades(connection: Connection, summaries: str, *values: object) -> None:
    """Where a summary (s) meets the condition. They are listed as they were until redone."""
    hands = f"SELECT hand FROM summaries s WHERE {summaries}"
    for table in ("grades", "ledger"):
        connection.execute(f"UPDATE {table} SET version = 0 WHERE hand IN ({hands})", values)


def forget_grades(connection: Connection, hand: int) -> None:
    for table in ("grades", "ledger"):
        connection.execute(f"DELETE FROM {table} WHERE hand = ?", (hand,))
