"""Makes or changes one of the player's own characters, with sliders."""

from game.language import percent, tr
from game.play.bot import Character, Slider
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import header, panel, rows, slider
from game.ui.opponents.own import OwnCharacterScene
from game.ui.shell.app import App

_MARKED = 0.15  # How far from the middle a trait must be to be worth a mention.


class CharacterScene(OwnCharacterScene):
    def __init__(self, app: App, original: Character | None = None) -> None:
        super().__init__(app, original)
        self.sliders = self.services.cast.sliders
        given = dict(original.sliders if original else ())
        self.values = {s.key: given.get(s.key, s.default) for s in self.sliders}
        self._opened_as = self.character

    @property
    def character(self) -> Character:
        values = tuple(self.values.items())
        return Character(self.typed, style=self._style(), portrait=self.portrait, sliders=values)

    @property
    def changed(self) -> bool:
        return self.character != self._opened_as

    def keep(self) -> Character:
        self.opponents.keep(self.character, self.original)
        return self.character

    def draw(self, ui: Ui) -> None:
        page = header(ui, tr("Edit a character") if self.original else tr("Make a character"))
        taken = self.typed.casefold() in map(str.casefold, self.taken_names)
        problem = tr("Another opponent has that name.") if taken else ""
        traits = panel(ui, self.draw_frame(ui, page, self._style(), problem), tr("How they play"))
        for trait, row in zip(self.sliders, rows(traits, len(self.sliders), 0), strict=True):
            self._draw_trait(ui, row, trait)
        self.draw_buttons(ui, page, ready=not taken)

    def _draw_trait(self, ui: Ui, row: Rect, trait: Slider) -> None:
        def change(value: float) -> None:
            self.values[trait.key] = round(value, 2)

        track, label = Rect(row.left + 170, row.centery - 22, row.width - 226, 28), tr(trait.label)
        ui.text(label, (row.left, track.centery), weight=theme.MEDIUM, width=160, shrink=0.8)
        slider(ui, track, label, self.values[trait.key], change)
        share, below = percent(self.values[trait.key]), track.bottom + 8
        ui.text(share, (row.right, track.centery), color=theme.MUTED, align="right")
        ui.text(tr(trait.low), (track.left + 9, below), 12.5, theme.MUTED)
        ui.text(tr(trait.high), (track.right - 9, below), 12.5, theme.MUTED, align="right")

    def _style(self) -> str:
        leanings = {trait: self.values[trait.key] - trait.default for trait in self.sliders}
        marked = sorted(leanings.items(), key=lambda item: -abs(item[1]))[:3]
        lines = [
            tr(
                "{trait}: {end}.",
                trait=tr(trait.label),
                end=tr(trait.high if by > 0 else trait.low),
            )
            for trait, by in marked
            if abs(by) >= _MARKED
        ]
        return " ".join(lines) or tr("Middle of the road in every way.")
