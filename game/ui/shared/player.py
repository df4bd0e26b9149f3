"""A player who has given no name is "You", which is translated and takes its own verbs."""

from game.language import tr
from game.ui.shell.settings import DEFAULT_NAME


def shown_name(name: str) -> str:
    return tr("You") if name == DEFAULT_NAME else name


def of_player(name: str, yours: str, theirs: str, /, **fields: object) -> str:
    """One of two marked sentences, such as "You fold" and "{name} folds"."""
    return tr(yours if name == DEFAULT_NAME else theirs, name=name, **fields)
