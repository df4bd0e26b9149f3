"""Saves the study in hand, and lists those that can be opened again."""

from collections.abc import Callable
from functools import partial

from game.coach.exploring.saved import Bookmark, delete_study, saved_studies
from game.records.store import Store
from game.rules.actions import PREFLOP, Kind
from game.rules.cards import spell
from game.ui.explorer import words
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import Choice, Dialog, ScrollList, TextField, button, caption, sheet
from game.ui.shared.words import dotted

_LONGEST_TITLE = 48


def title_for(bookmark: Bookmark) -> str:
    """For example "BB against BTN on Kh 7h 2c"."""
    view = bookmark.study.turns[bookmark.at]
    names, board = view.setup.names, bookmark.study.board[: len(view.board)]
    entered = {acted.seat for acted in view.history if acted.kind is not Kind.FOLD}
    rivals = [names[seat] for seat in view.round.live if seat in entered - {view.seat}]
    pattern = words.PAIR if rivals else words.FIRST_IN
    title = pattern.format(one=names[view.seat], other=", ".join(rivals))
    return words.ON_BOARD.format(players=title, board=spell(board, " ")) if board else title


def about(bookmark: Bookmark, title: str) -> str:
    study, view = bookmark.study, bookmark.study.turns[bookmark.at]
    depth = (
        view.round.effective_stack(view.seat) - view.round.bets[view.seat] * bool(view.board)
    ) / view.big_blind
    stacks = words.BEHIND if view.board else words.DEEP
    return dotted(
        title_for(bookmark) * (not title.startswith(title_for(bookmark))),
        words.SEAT_COUNT.format(count=len(study.setup.order)) * (view.street is PREFLOP),
        stacks.format(count=depth, pot=view.pot / view.big_blind),
        words.PUSH_OR_FOLD * study.push_or_fold,
        words.PRIZES * study.setup.by_prizes,
        words.OWN_RANGES * bool(study.ranges),
        words.OWN_SIZES * bool(study.sizes),
    )


class StudiesSheet(Layer):
    """`title` is offered for the study in hand. The sheet closes before either call."""

    overlay = True

    def __init__(
        self,
        store: Store,
        title: str,
        on_save: Callable[[str, bool], object],
        on_open: Callable[[str], object],
    ) -> None:
        self._store, self._on_save, self._on_open = store, on_save, on_open
        self._name = TextField(words.NAME, title, on_submit=self._save, longest=_LONGEST_TITLE)
        self._list = ScrollList(words.SAVED_STUDIES, 52)
        self._saved = saved_studies(store)

    def enter(self) -> None:
        self.ui.focus(self._name.name)

    def key(self, key: str) -> bool:
        if key != "delete" or self.ui.focused != self._list.name or not self._saved:
            return False
        self._ask_to_delete(list(self._saved)[self._list.cursor])
        return True

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 620, 560, words.STUDIES)
        caption(ui, words.SAVE_THIS, (inside.left, inside.top + 10))
        field = Rect(inside.left, inside.top + 24, inside.width - 114, 42)
        self._name.draw(ui, field)
        save = Rect(field.right + 10, field.top, 104, field.height)
        label = words.REPLACE if self._title in self._saved else words.SAVE
        button(ui, save, label, self._save, style="primary", enabled=bool(self._title))
        caption(ui, words.SAVED_STUDIES, (inside.left, field.bottom + 26))
        shelf = Rect(inside.left, field.bottom + 40, inside.width, inside.height - 162)
        ui.box(shelf, theme.NIGHT, theme.RADIUS, border=theme.LINE)
        if self._saved:
            draw_row = partial(self._draw_row, ui)
            self._list.draw(ui, shelf.inflate(-12, -12), len(self._saved), draw_row, self._open)
        else:
            ui.icon("folder", (shelf.centerx, shelf.centery - 30), 28, theme.FAINT)
            place = Rect(shelf.left + 110, shelf.centery, shelf.width - 220, 60)
            ui.paragraph(words.NONE_SAVED, place, 14, theme.MUTED, align="center")
        button(ui, Rect(inside.right - 104, inside.bottom - 42, 104, 42), words.CLOSE, self.back)

    def _draw_row(self, ui: Ui, index: int, row: Rect) -> None:
        title, left, room = list(self._saved)[index], row.left + 12, row.width - 60
        ui.text(title, (left, row.top + 17), 15, weight=theme.SEMIBOLD, width=room)
        ui.text(self._saved[title], (left, row.top + 36), 12, theme.MUTED, width=room)
        place, name = Rect(row.right - 40, row.centery - 16, 32, 32), f"{words.DELETE} {title}"
        delete = partial(self._ask_to_delete, title)
        button(ui, place, "", delete, style="ghost", icon="close", name=name)

    @property
    def _title(self) -> str:
        return self._name.text.strip()

    def _save(self) -> None:
        if self._title:
            self.ui.pop()
            self._on_save(self._title, self._title in self._saved)

    def _open(self, index: int) -> None:
        self.ui.pop()
        self._on_open(list(self._saved)[index])

    def _ask_to_delete(self, title: str) -> None:
        def delete() -> None:
            delete_study(self._store, title)
            self._saved = saved_studies(self._store)

        choices = [Choice(words.DELETE, delete, "danger"), Choice(words.KEEP, style="primary")]
        self.ui.push(Dialog(words.DELETE_TITLE, words.DELETE_QUESTION.format(title=title), choices))
