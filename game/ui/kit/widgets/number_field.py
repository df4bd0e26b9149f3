"""A field for figures, and how typed figures are read."""

import re
import unicodedata

from game.ui.kit.widgets.text_field import TextField


class NumberField(TextField):
    """A field that takes only figures. Letters stay free to be shortcuts."""

    right_aligned = True

    @property
    def value(self) -> float | None:
        return number(self.text)

    def _accept(self, text: str) -> str:
        return re.sub(r"[^0-9.,]", "", unicodedata.normalize("NFKC", text))

    def _types(self, key: str) -> bool:
        return len(key) == 1 and not key.isalpha()


def number(typed: str) -> float | None:
    """A comma groups thousands where it can, and is otherwise a decimal point."""
    grouped = re.fullmatch(r"\d+(,\d{3})+(\.\d*)?", typed)
    plain = typed.replace(",", "" if grouped else ".")
    return float(plain) if re.fullmatch(r"\d{1,15}(\.\d*)?|\.\d+", plain) else None


def whole_number(typed: str) -> int | None:
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+", typed):  # Much of the world groups with points.
        typed = typed.replace(".", "")
    value = number(typed)
    return int(value) if value is not None and value.is_integer() else None
