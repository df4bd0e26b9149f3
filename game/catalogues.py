"""The other languages: a gettext catalogue in assets/languages, and Unicode's formats from Babel.

Babel is imported only when it is needed, so that the lobby opens no later for it.
"""

import marshal
import re
import tomllib
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache, partial
from gettext import NullTranslations, c2py
from io import BytesIO
from numbers import Real
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from game.language import ENGLISH, DateForm, Language, current, speaking
from game.paths import ASSETS, data_folder

if TYPE_CHECKING:
    from babel import Locale

Result = TypeVar("Result")

FOLDER = ASSETS / "languages"
_BOUND = re.compile(r" (?=[:;?!»—–]|BB\b(?<=[\d}] BB)|(\{key\}|[A-Z])\.$)|(?<=[«№]) ")
"""The spaces at which a line must not break, as before a French colon, a Russian dash or the
letter of a key."""
_PERCENT_SIGN = re.compile(r"(?<=\d)\s?%(?![/}])")


class _Messages(NullTranslations):
    """A .mo file would take five times as long to read."""

    def __init__(self, plural: str, forms: dict[tuple[str, str], tuple[str, ...]]) -> None:
        self._plural, self._forms = c2py(plural), forms

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return self._forms.get((context, message), (message,))[0]

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        forms = self._forms.get((singular, plural))
        return forms[self._plural(count)] if forms else ENGLISH.plural(singular, plural, count)


class _Figure(NamedTuple):
    value: Any
    language: Language

    def __format__(self, spec: str) -> str:
        return self.language.figure(self.value, spec)

    def __repr__(self) -> str:
        return repr(self.value)


class Catalogued(Language):
    def __init__(self, code: str, messages: NullTranslations, marks: Sequence[str] = ()) -> None:
        """`marks` are those of `_marks_of`, if they are known."""
        self.code, self._messages = code, messages
        self.decimal_point, group, self._percent_sign = marks or _marks_of(code)
        self._marks = str.maketrans({".": self.decimal_point, ",": group, "%": self._percent_sign})

    def message(self, message: str, context: str) -> str:
        if context:
            return self._typeset(self._messages.pgettext(context, message))
        return self._typeset(self._messages.gettext(message))

    def plural(self, singular: str, plural: str, count: int) -> str:
        return self._typeset(self._messages.ngettext(singular, plural, count))

    def figure(self, value: float, spec: str) -> str:
        return format(value, spec).translate(self._marks)

    def filled(self, message: str, fields: Mapping[str, object]) -> str:
        figures = {
            name: _Figure(each, self) for name, each in fields.items() if isinstance(each, Real)
        }
        return message.format_map({**fields, **figures})

    def listed(self, items: Sequence[str], word: Literal["and", "or"]) -> str:
        from babel.lists import format_list

        return format_list(items, "or" if word == "or" else "standard", _locale(self.code))

    def date(self, day: date, form: DateForm) -> str:
        from babel.dates import format_date, match_skeleton

        skeletons = _locale(self.code).datetime_skeletons
        pattern: str = skeletons[match_skeleton(form, skeletons)].pattern
        # Babel finds the nearest pattern, but leaves its month and weekday short.
        for short, full in (("MMM", "MMMM"), ("LLL", "MMMM"), ("E", "EEEE")):
            if full in form and short[0] * 4 not in pattern:
                pattern = pattern.replace(short, short[0] * 4).replace("MMMM.", "MMMM")
        return format_date(day, pattern, _locale(self.code))

    def ordinal_form(self, place: int) -> str:
        return _locale(self.code).ordinal_form(place)

    def _typeset(self, text: str) -> str:
        """So a translator can type plain spaces."""
        return _PERCENT_SIGN.sub(self._percent_sign, _BOUND.sub("\N{NO-BREAK SPACE}", text))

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
    marks, plural, forms = marshal.loads(_compiled(code))
    return Catalogued(code, _Messages(plural, forms), marks)


def in_this_language(work: Callable[..., Result]) -> Callable[..., Result]:
    """Work for another process, whose sentences then come in the language of this one."""
    return work if current() is ENGLISH else partial(_spoken, current(), work)


def _spoken(language: Language, work: Callable[..., Result], *args: object) -> Result:
    with speaking(language):
        return work(*args)


@cache
def _locale(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse(code)


def _marks_of(code: str) -> tuple[str, str, str]:
    """The decimal point, the mark between thousands, and the per cent sign with any space."""
    symbols, percent = _locale(code).number_symbols["latn"], _locale(code).percent_formats[None]
    return symbols["decimal"], symbols["group"], percent.suffix[0] or "%"


def _compiled(code: str) -> bytes:
    """Reading a .po file is slow, so what it holds is kept, as Python keeps bytecode."""
    source = (FOLDER / f"{code}.po").read_bytes()
    kept = data_folder() / "cache" / f"{code}.compiled"
    with suppress(OSError):
        stored = kept.read_bytes()
        if stored[-4:] == _checksum(source, stored[:-4]):
            return stored[:-4]
    from babel.messages.pofile import read_po

    catalog, forms = read_po(BytesIO(source)), {}
    for each in catalog:
        key = each.id if each.pluralizable else (each.context or "", each.id)
        said = tuple(each.string or ()) if each.pluralizable else (each.string,)
        if said and all(said) and not each.fuzzy:
            forms[tuple(key)] = said
    compiled = marshal.dumps((_marks_of(code), catalog.plural_expr, forms))
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(compiled + _checksum(source, compiled))
    return compiled


def _checksum(source: bytes, compiled: bytes) -> bytes:
    """It differs if the catalogue has changed, or the kept file was cut short or damaged."""
    return zlib.crc32(compiled, zlib.crc32(source, marshal.version)).to_bytes(4)
