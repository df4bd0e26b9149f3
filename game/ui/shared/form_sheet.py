"""What small forms share: a message in place, Cancel, and Apply."""

from game.errors import FifthStreetError
from game.language import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import button


class FormError(FifthStreetError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class FormSheet(Layer):
    overlay = True
    problem: FormError | None = None

    def apply(self) -> None:
        """Closes the sheet and hands on what it says, or raises a `FormError`."""
        raise NotImplementedError

    def submit(self) -> None:
        try:
            self.apply()
        except FormError as error:
            self.problem = error
            self.ui.focus(error.field)

    def edited(self, _: str = "") -> None:
        self.problem = None

    def is_wrong(self, field: str) -> bool:
        return self.problem is not None and self.problem.field == field

    def key(self, key: str) -> bool:
        if key == "return":
            self.submit()
        return key == "return"

    def draw_note(self, ui: Ui, inside: Rect, note: str = "") -> None:
        """Above the buttons. A problem takes its place."""
        text, ink = (str(self.problem), theme.RED) if self.problem else (note, theme.MUTED)
        top = inside.bottom - 52 - ui.paragraph_height(text, inside.width, 13)
        ui.paragraph(text, Rect(inside.left, top, inside.width, 40), 13, ink)

    def draw_buttons(self, ui: Ui, inside: Rect, label: str = "") -> Rect:
        """Returns the place for one more."""
        last = Rect(inside.right - 104, inside.bottom - 42, 104, 42)
        button(ui, last.move(-114, 0), tr("Cancel"), self.back)
        button(ui, last, label or tr("Apply"), self.submit, style="primary")
        return Rect(inside.left, last.top, 130, last.height)
