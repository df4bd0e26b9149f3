"""A place to type or paste a code, which says what is wrong with it."""

from collections.abc import Callable

from game.language import tr
from game.records.codes import MAX_TEXT, CodeError
from game.ui.kit import clipboard
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, TextField, button


class CodeEntry:
    """`on_code` raises `CodeError` to refuse the code."""

    def __init__(self, placeholder: str, on_code: Callable[[str], object]) -> None:
        self.on_code = on_code
        self.problem = ""
        self.field = TextField(
            "Code",
            on_change=lambda _: setattr(self, "problem", ""),
            on_submit=self._submit,
            placeholder=placeholder,
            longest=MAX_TEXT + 1,  # So that too long a paste is refused, and not cut.
        )

    def draw(self, ui: Ui, form: Form) -> None:
        row = form.space(42)
        field = Rect(row.topleft, (row.width - 114, row.height))
        self.field.draw(ui, field, invalid=bool(self.problem))
        place = Rect(row.right - 104, row.top, 104, row.height)
        if self.field.text and not self.problem:
            button(ui, place, tr("Open"), self._submit, style="green")
        else:
            button(ui, place, tr("Paste"), self._paste, icon="paste")
        if self.problem:
            form.problem(self.problem)

    def _paste(self) -> None:
        self.field.set("")
        self.field.insert(clipboard.paste().strip())
        self._submit()

    def _submit(self) -> None:
        try:
            self.on_code(self.field.text)
        except CodeError as error:
            self.problem = str(error)
        else:
            self.field.set("")
