"""The frame of a hand in PokerStars text: its first lines, its last, its names and amounts."""

import re
from collections.abc import Iterator
from datetime import datetime

from game.records.formats.amounts import written
from game.records.formats.attachment import STARS_PREFIX, behind, write_attachment
from game.records.formats.outside import hand_id, tournament_id, unique_names
from game.records.formats.rooms.pokerstars.reader import OWN_TABLE
from game.records.formats.times import utc_time
from game.records.record import CURRENCY_SIGNS, POKERSTARS, HandRecord
from game.rules.actions import Street
from game.rules.stakes import Limit

_LIMIT_NAMES = {Limit.NO: "No Limit", Limit.POT: "Pot Limit", Limit.FIXED: "Limit"}
_LONGEST_TEXT = 100
# What readers of this format, ours among them, would take for the line's own words.
_MISLEADING = re.compile(
    r""":(?=\ )|(?<=said),|(?<=Poker)\ ?(?=Stars)|(?<=Dealt)[ ]
    |(?i:(?<=Hand|Game)\ (?=\#|History|started))|\ (?=in\ chips|collected|cashed)
    |^(?=folds|checks|calls|bets|raises|posts|shows|mucks|Hand\ \#|Seat\ \d|[*\#]|$)|:$""",
    re.VERBOSE,
)
_UNDATED = datetime(1970, 1, 1)


class Page:
    """How one hand's players and amounts are spelled."""

    def __init__(self, record: HandRecord) -> None:
        self.record = record
        setup, aside = record.setup, behind(record)
        self.chips = [stack + rest for stack, rest in zip(setup.stacks, aside, strict=True)]
        self.seats = tuple(seat for seat, chips in enumerate(self.chips) if chips)
        self.numbers = record.extras.get("seat_numbers") or range(1, len(self.chips) + 1)
        self.names = unique_names(map(_harmless, setup.names))
        self._sign = CURRENCY_SIGNS.get(record.currency, "")

    def money(self, chips: int) -> str:
        text = written(chips, self.record.scale)
        # Exactly three decimals would read as thousands.
        return self._sign + text + ("0" if text[-4:-3] == "." else "")

    def opening(self) -> Iterator[str]:
        record = self.record
        yield self._first_line()
        table = OWN_TABLE
        if record.room == POKERSTARS:
            table = _harmless(str(record.extras.get("table", "")))
        size = record.extras.get("table_size") or max(self.numbers)
        button = self.numbers[record.setup.positions.button]
        yield f"Table '{table}' {size}-max Seat #{button} is the button"
        for seat in self.seats:
            note = "" if record.setup.stacks[seat] else " is sitting out"
            yield f"{self.seat_label(seat)} ({self.money(self.chips[seat])} in chips){note}"

    def seat_label(self, seat: int) -> str:
        return f"Seat {self.numbers[seat]}: {self.names[seat]}"

    def closing(self) -> str:
        # With no space in the attachment, no reader can find an action in it.
        return STARS_PREFIX + write_attachment(self.record, self.seats, escape=" ")

    def _first_line(self) -> str:
        record, stakes, extras = self.record, self.record.setup.stakes, self.record.extras
        sizes = (stakes.small_blind, stakes.unit)
        if stakes.limit is Limit.FIXED:
            sizes = (stakes.bet_size(Street.FLOP), stakes.bet_size(Street.TURN))
        price = "/".join(map(self.money, sizes))
        if cap := extras.get("cap"):
            price += f" - {self.money(cap)} Cap - "
        if self._sign:
            price += f" {record.currency}"
        game = f"Hold'em {_LIMIT_NAMES[stakes.limit]}"
        if record.tournament:
            buy_in = _harmless(str(extras.get("buy_in", "Freeroll")))
            level = _harmless(str(extras.get("level", "I")))
            event = f"Tournament #{tournament_id(record)}, {buy_in}"
            game = f"{event} {game} - Level {level}"
        else:
            game = f" {game}"
        return f"PokerStars Hand #{self._hand_id()}: {game} ({price}) - {self._time()}"

    def _hand_id(self) -> str:
        record = self.record
        kept = record.room == POKERSTARS and re.fullmatch(r"[0-9]{1,18}", record.number)
        return record.number if kept else hand_id(record)

    def _time(self) -> str:
        at, zone = self.record.played_at or _UNDATED, self.record.extras.get("zone", "ET")
        if at.tzinfo or "/" in str(zone):
            at, zone = utc_time(self.record) or at, "UTC"
        return f"{at.year:04}/{at:%m/%d %H:%M:%S} {_harmless(str(zone))}"


def _harmless(text: str) -> str:
    """Text that stays on its line and cannot pass for an action. The original is attached."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return _MISLEADING.sub("_", printable[:_LONGEST_TEXT].strip())
