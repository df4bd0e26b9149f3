"""The sizes on the buttons above the bet slider. Every change takes effect at once."""

from functools import partial

from game.language import marked, number, percent, tr
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, dropdown, sheet
from game.ui.shell.scene import Scene
from game.ui.shell.settings import MULTIPLES, POT_SHARES, Settings

_ROWS = {
    "opens": (marked("Opening raise"), marked("times the big blind, plus one for each limper")),
    "reraises": (marked("Re-raise"), marked("before the flop, times the last raise")),
    "pot_shares": (marked("After the flop"), marked("of the pot, once you have called")),
}
_ROW = 84


class BetPresetsScene(Scene):
    overlay = True

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 520, 428, tr("Bet presets"))
        for row, (field, (title, unit)) in enumerate(_ROWS.items()):
            y = inside.top + 14 + row * _ROW
            end = ui.text(tr(title), (inside.left, y), weight=theme.MEDIUM).right
            ui.text(tr(unit), (end + 10, y + 1), 13, theme.MUTED, width=inside.right - end - 10)
            cells = columns(Rect(inside.left, y + 17, inside.width, 38), 4, 8)
            for place, size in enumerate(getattr(self.services.settings, field)):
                choose = partial(self._set, field, place)
                dropdown(ui, cells[place], f"{title} {place + 1}", _sizes(field), size, choose)
        note = tr("Your bet starts at the first size of its row, or the second after the flop.")
        ui.paragraph(
            note, Rect(inside.left, inside.top + 3 * _ROW - 6, inside.width, 40), 13, theme.MUTED
        )
        button(ui, Rect(inside.left, inside.bottom - 42, 150, 42), tr("Usual sizes"), self._reset)
        done = Rect(inside.right - 120, inside.bottom - 42, 120, 42)
        button(ui, done, tr("Done"), self.back, style="primary", shortcut="return")

    def _set(self, field: str, place: int, size: float) -> None:
        sizes = list(getattr(self.services.settings, field))
        sizes[place] = size
        self.services.change_settings(**{field: tuple(sizes)})

    def _reset(self) -> None:
        self.services.change_settings(**{field: getattr(Settings, field) for field in _ROWS})


def _sizes(field: str) -> dict[float, str]:
    if field == "pot_shares":
        return {share: percent(share / 100) for share in POT_SHARES}
    return {times: number(times, "g") + "×" for times in MULTIPLES}
