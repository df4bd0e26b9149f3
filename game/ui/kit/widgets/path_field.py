"""A field for the path of a file or a folder."""

from pathlib import Path

from game.ui.kit.widgets.text_field import TextField


class PathField(TextField):
    longest = 1000

    @property
    def path(self) -> Path | None:
        typed = self.text.strip().strip("\"'")  # Windows puts quotes round a copied path.
        if typed == "~" or typed[:2] in ("~/", "~\\"):
            return Path.home() / typed[2:]
        return Path(typed) if typed else None
