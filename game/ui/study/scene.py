"""The study room: one tile for each tool."""

from math import ceil

from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, header, rows, tile
from game.ui.shell.scene import Scene
from game.ui.study.tiles import SUBTITLE, TILES, TITLE, Tile

_ACROSS, _GAP, _HEIGHT = 3, 14, 140


class StudyScene(Scene):
    def draw(self, ui: Ui) -> None:
        area, lines = header(ui, TITLE, SUBTITLE), ceil(len(TILES) / _ACROSS)
        area.height = lines * (_HEIGHT + _GAP) - _GAP
        places = (place for row in rows(area, lines, _GAP) for place in columns(row, _ACROSS, _GAP))
        for each, place in zip(TILES, places, strict=False):
            self._draw_tile(ui, place, each)

    def _draw_tile(self, ui: Ui, rect: Rect, each: Tile) -> None:
        tile(ui, rect, each.title, self.app.link(each.route))
        badge = Rect(rect.left + 22, rect.centery - 30, 60, 60)
        ui.box(badge, theme.mix(theme.PANEL, theme.GOLD, 0.14), 16)
        ui.icon(each.icon, badge.center, 28, theme.GOLD)
        words = Rect(badge.right + 18, rect.centery - 9, rect.right - badge.right - 38, 44)
        ui.text(each.title, (words.left, words.top - 16), 18, weight=theme.BOLD, width=words.width)
        ui.paragraph(each.about, words, 14, theme.MUTED)
