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

    def put(self, subject: Subject, note: Note, was: Note | None = None) -> None:
        """Given what it `was` before an edit, it keeps what another window has changed since."""

        def job(connection: Connection) -> Note:
            new = note if was is None else _edited(read_note(connection, subject), was, note)
            row = (_key(subject), dumps(list(map(storable, new.tags))), storable(new.text))
            connection.execute("DELETE FROM annotations WHERE subject = ?", row[:1])
            if any(new):
                connection.execute("INSERT INTO annotations VALUES (?, ?, ?)", row)
            return new

        self.written[subject] = self._database.write(object(), job)

    def all(self) -> dict[Subject, Note]:
        rows = self._database.rows("SELECT subject, tags, note FROM annotations")
        return {subject: note_from(row) for subject, *row in rows}

    def add(self, subject: Subject, note: Note) -> None:
        """Joins a note from a file to the one that is here, unless that has it already."""
        here = self.get(subject)
        self.put(subject, note._replace(text="") if note.text in here.text else note, was=Note())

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


def _edited(stored: Note, was: Note, now: Note) -> Note:
    kept = [tag for tag in stored.tags if tag in now.tags or tag not in was.tags]
    added = [tag for tag in now.tags if tag not in was.tags and tag not in kept]
    texts = [text for text in dict.fromkeys([stored.text, now.text]) if text != was.text]
    return Note((*kept, *added), " ".join(texts).strip() if texts else was.text)


def _key(subject: Subject) -> Subject:
    return storable(subject) if isinstance(subject, str) else subject
