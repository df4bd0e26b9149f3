"""Studies that the player keeps. The fields of `_Stored` are part of the stored format."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from game.coach.exploring.locks import Locked
from game.coach.exploring.study import Study
from game.coach.exploring.table import Table
from game.odds.combos import HANDS
from game.records.codec import (
    checked,
    read_cards,
    read_character,
    read_record,
    write_cards,
    write_character,
    write_record,
)
from game.records.record import HandRecord
from game.records.store import Shelf, Store, unused_name
from game.rules.actions import Action, Kind, Street
from game.strategy.postflop.sizes import Sizes

_WEIGHT = "<f4"


class Bookmark(NamedTuple):
    study: Study
    at: int
    held: Mapping[int, int]
    """The hands that are known, by seat."""


@dataclass(frozen=True, slots=True)
class _StoredLock:
    board: str
    before: list[tuple[Kind, int]]
    actions: list[tuple[Kind, int]]
    chances: bytes


@dataclass(frozen=True, slots=True)
class _Stored:
    about: str
    hand: dict[str, Any]
    board: str
    first: int
    at: int
    ranges: dict[Street, list[tuple[int, bytes]]]
    """Seats and their weights, unrounded, so that the solve comes out the same."""
    sizes: dict[Street, Sizes]
    table: Table | None
    held: list[tuple[int, int]]
    locks: tuple[_StoredLock, ...] = ()
    seated: tuple[tuple[int, dict[str, Any]], ...] = ()


_STUDIES = Shelf("saved studies", _Stored)


def saved_studies(store: Store) -> dict[str, str]:
    """By title, a line about each. The latest comes first."""
    return {title: each.about for title, each in _STUDIES.read(store).items()}


def save_study(
    store: Store, title: str, about: str, bookmark: Bookmark, *, replace: bool = False
) -> str:
    """Returns its title, which gets a number if it is taken. Deeper solutions are left out."""
    study = bookmark.study
    ranges = {
        street: [(seat, weights.astype(_WEIGHT).tobytes()) for seat, weights in own.items()]
        for street, own in study.ranges.items()
    }
    stored = _Stored(
        about,
        write_record(HandRecord(study.setup, (), study.actions)),
        write_cards(study.board),
        study.first,
        bookmark.at,
        ranges,
        dict(study.sizes),
        study.table,
        list(bookmark.held.items()),
        tuple(map(_stored_lock, study.locks)),
        tuple((seat, write_character(who)) for seat, who in study.seated.items()),
    )

    def as_latest(old: dict[str, _Stored]) -> dict[str, _Stored]:
        name = title if replace else unused_name(title, old)
        return {name: stored} | {other: each for other, each in old.items() if other != name}

    return next(iter(_STUDIES.change(store, as_latest)))


def open_study(store: Store, title: str) -> Bookmark:
    """Raises `CodecError` if what is stored is no study."""
    return _restored(_STUDIES.read(store).get(title))


def delete_study(store: Store, title: str) -> None:
    _STUDIES.remove(store, title)


def _stored_lock(lock: Locked) -> _StoredLock:
    before, actions = ([(a.kind, a.amount) for a in each] for each in (lock.before, lock.actions))
    chances = lock.chances.astype(_WEIGHT).tobytes()
    return _StoredLock(write_cards(lock.board), before, actions, chances)


def _restored_lock(lock: _StoredLock) -> Locked:
    before, actions = (tuple(Action(*a) for a in each) for each in (lock.before, lock.actions))
    chances = np.frombuffer(lock.chances, _WEIGHT).reshape(HANDS, len(actions))
    return Locked(read_cards(lock.board), before, actions, chances)


@checked
def _restored(stored: _Stored) -> Bookmark:
    hand, board = read_record(stored.hand), read_cards(stored.board)
    ranges = {
        street: {seat: np.frombuffer(data, _WEIGHT).reshape(HANDS).copy() for seat, data in own}
        for street, own in stored.ranges.items()
    }
    study = Study(
        hand.setup,
        hand.actions,
        board,
        stored.first,
        ranges,
        stored.sizes,
        table=stored.table,
        locks=tuple(map(_restored_lock, stored.locks)),
        seated={seat: read_character(who) for seat, who in stored.seated},
    )
    # Counting the turns plays the line through, which shows whether the rules allow it.
    if not 0 <= study.first <= stored.at <= study.last:
        raise ValueError("its place is not on its line")
    return Bookmark(study, stored.at, {seat: row for seat, row in stored.held if 0 <= row < HANDS})
