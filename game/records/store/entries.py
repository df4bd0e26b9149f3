"""A finished hand as rows: its record, and what is derived from it for searching."""

from collections.abc import Sequence
from datetime import UTC
from functools import cache
from sqlite3 import Connection
from typing import NamedTuple

from game.play.tracker import Tally, tally
from game.records.codec import dumps, write_cards, write_record
from game.records.identity import hand_id
from game.records.record import HandRecord
from game.rules.cards import RANKS, UNKNOWN, Cards
from game.rules.hand import Hand
from game.rules.setup import Setup

BATCH = 200
"""Hands to a transaction: few enough that a save never waits long behind an import."""
_SEAT_COLUMNS = ("hand", "seat", "player", "position", "hole", "cards", "net", *Tally._fields)
_ADD_HAND = "INSERT OR IGNORE INTO hands (id, record) VALUES (?, ?)"
_ADD_FIGURES = (
    f"INSERT INTO figures ({', '.join(_SEAT_COLUMNS)})"
    f" VALUES ({', '.join('?' * len(_SEAT_COLUMNS))})"
)
_ADD_SUMMARY = f"INSERT INTO summaries VALUES ({', '.join('?' * 17)})"
_POSITION_NAMES: dict[object, dict[int, str]] = {}


class Entry(NamedTuple):
    """Plain values, so that another process can make them."""

    id: int
    record: str
    summary: tuple[object, ...]
    figures: list[tuple[object, ...]]


def entry(record: HandRecord, hand: Hand, now: float) -> Entry:
    """The slow half of storing a hand, which needs no lock. An undated hand sorts at `now`."""
    setup, played, identity = record.setup, record.played_at, hand_id(record)
    # SQLite takes an int several times faster than a bool.
    summary = (
        record.hero,
        int(record.hero is not None),
        identity,
        int(record.real),
        played.replace(tzinfo=played.tzinfo or UTC).timestamp() if played else now,
        played and played.isoformat(),
        storable(record.game_key),
        storable(record.number),
        str(setup.stakes.limit),
        int(record.tournament),
        len(setup.order),
        setup.stakes.unit,
        record.scale,
        record.currency,
        write_cards(hand.board),
        sum([chips for award in hand.awards for _, chips in award.shares]),
    )
    names, before, after, holes = setup.names, setup.stacks, hand.stacks, hand.holes
    positions = _position_names(setup)
    figures: list[tuple[object, ...]] = [
        (
            seat,
            storable(names[seat]),
            positions[seat],
            *_describe(holes[seat]),
            after[seat] - before[seat] - record.fee(seat),
            *counts,
        )
        for seat, counts in tally(hand, record.fees).items()
    ]
    return Entry(identity, dumps(write_record(record)), summary, figures)


def insert(connection: Connection, entries: Sequence[Entry]) -> int:
    """How many of the hands were new."""
    summaries, figures = [], []
    cursor = connection.cursor()
    for new in entries:
        if cursor.execute(_ADD_HAND, (new.id, new.record)).rowcount:
            key = (cursor.lastrowid,)
            summaries.append(key + new.summary)
            figures += [key + row for row in new.figures]
    cursor.executemany(_ADD_SUMMARY, summaries)
    cursor.executemany(_ADD_FIGURES, figures)
    return len(summaries)


def storable(text: str) -> str:
    """SQLite refuses half a surrogate pair, which an odd file name or argument can hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _position_names(setup: Setup) -> dict[int, str]:
    table = (setup.positions, setup.order, bool(setup.stakes.big_blind))
    if table not in _POSITION_NAMES:
        _POSITION_NAMES[table] = {seat: setup.position_name(seat) for seat in setup.order}
    return _POSITION_NAMES[table]


@cache
def _describe(hole: Cards) -> tuple[str, str]:
    """The cards, and their starting hand, such as "AKs" or "QQ", which is empty if unknown."""
    if UNKNOWN in hole:
        return write_cards(hole), ""
    low, high = sorted(hole)
    suits = "" if high.rank == low.rank else "s" if high.suit == low.suit else "o"
    return write_cards(hole), RANKS[high.rank - 2] + RANKS[low.rank - 2] + suits
