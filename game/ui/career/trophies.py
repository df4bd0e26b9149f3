"""The trophy cabinet, and the player's records."""

from game.career.standing import Career
from game.career.trophies import cabinet
from game.language import marked, number, tr
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, header, panel, rows
from game.ui.shared.career import names
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_RECORDS = (
    marked("Hands in the career"),
    marked("Best profit in a career game"),
    marked("Tournaments played"),
    marked("Tournaments won"),
    marked("Largest prize"),
    marked("Largest field beaten"),
    marked("Seasons won"),
)
_RECORDS_WIDTH, _SHELVES, _A_SHELF = 250, 3, 4
_UNWON = (52, 60, 76)


class TrophiesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        store = self.services.store
        tournaments = (saved.game for saved in store.games_with("tournament"))
        self.trophies, self.records = cabinet(Career.of(store), tournaments)

    def draw(self, ui: Ui) -> None:
        won = tr("{won} of {count} won", won=sum(self.trophies.values()), count=len(self.trophies))
        body = header(ui, tr("Trophies"), won)
        case = Rect(body.topleft, (body.width - _RECORDS_WIDTH - 14, body.height))
        places = [cell for shelf in rows(case, _SHELVES) for cell in columns(shelf, _A_SHELF)]
        for (key, is_won), rect in zip(self.trophies.items(), places, strict=True):
            _draw_trophy(ui, rect, key, won=is_won)
        side = Rect(case.right + 14, body.top, _RECORDS_WIDTH, body.height)
        places = rows(panel(ui, side, tr("Records")), len(self.records), 0)
        for name, record, row in zip(_RECORDS, self.records, places, strict=True):
            ui.line([row.topleft, row.topright], theme.LINE)
            ui.text(tr(name), (row.left, row.centery - 17), 14, theme.MUTED, width=row.width)
            figure, ink = (number(record), theme.INK) if record else ("–", theme.FAINT)
            ui.text(figure, (row.left, row.centery + 14), 26, ink, theme.BOLD)


def _draw_trophy(ui: Ui, rect: Rect, key: str, *, won: bool) -> None:
    title, about = map(tr, names.TROPHIES[key])
    panel(ui, rect)
    picture = Rect(rect.centerx - 58, rect.top + 14, 116, 116)
    if won:
        ui.shadow(picture.inflate(-30, -30), 43, 34, theme.translucent(theme.GOLD, 0.2))
        ui.box(rect, radius=14, border=theme.translucent(theme.GOLD, 0.5))
    ui.sprite(f"trophies/{key}", picture, tint=None if won else _UNWON)
    if not won:
        ui.icon("lock", (rect.right - 24, rect.top + 24), 18, theme.FAINT)
    x, ink = rect.centerx, theme.GOLD if won else theme.INK
    ui.text(title, (x, rect.bottom - 44), 16, ink, theme.BOLD, align="center")
    room = rect.width - 20
    ui.text(about, (x, rect.bottom - 22), 13, theme.MUTED, align="center", width=room, shrink=0.8)
