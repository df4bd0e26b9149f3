"""The store's format, and the steps that bring an older file up to it."""

from collections.abc import Callable
from sqlite3 import SQLITE_ERROR, Connection, OperationalError

from game.records.store.rebuilding import Follower, rebuild

APPLICATION_ID = int.from_bytes(b"5thS")

_FORMAT_1 = """
CREATE TABLE kept (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE games (
    key TEXT PRIMARY KEY, saved_at REAL NOT NULL, closed INTEGER NOT NULL, challenge TEXT NOT NULL,
    number INTEGER NOT NULL, actions INTEGER NOT NULL,
    cost INTEGER NOT NULL, advance INTEGER NOT NULL, game TEXT NOT NULL
);
CREATE INDEX games_by_time ON games (closed, saved_at);
CREATE TABLE bankroll (chips INTEGER NOT NULL, gifts INTEGER NOT NULL);
INSERT INTO bankroll VALUES (10000, 0);
CREATE TABLE hands (hand INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, record TEXT NOT NULL);
CREATE TABLE summaries (
    hand INTEGER PRIMARY KEY, seat INTEGER, has_hero INTEGER NOT NULL, id INTEGER NOT NULL,
    is_real INTEGER NOT NULL, at REAL NOT NULL, played_at TEXT, game_key TEXT NOT NULL,
    number TEXT NOT NULL, structure TEXT NOT NULL, tournament INTEGER NOT NULL,
    players INTEGER NOT NULL, big_blind INTEGER NOT NULL, scale INTEGER NOT NULL,
    currency TEXT NOT NULL, board TEXT NOT NULL, pot INTEGER NOT NULL
);
CREATE INDEX summaries_by_time ON summaries (is_real, at, hand, seat);
CREATE INDEX summaries_by_game ON summaries (game_key, is_real, at, hand);
CREATE TABLE figures (
    hand INTEGER, seat INTEGER, player TEXT, position TEXT, hole TEXT, cards TEXT, net INTEGER,
    hands INTEGER, preflop_chances INTEGER, entered INTEGER, raised INTEGER,
    three_bet_chances INTEGER, three_bets INTEGER, three_bets_faced INTEGER,
    three_bets_folded INTEGER, cbet_chances INTEGER, cbets INTEGER, cbets_faced INTEGER,
    cbets_folded INTEGER, postflop_moves INTEGER, postflop_bets INTEGER, flops INTEGER,
    showdowns INTEGER, showdowns_won INTEGER,
    net_bb REAL, net_squares REAL, adjusted_bb REAL, adjusted_squares REAL,
    PRIMARY KEY (hand, seat)
) WITHOUT ROWID;
CREATE TABLE grades (
    hand INTEGER, seat INTEGER, version INTEGER NOT NULL, grade INTEGER, loss_bb REAL,
    detail TEXT NOT NULL, PRIMARY KEY (hand, seat)
)
"""
_FORMAT_2 = """
CREATE TABLE imports (key INTEGER PRIMARY KEY, source TEXT NOT NULL);
CREATE TABLE views (hand INTEGER NOT NULL, origin INTEGER, size INTEGER NOT NULL, record TEXT);
CREATE INDEX views_by_hand ON views (hand);
CREATE INDEX views_by_origin ON views (origin, hand);
CREATE TABLE annotations (subject PRIMARY KEY, tags TEXT NOT NULL, note TEXT NOT NULL);
CREATE TABLE ledger (
    hand INTEGER, seat INTEGER, version INTEGER NOT NULL, decisions BLOB NOT NULL,
    PRIMARY KEY (hand, seat)
) WITHOUT ROWID;
CREATE INDEX grades_in_brief ON grades (hand, seat, grade, loss_bb);
CREATE TABLE watched (path BLOB PRIMARY KEY, size INTEGER NOT NULL, changed INTEGER NOT NULL)
"""


class NewerFormatError(Exception):
    """The file was written by a later release."""


class ForeignFileError(Exception):
    """An SQLite file, but not a whole store."""


def _create(connection: Connection) -> None:
    _run(connection, _FORMAT_1)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _add_imports_and_notes(connection: Connection) -> None:
    _run(connection, _FORMAT_2)


def _make_format_3(connection: Connection) -> None:
    """No table changes, but its games and hands have keys that an earlier release would drop."""


def _run(connection: Connection, script: str) -> None:
    # Not `executescript`, which would commit the transaction that this is part of.
    for statement in script.split(";"):
        connection.execute(statement)


STEPS: list[Callable[[Connection], None]] = [_create, _add_imports_and_notes, _make_format_3]
"""Step n turns format n into format n + 1. A new format adds a step and changes no earlier one.

A step deals with facts alone: the derived tables are made afresh after the last.
"""


def stored_format(connection: Connection) -> int:
    """0 for an empty file. Raises if this release must not write to the file."""
    version, application, tables = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if (version or tables) and (application != APPLICATION_ID or version < 1):
        raise ForeignFileError
    if version > len(STEPS):
        raise NewerFormatError
    return int(version)


def upgrade(connection: Connection, follower: Follower | None = None) -> None:
    """Run inside a transaction, so that an upgrade that is cut short changes nothing."""
    steps = STEPS[stored_format(connection) :]
    if not steps:
        return
    try:
        for step in steps:
            step(connection)
        rebuild(connection, follower)
    except OperationalError as error:
        # A table is missing, or there already: the file is not of the format that it claims.
        if getattr(error, "sqlite_errorcode", None) == SQLITE_ERROR:
            raise ForeignFileError from error
        raise
    connection.execute(f"PRAGMA user_version = {len(STEPS)}")


def layout(connection: Connection) -> set[tuple[str, str]]:
    """Every table's columns."""
    return set(
        connection.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table'"
        )
    )
