"""A language that is 40% longer than English, has no plain Latin letter, and can still be read."""

import re
import string
from functools import cache
from gettext import NullTranslations

from game.catalogues import Catalogued

_LETTERS = str.maketrans(
    string.ascii_letters, "áƀçđéƒğĥíĵķļɱñóƥɋřšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĻṀÑÓƤǪŘŠŢÚṼŴẊÝŽ"
)


@cache
def lengthened(message):
    def word(found):
        if found[0].startswith("{"):
            return found[0]
        extra = round(0.4 * (len(found[0]) + 1))
        return (found[0] + found[0].lower()[:extra]).translate(_LETTERS)

    return re.sub(r"\{[^}]*\}|[A-Za-z]+", word, message)


class _Messages(NullTranslations):
    def gettext(self, message):
        return lengthened(message)

    def pgettext(self, context, message):
        return lengthened(message)

    def ngettext(self, singular, plural, count):
        return lengthened(singular if count == 1 else plural)


class _MadeUp(Catalogued):
    def __reduce__(self):
        return made_up, ()


@cache
def made_up():
    """Its figures, dates and lists are Russian, which are the least like English."""
    return _MadeUp("ru", _Messages())
