"""The study room: the trainer and today's ten, and under them a tile for each other tool."""

from datetime import date
from math import ceil

from game.coach.training.daily import SPOTS, standing
from game.language import tr, tr_n
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, header, rows, tile
from game.ui.shared.emblem import draw_emblem
from game.ui.shared.marks import grade_disc
from game.ui.shell.scene import Scene
from game.ui.study import tiles
from game.ui.study.tiles import Tile

_ACROSS, _GAP = 3, 14
_TRAINER = Rect(theme.MARGIN, 84, 795, 300)
_DAILY = Rect(849, 84, 391, 300)
_TOOLS = Rect(theme.MARGIN, 398, 1200, 294)


class StudyScene(Scene):
    def enter(self) -> None:
        self._today = standing(self.services.store, date.today())

    def draw(self, ui: Ui) -> None:
        header(
            ui, tr("Study"), tr("Practise a spot, see the strategy, and find where the chips go")
        )
        self._draw_trainer(ui)
        self._draw_daily(ui)
        lines = rows(_TOOLS, max(ceil(len(tiles.TILES) / _ACROSS), 2), _GAP)
        places = (place for row in lines for place in columns(row, _ACROSS, _GAP))
        for each, place in zip(tiles.TILES, places, strict=False):
            self._draw_tile(ui, place, each)

    def _draw_trainer(self, ui: Ui) -> None:
        tile(ui, _TRAINER, tiles.TRAINER.title, self.app.link(tiles.TRAINER.route))
        emblem = Rect(_TRAINER.left + 14, _TRAINER.top + 14, 376, _TRAINER.height - 28)
        draw_emblem(ui, emblem, self.services.settings.deck, "AsKhTd", theme.FELT, 156)
        inside = Rect(emblem.right + 30, _TRAINER.top + 28, 345, _TRAINER.height - 56)
        _draw_heading(ui, inside, tiles.TRAINER, tr(tiles.TRAINER.about))
        _draw_lead(ui, inside, tr("Choose a spot"))

    def _draw_daily(self, ui: Ui) -> None:
        today, inside = self._today, _DAILY.inflate(-56, -56)
        tile(ui, _DAILY, tiles.DAILY.title, self.app.link(tiles.DAILY.route))
        text, lead = tr(tiles.DAILY.about), tr("Play")
        if today.done:
            text = tr("{right} of {count} right today.", right=today.right, count=SPOTS)
            lead = tr("See the result")
        elif today.played:
            text = tr("{played} of {count} played today.", played=today.played, count=SPOTS)
            lead = tr("Continue")
        _draw_heading(ui, inside, tiles.DAILY, text)
        discs = Rect(inside.left, inside.top + 132, inside.width, 0)
        for number, place in enumerate(columns(discs, SPOTS, 6)):
            grade = today.answers[number].grade if number < today.played else None
            grade_disc(ui, grade, place.center, 14)
        _draw_lead(ui, inside, lead)
        if today.streak:
            streak = tr_n("{count}-day streak", "{count}-day streak", today.streak)
            at = inside.right, inside.bottom - 12
            ui.text(streak, at, 15, weight=theme.SEMIBOLD, align="right")

    def _draw_tile(self, ui: Ui, rect: Rect, each: Tile) -> None:
        tile(ui, rect, each.title, self.app.link(each.route))
        badge = Rect(rect.left + 24, rect.centery - 30, 60, 60)
        ui.box(badge, theme.mix(theme.PANEL, theme.GOLD, 0.14), 16)
        ui.icon(each.icon, badge.center, 28, theme.GOLD)
        words = Rect(badge.right + 18, rect.centery - 7, rect.right - badge.right - 42, 44)
        ui.text(
            tr(each.title), (words.left, words.top - 14), 18, weight=theme.BOLD, width=words.width
        )
        ui.paragraph(tr(each.about), words, 14, theme.MUTED)


def _draw_heading(ui: Ui, inside: Rect, each: Tile, text: str) -> None:
    ui.text(
        tr(each.title), (inside.left, inside.top + 22), 28, weight=theme.BOLD, width=inside.width
    )
    ui.paragraph(text, Rect(inside.left, inside.top + 54, inside.width, 120), 16, theme.MUTED)


def _draw_lead(ui: Ui, inside: Rect, text: str) -> None:
    y = inside.bottom - 12
    end = ui.text(text, (inside.left, y), 17, theme.GOLD, theme.BOLD).right
    ui.icon("chevron-right", (end + 14, y), 20, theme.GOLD)
