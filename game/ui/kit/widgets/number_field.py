"""A field for figures."""

import re
import unicodedata

from game.language import read_number
from game.ui.kit.widgets.text_field import TextField


class NumberField(TextField):
    """A field that takes only figures. Letters stay free to be shortcuts."""

    right_aligned = True

    @property
    def value(self) -> float | None:
        return read_number(self.text)

    def accept(self, text: str) -> str:
        return re.sub(r"[^0-9.,]", "", unicodedata.normalize("NFKC", text))

    def _types(self, key: str) -> bool:
        return len(key) == 1 and not key.isalpha()
