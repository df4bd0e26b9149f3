"""The catalogue that every sentence in the window goes through.

A message is a whole English sentence with named fields, so that a translator can reorder it.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def tr(message: str, /, **fields: object) -> str:
    """The message in the player's language, with its fields filled in."""
    return _catalogue.gettext(message).format(**fields)


def tr_n(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The same, in the plural form that `count` takes, which also fills the field of that name."""
    return _catalogue.ngettext(singular, plural, count).format(**{"count": count, **fields})


def marked(message: str) -> str:
    """Puts a constant in the catalogue. It is passed to `tr` when it is shown."""
    return message
