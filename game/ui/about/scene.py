"""The version, the licences, where the player's data is, and the way to start afresh."""

from functools import partial

from game import __version__
from game.language import marked, tr, tr_each
from game.paths import data_folder
from game.ui.about.afresh import ask_to_start_afresh
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, caption, key_cap, sheet
from game.ui.shell.scene import Scene

_GAME = marked(
    "Texas hold’em against opponents with character, and a coach to learn from. It "
    "works offline, sends nothing anywhere, and is for play money only."
)
_CREDITS = marked(
    "The code, art and sounds are free under the MIT licence. The Inter typeface is"
    " under the SIL Open Font License. Made with Python, pygame-ce, NumPy and "
    "Babel."
)
_KEYS = {
    "F1": marked("Hand rankings, at a table"),
    "F2": marked("Poker words"),
    "F11": marked("Full screen"),
}


class AboutScene(Scene):
    overlay = True

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 620, 484, tr("About"))
        left, top, width = inside.left, inside.top, inside.width
        close = Rect(inside.right - 36, top - 44, 36, 36)
        button(ui, close, "", self.back, style="ghost", icon="close", name="Close")
        ui.sprite("logo", Rect(left, top + 8, 218, 56))
        version = tr("Version {version}", version=__version__)
        ui.text(version, (inside.right, top + 38), 15, theme.MUTED, align="right")
        ui.paragraph(tr(_GAME), Rect(left, top + 82, width, 70), 15)
        ui.paragraph(tr(_CREDITS), Rect(left, top + 152, width, 44), 13, theme.MUTED)
        x = left
        for key, meaning in tr_each(_KEYS).items():
            x += ui.measure(key, 12, theme.SEMIBOLD) + 14
            key_cap(ui, key, (x, top + 222))
            x = ui.text(meaning, (x + 8, top + 222), 14, theme.MUTED).right + 24

        ui.line([(left, top + 258), (inside.right, top + 258)], theme.LINE)
        caption(ui, tr("Everything of yours is kept in this folder"), (left, top + 284))
        ui.paragraph(str(data_folder()), Rect(left, top + 298, width, 42), 14)
        row = Rect(left, inside.bottom - 42, 180, 42)
        show = partial(self.app.open_folder, data_folder())
        button(ui, row, tr("Open the folder"), show, icon="folder")
        row.right = inside.right
        button(ui, row, tr("Start afresh…"), partial(ask_to_start_afresh, self.app), icon="first")
