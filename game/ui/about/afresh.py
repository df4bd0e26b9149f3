"""Asks before starting afresh, waits for the copy, and says where it is."""

from pathlib import Path

from game.language import tr
from game.play.background import Lane
from game.play.job import Job
from game.records.store.store import FILE_NAME
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, sheet
from game.ui.shell.app import App
from game.ui.shell.scene import Scene


def ask_to_start_afresh(app: App) -> None:
    choices = [
        Choice(tr("Start afresh"), lambda: app.push(StartingAfresh(app)), "danger"),
        Choice(tr("Keep everything"), style="primary"),
    ]
    message = tr(
        "Your bankroll, games, hands, career, lessons, characters and settings all go "
        "back to how they were on the first day.\n\nA copy of everything is kept in your "
        "data folder first."
    )
    app.push(Dialog(tr("Start afresh?"), message, choices))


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
            done = tr(
                "What you had before is kept in your data folder, as {copy}.\n\nTo go back to it,"
                " close the game and rename that file to {store}.",
                copy=job.value.name,
                store=FILE_NAME,
            )
            app.push(Dialog(tr("You have started afresh"), done))
        else:
            app.replace(Dialog(tr("Could not start afresh"), job.error))
        return True

    def draw(self, ui: Ui) -> None:
        sheet(ui, 320, 78, tr("Keeping a copy…"))

    def back(self) -> None:
        """It cannot be called off half way."""

    def drop(self, paths: list[Path]) -> bool:
        return True
