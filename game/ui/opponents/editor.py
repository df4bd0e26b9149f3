"""Makes or changes one of the player's own characters."""

from dataclasses import replace
from functools import partial

from game.play.bot import Character, Slider
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import (
    Choice,
    Dialog,
    Form,
    TextField,
    button,
    columns,
    header,
    panel,
    rows,
    slider,
)
from game.ui.shared.setup.custom import CustomTable
from game.ui.shared.setup.opponents import PORTRAITS, Opponents, pick_of
from game.ui.shared.setup.pictures import portrait
from game.ui.shared.setup.presets import QuickTable
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.shell.settings import LONGEST_NAME

_MARKED = 0.15  # How far from the middle a trait must be to be worth a mention.


class CharacterScene(Scene):
    def __init__(self, app: App, original: Character | None = None) -> None:
        super().__init__(app)
        self.original = original
        self.opponents = Opponents(self.services)
        self.sliders = self.services.cast.sliders
        start = original or Character(
            "", portrait=PORTRAITS[len(self.opponents.made) % len(PORTRAITS)]
        )
        self.portrait = start.portrait
        self.values = {s.key: dict(start.sliders).get(s.key, s.default) for s in self.sliders}
        self.name = TextField("Name", start.name, placeholder="A name", longest=LONGEST_NAME)
        self._opened_as = self.character

    @property
    def character(self) -> Character:
        name, values = self.name.text.strip(), tuple(self.values.items())
        return Character(name, style=self._style(), portrait=self.portrait, sliders=values)

    def enter(self) -> None:
        if not self.name.text:
            self.app.ui.focus(self.name.name)

    def back(self) -> None:
        if self.character == self._opened_as:
            self.app.pop()
            return
        choices = [Choice("Discard", self.app.pop), Choice("Keep editing", style="primary")]
        self.app.push(Dialog("Discard your changes?", "They are not saved yet.", choices))

    def draw(self, ui: Ui) -> None:
        page = header(ui, "Edit a character" if self.original else "Make a character")
        self._draw_identity(ui, panel(ui, Rect(page.topleft, (400, 544))))
        traits = panel(ui, Rect(page.left + 416, page.top, page.width - 416, 544), "How they play")
        for trait, row in zip(self.sliders, rows(traits, len(self.sliders), 0), strict=True):
            self._draw_trait(ui, row, trait)
        save = Rect(page.right - 240, page.bottom - 48, 240, 52)
        ready = bool(self.name.text.strip()) and not self._name_is_taken()
        button(ui, save, "Save", self._save, style="primary", size=18, enabled=ready)
        if self.original:
            delete = Rect(page.left, save.top, 140, save.height)
            button(ui, delete, "Delete", self._ask_to_delete, style="danger")

    def _draw_identity(self, ui: Ui, area: Rect) -> None:
        form = Form(ui, area)
        portrait(ui, self.portrait, form.space(160).center, 64, theme.GOLD)
        self.name.draw(ui, form.row("Name")[0], invalid=self._name_is_taken())
        if self._name_is_taken():
            form.problem("Another opponent has that name.")
        faces = columns(form.space(56), len(PORTRAITS), 4)
        for number, (key, rect) in enumerate(zip(PORTRAITS, faces, strict=True), 1):
            choose = partial(setattr, self, "portrait", key)
            state = ui.add(Control(f"Portrait {number}", rect, choose, radius=28))
            chosen = key == self.portrait
            ring = theme.GOLD if chosen else theme.MUTED if state.hovered else theme.LINE
            portrait(ui, key, rect.center, 26 if chosen else 22, ring)
        ui.paragraph(self._style(), form.space(110), 15, theme.MUTED, align="center")

    def _draw_trait(self, ui: Ui, row: Rect, trait: Slider) -> None:
        def change(value: float) -> None:
            self.values[trait.key] = round(value, 2)

        track = Rect(row.left + 170, row.centery - 22, row.width - 226, 28)
        ui.text(trait.label, (row.left, track.centery), weight=theme.MEDIUM, width=160, shrink=0.8)
        slider(ui, track, trait.label, self.values[trait.key], change)
        share = f"{self.values[trait.key]:.0%}"
        ui.text(share, (row.right, track.centery), color=theme.MUTED, align="right")
        ui.text(trait.low, (track.left + 9, track.bottom + 8), 12.5, theme.MUTED)
        ui.text(trait.high, (track.right - 9, track.bottom + 8), 12.5, theme.MUTED, align="right")

    def _style(self) -> str:
        leanings = {trait: self.values[trait.key] - trait.default for trait in self.sliders}
        marked = sorted(leanings.items(), key=lambda item: -abs(item[1]))[:3]
        lines = [
            f"{trait.label}: {(trait.high if lean > 0 else trait.low).lower()}."
            for trait, lean in marked
            if abs(lean) >= _MARKED
        ]
        return " ".join(lines) or "Middle of the road in every way."

    def _name_is_taken(self) -> bool:
        others = (each for each in self.opponents.by_pick.values() if each != self.original)
        return self.name.text.strip().casefold() in {each.name.casefold() for each in others}

    def _save(self) -> None:
        self.opponents.keep(self.character, self.original)
        if self.original:
            self._follow_rename(pick_of(self.original), pick_of(self.character))
        self.app.pop()

    def _follow_rename(self, old: str, new: str) -> None:
        for table in (self.services.recall(QuickTable), self.services.recall(CustomTable)):
            picks = tuple(new if pick == old else pick for pick in table.picks)
            self.services.remember(replace(table, picks=picks))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.opponents.delete(self._opened_as.name)
            self.app.pop()

        choices = [Choice("Delete", delete, "danger"), Choice("Keep", style="primary")]
        message = "Saved games and past hands with them stay as they are."
        self.app.push(Dialog(f"Delete {self._opened_as.name}?", message, choices))
