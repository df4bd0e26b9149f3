"""A finished hand as rows: its record, and what is derived from it for searching."""

from collections.abc import Sequence
from datetime import UTC
from sqlite3 import Connection
from typing import NamedTuple

from game.play.tracker import Tally, tally
from game.records.codec import dumps, write_cards, write_record
from game.records.identity import hand_id
from game.records.record import HandRecord
from game.rules.cards import RANKS, UNKNOWN, Cards
from game.rules.hand import Hand

_SEAT_COLUMNS = ("hand", "seat", "player", "position", "hole", "cards", "net", *Tally._fields)
_ADD_FIGURES = (
    f"INSERT INTO figures ({', '.join(_SEAT_COLUMNS)})"
    f" VALUES ({', '.join('?' * len(_SEAT_COLUMNS))})"
)
_ADD_SUMMARY = f"INSERT INTO summaries VALUES ({', '.join('?' * 17)})"


class Entry(NamedTuple):
    id: int
    record: str
    summary: tuple[object, ...]
    figures: list[tuple[object, ...]]


def entry(record: HandRecord, hand: Hand, now: float) -> Entry:
    """The slow half of storing a hand, which needs no lock. An undated hand sorts at `now`."""
    setup, played, identity = record.setup, record.played_at, hand_id(record)
    summary = (
        record.hero,
        record.hero is not None,
        identity,
        record.real,
        played.replace(tzinfo=played.tzinfo or UTC).timestamp() if played else now,
        played and played.isoformat(),
        storable(record.game_key),
        storable(record.number),
        setup.stakes.limit.value,
        record.tournament,
        len(setup.order),
        setup.stakes.unit,
        record.scale,
        record.currency,
        write_cards(hand.board),
        sum([chips for award in hand.awards for _, chips in award.shares]),
    )
    figures: list[tuple[object, ...]] = [
        (
            seat,
            storable(setup.names[seat]),
            setup.position_name(seat),
            write_cards(hand.holes[seat]),
            _starting_hand(hand.holes[seat]),
            hand.net(seat) - record.fee(seat),
            *counts,
        )
        for seat, counts in tally(hand, record.fees).items()
    ]
    return Entry(identity, dumps(write_record(record)), summary, figures)


def insert(connection: Connection, entries: Sequence[Entry]) -> int:
    """How many of the hands were new."""
    added = 0
    for new in entries:
        cursor = connection.execute(
            "INSERT OR IGNORE INTO hands (id, record) VALUES (?, ?)", (new.id, new.record)
        )
        if cursor.rowcount:
            added, hand = added + 1, cursor.lastrowid
            connection.execute(_ADD_SUMMARY, (hand, *new.summary))
            connection.executemany(_ADD_FIGURES, [(hand, *row) for row in new.figures])
    return added


def storable(text: str) -> str:
    """SQLite refuses half a surrogate pair, which an odd file name or argument can hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _starting_hand(hole: Cards) -> str:
    """Such as "AKs" or "QQ"; empty when unknown."""
    if UNKNOWN in hole:
        return ""
    low, high = sorted(hole)
    ranks = RANKS[high.rank - 2] + RANKS[low.rank - 2]
    return ranks if high.rank == low.rank else ranks + ("s" if high.suit == low.suit else "o")
