"""Saves the study in hand, and lists those that can be opened again."""

from collections.abc import Callable
from functools import cache, partial

from game.coach.exploring.saved import Bookmark, delete_study, open_study, saved_studies
from game.language import tr
from game.records.codec import CodecError
from game.records.store import Store
from game.rules.actions import PREFLOP, Kind
from game.rules.cards import spell
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import Choice, Dialog, ScrollList, TextField, button, caption, sheet
from game.ui.shared.spelling import dotted

_LONGEST_TITLE = 48


def title_for(bookmark: Bookmark) -> str:
    """For example "BB against BTN on Kh 7h 2c"."""
    view = bookmark.study.turns[bookmark.at]
    names, board = view.setup.names, bookmark.study.board[: len(view.board)]
    entered = {acted.seat for acted in view.history if acted.kind is not Kind.FOLD}
    rivals = [names[seat] for seat in view.round.live if seat in entered - {view.seat}]
    title = tr("{one} first in", one=names[view.seat])
    if rivals:
        title = tr("{one} against {other}", one=names[view.seat], other=", ".join(rivals))
    return tr("{players} on {board}", players=title, board=spell(board, " ")) if board else title


def about(bookmark: Bookmark, title: str) -> str:
    study, view = bookmark.study, bookmark.study.turns[bookmark.at]
    depth = (
        view.round.effective_stack(view.seat) - view.round.bets[view.seat] * bool(view.board)
    ) / view.big_blind
    stacks = tr(
        "Pot {pot:,.1f} BB, {count:,.0f} BB behind", count=depth, pot=view.pot / view.big_blind
    )
    return dotted(
        title_for(bookmark) * (not title.startswith(title_for(bookmark))),
        tr("{count} seats", count=len(study.setup.order)) * (view.street is PREFLOP),
        stacks if view.board else tr("{count:,.0f} BB", count=depth),
        tr("Push or fold") * study.push_or_fold,
        tr("Prizes") * study.setup.by_prizes,
        tr("Your ranges") * bool(study.ranges),
        tr("Your sizes") * bool(study.sizes),
        tr("Your locks") * bool(study.locks),
        *(who.name for who in study.seated.values()),
        tr("Rake") * bool(study.setup.stakes.rake),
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
        self._name = TextField(tr("Name"), title, on_submit=self._save, longest=_LONGEST_TITLE)
        self._list = ScrollList(tr("Saved studies"), 52)
        self._saved, self._about = saved_studies(store), cache(self._described)

    def enter(self) -> None:
        self.ui.focus(self._name.name)

    def key(self, key: str) -> bool:
        if key != "delete" or self.ui.focused != self._list.name or not self._saved:
            return False
        self._ask_to_delete(list(self._saved)[self._list.cursor])
        return True

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 620, 560, tr("Studies"))
        caption(ui, tr("Save this one as"), (inside.left, inside.top + 10))
        field = Rect(inside.left, inside.top + 24, inside.width - 114, 42)
        self._name.draw(ui, field)
        save = Rect(field.right + 10, field.top, 104, field.height)
        label = tr("Replace") if self._title in self._saved else tr("Save")
        button(ui, save, label, self._save, style="primary", enabled=bool(self._title))
        caption(ui, tr("Saved studies"), (inside.left, field.bottom + 26))
        shelf = Rect(inside.left, field.bottom + 40, inside.width, inside.height - 162)
        ui.box(shelf, theme.NIGHT, theme.RADIUS, border=theme.LINE)
        if self._saved:
            draw_row = partial(self._draw_row, ui)
            self._list.draw(ui, shelf.inflate(-12, -12), len(self._saved), draw_row, self._open)
        else:
            ui.icon("folder", (shelf.centerx, shelf.centery - 30), 28, theme.FAINT)
            place = Rect(shelf.left + 110, shelf.centery, shelf.width - 220, 60)
            ui.paragraph(
                tr("None yet. A study keeps its table, line, board, ranges, sizes and locks."),
                place,
                14,
                theme.MUTED,
                align="center",
            )
        button(ui, Rect(inside.right - 104, inside.bottom - 42, 104, 42), tr("Close"), self.back)

    def _draw_row(self, ui: Ui, index: int, row: Rect) -> None:
        title, left, room = list(self._saved)[index], row.left + 12, row.width - 60
        ui.text(title, (left, row.top + 17), 15, weight=theme.SEMIBOLD, width=room)
        ui.text(self._about(title), (left, row.top + 36), 12, theme.MUTED, width=room)
        place, name = (
            Rect(row.right - 40, row.centery - 16, 32, 32),
            tr("Delete {title}", title=title),
        )
        delete = partial(self._ask_to_delete, title)
        button(ui, place, "", delete, style="ghost", icon="close", name=name)

    def _described(self, title: str) -> str:
        """The line that is stored with a study is in English."""
        try:
            return about(open_study(self._store, title), title)
        except CodecError:
            return self._saved[title]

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

        choices = [Choice(tr("Delete"), delete, "danger"), Choice(tr("Keep"), style="primary")]
        self.ui.push(
            Dialog(
                tr("Delete this study?"),
                tr("“{title}” will leave your saved studies.", title=title),
                choices,
            )
        )
