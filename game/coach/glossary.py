"""The game's one glossary, and where its words occur in a text."""

import re
import tomllib
from functools import cache, lru_cache
from typing import NamedTuple

from game.paths import ASSETS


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


@lru_cache(maxsize=256)
def mentions(text: str) -> tuple[Mention, ...]:
    meanings, titles, pattern = _glossary()
    found = ((match, titles.get(match[1].casefold())) for match in pattern.finditer(text))
    return tuple(Mention(*match.span(), title, meanings[title]) for match, title in found if title)


@cache
def _glossary() -> _Glossary:
    source = tomllib.loads((ASSETS / "text" / "glossary.toml").read_text(encoding="utf-8"))
    terms = source["terms"]
    titles = {word: title for title in terms for word in (title, *terms[title].get("also", ()))}
    longest_first = sorted([*titles, *source["everyday"]], key=len, reverse=True)
    words = (re.escape(w) if w.isupper() else f"(?i:{re.escape(w)})" for w in longest_first)
    return _Glossary(
        {title: term["means"] for title, term in terms.items()},
        {word.casefold(): title for word, title in titles.items()},
        re.compile(rf"(?<!\w)({'|'.join(words)})s?(?![^\W\d])"),
    )
