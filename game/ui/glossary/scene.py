"""The poker words of the screen beneath, or all of them. F2 opens it anywhere."""

from functools import partial

from game.coach.course.glossary import meanings
from game.language import marked, tr, tr_each
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, button, segmented, sheet, toggle
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_PAGES = {False: marked("On this screen"), True: marked("All words")}
_SWITCH = marked("Explain a word when I point at it")
_KEYS = marked("↑ ↓ scroll · ← → change the list · a letter jumps")
_LIST, _ROW, _NAME = "Words", 54, 170  # Not translated


class GlossaryScene(Scene):
    overlay = True

    def __init__(self, app: App, everything: bool = False) -> None:
        super().__init__(app)
        self._here = sorted({word.title for word in app.word_help.on_screen()}, key=str.casefold)
        self._show(everything or not self._here)

    def enter(self) -> None:
        self.ui.focus(_LIST)

    def key(self, key: str) -> bool:
        if key in ("f2", "return"):
            self.back()
        elif key in ("left", "right"):
            self._show(key == "right")
        elif len(key) == 1:
            self._list.offset = _ROW * sum(title.casefold() < key for title in self.titles)
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 860, 616, tr("Poker words"))
        area = Rect(inside.left, inside.top + 10, inside.width, 8.5 * _ROW)
        self._list.draw(ui, area, len(self.titles), partial(self._draw_word, ui))
        pages = Rect(inside.right - 320, inside.top - 44, 270, 36)
        segmented(ui, pages, "List", tr_each(_PAGES), self._everything, self._show)
        foot = Rect(inside.left, inside.bottom - 32, 300, 32)
        toggle(ui, foot, tr(_SWITCH), self.services.settings.explain, self._switch, size=14)
        ui.text(tr(_KEYS), (inside.right, foot.centery), 13, theme.MUTED, align="right")
        close = Rect(inside.right - 36, pages.top, 36, 36)
        button(ui, close, "", self.back, style="ghost", icon="close", name="Close")

    def _draw_word(self, ui: Ui, index: int, row: Rect) -> None:
        title, room = self.titles[index], row.width - _NAME - 8
        ui.line([row.topleft, row.topright], theme.LINE)
        ui.text(title, row.midleft, 15, theme.GOLD, theme.SEMIBOLD, width=_NAME - 10, shrink=0.8)
        height = ui.paragraph_height(meanings()[title], room, 14)
        place = Rect(row.left + _NAME, row.centery - height / 2, room, height)
        ui.paragraph(meanings()[title], place, 14)

    def _show(self, everything: bool) -> None:
        self._everything, self._list = everything, ScrollList(_LIST, _ROW)
        self.titles = sorted(meanings(), key=str.casefold) if everything else self._here

    def _switch(self, explain: bool) -> None:
        self.services.change_settings(explain=explain)
