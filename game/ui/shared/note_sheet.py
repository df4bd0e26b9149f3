"""The sheet on which the player tags a hand or an opponent, and writes a note."""

from collections.abc import Callable, Mapping
from functools import partial

from game.language import marked, tr
from game.records.note import Note, Subject
from game.records.store import Store
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import Form, TextField, button, caption, dropdown, sheet
from game.ui.shared.spelling import dotted

LONGEST_NOTE, LONGEST_TAG, MOST_TAGS = 500, 20, 8
_FOR_HANDS = (
    marked("Review"),
    marked("Bluff"),
    marked("Hero call"),
    marked("Cooler"),
    marked("Tilt"),
)
_FOR_PLAYERS = (
    marked("Regular"),
    marked("Loose"),
    marked("Tight"),
    marked("Passive"),
    marked("Aggressive"),
)
_WIDTH, _CHIP, _GAP = 680, 32, 8


class NoteSheet(Layer):
    """Whatever is on it is saved when it closes, or turns to another subject."""

    overlay = True

    def __init__(
        self,
        store: Store,
        subjects: Mapping[Subject, str],
        then: Callable[[], object] = lambda: None,
    ) -> None:
        self._notes, self._subjects, self._then = store.notes, subjects, then
        self._text = TextField(
            "Note", on_submit=self.back, placeholder=tr("What to remember"), longest=LONGEST_NOTE
        )
        self._new = TextField(
            "New tag",
            on_submit=self._add_tag,
            placeholder=tr("A new tag, then Enter"),
            longest=LONGEST_TAG,
        )
        self._open(next(iter(subjects)))

    def enter(self) -> None:
        self.ui.focus(self._text.name)

    def close(self) -> None:
        self._save()

    def back(self) -> None:
        self.ui.pop()
        self._then()

    def draw(self, ui: Ui) -> None:
        text, room = self._text.text, _WIDTH - 56
        # A note too long for its field is also shown whole.
        fits = ui.measure(text, 14, theme.MEDIUM) <= room - 24
        whole = 0 if fits else min(ui.paragraph_height(text, room, 13), 200)
        area = sheet(ui, _WIDTH, 350 + whole, tr("Tags and notes"))
        about = Rect(area.right - 300, area.top - 44, 300, 38)
        name = self._subjects[self._subject]
        dropdown(ui, about, "About", self._labels, self._subject, self._turn, size=14, shown=name)
        form = Form(ui, area.move(0, 8))
        self._text.draw(ui, form.row(tr("Note"))[0], size=14)
        ui.paragraph(text if whole else "", form.space(whole), 13, theme.MUTED)
        caption(ui, tr("Tags"), form.space(8).midleft)
        foot = Rect(area.right - 110, area.bottom - 42, 110, 42)
        top = form.space(0).top
        self._draw_tags(ui, Rect(area.left, top, area.width, foot.top - 12 - top))
        self._new.draw(ui, Rect(area.left, foot.top, 240, 42), size=14)
        button(ui, foot, tr("Done"), self.back, style="primary")

    def _draw_tags(self, ui: Ui, area: Rect) -> None:
        x, y = area.topleft
        for tag in self._offered:
            width = ui.measure(tr(tag), 13, theme.SEMIBOLD) + 46
            if x + width > area.right:
                x, y = area.left, y + _CHIP + _GAP
            if y + _CHIP > area.bottom:
                return
            on = tag in self._tags
            chip = partial(
                button, ui, Rect(x, y, width, _CHIP), tr(tag), partial(self._toggle, tag)
            )
            room = on or len(self._tags) < MOST_TAGS
            icon, name = "check" if on else "plus", f"Tag {tag}"  # Not translated
            chip(style="green" if on else "plain", size=13, icon=icon, name=name, enabled=room)
            x += width + _GAP

    def _open(self, subject: Subject) -> None:
        self._subject, self._saved = subject, self._notes.get(subject)
        self._labels = {
            key: dotted(name, str(self._notes.get(key))) for key, name in self._subjects.items()
        }
        self._tags = list(self._saved.tags)
        usual = _FOR_HANDS if isinstance(subject, int) else _FOR_PLAYERS
        self._offered = list(dict.fromkeys([*self._tags, *usual, *self._notes.tags()]))
        self._text.set(self._saved.text)

    def _turn(self, subject: Subject) -> None:
        self._save()
        self._open(subject)

    def _save(self) -> None:
        self._add_tag()
        if (note := Note(tuple(self._tags), self._text.text.strip())) != self._saved:
            self._notes.put(self._subject, note, was=self._saved)

    def _toggle(self, tag: str) -> None:
        (self._tags.remove if tag in self._tags else self._tags.append)(tag)

    def _add_tag(self) -> None:
        typed = self._new.text.strip()
        tag = next((old for old in self._offered if old.casefold() == typed.casefold()), typed)
        self._new.set("")
        if tag and tag not in self._tags and len(self._tags) < MOST_TAGS:
            self._tags.append(tag)
            self._offered = list(dict.fromkeys([tag, *self._offered]))
