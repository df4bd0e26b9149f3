"""Stage 2: cuts card rooms' plain text into hands, and into whatever else lies between them."""

import re
from collections.abc import Sequence

from game.records.formats.blocks import BlockBuilder, Format, Parts
from game.records.formats.decode import Lines, plain_spaces
from game.records.formats.strays import stray_in

_MAY_START = re.compile(r"hand|game|stars", re.IGNORECASE)
_CHAT = ' said, "'
_DEAL = re.compile(r"\s*+(?:\*{2,3} ?[A-Za-z]|Player .* received)")
_RESULT = re.compile(r"(?i)\W*+summary| wins | collected ")
_AFTER_RESULT = re.compile(
    r"(?i)\s*+(?:seat\W?\d|(?:\w+ )?board|(?:total |main )?pot|\*|-+ summary|player |hand was run"
    r"|hand #fifth|game ended|#game no|game #\d+ starts)|.*? (?:wins|collected|balance|show|muck)"
)
_FIRST_LINE = re.compile(
    r"(?i)\s*+[\w .']{0,40}(?:hand|game) ?#[a-z]{0,3}\d{4}|.*Tournament summary"
)
_STACK = re.compile(
    r"(?i)\s*+seat \d+: (?!.*\b(?:won|lost|collected|showed|mucked|folded)\b)"
    r".*(?: in chips|\( ?\D?[\d., ]++\D{0,5}\)\.?\s*+$)"
)
_LONGEST_LINE = 1_000


def find_start(text: str, rooms: Sequence[Format]) -> tuple[Format, int] | None:
    """The room whose hand starts in this line, and where."""
    text = text[:_LONGEST_LINE]
    if _MAY_START.search(text):
        for room in rooms:
            if (found := room.start.search(text)) and _CHAT not in text[: found.start()]:
                return room, found.start()
    return None


def split_text(lines: Lines, rooms: Sequence[Format]) -> Parts:
    """A hand runs to the next one, or to text that cannot be part of it."""
    part = _Part(1, None)
    known: dict[Format, str] = {}
    for number, raw in lines:
        text = plain_spaces(raw).replace(" – ", " - ")
        if start := find_start(text, rooms):
            room, at = start
            # When files are joined, one's last line can run into the next one's first.
            if text[:at].strip():
                part.add(text[:at])
            yield from part.finish(known)
            part, text = _Part(number, room), text[at:]
        elif part.ends_before(text[:_LONGEST_LINE]):
            yield from part.finish(known)
            part = _Part(number, None)
        part.add(text)
    yield from part.finish(known)


class _Part:
    """A hand, or with no `room`, other text."""

    def __init__(self, line: int, room: Format | None) -> None:
        self._builder, self._room = BlockBuilder(line), room
        self._dealt = self._decided = self._after_gap = False

    def add(self, text: str) -> None:
        self._builder.add(text)
        self._after_gap = not text.strip()
        self._dealt = self._dealt or _DEAL.match(text) is not None
        if self._dealt and not self._decided and _CHAT not in text:
            self._decided = _RESULT.search(text[:_LONGEST_LINE]) is not None

    def ends_before(self, text: str) -> bool:
        if not self._room:
            # Each hand of an unknown room is reported by itself.
            ended = self._decided and self._after_gap and self._is_foreign(text)
            return ended or self._builder.is_full
        if self._dealt and _STACK.match(text):
            return True
        if self._decided and (self._after_gap or _FIRST_LINE.match(text)):
            return self._is_foreign(text)
        return False

    def finish(self, known: dict[Format, str]) -> Parts:
        """`known` is what each room's hands have told so far."""
        block = self._builder.block()
        if room := self._room:
            if room.learn:
                known[room] = room.learn(known.get(room, ""), block)
            yield block._replace(context=known.get(room, "")), room.parse
        else:
            yield from stray_in(block, block.lines)

    @staticmethod
    def _is_foreign(text: str) -> bool:
        return bool(text.strip()) and not _AFTER_RESULT.match(text)
