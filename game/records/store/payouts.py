"""The prizes that the player has given for tournaments from elsewhere."""

from contextlib import suppress
from sqlite3 import Connection

import msgspec

from game.records.payouts import Payouts
from game.records.store.ledger import outdate_grades

_KEY = "payouts of "  # Not translated
_TOURNAMENT = "is_real AND tournament"
IN_CHIPS = f"""
{_TOURNAMENT} AND NOT EXISTS (SELECT 1 FROM kept WHERE key = '{_KEY}' || s.game_key)
AND (SELECT json_type(record, '$.prizes') FROM hands WHERE hand = s.hand) ISNULL
"""
"""`HandRecord.graded_in_chips`, of the summary `s`."""


def read_payouts(connection: Connection, game_key: str) -> Payouts | None:
    for (text,) in connection.execute("SELECT value FROM kept WHERE key = ?", (_KEY + game_key,)):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text, type=Payouts)
    return None


def stored_payouts(connection: Connection, identity: int) -> Payouts | None:
    query = (
        f"SELECT game_key FROM hands h JOIN summaries USING (hand) WHERE h.id = ? AND {_TOURNAMENT}"
    )
    found = connection.execute(query, (identity,)).fetchone()
    return read_payouts(connection, found[0]) if found else None


def put_payouts(connection: Connection, game_key: str, payouts: Payouts | None) -> None:
    """The tournament's grades then count as an earlier coach's, until they are redone."""
    if payouts == read_payouts(connection, game_key):
        return
    connection.execute("DELETE FROM kept WHERE key = ?", (_KEY + game_key,))
    if payouts:
        text = msgspec.json.encode(payouts).decode()
        connection.execute("INSERT INTO kept VALUES (?, ?)", (_KEY + game_key, text))
    outdate_grades(connection, f"game_key = ? AND {_TOURNAMENT}", game_key)
