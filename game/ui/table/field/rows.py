"""A tournament's players as a list, best first."""

from collections.abc import Sequence

from game.language import number, ordinal, tr
from game.play.standings import Entrant
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, segmented
from game.ui.shared.player import shown_name

_ROW, _SHORT_LIST_ROW, _SHORT_LIST = 42, 53, 10


class StandingsList:
    """A large field is seen from the "top", around "you", or cut down to the "cast"."""

    def __init__(self, own_portrait: str, view: str) -> None:
        self._own_portrait = own_portrait
        self._list = ScrollList("Standings", _ROW)
        self._showing, self._centred = view, False

    def draw(self, ui: Ui, area: Rect, rows: Sequence[Entrant], choices: Rect) -> None:
        if len(rows) <= _SHORT_LIST:
            self._list.row_height = min(_SHORT_LIST_ROW, area.height / len(rows))
        else:
            views = {"top": tr("Leaders"), "you": tr("Around you"), "cast": tr("The cast")}
            segmented(ui, choices, "View", views, self._showing, self.show)
        if self._showing == "cast":
            rows = [row for row in rows if not (row.character and row.character.model)]
        if not self._centred:
            own = next((at for at, row in enumerate(rows) if not row.character), 0)
            above = own - area.height // (2 * _ROW) if self._showing == "you" else 0
            self._list.offset, self._centred = above * _ROW, True

        def draw_row(index: int, rect: Rect) -> None:
            _draw_row(ui, rect.inflate(0, -4).move(0, -2), rows[index], self._own_portrait)

        self._list.draw(ui, area, len(rows), draw_row)

    def show(self, view: str) -> None:
        self._showing, self._centred = view, False


@reused
def _draw_row(canvas: Canvas, rect: Rect, row: Entrant, own_portrait: str) -> None:
    y, who, side = rect.centery, row.character, min(rect.height - 6, 38)
    canvas.box(rect, theme.RAISED, theme.RADIUS, border=None if who else theme.GOLD)
    ink = theme.GOLD if row.prize else theme.MUTED if row.finished else theme.INK
    canvas.text(ordinal(row.place), (rect.left + 36, y), 15, ink, theme.BOLD, align="center")
    face = Rect(rect.left + 72, y - side / 2, side, side)
    canvas.sprite(f"portraits/{who.portrait if who else own_portrait}", face)
    name = canvas.text(
        shown_name(row.name), (face.right + 12, y), 15, weight=theme.MEDIUM, width=170
    )
    if who and not who.plugin:
        kind, room = tr(who.style).partition(":")[0], rect.right - name.right - 230
        canvas.text(kind, (name.right + 10, y + 1), 12, theme.MUTED, width=room)
    at = rect.right - 16, y
    if not row.finished:
        canvas.text(number(row.chips), at, 15, weight=theme.SEMIBOLD, align="right")
        if row.table:
            table = tr("Table {number}", number=row.table)
            canvas.text(table, (rect.right - 130, y), 13, theme.MUTED, align="right")
    elif row.prize:
        won = tr("Wins {prize:,}", prize=row.prize)
        canvas.text(won, at, 15, theme.GOLD, theme.BOLD, align="right")
    else:
        canvas.text(tr("Out"), at, 13, theme.FAINT, align="right")
