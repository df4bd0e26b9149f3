"""The rake that grades assume for each room and stake, kept in step with the imported hands."""

from sqlite3 import Connection

from game.records.room_rake import Drop, differ, fit
from game.records.store.ledger import outdate_grades
from game.rules.rake import Rake, RakeTerms

TABLES = ("drops", "rakes")
LAYOUT = """
CREATE TABLE drops (
    lobby, pot, rake, big_blind, hands, PRIMARY KEY (lobby, pot, rake, big_blind)
) WITHOUT ROWID;
CREATE TABLE rakes (lobby PRIMARY KEY, rate, cap_bb, fitted_to, changes)
"""
_OF_HAND = "FROM summaries WHERE hand = :hand AND lobby NOTNULL AND rake NOTNULL"
_COUNT = f"""
INSERT INTO drops SELECT lobby, pot, rake, big_blind, :step {_OF_HAND}
ON CONFLICT DO UPDATE SET hands = hands + excluded.hands
"""
_NOTE_CHANGE = f"""
INSERT INTO rakes SELECT lobby, 0, 0, 0, 1 {_OF_HAND}
ON CONFLICT DO UPDATE SET changes = changes + 1
"""
# A twentieth more hands cannot outvote the rest, and a long import is fitted only a few times.
_OUTDATED = "SELECT lobby, rate, cap_bb FROM rakes WHERE 20 * changes > fitted_to"


def count_drop(connection: Connection, hand: int, step: int) -> None:
    """`step` is 1 for a hand that has come, and -1 for one that is about to go."""
    if connection.execute(_COUNT, {"hand": hand, "step": step}).rowcount:
        connection.execute(_NOTE_CHANGE, {"hand": hand})


def refit(connection: Connection) -> None:
    """A rake stays as it is until the hands tell of a clearly different one.

    Its grades then count as an earlier coach's, which are listed until they are redone.
    """
    for lobby, *assumed in connection.execute(_OUTDATED).fetchall():
        query = "SELECT hands, pot, rake, big_blind FROM drops WHERE lobby = ? AND hands"
        drops = {Drop(*drop): hands for hands, *drop in connection.execute(query, (lobby,))}
        found = fit(drops)
        if differ(found, RakeTerms(*assumed)):
            assumed = list(found)
            outdate_grades(connection, "lobby = ?", lobby)
        row = (lobby, *assumed, sum(drops.values()))
        connection.execute("REPLACE INTO rakes VALUES (?, ?, ?, ?, 0)", row)


def stored_rake(connection: Connection, identity: int) -> Rake | None:
    found = connection.execute(
        "SELECT big_blind, rate, cap_bb FROM hands h JOIN summaries USING (hand)"
        " JOIN rakes USING (lobby) WHERE h.id = ?",
        (identity,),
    ).fetchone()
    return RakeTerms(*found[1:]).at(found[0]) if found else None
