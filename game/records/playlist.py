"""The hands that the replayer can turn through: from the history, or straight from a file."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import asdict

from game.errors import FifthStreetError
from game.language import tr
from game.play.background import Background
from game.play.job import Job, Report
from game.play.moves import count_moves
from game.play.tracker import Tally
from game.records.filters import Picked
from game.records.formats.reading import Loaded, Refused, read_hands
from game.records.hand_list import HandList
from game.records.record import HandRecord
from game.records.room_rake import RakeSurvey, with_rake
from game.records.store import Statistics

_READ_AT_ONCE = 100
"""Enough hands to tell whose file it is, and few enough to open it without a wait."""


class Entry(NamedTuple):
    record: HandRecord
    identity: int | None = None
    """The hand's id in the history, if it is from there."""
    position: int = 0
    """Where the replayer opens it."""
    error: Literal["costliest", "gravest"] | None = None
    """The replayer goes on to this one of the player's errors, if there is any."""
    picked: Picked | None = None
    """The figure that it was listed for, whose decisions come before any error."""


class Playlist:
    """As it stands, a few hands that are already in memory."""

    def __init__(self, entries: Sequence[Entry] = (), player: str | None = None) -> None:
        self.entries = list(entries)
        self.player = player
        """Whose seat to look from, in place of each hand's own hero."""
        self.skipped: list[Refused] = []

    def __len__(self) -> int:
        return len(self.entries)

    def entry(self, index: int) -> Entry:
        return self.entries[index]

    def tallies(self, stored: Statistics, names: Sequence[str], real: bool) -> dict[str, Tally]:
        """These players' figures. It may take a while."""
        return stored.opponents(names, real=real)

    def update(self) -> None:
        """Takes in what has been read in the background."""

    def close(self) -> None:
        """Stops any reading that is still going on."""


class StoredHands(Playlist):
    def __init__(self, hands: HandList) -> None:
        super().__init__(player=hands.chosen.player)
        self._hands = hands

    def __len__(self) -> int:
        return self._hands.count or 1

    def update(self) -> None:
        self._hands.update()

    def entry(self, index: int) -> Entry:
        row = self._hands.row(index)
        if row is None:
            raise FifthStreetError(tr("That hand is no longer in the history."))
        entry = Entry(self._hands.history.record(row.id), row.id, picked=self._hands.chosen.picked)
        if self._hands.order == "costliest":
            return entry._replace(error="costliest")
        return entry._replace(error="gravest") if self._hands.chosen.grade else entry


class FileHands(Playlist):
    """Opens on the first hands, and reads the rest in the background."""

    def __init__(self, path: Path, background: Background) -> None:
        super().__init__()
        self._tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self._unread, self._survey = read_hands(path), RakeSurvey()
        self._read(until=_READ_AT_ONCE)
        if not self.entries:
            cause = self.skipped[0]
            raise FifthStreetError(
                tr("{path}: no hand can be replayed: {cause}", path=path, cause=cause)
            )
        names = Counter(name for entry in self.entries for name in _known_players(entry.record))
        self._regulars = [name for name, _ in names.most_common()]
        self._rest = Job.with_progress(background, self._read)

    def entry(self, index: int) -> Entry:
        record = self.entries[index].record
        if record.hero is None:
            known = _known_players(record)
            seat = next((known[name] for name in self._regulars if name in known), None)
            record = replace(record, hero=seat)
        return Entry(with_rake(record, self._rakes))

    def tallies(self, stored: Statistics, names: Sequence[str], real: bool) -> dict[str, Tally]:
        """Over the file. In the files' lane, that comes after the rest has been read."""
        return {name: self._tallies[name] for name in names}

    def close(self) -> None:
        self._rest.cancel()

    def _read(self, report: Report | None = None, until: int | None = None) -> None:
        for hand in self._unread:
            if isinstance(hand, Loaded):
                self.entries.append(Entry(hand.record))
                self._survey.add(hand.record, hand.hand)
                for seat, moves in count_moves(hand.hand).items():
                    self._tallies[hand.record.setup.names[seat]] += Tally(hands=1, **asdict(moves))
            else:
                self.skipped.append(hand)
            if report:
                report(0)
            if len(self.entries) == until:
                break
        self._rakes = self._survey.rakes()


def _known_players(record: HandRecord) -> dict[str, int]:
    """By name, the seats whose cards the file gives."""
    holes = next(record.steps()).hand.holes
    seats = (seat for seat in record.setup.order if all(card.known for card in holes[seat]))
    return {record.setup.names[seat]: seat for seat in seats}
