"""The numbers, names and results that an exported hand goes by in other programs."""

import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from game.records.record import HandRecord
from game.rules.hand import Hand

_HAND_DIGITS = 6


def tournament_id(record: HandRecord) -> int:
    known = re.fullmatch(r"Tournament ([0-9]{1,18})", record.game_key)
    return int(known[1]) if known else zlib.crc32(record.game_key.encode())


def hand_id(record: HandRecord) -> str:
    """Trackers drop a hand whose number they have seen, so ours differ from game to game."""
    if re.fullmatch(r"[0-9]{1,18}", record.number) and not record.real:
        return f"{tournament_id(record)}{record.number:0>{_HAND_DIGITS}}"
    return str(zlib.crc32(repr((record.setup.names, record.deck, record.actions)).encode()))


class Payout(NamedTuple):
    """A hand's result in the terms of other programs, which know rake and cash-outs only."""

    rake: int
    fees: list[int]
    """By seat, the rake that is still to come out of what the rules award."""
    cashed_out: dict[int, int]
    """What the room paid these seats in place of their shares."""


def payout(record: HandRecord, hand: Hand) -> Payout:
    """What is won or paid on the side with no showdown goes only in the attachment."""
    apart = record.cashed_out
    contested = hand.round.live if hand.went_to_showdown else ()
    fees = [0 if seat in apart else record.fee(seat) for seat in range(len(hand.stacks))]
    return Payout(
        hand.rake + (max(sum(record.fees), 0) if record.rake is None else record.rake),
        fees,
        {seat: max(hand.won(seat) - record.fee(seat), 0) for seat in apart if seat in contested},
    )


def unique_names(names: Iterable[str]) -> list[str]:
    unique: list[str] = []
    for name in names:
        while name in unique:
            name += "_"
        unique.append(name)
    return unique
