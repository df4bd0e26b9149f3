"""What the screens that make a character share: its name and face, saving and deleting."""

from dataclasses import replace
from functools import partial

from game.language import marked, tr
from game.play.bot import Character
from game.records.characters import PORTRAITS
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, Form, TextField, button, columns, panel
from game.ui.shared.setup.custom import CustomTable
from game.ui.shared.setup.opponents import Opponents, pick_of
from game.ui.shared.setup.pictures import portrait
from game.ui.shared.setup.presets import QuickTable
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.shell.settings import LONGEST_NAME

_LEFT, _HEIGHT = 400, 544


class OwnCharacterScene(Scene):
    on_deleting = marked("Saved games and past hands with them stay as they are.")

    def __init__(self, app: App, original: Character | None) -> None:
        super().__init__(app)
        self.original, self.opponents = original, Opponents(self.services)
        start = original or Character(
            "", portrait=PORTRAITS[len(self.opponents.own) % len(PORTRAITS)]
        )
        self.portrait = start.portrait
        self.name = TextField(
            tr("Name"), start.name, placeholder=tr("A name"), longest=LONGEST_NAME
        )

    @property
    def changed(self) -> bool:
        raise NotImplementedError

    def keep(self) -> Character:
        """Stores the character, and returns it."""
        raise NotImplementedError

    @property
    def typed(self) -> str:
        return self.name.text.strip()

    @property
    def taken_names(self) -> list[str]:
        own = self.original and pick_of(self.original)
        return [each.name for pick, each in self.opponents.by_pick.items() if pick != own]

    def enter(self) -> None:
        if not self.name.text:
            self.app.ui.focus(self.name.name)

    def back(self) -> None:
        if not self.changed:
            self.app.pop()
            return
        choices = [Choice(tr("Discard"), self.app.pop), Choice(tr("Keep editing"), style="primary")]
        self.app.push(Dialog(tr("Discard your changes?"), tr("They are not saved yet."), choices))

    def draw_frame(self, ui: Ui, page: Rect, about: str, problem: str) -> Rect:
        """`problem` is with the name. Returns the space that is left."""
        form = Form(ui, panel(ui, Rect(page.topleft, (_LEFT, _HEIGHT))))
        portrait(ui, self.portrait, form.space(160).center, 64, theme.GOLD)
        self.name.draw(ui, form.row(tr("Name"))[0], invalid=bool(problem))
        if problem:
            form.problem(problem)
        faces = columns(form.space(56), len(PORTRAITS), 4)
        for number, (key, rect) in enumerate(zip(PORTRAITS, faces, strict=True), 1):
            choose = partial(setattr, self, "portrait", key)
            state = ui.add(Control(f"Portrait {number}", rect, choose, radius=28))
            chosen = key == self.portrait
            ring = theme.GOLD if chosen else theme.MUTED if state.hovered else theme.LINE
            portrait(ui, key, rect.center, 26 if chosen else 22, ring)
        ui.paragraph(about, form.space(110), 15, theme.MUTED, align="center")
        return Rect(page.left + _LEFT + 16, page.top, page.width - _LEFT - 16, _HEIGHT)

    def draw_buttons(self, ui: Ui, page: Rect, *, ready: bool) -> None:
        save = Rect(page.right - 240, page.bottom - 48, 240, 52)
        ready = ready and bool(self.typed)
        button(ui, save, tr("Save"), self._save, style="primary", size=18, enabled=ready)
        if self.original:
            delete = Rect(page.left, save.top, 140, save.height)
            ask = partial(self._ask_to_delete, self.original)
            button(ui, delete, tr("Delete"), ask, style="danger")

    def _save(self) -> None:
        new = pick_of(self.keep())
        if self.original:
            old = pick_of(self.original)
            for table in (self.services.recall(QuickTable), self.services.recall(CustomTable)):
                picks = tuple(new if pick == old else pick for pick in table.picks)
                self.services.remember(replace(table, picks=picks))
        self.app.pop()

    def _ask_to_delete(self, character: Character) -> None:
        def delete() -> None:
            self.opponents.delete(character)
            self.app.pop()

        choices = [Choice(tr("Delete"), delete, "danger"), Choice(tr("Keep"), style="primary")]
        message = tr(self.on_deleting)
        self.app.push(Dialog(tr("Delete {name}?", name=character.name), message, choices))
