"""The game's one glossary, and where its words occur in a text."""

import re
import tomllib
from typing import NamedTuple

from game.language import cached_by_language, tr, tr_in
from game.paths import ASSETS

# Not translated: they are contexts in the catalogue.
TITLE, EVERYDAY = "glossary", "everyday phrases"
_ANY_ENDING = "*"


class Mention(NamedTuple):
    start: int
    end: int
    title: str
    meaning: str


class _Glossary(NamedTuple):
    meanings: dict[str, str]
    titles: dict[str, str]
    """By spelling, in lower case. An everyday phrase has none."""
    pattern: re.Pattern[str]


def meanings() -> dict[str, str]:
    """By title."""
    return _glossary().meanings


def spellings_context(title: str) -> str:
    return f"spellings of {title}"  # Not translated


@cached_by_language
def mentions(text: str) -> tuple[Mention, ...]:
    meanings, titles, pattern = _glossary()
    found = ((match, _title_of(match[1].casefold(), titles)) for match in pattern.finditer(text))
    return tuple(Mention(*match.span(), title, meanings[title]) for match, title in found if title)


def _title_of(word: str, titles: dict[str, str]) -> str:
    stems = (word[:end] + _ANY_ENDING for end in range(len(word), 0, -1))
    return next((titles[each] for each in (word, *stems) if each in titles), "")


@cached_by_language
def _glossary() -> _Glossary:
    source = tomllib.loads((ASSETS / "text" / "glossary.toml").read_text(encoding="utf-8"))
    meanings, titles = {}, dict.fromkeys(_spellings(EVERYDAY, source["everyday"]), "")
    for english, term in source["terms"].items():
        title = tr_in(TITLE, english)
        meanings[title] = tr(term["means"])
        also = _spellings(spellings_context(english), [english, *term.get("also", ())])
        titles |= dict.fromkeys([title, *also], title)
    words = "|".join(map(_pattern, sorted(titles, key=len, reverse=True)))
    return _Glossary(
        meanings,
        {word.casefold(): title for word, title in titles.items()},
        re.compile(rf"(?<!\w)({words})s?(?![^\W\d])"),
    )


def _spellings(context: str, english: list[str]) -> list[str]:
    """They are one message, as each language needs a different number."""
    return [word.strip() for word in tr_in(context, ", ".join(english)).split(",") if word.strip()]


def _pattern(spelling: str) -> str:
    ending = r"\w*" if spelling.endswith(_ANY_ENDING) else ""
    stem = re.escape(spelling.removesuffix(_ANY_ENDING))
    return (stem if spelling.isupper() else f"(?i:{stem})") + ending
