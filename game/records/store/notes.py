"""The player's tags and notes, on hands and on opponents."""

from functools import partial
from sqlite3 import Connection

from game.records.codec import dumps
from game.records.note import Note, Subject, note_from
from game.records.store.database import Database
from game.records.store.entries import storable


class Notes:
    """A note outlasts the undoing of its hand's import, and is there again with the hand."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.written: dict[Subject, Note] = {}
        """Since the store was opened, for lists that were read before."""

    def get(self, subject: Subject) -> Note:
        return self._database.read(partial(read_note, subject=subject))

    def put(self, subject: Subject, note: Note) -> None:
        row = (_key(subject), dumps(list(map(storable, note.tags))), storable(note.text))

        def job(connection: Connection) -> None:
            connection.execute("DELETE FROM annotations WHERE subject = ?", row[:1])
            if any(note):
                connection.execute("INSERT INTO annotations VALUES (?, ?, ?)", row)

        self._database.write(("note", subject), job)
        self.written[subject] = note

    def tags(self) -> list[str]:
        """All that are in use, the commonest first."""
        query = (
            "SELECT value FROM annotations, json_each(tags) WHERE json_valid(tags)"
            " GROUP BY 1 ORDER BY count(*) DESC, 1"
        )
        return [str(tag) for (tag,) in self._database.rows(query)]


def read_note(connection: Connection, subject: Subject) -> Note:
    query = "SELECT tags, note FROM annotations WHERE subject = ?"
    row = connection.execute(query, (_key(subject),)).fetchone()
    return note_from(row) if row else Note()


def _key(subject: Subject) -> Subject:
    return storable(subject) if isinstance(subject, str) else subject
