"""Asks before starting afresh, waits for the copy, and says where it is."""

from pathlib import Path

from game.play.background import Lane
from game.play.job import Job
from game.records.store.store import FILE_NAME
from game.ui.about import words
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, sheet
from game.ui.shell.app import App
from game.ui.shell.scene import Scene


def ask_to_start_afresh(app: App) -> None:
    choices = [
        Choice(words.AFRESH, lambda: app.push(StartingAfresh(app)), "danger"),
        Choice(words.KEEP, style="primary"),
    ]
    app.push(Dialog(words.ASK_TITLE, words.ASK, choices))


class StartingAfresh(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.services.watched.close()
        self._job = Job(self.services.background, Lane.FILES, self.services.store.start_afresh)

    def update(self, dt: float) -> bool:
        job, app = self._job, self.app
        if not job.poll():
            return False
        if job.value:
            self.services.begin_again()
            app.home()
            done = words.DONE.format(copy=job.value.name, store=FILE_NAME)
            app.push(Dialog(words.DONE_TITLE, done))
        else:
            app.replace(Dialog(words.FAILED, job.error))
        return True

    def draw(self, ui: Ui) -> None:
        sheet(ui, 320, 78, words.WORKING)

    def back(self) -> None:
        """It cannot be called off half way."""

    def drop(self, paths: list[Path]) -> bool:
        return True
