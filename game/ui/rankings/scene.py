"""The ranking of hands, with an example of each."""

from typing import NamedTuple

from game.language import marked, tr
from game.rules.cards import parse_cards
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, rows, sheet
from game.ui.shell.scene import Scene
from game.ui.table.paint.cards import draw_card


class Ranked(NamedTuple):
    name: str
    meaning: str
    example: str
    counting: int = 5
    """How many of the example's cards make the hand. The rest are kickers."""


RANKING = (
    Ranked(marked("Royal flush"), marked("Ace down to ten, all in one suit"), "AsKsQsJsTs"),
    Ranked(marked("Straight flush"), marked("Five in a row, all in one suit"), "9h8h7h6h5h"),
    Ranked(marked("Four of a kind"), marked("All four cards of one rank"), "QcQdQhQs7d", 4),
    Ranked(marked("Full house"), marked("Three of one rank, two of another"), "TcTdTs4h4s"),
    Ranked(marked("Flush"), marked("Any five cards of one suit"), "KdJd8d6d2d"),
    Ranked(marked("Straight"), marked("Five in a row. An ace is high or low"), "8c7d6s5h4c"),
    Ranked(marked("Three of a kind"), marked("Three cards of one rank"), "7c7h7sKd3c", 3),
    Ranked(marked("Two pair"), marked("Two pairs. The higher one counts first"), "JhJs5c5dAh", 4),
    Ranked(marked("Pair"), marked("Two cards of one rank"), "AcAd9s6h2c", 2),
    Ranked(marked("High card"), marked("None of these: the highest card counts"), "KhTc8d5s3h", 1),
)
_FOOTNOTE = marked(
    "Your hand is the best five of your two cards and the five on the table. Between hands of one"
    " kind the higher ranks win, and then the higher spare cards, called kickers (dimmed here)."
    " No suit beats another."
)
_CARD, _STEP = (46, 64.4), 49


class HandChartScene(Scene):
    overlay = True

    def key(self, key: str) -> bool:
        closes = key in ("f1", "shift+/", "return")
        if closes:
            self.back()
        return closes

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 1120, 584, tr("Hand rankings, best first"))
        close = Rect(inside.right - 36, inside.top - 44, 36, 36)
        button(ui, close, "", self.back, style="ghost", icon="close", name="Close")
        grid = Rect(inside.left, inside.top + 6, inside.width, inside.height - 66)
        cells = [cell for column in columns(grid, 2, 16) for cell in rows(column, 5, 8)]
        for place, (ranked, cell) in enumerate(zip(RANKING, cells, strict=True), 1):
            ui.box(cell, theme.RAISED, theme.RADIUS)
            x, y = cell.left + 44, cell.centery
            ui.text(str(place), (cell.left + 22, y), 16, theme.GOLD, theme.BOLD, align="center")
            ui.text(tr(ranked.name), (x, y - 11), 16, weight=theme.SEMIBOLD)
            ui.text(tr(ranked.meaning), (x, y + 12), 12, theme.MUTED, width=222, shrink=0.85)
            for index, card in enumerate(parse_cards(ranked.example)):
                rect = Rect((cell.right - 6 - (5 - index) * _STEP, y - _CARD[1] / 2), _CARD)
                draw_card(ui, self.services.settings, card, rect, dim=index >= ranked.counting)
        note = Rect(grid.left, grid.bottom + 16, grid.width, 44)
        ui.paragraph(tr(_FOOTNOTE), note, 14, theme.MUTED)
