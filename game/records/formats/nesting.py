"""Refuses TOML or JSON that is nested past the limit, before a parser has to follow it."""

import re

from game.records.formats.errors import MAX_NESTING, too_deep

_TEXT = re.compile(r""""(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#.*""")
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:[\w \t-]*+\.){{{MAX_NESTING}}}", re.MULTILINE)
_BRACKET = re.compile(r"[\[\]{}]")


def check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") + text.count(".") <= MAX_NESTING:
        return
    bare = _TEXT.sub("", text)
    depth = 0
    for bracket in _BRACKET.findall(bare):
        depth = depth + 1 if bracket in "[{" else max(depth - 1, 0)
        if depth > MAX_NESTING:
            raise too_deep()
    if _DEEP_KEY.search(bare):
        raise too_deep()
