"""Whose seat to look from, in imported hands that name no hero."""

from sqlite3 import Connection

from game.records.codec import dumps, loads
from game.records.store.entries import storable

_CHOSEN = "imported player"


def choose_owner(connection: Connection, name: str | None) -> None:
    """The name last given, if it is in any such hand; else whoever has played the most."""
    if name is not None:
        connection.execute("REPLACE INTO kept VALUES (?, ?)", (_CHOSEN, dumps(name)))
    if not connection.execute("SELECT 1 FROM summaries WHERE NOT has_hero").fetchone():
        return
    kept = connection.execute("SELECT value FROM kept WHERE key = ?", (_CHOSEN,)).fetchone()
    chosen = storable(loads(kept[0])) if kept else ""
    players = connection.execute(
        "SELECT player FROM summaries s CROSS JOIN figures f USING (hand)"
        " WHERE NOT has_hero OR (is_real AND f.seat = s.seat) GROUP BY player"
        " ORDER BY max(has_hero) DESC, count(*) DESC, player"
    )
    # Matched here, because SQLite ignores case in Latin letters only.
    owner = min(
        (player for (player,) in players),
        key=lambda player: (player != chosen, player.casefold() != chosen.casefold()),
    )
    seat = "(SELECT seat FROM figures f WHERE f.hand = summaries.hand AND player = :owner)"
    connection.execute(
        f"UPDATE summaries SET seat = {seat} WHERE NOT has_hero AND seat IS NOT {seat}",
        {"owner": owner},
    )
