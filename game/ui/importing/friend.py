"""The sheet that says whose files an import held: the player's own, or a friend's."""

from collections.abc import Callable
from functools import partial

from game.language import tr, tr_n
from game.records.friends import is_taken
from game.records.results import LONGEST_NAME
from game.records.store import ImportRow
from game.ui.importing.changing import ChangeScene
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import TextField, button, columns, sheet
from game.ui.shared.setup.opponents import Opponents
from game.ui.shell.app import App
from game.ui.shell.scene import Scene


def whose_they_are(friend: str) -> str:
    if friend:
        return tr("These hands belong to {name}.", name=friend)
    return tr("These hands count as yours.")


class FriendScene(Scene):
    overlay = True

    def __init__(self, app: App, made: ImportRow, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._made, self._then = made, then
        self._characters = Opponents(self.services).by_pick.values()
        self.field = TextField(
            "Friend",
            made.friend,
            on_submit=self._submit,
            placeholder=tr("Your friend’s name"),
            longest=LONGEST_NAME,
        )

    def enter(self) -> None:
        self.app.ui.focus(self.field.name)

    def draw(self, ui: Ui) -> None:
        area = sheet(ui, 680, 296, tr("Whose hands are these?"))
        about = tr(
            "A friend’s hands stay out of your results. If the room hides your friend’s name, "
            "this one takes its place. Choose your friend under Player to see how they play."
        )
        ui.paragraph(about, Rect(area.topleft, (area.width, 64)), 14, theme.MUTED)
        self.field.draw(ui, Rect(area.left, area.top + 72, area.width, 42))
        if self._taken:
            ui.text(tr("A character has that name."), (area.left, area.top + 130), 13, theme.RED)
        foot = area.bottom - 42
        if self._made.friend:
            button(ui, Rect(area.left, foot, 190, 42), tr("They are mine"), partial(self._give, ""))
        cancel, save = columns(Rect(area.right - 300, foot, 300, 42), 2, 10)
        button(ui, cancel, tr("Cancel"), self.back)
        named = bool(self.field.text.strip()) and not self._taken
        button(ui, save, tr("Save"), self._submit, style="primary", enabled=named)

    @property
    def _taken(self) -> bool:
        return is_taken(self.field.text.strip(), self._characters)

    def _submit(self) -> None:
        if (name := self.field.text.strip()) and not self._taken:
            self._give(name)

    def _give(self, friend: str) -> None:
        def work() -> str:
            imports = self.services.store.history.imports
            imports.give(self._made.key, friend)
            if friend and (kept := imports.still_yours(self._made.key)):
                return tr_n(
                    "{count:,} hand stays yours, as another import also has it.",
                    "{count:,} hands stay yours, as another import also has them.",
                    kept,
                )
            return whose_they_are(friend)

        title, doing = tr("Whose hands are these?"), tr("Moving the hands…")
        self.app.replace(ChangeScene(self.app, title, doing, work, self._then))
