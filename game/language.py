"""Every sentence and figure in the window goes through here. See docs/developers/translating.md.

A message is a whole English sentence with named fields, so that a translator can reorder it.
Only the window chooses a language, so the commands always speak English.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import lru_cache, wraps
from typing import Literal, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

DateForm = Literal["MMMd", "yMMMd", "MMMMd", "yMMMMd", "MMMMEEEEd", "yMMM", "MMM", "EEE"]
"""Unicode's names for the parts to show: y is the year, M the month, d the day, E the weekday."""

_DATES: dict[DateForm, str] = {
    "MMMd": "{0.day} {0:%b}",
    "yMMMd": "{0.day} {0:%b %Y}",
    "MMMMd": "{0.day} {0:%B}",
    "yMMMMd": "{0.day} {0:%B %Y}",
    "MMMMEEEEd": "{0:%A} {0.day} {0:%B}",
    "yMMM": "{0:%b %Y}",
    "MMM": "{0:%b}",
    "EEE": "{0:%a}",
}


class Language:
    """English, in which the messages are written. `game.catalogues` makes the others."""

    code = "en"
    decimal_point = "."

    def message(self, message: str, context: str) -> str:
        return message

    def plural(self, singular: str, plural: str, count: int) -> str:
        return singular if count == 1 else plural

    def figure(self, value: float, spec: str) -> str:
        return format(value, spec)

    def filled(self, message: str, fields: Mapping[str, object]) -> str:
        return message.format_map(fields)

    def listed(self, items: Sequence[str], word: Literal["and", "or"]) -> str:
        return f" {word} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def date(self, day: date, form: DateForm) -> str:
        return _DATES[form].format(day)

    def ordinal_form(self, place: int) -> str:
        forms = {} if place % 100 in (11, 12, 13) else {1: "one", 2: "two", 3: "few"}
        return forms.get(place % 10, "other")


class Translated(str):
    """Text in another language that remembers its English, by which a control is named."""

    english: str


class _InContext(str):
    context: str


ENGLISH = Language()
_chosen = ENGLISH
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def choose(language: Language) -> None:
    """Sets the language of every thread in this process."""
    global _chosen
    _chosen = language


def current() -> Language:
    return _for_now.get() or _chosen


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For this thread alone. What is exported or stored is made while `speaking(ENGLISH)`."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


def tr(message: str, /, **fields: object) -> str:
    """The message in the player's language, with its fields filled in."""
    context = message.context if isinstance(message, _InContext) else ""
    plain = _looked_up(current(), message, context)
    return _said(plain, message, fields) if fields else plain


def tr_n(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The same, in the plural form that `count` takes, which also fills the field of that name."""
    ours, theirs = (each.plural(singular, plural, count) for each in (ENGLISH, current()))
    return _said(theirs, ours, {"count": count, **fields})


def tr_in(context: str, message: str, /, **fields: object) -> str:
    """For a short message with two meanings, such as "Call" on a button and in a table of moves."""
    return tr(marked_in(context, message), **fields)


def marked(message: str) -> str:
    """Puts a constant in the catalogue. It is passed to `tr` when it is shown."""
    return message


def marked_in(context: str, message: str) -> str:
    placed = _InContext(message)
    placed.context = context
    return placed


def tr_each(options: Mapping[Result, str]) -> dict[Result, str]:
    """Translates a table of marked labels."""
    return {option: tr(label) for option, label in options.items()}


def english(text: str) -> str:
    """What `tr` would have given in English. Any other text stays as it is."""
    return text.english if isinstance(text, Translated) else text


def cached_by_language(make: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """`lru_cache` for a function whose result holds translated text."""

    @lru_cache(maxsize=256)
    def kept(_: Language, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return make(*args, **kwargs)

    look_up: Callable[..., Result] = kept

    @wraps(make)
    def cached(*args: Hashable, **kwargs: Hashable) -> Result:
        return look_up(current(), *args, **kwargs)

    return cached  # type: ignore[return-value]


def number(value: float, spec: str = ",") -> str:
    """As `format` does it, with the language's own separators. A field of `tr` needs no call."""
    return _remembering(current().figure(value, spec), format(value, spec))


def percent(share: float, places: int | None = 0) -> str:
    """With None for `places`, it has as many as it needs."""
    if places is None:
        places = len(f"{100 * share:g}".partition(".")[2])
    return number(share, f".{places}%")  # Not translated


def labelled(label: object, text: object) -> str:
    """The two with a colon between them, before which French has a space."""
    return tr("{label}: {text}", label=label, text=text)


def ordinal(place: int) -> str:
    forms = {
        "one": marked_in("ordinal: one", "{place}st"),
        "two": marked_in("ordinal: two", "{place}nd"),
        "few": marked_in("ordinal: few", "{place}rd"),
    }
    usual = marked_in("ordinal: other", "{place}th")
    return tr(forms.get(current().ordinal_form(place), usual), place=place)


def listed(items: Iterable[str], word: Literal["and", "or"] = "and") -> str:
    """For example "Gus, Vera and Walt"."""
    return current().listed(list(items), word)


def dated(day: date, form: DateForm = "yMMMd") -> str:
    return current().date(day, form)


def read_number(typed: str) -> float | None:
    """Either mark can be the decimal point, but the language's other one groups where it can."""
    typed = re.sub(r"(?<=\d)\s(?=\d{3})", "", typed)
    if current().decimal_point == ",":
        typed = typed.translate(str.maketrans(",.", ".,"))
    grouped = re.fullmatch(r"[1-9]\d*(,\d{3})+(\.\d*)?", typed)
    plain = typed.replace(",", "" if grouped else ".")
    return float(plain) if re.fullmatch(r"\d{1,15}(\.\d*)?|\.\d+", plain) else None


def read_whole_number(typed: str) -> int | None:
    """With no fraction to mistake it for, either mark groups thousands."""
    if re.fullmatch(r"[1-9]\d{0,2}([.,]\d{3})+", typed):
        typed = re.sub("[.,]", "", typed)
    value = read_number(typed)
    return int(value) if value is not None and value.is_integer() else None


@lru_cache(maxsize=1024)
def _looked_up(language: Language, message: str, context: str) -> str:
    """Every frame asks for the same labels again."""
    return _remembering(language.message(message, context) if message else "", str(message))


def _said(translation: str, message: str, fields: Mapping[str, object]) -> str:
    if (language := current()) is ENGLISH:
        return message.format_map(fields)
    plain = {name: getattr(field, "english", field) for name, field in fields.items()}
    return _remembering(language.filled(translation, fields), message.format_map(plain))


def _remembering(text: str, in_english: str) -> str:
    if current() is ENGLISH:
        return in_english
    said = Translated(text)
    said.english = in_english
    return said
