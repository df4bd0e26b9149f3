"""The numbers and names that an exported hand goes by in other programs."""

import re
import zlib
from collections.abc import Iterable

from game.records.record import HandRecord

_HAND_DIGITS = 6


def tournament_id(record: HandRecord) -> int:
    known = re.fullmatch(r"Tournament ([0-9]{1,18})", record.game_key)
    return int(known[1]) if known else zlib.crc32(record.game_key.encode())


def hand_id(record: HandRecord) -> str:
    """Trackers drop a hand whose number they have seen, so ours differ from game to game."""
    if re.fullmatch(r"[0-9]{1,18}", record.number) and not record.real:
        return f"{tournament_id(record)}{record.number:0>{_HAND_DIGITS}}"
    return str(zlib.crc32(repr((record.setup.names, record.deck, record.actions)).encode()))


def unique_names(names: Iterable[str]) -> list[str]:
    unique: list[str] = []
    for name in names:
        while name in unique:
            name += "_"
        unique.append(name)
    return unique
