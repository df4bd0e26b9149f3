"""A list of whole numbers as a code that survives being retyped or sent through a chat.

The alphabet is Crockford's base 32. Each character holds four bits of a number, and a fifth
says whether more follow. A letter for the code's kind comes first, and a checksum last.
"""

from binascii import crc_hqx
from collections.abc import Iterable
from unicodedata import category, normalize

from game.errors import FifthStreetError

MAX_TEXT = 20_000
"""Characters pasted. The longest code is under half of this."""
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_MORE = 16
_LONGEST_NUMBER = 12
_CHECK_LENGTH = 4
_GROUP = 5
# Spaces, dashes, quotes, brackets, full stops and invisible marks, which chats add.
_IGNORED = ("Z", "P", "Cc", "Cf", "Sk")
_MISTYPED = "That code has a mistake in it, or part of it is missing. Check it, or paste it again."


class CodeError(FifthStreetError):
    """A code that cannot be used. The message says why."""

    @classmethod
    def unreadable(cls) -> "CodeError":
        return cls("That code is not one that this release can read. It may be from a newer one.")


def write_code(kind: str, numbers: Iterable[int]) -> str:
    body = kind + "".join(map(_write_number, numbers))
    code = body + _checksum(body)
    return "-".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP))


def read_code(text: str) -> tuple[str, list[int]]:
    """The kind and the numbers."""
    code = _tidy(text)
    body, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
    if not body or check != _checksum(body):
        raise CodeError(_MISTYPED)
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


def _tidy(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise CodeError(f"That is too long to be a code: over {MAX_TEXT:,} characters.")
    kept = "".join(c for c in normalize("NFKC", text) if not category(c).startswith(_IGNORED))
    code = kept.upper().translate(_LOOK_ALIKES)
    if not code:
        raise CodeError("Type or paste a code first.")
    if stray := next((c for c in code if c not in _ALPHABET), None):
        raise CodeError(f"A code never has {stray!r} in it. Check it, or paste the code alone.")
    return code


def _write_number(number: int) -> str:
    *leading, last = (int(digit, _MORE) for digit in f"{number:x}")
    return "".join(_ALPHABET[_MORE + digit] for digit in leading) + _ALPHABET[last]


def _checksum(body: str) -> str:
    """A 16-bit CRC, which sees any one wrong character or swapped pair, and 4 bits of length."""
    bits = crc_hqx(body.encode(), 0xFFFF) << 4 | len(body) % 16
    return "".join(_ALPHABET[bits >> 5 * place & 31] for place in range(_CHECK_LENGTH))
