"""Text for the commands, which speak English only. The window's is in `game.language`."""

import re

# Controls, line and paragraph separators, changes of writing direction, and lone surrogates.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def counted(count: int, noun: str) -> str:
    """For example "1 hand" or "2,000 hands"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def printable(text: str) -> str:
    """Somebody else's text, with all that could steer a terminal written as an escape."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)
