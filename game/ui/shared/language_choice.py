"""The choice of language, on the first screen and in Settings."""

from game import catalogues, language
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import dropdown
from game.ui.shell.services import Services


def language_choice(ui: Ui, rect: Rect, services: Services, *, brief: bool = False) -> None:
    """Each language goes by its own name, so that a player who cannot read this one finds it."""

    def choose(code: str) -> None:
        services.change_settings(language=code)

    code = language.current().code
    shown = code.partition("_")[0].upper() if brief else ""
    dropdown(ui, rect, "Language", catalogues.offered(), code, choose, shown=shown)
