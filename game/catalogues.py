"""The other languages: a gettext catalogue in assets/languages, and Unicode's formats from Babel.

Babel is imported only when it is needed, so that English starts no later for it.
"""

import tomllib
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache, partial
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from numbers import Real
from string import Formatter
from typing import Any, Literal, TypeVar

from game.language import ENGLISH, DateForm, Language, current, speaking
from game.paths import ASSETS, data_folder

Result = TypeVar("Result")

FOLDER = ASSETS / "languages"


class Catalogued(Language, Formatter):
    def __init__(self, code: str, messages: NullTranslations) -> None:
        from babel import Locale

        self.code, self._messages, self._locale = code, messages, Locale.parse(code)
        symbols = self._locale.number_symbols["latn"]
        self.decimal_point = symbols["decimal"]
        percent_sign = self._locale.percent_formats[None].suffix[0] or "%"
        marks = {".": self.decimal_point, ",": symbols["group"], "%": percent_sign}
        self._marks = str.maketrans(marks)

    def message(self, message: str, context: str) -> str:
        if context:
            return self._messages.pgettext(context, message)
        return self._messages.gettext(message)

    def plural(self, singular: str, plural: str, count: int) -> str:
        return self._messages.ngettext(singular, plural, count)

    def filled(self, message: str, fields: Mapping[str, object]) -> str:
        return self.vformat(message, (), fields)

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.translate(self._marks) if isinstance(value, Real) else text

    def listed(self, items: Sequence[str], word: Literal["and", "or"]) -> str:
        from babel.lists import format_list

        return format_list(items, "or" if word == "or" else "standard", self._locale)

    def date(self, day: date, form: DateForm) -> str:
        from babel.dates import format_date, match_skeleton

        skeletons = self._locale.datetime_skeletons
        pattern: str = skeletons[match_skeleton(form, skeletons)].pattern
        # Babel finds the nearest pattern, but leaves its month and weekday short.
        for short, full in (("MMM", "MMMM"), ("LLL", "MMMM"), ("E", "EEEE")):
            if full in form and short[0] * 4 not in pattern:
                pattern = pattern.replace(short, short[0] * 4).replace("MMMM.", "MMMM")
        return format_date(day, pattern, self._locale)

    def ordinal_form(self, place: int) -> str:
        return self._locale.ordinal_form(place)

    def __reduce__(self) -> tuple[Callable[[str], Language], tuple[str]]:
        return load, (self.code,)  # Another process reads the catalogue for itself, once.


@cache
def offered() -> dict[str, str]:
    """Each language's own name, by its code."""
    return tomllib.loads((FOLDER / "offered.toml").read_text("utf-8"))


def nearest(wanted: Iterable[str]) -> str:
    """The first that is offered of codes such as "pt_PT", if need be as another country has it."""
    for code in wanted:
        alike = [each for each in offered() if each.partition("_")[0] == code.partition("_")[0]]
        if alike:
            return code if code in alike else alike[0]
    return ENGLISH.code


@cache
def load(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    return Catalogued(code, GNUTranslations(BytesIO(_compiled(code))))


def in_this_language(work: Callable[..., Result]) -> Callable[..., Result]:
    """Work for another process, whose sentences then come in the language of this one."""
    return work if current() is ENGLISH else partial(_spoken, current(), work)


def _spoken(language: Language, work: Callable[..., Result], *args: object) -> Result:
    with speaking(language):
        return work(*args)


def _compiled(code: str) -> bytes:
    """Reading a .po file is slow, so its compiled form is kept, as Python keeps bytecode."""
    source = (FOLDER / f"{code}.po").read_bytes()
    kept = data_folder() / "cache" / f"{code}.mo"
    with suppress(OSError):
        stored = kept.read_bytes()
        if stored[-4:] == _checksum(source, stored[:-4]):
            return stored[:-4]
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    write_mo(buffer := BytesIO(), read_po(BytesIO(source)))
    compiled = buffer.getvalue()
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(compiled + _checksum(source, compiled))
    return compiled


def _checksum(source: bytes, compiled: bytes) -> bytes:
    """It differs if the catalogue has changed, or the kept file was cut short or damaged."""
    return zlib.crc32(source + compiled).to_bytes(4)
