"""Random damage to a file's text."""

import re

JUNK = [
    "",
    "0",
    "-1",
    "9" * 30,
    "1e99",
    "0.001",
    "inf",
    "null",
    "true",
    "[]",
    "{}",
    '"x"',
    "'",
    "\n",
]
JUNK += ["p1", "p9", "??", "As", ": ", "[", "\\ud800", "\x00", "２", "²", "1.5", "3", "[[1]]"]


def damaged(text, rng):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(rng.choice([1, 1, 2, 4])):
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.choice([0, 1, 1, 1, 9])] = [rng.choice(rng.choice([JUNK, pieces]))]
    return "".join(pieces)
