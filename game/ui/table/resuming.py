"""The moment between Continue and the table, in which a long game's hands are read back."""

from functools import partial

from game.language import marked, tr
from game.play.background import Lane
from game.play.job import Job
from game.ui.kit import theme
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import Choice, Dialog, sheet
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.scene import TableScene

_UNNOTICED = 0.15  # Seconds. A short game opens sooner, and the sheet would only flash.
_NEW_BOTS = marked("This game began in an earlier release, and the bots play differently now.")
_UNEQUAL = marked(
    "You can finish the challenge with the same cards, but not on equal terms with your friend."
)


def resume(app: App, key: str) -> Layer:
    """Says first if the opponents are no longer those that the player left."""
    games = (saved.game for saved in app.services.store.open_games() if saved.game.key == key)
    game = next(games, None)
    if game is None or game.bot_versions[-1:] in ((), (app.services.cast.version,)):
        return ResumingScene(app, key)
    what = (
        tr(_UNEQUAL)
        if game.config.challenge
        else tr("Your seat, your chips and your cards are kept.")
    )
    go_on = Choice(tr("Play on"), lambda: app.push(ResumingScene(app, key)), "primary")
    return Dialog(
        tr("Your opponents have changed"), f"{tr(_NEW_BOTS)} {what}", [Choice(tr("Not now")), go_on]
    )


class ResumingScene(Scene):
    overlay = True

    def __init__(self, app: App, key: str) -> None:
        super().__init__(app)
        read = partial(self.services.store.resume, key)
        self._job, self._waited = Job(self.services.background, Lane.FILES, read), 0.0

    def update(self, dt: float) -> bool:
        before, self._waited = self._waited, self._waited + dt
        if not self._job.poll():
            return before < _UNNOTICED <= self._waited
        if self._job.value:
            self.app.home()
            self.app.push(TableScene(self.app, *self._job.value))
        else:
            self.app.replace(Dialog(tr("This game cannot be continued"), self._job.error))
        return True

    def back(self) -> None:
        """The game is claimed by now, so the way out is through its table."""

    def draw(self, ui: Ui) -> None:
        if self._waited >= _UNNOTICED:
            area = sheet(ui, 400, 120, tr("Back to your table"))
            ui.text(tr("Reading the hands so far…"), area.midleft, color=theme.MUTED)
