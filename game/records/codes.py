"""A list of whole numbers as a code that survives being retyped or sent through a chat.

The alphabet is Crockford's base 32. Each character holds four bits of a number, and a fifth
says whether more follow. A letter for the code's kind comes first, and a checksum last.
"""

import re
from binascii import crc_hqx
from collections.abc import Iterable
from unicodedata import category, normalize

from game.errors import FifthStreetError
from game.language import marked, tr

MAX_TEXT = 20_000
"""Characters pasted. The longest code is under half of this."""
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_MORE = 16
_LONGEST_NUMBER = 12
_CHECK_LENGTH = 4
_GROUP = 5
# Spaces, dashes, quotes, brackets, full stops and line breaks, which chats add.
_IGNORED = ("Z", "P", "Cc", "Sk")
# Letters and digits joined by hyphens, after which a line may wrap.
_WORD = re.compile(r"[0-9A-Za-z]+(?:[-‐‒–−]\s*[0-9A-Za-z]+)*")
_SHORTEST_CODE = 15
_MISTYPED = marked(
    "That code has a mistake in it, or part of it is missing. Check it, or paste it again."
)


class CodeError(FifthStreetError):
    """A code that cannot be used. The message says why."""

    @classmethod
    def unreadable(cls) -> "CodeError":
        return cls(
            tr("That code is not one that this release can read. It may be from a newer one.")
        )


def write_code(kind: str, numbers: Iterable[int]) -> str:
    body = kind + "".join(map(_write_number, numbers))
    code = body + _checksum(body)
    return "-".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP))


def read_code(text: str) -> tuple[str, list[int]]:
    """The kind and the numbers. The code may stand anywhere in a message."""
    body = _find(text)[:-_CHECK_LENGTH]
    numbers, number, length = [], 0, 0
    for digit in map(_ALPHABET.index, body[1:]):
        number, length = number * _MORE + digit % _MORE, length + 1
        if length > _LONGEST_NUMBER:
            raise CodeError.unreadable()
        if digit < _MORE:
            numbers.append(number)
            number = length = 0
    if length:
        raise CodeError.unreadable()
    return body[0], numbers


def _find(text: str) -> str:
    """The whole text as a code, or else its longest word that is one."""
    if len(text) > MAX_TEXT:
        raise CodeError(
            tr("That is too long to be a code: over {limit:,} characters.", limit=MAX_TEXT)
        )
    text = "".join(c for c in normalize("NFKC", text) if category(c) != "Cf")
    whole, words = _tidy(text), map(_tidy, _WORD.findall(text))
    likely = sorted((word for word in words if len(word) >= _SHORTEST_CODE), key=len, reverse=True)
    for code in (whole, *likely):
        if not _fault(code):
            return code
    raise CodeError(_fault(likely[0] if likely else whole))


def _tidy(text: str) -> str:
    kept = "".join(c for c in text if not category(c).startswith(_IGNORED))
    return kept.upper().translate(_LOOK_ALIKES)


def _fault(code: str) -> str:
    if not code:
        return tr("Type or paste a code first.")
    if stray := next((c for c in code if c not in _ALPHABET), None):
        return tr("A code never has {stray!r} in it. Check it, or paste it again.", stray=stray)
    body, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
    return "" if body and check == _checksum(body) else tr(_MISTYPED)


def _write_number(number: int) -> str:
    *leading, last = (int(digit, _MORE) for digit in f"{number:x}")
    return "".join(_ALPHABET[_MORE + digit] for digit in leading) + _ALPHABET[last]


def _checksum(body: str) -> str:
    """A 16-bit CRC, which sees any one wrong character or swapped pair, and 4 bits of length."""
    bits = crc_hqx(body.encode(), 0xFFFF) << 4 | len(body) % 16
    return "".join(_ALPHABET[bits >> 5 * place & 31] for place in range(_CHECK_LENGTH))
