"""The tables that are worked out from the hands, so that lists and statistics need no replay."""

from sqlite3 import Connection

from game.records.store import rakes
from game.records.store.entries import OWN_GAMES, Entry, Part, Summary

# As REAL, the whole numbers that most results are take a byte or none, where they would take eight.
_FIGURES = [f"{field} REAL" if field.endswith("_bb") else field for field in Part._fields]
TABLES = ("summaries", "figures", "people", "owners", *rakes.TABLES)
# `summaries.seat` is the player's own, which follows `owners`.
LAYOUT = f"""
CREATE TABLE summaries (hand INTEGER PRIMARY KEY, seat INTEGER, {", ".join(Summary._fields)});
CREATE INDEX summaries_by_time ON summaries (is_real, at, hand, seat);
CREATE INDEX summaries_by_game ON summaries (game_key, is_real, at, hand);
CREATE INDEX summaries_by_number ON summaries (number_key) WHERE number_key NOTNULL;
CREATE INDEX summaries_by_play ON summaries (play_key, number) WHERE play_key NOTNULL;
CREATE TABLE figures (
    hand INTEGER, seat INTEGER, {", ".join(_FIGURES[1:])}, PRIMARY KEY (hand, seat)
) WITHOUT ROWID;
CREATE TABLE people (
    account, player, is_real, hands, heroes, PRIMARY KEY (account, player, is_real)
) WITHOUT ROWID;
CREATE TABLE owners (account PRIMARY KEY, player);
{rakes.LAYOUT}
"""
_ADD_SUMMARY = f"INSERT INTO summaries VALUES (?, ?{', ?' * len(Summary._fields)})"
_ADD_FIGURES = f"INSERT INTO figures VALUES (?{', ?' * len(_FIGURES)})"
_COUNT_PEOPLE = """
INSERT INTO people SELECT account, player, is_real, :step, :step * is_hero
FROM summaries CROSS JOIN figures USING (hand) WHERE hand = :hand AND player NOTNULL
ON CONFLICT (account, player, is_real)
DO UPDATE SET hands = hands + excluded.hands, heroes = heroes + excluded.heroes
"""


def write(connection: Connection, hand: int, new: Entry) -> None:
    connection.execute(_ADD_SUMMARY, (hand, _own_seat(connection, new), *new.summary))
    connection.executemany(_ADD_FIGURES, [(hand, *part) for part in new.figures])
    connection.execute(_COUNT_PEOPLE, {"hand": hand, "step": 1})
    if new.summary.rake is not None:
        rakes.count_drop(connection, hand, 1)


def erase(connection: Connection, hand: int) -> None:
    connection.execute(_COUNT_PEOPLE, {"hand": hand, "step": -1})
    rakes.count_drop(connection, hand, -1)
    for table in ("summaries", "figures"):
        connection.execute(f"DELETE FROM {table} WHERE hand = ?", (hand,))


def _own_seat(connection: Connection, new: Entry) -> int | None:
    parts = sorted(new.figures, key=lambda part: (-part.is_hero, part.seat))
    if new.summary.account == OWN_GAMES:
        return parts[0].seat if parts[0].is_hero else None
    query = "SELECT player FROM owners WHERE account = ?"
    owner = connection.execute(query, (new.summary.account,)).fetchone()
    return next((part.seat for part in parts if (part.player,) == owner), None)
