"""Importing hand histories: which files, the progress, and what was added or skipped."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.language import marked, number, percent, tr, tr_n
from game.play.job import Job, Report
from game.records.filters import Filter
from game.records.formats import importing
from game.records.formats.reading import Refused
from game.records.store.imports import ImportRow, Origin
from game.ui import routes
from game.ui.importing.changing import undoing
from game.ui.importing.friend import FriendScene
from game.ui.importing.work import ImportWork, Outcome, Question
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, button, columns, figure, progress, sheet
from game.ui.shared.hand_source import people_menu
from game.ui.shared.hands_page import HandsPage
from game.ui.shared.spelling import sentence_case
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_SKIP_ROW, _MOST_SKIP_ROWS = 46, 4.5
_STOPPED = marked(
    "You stopped the import. The hands added so far are kept, and importing the same files again "
    "adds the rest."
)


class ImportScene(Scene):
    overlay = True

    def __init__(self, app: App, paths: Sequence[Path], watch: bool = False) -> None:
        super().__init__(app)
        self.work, self.skips = ImportWork(), ScrollList("Skipped", _SKIP_ROW)
        self.question: Question | None = None
        self._paths, self._watch = paths, watch
        run = partial(self.work.run, self.services.store, self._import)
        self.job = Job.with_progress(self.services.background, run)

    def close(self) -> None:
        self.job.cancel()

    def back(self) -> None:
        self.job.stop()
        if self.job.done:
            self._finish()

    def drop(self, paths: list[Path]) -> bool:
        if self.job.done:
            self.app.pop()
            self.app.go(routes.Import(paths))
        else:
            self.app.toast(
                tr("An import is running. Drop these again when it has finished."), error=True
            )
        return True

    def key(self, key: str) -> bool:
        if key == "return" and self.job.done:
            self._finish(show=self._any_hands)
        return key == "return"

    def update(self, dt: float) -> bool:
        if self.job.poll():
            self.question = self.job.value and self.job.value.question
            if self._watch and self.job.value:
                self.services.watched.watch(self._paths[0])
            return True
        return self.job.advanced()

    def draw(self, ui: Ui) -> None:
        if self.job.value:
            self._draw_result(ui, self.job.value)
            return
        area = sheet(
            ui, 560, 220, tr("The import did not finish") if self.job.done else tr("Importing")
        )
        place = Rect(area.right - 110, area.bottom - 42, 110, 42)
        if self.job.done:
            why = self.job.error or tr(_STOPPED)
            ui.paragraph(why, Rect(area.topleft, (area.width, 80)), 14, theme.MUTED)
            button(ui, place, tr("Close"), self._finish, style="primary")
            return
        y = area.top + 12
        ui.text(
            importing.name_of(self._paths), (area.left, y), 15, theme.MUTED, width=area.width - 60
        )
        ui.text(percent(self.job.share), (area.right, y), 15, weight=theme.SEMIBOLD, align="right")
        progress(ui, Rect(area.left, y + 24, area.width, 10), self.job.share)
        button(ui, place, tr("Stop"), self.back, enabled=not self.job.stopped)

    @property
    def _any_hands(self) -> bool:
        outcome = self.job.value
        return bool(outcome and outcome.result.added + outcome.result.duplicates)

    def _import(self, report: Report, skip: Callable[[Path, Refused], None]) -> importing.Imported:
        if self._watch:
            return self.services.watched.watcher(self._paths[0]).look(report, skip)
        return importing.import_files(self.services.store.history, self._paths, None, report, skip)

    def _draw_result(self, ui: Ui, outcome: Outcome) -> None:
        result, skips, question = outcome.result, self.work.skips, self.question
        listed = min(len(skips), _MOST_SKIP_ROWS) * _SKIP_ROW
        title = tr("Import finished") if self._any_hands else tr("Nothing was imported")
        note = tr_n(
            "Passed over {count:,} file of another kind.",
            "Passed over {count:,} files of other kinds.",
            result.passed_over,
        )
        note = note if result.passed_over else ""
        if self._watch:
            title = tr("Watching {name}", name=importing.name_of(self._paths))
            note = tr(
                "While the game is open, each hand written here is added once it is finished."
            )
        height = 244 + 62 * bool(question) + (listed + 26 if skips else 0) + 30 * bool(note)
        area = sheet(ui, 680, height, title)
        counts = {tr("Added"): result.added, tr("Already there"): result.duplicates}
        counts[tr("Skipped")] = result.skipped
        for (name, count), rect in zip(counts.items(), columns(area, 3), strict=True):
            color = theme.INK if count else theme.FAINT
            figure(ui, Rect(rect.topleft, (rect.width, 80)), name, number(count), color)
        top = area.top + 94
        if skips:
            box = Rect(area.left, top, area.width, listed + 12)
            ui.box(box, theme.NIGHT, theme.RADIUS, border=theme.LINE)
            self.skips.draw(ui, box.inflate(-12, -12), len(skips), partial(self._draw_skip, ui))
            top = box.bottom + 14
        if note:
            ui.text(note, (area.left, top + 8), 14, theme.MUTED, width=area.width)
            top += 30
        if question:
            line = partial(ui.text, width=area.width - 312)
            line(tr("Which player are you?"), (area.left, top + 14), 15, weight=theme.SEMIBOLD)
            line(question.why, (area.left, top + 35), 13, theme.MUTED)
            menu = Rect(area.right - 300, top + 3, 300, 42)
            people_menu(ui, menu, question.people, partial(self._choose_player, question))
        if outcome.made and not self._watch:
            undo = Rect(area.left, area.bottom - 42, 100, 42)
            button(ui, undo, tr("Undo"), partial(self._undo, outcome.made))
            whose = Rect(undo.right + 10, undo.top, 170, undo.height)
            button(ui, whose, tr("Not my hands"), partial(self._ask_whose, outcome.made))
        close, show = columns(Rect(area.right - 300, area.bottom - 42, 300, 42), 2, 10)
        if self._any_hands:
            button(ui, close, tr("Close"), self._finish)
            button(ui, show, tr("See the hands"), partial(self._finish, show=True), style="primary")
        else:
            button(ui, show, tr("Close"), self._finish, style="primary")

    def _draw_skip(self, ui: Ui, index: int, row: Rect) -> None:
        where, cause = self.work.skips[index]
        left, room = row.left + 38, row.width - 46
        ui.icon("warning", (row.left + 18, row.centery), 18, theme.GOLD)
        ui.text(where, (left, row.top + 14), 12, theme.MUTED, width=room)
        ui.text(sentence_case(cause), (left, row.top + 32), 13, width=room, shrink=0.8)

    def _choose_player(self, question: Question, name: str) -> None:
        history, outcome = self.services.store.history, self.job.value
        history.choose_player(name)
        if outcome and outcome.result.has_own_cards:
            # The files are read again, now that their cards have an owner. Undo takes both.
            origin = outcome.made and Origin(outcome.made.key, outcome.made.source)
            again = partial(importing.import_files, history, self._paths, name, origin=origin)
            Job.with_progress(self.services.background, again)
        self.question = question._replace(people=question.people._replace(you=name))

    def _undo(self, made: ImportRow) -> None:
        self.app.replace(undoing(self.app, made.key))

    def _ask_whose(self, made: ImportRow) -> None:
        def close() -> None:
            self._finish(show=True)

        self.app.push(FriendScene(self.app, made, close))

    def _finish(self, *, show: bool = False) -> None:
        app, history = self.app, self.services.store.history
        app.pop()
        real = bool(history.page(Filter(real=True), 0, 1))
        page = app.scene if isinstance(app.scene, HandsPage) else None
        if page:
            page.source.show(real if self._any_hands else page.source.real)
        if show and not (page and page.lists_hands):
            app.go(routes.History(real=real))
