"""Puts hands into the store, each once. Another view of a stored hand is merged into it.

`views` has a row for each import that held a hand, and for each different view in it, so that a
hand stays until all of them are undone. While they are all alike, `record` is left empty, as it
is the hand's own.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from sqlite3 import Connection

from game.records.codec import Json, checked, dumps, loads, read_record, write_record
from game.records.identity import hand_id
from game.records.merging import View, heroes, is_start_of, merge, with_cards_of
from game.records.record import HandRecord
from game.records.store import derived
from game.records.store.entries import Entry, entry
from game.records.store.ledger import forget_grades
from game.records.store.owner import ensure_owners
from game.records.store.rakes import refit

_MOST_ALIKE = 20
"""The stored hands that a new one is compared with, so that an import stays linear in time."""
_ADD_VIEW = "INSERT INTO views VALUES (?, ?, ?, ?)"
_CANDIDATES = "SELECT hand, record FROM summaries CROSS JOIN hands USING (hand) WHERE"


def insert(connection: Connection, entries: Sequence[Entry], origin: int | None = None) -> int:
    """How many of the hands were new. `origin` is the import that brings them."""
    added = 0
    for new in entries:
        hand = find_hand(connection, new.summary.id) or find_twin(connection, new)
        if hand is None:
            _add_hand(connection, new, origin)
            added += 1
        elif new.summary.is_real or _was_imported(connection, hand):
            add_view(connection, hand, new, origin)
    ensure_owners(connection, {new.summary.account for new in entries})
    refit(connection)
    return added


def find_hand(connection: Connection, key: int) -> int | None:
    found = connection.execute("SELECT hand FROM hands WHERE id = ?", (key,)).fetchone()
    return found[0] if found else None


def add_exposure(connection: Connection, record: HandRecord) -> None:
    """A winner shows their cards after the hand was stored. Nothing derived depends on that."""
    key = hand_id(record)
    (text,) = connection.execute("SELECT record FROM hands WHERE id = ?", (key,)).fetchone()
    shown = dumps(write_record(replace(_read(text), terms=record.terms)))
    connection.execute("UPDATE hands SET record = ? WHERE id = ?", (shown, key))


def find_twin(connection: Connection, new: Entry) -> int | None:
    """The stored hand of which this is another view."""
    if new.summary.number_key is not None:
        query = f"{_CANDIDATES} number_key = ? ORDER BY hand DESC LIMIT {_MOST_ALIKE}"
        for hand, text in connection.execute(query, (new.summary.number_key,)).fetchall():
            if with_cards_of(_read(text), _read(new.record)):
                return int(hand)
    for hand, text in _played_alike(connection, new):
        stored, record = _read(text), _read(new.record)
        if is_start_of(stored, record) or is_start_of(record, stored):
            return hand
    return None


def add_view(connection: Connection, hand: int, new: Entry, origin: int | None) -> None:
    (text,) = connection.execute("SELECT record FROM hands WHERE hand = ?", (hand,)).fetchone()
    query = "SELECT origin, record FROM views WHERE hand = ?"
    rows = connection.execute(query, (hand,)).fetchall()
    # A hand that came with no import, or before format 2, has no view yet.
    views = {(its_origin, record or text) for its_origin, record in rows} or {(None, text)}
    if (origin, new.record) in views:
        connection.execute(
            "UPDATE views SET size = ?1 WHERE hand = ?2 AND size < ?1 AND ifnull(record, ?3) = ?4",
            (new.size, hand, text, new.record),
        )
        return
    if not rows:
        connection.execute(_ADD_VIEW, (hand, None, 0, None))
    if text == new.record and not any(record for _, record in rows):
        connection.execute(_ADD_VIEW, (hand, origin, new.size, None))
        return
    _spell_out_views(connection, hand)
    connection.execute(_ADD_VIEW, (hand, origin, new.size, new.record))
    merge_again(connection, hand)


def change_views(
    connection: Connection, hand: int, origin: int, change: Callable[[HandRecord], HandRecord]
) -> None:
    """Changes what one import told of a hand."""
    _spell_out_views(connection, hand)
    query = "SELECT rowid, record FROM views WHERE hand = ? AND +origin = ?"
    for row, text in connection.execute(query, (hand, origin)).fetchall():
        changed = dumps(write_record(change(_read(text))))
        connection.execute("UPDATE views SET record = ? WHERE rowid = ?", (changed, row))
    merge_again(connection, hand)


def merge_again(connection: Connection, hand: int) -> None:
    """Makes the hand what its views now say. With none left, it goes."""
    query = "SELECT record, max(size) FROM views WHERE hand = ? GROUP BY 1 ORDER BY min(rowid)"
    sizes = dict(connection.execute(query, (hand,)))
    if None in sizes:
        return
    views = [View(_read(text), size) for text, size in sizes.items()]
    old_id, at = connection.execute(
        "SELECT id, at FROM summaries WHERE hand = ?", (hand,)
    ).fetchone()
    derived.erase(connection, hand)
    if not views:
        connection.execute("DELETE FROM hands WHERE hand = ?", (hand,))
        forget_grades(connection, hand)
        return
    new = _merged_entry((views, at))
    connection.execute("UPDATE hands SET record = ? WHERE hand = ?", (new.record, hand))
    renamed = connection.execute(
        "UPDATE OR IGNORE hands SET id = ?1 WHERE hand = ?2 AND id != ?1", (new.summary.id, hand)
    )
    if renamed.rowcount:
        forget_grades(connection, hand)
        connection.execute(
            "UPDATE OR IGNORE annotations SET subject = ? WHERE subject = ?",
            (new.summary.id, old_id),
        )
    else:
        new = new._replace(summary=new.summary._replace(id=old_id))
    derived.write(connection, hand, new)


def _was_imported(connection: Connection, hand: int) -> bool:
    """If not, a hand against bots was played here, and no file can change it."""
    return bool(connection.execute("SELECT 1 FROM views WHERE hand = ?", (hand,)).fetchone())


def _spell_out_views(connection: Connection, hand: int) -> None:
    connection.execute(
        "UPDATE views SET record = (SELECT record FROM hands WHERE hand = ?1)"
        " WHERE hand = ?1 AND record ISNULL",
        (hand,),
    )


def _add_hand(connection: Connection, new: Entry, origin: int | None) -> None:
    query = "INSERT INTO hands (id, record) VALUES (?, ?)"
    hand = connection.execute(query, (new.summary.id, new.record)).lastrowid or 0
    derived.write(connection, hand, new)
    if origin is not None:
        connection.execute(_ADD_VIEW, (hand, origin, new.size, None))


def _played_alike(connection: Connection, new: Entry) -> Iterator[tuple[int, str]]:
    """Hands with the same play, whose number is the start of this one's, or starts with it."""
    key, number = new.summary.play_key, new.summary.number[:_MOST_ALIKE]
    if key is None:
        return
    starts = [number[:length] for length in range(len(number))]
    shorter = f"number IN ({', '.join('?' * len(starts))})"
    for test, values in (
        (shorter, starts),
        ("number BETWEEN ? AND ?", [number, f"{number}\uffff"]),
    ):
        query = f"{_CANDIDATES} play_key = ? AND {test} LIMIT {_MOST_ALIKE}"
        yield from connection.execute(query, (key, *values)).fetchall()


@checked
def _merged_entry(stored: Json) -> Entry:
    views, at = stored
    record = merge(views)
    return entry(record, record.final(), at, heroes=heroes(record, views))


def _read(text: str) -> HandRecord:
    return read_record(loads(text))
