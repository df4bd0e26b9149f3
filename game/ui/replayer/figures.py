"""The opponents' figures at the replayer's seats, over all the hands that they are in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.language import tr
from game.play.background import Lane
from game.play.job import Job
from game.play.tracker import Tally
from game.records.playlist import Playlist
from game.records.record import HandRecord
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.shell.services import Services
from game.ui.table.opponent_notes import draw_card, in_brief


class SeatFigures:
    """A name that stands for nobody beyond its hand has none."""

    def __init__(self, services: Services, playlist: Playlist) -> None:
        self._services, self._playlist = services, playlist
        self._tallies: dict[str, Tally] = {}
        self._job: Job[dict[str, Tally]] | None = None
        self._names: dict[int, str] = {}

    def seat(self, record: HandRecord, own: int) -> None:
        self.close()
        setup, self._record = record.setup, record
        seats = (seat for seat in setup.order if seat != own and seat not in record.anonymous)
        self._names = {seat: setup.names[seat] for seat in seats}
        notes = self._services.store.notes
        self._written = {name: str(notes.get(name)) for name in self._names.values()}
        if new := [name for name in self._names.values() if name not in self._tallies]:
            count = partial(
                self._playlist.tallies, self._services.store.statistics, new, record.real
            )
            self._job = Job(self._services.background, Lane.FILES, count)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self) -> bool:
        if not (self._job and self._job.poll()):
            return False
        self._tallies |= self._job.value or {}
        return True

    @property
    def notes(self) -> dict[int, str]:
        return {seat: in_brief(seen) for seat, seen in self._seen().items()}

    def draw(self, ui: Ui, plate_of: Callable[[int], Rect]) -> None:
        characters = self._record.characters
        for seat, seen in (self._read_unseen() | self._seen()).items():
            plate, name = plate_of(seat), self._record.setup.names[seat]
            if ui.add(Control(f"Seat {seat}", plate, focusable=False)).pointed:
                character = characters[seat] if characters else None
                if character and character.habits and self._record.real:
                    read = tr("The coach reads this player as {name}.", name=character.name)
                    character = replace(character, style=read)
                draw_card(ui, plate, name, character, seen, self._written.get(name, ""))

    def _read_unseen(self) -> dict[int, Tally]:
        """A nameless player's card still says how the coach reads them."""
        known = {seat for seat, each in enumerate(self._record.characters) if each}
        return dict.fromkeys(known & self._record.anonymous, Tally())

    def _seen(self) -> dict[int, Tally]:
        known = {seat: self._tallies.get(name) for seat, name in self._names.items()}
        return {seat: seen for seat, seen in known.items() if seen and seen.hands}
