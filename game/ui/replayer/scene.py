"""The replayer: a recorded hand, move by move, with the coach's view of each decision."""

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.coach.grades.retry import hand_from
from game.coach.training.scenario import scenario_at
from game.errors import FifthStreetError
from game.language import marked, percent, tr, tr_n
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter
from game.records.hand_list import HandList
from game.records.note import Subject
from game.records.payouts import Payouts
from game.records.playlist import FileHands, Playlist, StoredHands
from game.rules.hand import Hand
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Dialog, Menu, button, side_panel
from game.ui.replayer.figures import SeatFigures
from game.ui.replayer.move_list import MoveList
from game.ui.replayer.other_line import other_line
from game.ui.replayer.prizes_sheet import PrizesSheet
from game.ui.replayer.remarks import draw_remarks
from game.ui.replayer.step_buttons import draw_step_buttons
from game.ui.replayer.viewer import Viewer
from game.ui.shared.note_sheet import NoteSheet
from game.ui.shared.spelling import dotted, hand_title, sentence_case, stakes_name, when
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.coach.panel import AREA
from game.ui.table.regions import regions

_REMARKS = Rect(14, 614, 524, 92)
_STEP_BUTTONS = Rect(550, 614, 436, 92)
_MOVES = Rect(AREA.left + 8, 46, AREA.width - 12, 600)
_BAR = 7, 28
_MOST_SKIPS_LISTED = 8
_KEYS = (
    marked("← → step · ↑ ↓ street · Space autoplay"),
    marked("Page Up, Page Down: other hands"),
)


class ReplayerScene(Scene):
    """`on_turn` hears the index of each hand that the player turns to."""

    def __init__(
        self,
        app: App,
        playlist: Playlist,
        index: int = 0,
        on_turn: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.playlist, self.index, self._on_turn = playlist, index, on_turn
        self.moves = MoveList()
        entry = playlist.entry(index)
        self._identity = entry.identity
        self.viewer = Viewer(self.services, entry, playlist.player)
        self.figures = SeatFigures(self.services, playlist)
        self.figures.seat(self.viewer.replay.record, self.viewer.replay.seat)
        self._count = len(playlist)
        self._retry: Job[Hand] | None = None

    def close(self) -> None:
        self.viewer.close()
        self.figures.close()
        self.playlist.close()

    def update(self, dt: float) -> bool:
        self.playlist.update()
        count, self._count = self._count, len(self.playlist)
        if self._retry and self._retry.poll():
            self._sit_down(self._retry)
        return self.viewer.update(dt) | self.figures.update() or count != self._count

    def key(self, key: str) -> bool:
        if key in ("up", "down"):
            self.viewer.go(self.viewer.replay.stop(1 if key == "down" else -1))
        elif key == "b":
            self.services.change_settings(in_big_blinds=not self.services.settings.in_big_blinds)
        # At either end of the hand these two have no button, and must not move the focus.
        return key in ("up", "down", "b", "left", "right")

    def wheel(self, notches: int) -> None:
        self.viewer.step(-notches)

    def draw(self, ui: Ui) -> None:
        viewer = self.viewer
        table = regions(side_panel=True).table
        viewer.view.notes = self.figures.notes
        viewer.view.draw(ui, table)
        self._draw_bar(ui)
        draw_remarks(ui, _REMARKS, viewer, self._train)
        draw_step_buttons(ui, _STEP_BUTTONS, viewer, self._play_on)
        if self.services.settings.replay_coach:
            viewer.panel.draw(ui, viewer.view.amounts, self._toggle_coach)
        else:
            self._draw_moves(ui)
        self.figures.draw(ui, partial(viewer.view.plate, table))

    def _draw_bar(self, ui: Ui) -> None:
        viewer, (top, height) = self.viewer, _BAR
        record, y = viewer.replay.record, top + height / 2
        link = partial(button, ui, style="ghost", size=13)
        link(Rect(8, top - 2, 36, height + 4), "", self.back, size=15, icon="back", name="Back")
        place = tr("{part:,} of {whole:,}", part=self.index + 1, whole=self._count)
        right = Rect(AREA.left - 38, top, 30, height)
        left = right.move(-ui.measure(place, 13) - 46, 0)
        ui.text(place, (left.union(right).centerx, y), 13, theme.MUTED, align="center")
        for rect, name, by, side, key in (
            (left, "Previous hand", -1, "left", "page up"),  # Not translated
            (right, "Next hand", 1, "right", "page down"),  # Not translated
        ):
            turn, there = partial(self._turn, self.index + by), 0 <= self.index + by < self._count
            draw = partial(link, rect, "", turn, icon=f"chevron-{side}", name=name, style="plain")
            draw(shortcut=key, enabled=there)

        reveal = partial(viewer.reveal, not viewer.revealed)
        links: list[tuple[str, str, str, Callable[[], object]]]
        links = [(tr("Hide cards") if viewer.revealed else tr("Show cards"), "eye", "r", reveal)]
        if viewer.replay.moves:
            links.append((tr("Explore"), "stats", "x", self._explore))
        if self._subjects():
            links.append((tr("Note"), "edit", "n", self._write_note))
        if record.real:
            links.append(
                (tr("Seat"), "friends", "s", partial(self._choose_seat, left.move(-200, 0)))
            )
        if record.takes_prizes:
            links.append((tr("Prizes"), "trophy", "z", self._ask_for_prizes))
        if self.playlist.skipped:
            label = tr("{count:,} skipped", count=len(self.playlist.skipped))
            links.append((label, "warning", "k", partial(self._list_skipped)))
        x = left.left - 10
        for label, icon, key, on_click in links:
            width = ui.measure(label, 13, theme.SEMIBOLD) + 46
            x -= width
            link(Rect(x, top, width, height), label, on_click, icon=icon, shortcut=key)
        end = ui.text(hand_title(record), (50, y), 15, weight=theme.SEMIBOLD, width=200).right + 14
        about = dotted(stakes_name(record), when(record.played_at))
        ui.text(about, (end, y), 14, theme.MUTED, width=x - end - 10, shrink=0.8)

    def _draw_moves(self, ui: Ui) -> None:
        left = AREA.left + 17
        side_panel(ui, AREA.left)
        ui.text(tr("Moves"), (left, 23), 16, weight=theme.BOLD)
        place, show = Rect(AREA.right - 117, 9, 108, 28), self._toggle_coach
        button(ui, place, tr("Coach  H"), show, size=13, icon="coach", shortcut="h", name="Coach")
        self.moves.draw(ui, _MOVES, self.viewer)
        ui.line([(left, _MOVES.bottom + 10), (AREA.right - 17, _MOVES.bottom + 10)], theme.LINE)
        notes = list(map(tr, _KEYS))
        if rake := self.viewer.replay.record.assumed_rake:
            share, cap = percent(rake.rate, None), self.viewer.view.amounts.short(rake.cap)
            notes.append(tr("Graded with a rake of {share}, up to {cap}", share=share, cap=cap))
        if self.viewer.replay.record.graded_in_chips:
            notes.append(tr("Graded in chips. Z sets the prizes."))
        for row, keys in enumerate(notes):
            at = left, _MOVES.bottom + 26 + 17 * row
            ui.text(keys, at, 12, theme.MUTED, width=AREA.width - 34, shrink=0.8)

    def _turn(self, index: int) -> None:
        try:
            entry = self.playlist.entry(index)
        except FifthStreetError as error:
            self.app.toast(str(error), error=True)
            return
        self.viewer.close()
        player, revealed = self.playlist.player, self.viewer.revealed
        self.viewer = Viewer(self.services, entry, player, revealed=revealed)
        self.figures.seat(self.viewer.replay.record, self.viewer.replay.seat)
        self.index, self._identity, self._retry = index, entry.identity, None
        if self._on_turn:
            self._on_turn(index)

    def _explore(self) -> None:
        replay = self.viewer.replay
        at = replay.position if replay.decision is None else replay.decision
        self.app.go(routes.Explore(replay.record, at, replay.seat))

    def _toggle_coach(self) -> None:
        self.services.change_settings(replay_coach=not self.services.settings.replay_coach)

    def _choose_seat(self, anchor: Rect) -> None:
        replay = self.viewer.replay
        setup = replay.record.setup

        def look_from(seat: int) -> None:
            self.playlist.player = setup.names[seat]
            self._turn(self.index)
            self.viewer.go(replay.position)

        seats = {seat: dotted(setup.position_name(seat), setup.names[seat]) for seat in setup.order}
        self.app.push(Menu(anchor, seats, look_from, replay.seat))

    def _ask_for_prizes(self) -> None:
        replay = self.viewer.replay

        def regrade(payouts: Payouts | None) -> None:
            self.services.store.history.put_payouts(replay.record.game_key, payouts)
            self._turn(self.index)
            self.viewer.go(replay.position)

        self.app.push(PrizesSheet(replay.record, regrade))

    def _subjects(self) -> dict[Subject, str]:
        """What a note can be about: the hand if it is in the history, and the named opponents."""
        record, own = self.viewer.replay.record, self.viewer.replay.seat
        setup, identity = record.setup, self._identity
        if identity is None:
            return {}
        seats = (seat for seat in setup.order if seat != own and seat not in record.anonymous)
        return {identity: tr("This hand")} | {
            setup.names[seat]: setup.names[seat] for seat in seats
        }

    def _write_note(self) -> None:
        self.app.push(NoteSheet(self.services.store, self._subjects()))

    def _list_skipped(self) -> None:
        skipped = self.playlist.skipped
        lines = [sentence_case(str(each)) for each in skipped[:_MOST_SKIPS_LISTED]]
        if len(skipped) > len(lines):
            lines.append(tr("The check command lists them all."))
        title = tr_n(
            "{count:,} hand cannot be replayed", "{count:,} hands cannot be replayed", len(skipped)
        )
        self.app.push(Dialog(title, "\n".join(lines)))

    def _train(self, index: int) -> None:
        self.app.go(routes.Train(scenario_at(self.viewer.replay.record, index)))

    def _play_on(self) -> None:
        replay, cast = self.viewer.replay, self.services.cast
        index = replay.nearest_decision
        if index is not None:
            self.viewer.go(index)
            make = partial(hand_from, replay.record, index, cast, secrets.randbits(62))
            self._retry = Job(self.services.background, Lane.COACH, make)

    def _sit_down(self, retry: Job[Hand]) -> None:
        replay = self.viewer.replay
        if retry.value:
            self.app.push(other_line(self.app, retry.value, replay))
        else:
            self.app.toast(retry.error, error=True)


def open_file(app: App, path: Path) -> ReplayerScene:
    """Stores nothing. Raises `FifthStreetError` if the file holds no hand to replay."""
    app.services.store.history.imports.refuse_own_file(path)
    return ReplayerScene(app, FileHands(path, app.services.background))


def open_game(app: App, key: str, back: int) -> ReplayerScene:
    hands = HandList(app.services.store.history, app.services.background, Filter(game_key=key))
    return ReplayerScene(app, StoredHands(hands), back)
