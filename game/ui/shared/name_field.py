"""The field in which the player types their name."""

from game.ui.kit.widgets import TextField
from game.ui.shared.player import shown_name
from game.ui.shell.services import Services
from game.ui.shell.settings import (
    DEFAULT_NAME,
    LONGEST_NAME,
)


def name_field(services: Services) -> TextField:
    name = services.settings.name
    return TextField(
        "Name",
        "" if name == DEFAULT_NAME else name,
        on_change=lambda text: services.change_settings(name=text.strip() or DEFAULT_NAME),
        placeholder=shown_name(DEFAULT_NAME),
        longest=LONGEST_NAME,
    )
