"""What a format has no place for, attached to an exported hand so that importing it loses nothing.

The stacks, the actions and the cards in sight are always read from the hand itself.
"""

from dataclasses import replace
from typing import Annotated, Any, NamedTuple

import msgspec

from game.errors import FifthStreetError
from game.language import tr
from game.records.codec import CodecError, dumps, loads, read_record, write_record
from game.records.formats.amounts import MAX_CHIPS, MAX_DECIMALS
from game.records.formats.errors import HistoryError
from game.records.formats.moves import Move, Script
from game.records.formats.nesting import check_nesting
from game.records.formats.notes import attached
from game.records.record import HandRecord
from game.rules.cards import ALL_CARDS
from game.rules.deck import deal, stacked
from game.rules.seating import MAX_SEATS
from game.rules.showdown import Terms

VERSION = 1
FIELD = "_fifth_street"
"""Its name in PHH and in Open Hand History."""
STARS_PREFIX = "Hand #FifthStreet="  # Not translated
"""pokerkit ends a hand at "Hand #". Its patterns would take ages over so long a line."""
_SCALES = [10**decimals for decimals in range(MAX_DECIMALS + 1)]
_BY_SEAT = ("behind", "unlimited", "seat_numbers", "bounties", "rebuys")
_ZONED_YEARS = range(2, 9999)
"""A time zone must be able to move a date without leaving the calendar."""

_Chips = Annotated[int, msgspec.Meta(ge=0, le=MAX_CHIPS)]
_Seat = Annotated[int, msgspec.Meta(ge=0, lt=MAX_SEATS)]


class _Extras(msgspec.Struct):
    behind: list[_Chips] = []
    unlimited: list[_Chips] = []
    bounties: list[_Chips] = []
    rebuys: list[_Chips] = []
    own_cards: str = ""
    friend: str = ""
    name_in_file: str = ""
    notes: str = "{}"
    seat_numbers: list[_Chips] = []
    cap: _Chips = 0
    table_size: _Chips = 0


class _Frame(msgspec.Struct):
    """What the attachment adds to a stored record, and the parts of one that are not typed."""

    seats: list[_Seat]
    scale: int
    names: list[str]
    shows: list[_Seat] = []
    mucks: list[_Seat] = []
    extras: _Extras = msgspec.field(default_factory=_Extras)


class Attachment(NamedTuple):
    frame: _Frame
    data: dict[str, Any]

    @property
    def scale(self) -> int:
        return self.frame.scale


def write_attachment(record: HandRecord, seats: tuple[int, ...], escape: str = "") -> str:
    """One line of ASCII JSON, free of the character `escape`. `seats` are in the file's order."""
    data = write_record(_without_plugins(record))
    del data["stacks"], data["actions"]
    text = dumps({"version": VERSION, "seats": seats, **data})
    return text.replace(escape, f"\\u{ord(escape):04x}") if escape else text


def read_attachment(text: object) -> Attachment:
    if not isinstance(text, str):
        raise _damaged()
    check_nesting(text)
    try:
        data = loads(text)
        if data["version"] != VERSION:
            raise HistoryError(tr("the hand was exported by a newer release of Fifth Street"))
        frame = msgspec.convert(data, _Frame)
        msgspec.convert(data.get("extras", {}), dict[str, str | int | list[int]])
        attached(frame.extras.notes)
        msgspec.json.encode(data)  # Half a surrogate pair cannot be written again.
    except (CodecError, msgspec.MsgspecError, ValueError, LookupError, TypeError):
        raise _damaged() from None
    if frame.scale not in _SCALES or len(set(frame.seats)) != len(frame.seats):
        raise _damaged()
    return Attachment(frame, data)


def restore(script: Script, attachment: Attachment) -> Script:
    """The script of the record that was exported, with its players back in their seats."""
    frame, told = attachment.frame, script.draft
    try:
        seats = tuple(seat for _, seat in sorted(zip(script.seats, frame.seats, strict=True)))
        stacks = _stacks(told, seats, frame)
        record = _without_plugins(read_record({**attachment.data, "stacks": stacks, "actions": ""}))
        if not _is_sound(record):
            raise _damaged()
        record = _with_cards_in_sight(record, told, seats)
    except (FifthStreetError, ValueError, LookupError):
        raise _damaged() from None
    moves = [Move(move.verb, seats[move.seat], *move[2:]) for move in script.moves]
    return Script(record, moves, tuple(frame.seats))


def behind(record: HandRecord) -> list[int]:
    """By seat, chips that were not in play: above a table's cap, or with a player sitting out."""
    return list(record.extras.get("behind") or [0] * len(record.setup.stacks))


def unlimited(record: HandRecord) -> list[int]:
    """By seat, the stack that stands in for one that is endless or unknown, or 0."""
    return list(record.extras.get("unlimited") or [0] * len(record.setup.stacks))


def _stacks(told: HandRecord, seats: tuple[int, ...], frame: _Frame) -> list[int]:
    stacks = [0] * len(frame.names)
    aside, deep = frame.extras.behind or stacks[:], frame.extras.unlimited or stacks[:]
    for seat, stack, rest in zip(seats, told.setup.stacks, behind(told), strict=True):
        stacks[seat] = deep[seat] or stack + rest - aside[seat]
    return stacks


def _with_cards_in_sight(
    record: HandRecord, told: HandRecord, seats: tuple[int, ...]
) -> HandRecord:
    """If somebody has changed a card in the text, the rest of the old deck no longer applies."""
    holes, board = deal(record.setup, record.deck)
    seen, seen_board = deal(told.setup, told.deck)
    if all(
        not card.known or card == kept for card, kept in zip(seen_board, board, strict=True)
    ) and all(
        not card.known or card in holes[seat]
        for seat, cards in zip(seats, seen, strict=True)
        for card in cards
    ):
        return record
    shows, mucks = (
        frozenset(seats[s] for s in some) for some in (told.terms.shows, told.terms.mucks)
    )
    deck = stacked(record.setup, dict(zip(seats, seen, strict=True)), seen_board)
    terms = Terms(shows, mucks).running(*told.terms.later_boards)
    return replace(record, deck=deck, terms=terms, fees=(), rake=None)


def _without_plugins(record: HandRecord) -> HandRecord:
    """A plug-in's path tells of one machine, and a shared file must never choose code to run."""
    if not any(who and who.plugin != "" for who in record.characters):
        return record
    characters = tuple(who and replace(who, plugin="") for who in record.characters)
    return replace(record, characters=characters)


def _is_sound(record: HandRecord) -> bool:
    """Whether each value is in the range that the rest of the game relies on."""
    setup, terms, at = record.setup, record.terms, record.played_at
    stakes, table = setup.stakes, len(setup.stacks)
    cast = [who for who in record.characters if who is not None]
    seats = [
        *terms.shows,
        *terms.mucks,
        *terms.twice,
        *terms.exposes,
        *record.anonymous,
        record.hero or 0,
    ]
    seats += [finish.seat for finish in record.finishes]
    by_seat = [record.extras.get(key, ()) for key in _BY_SEAT]
    chips = [stakes.small_blind, stakes.big_blind, stakes.ante, stakes.cap or 0, *setup.prizes]
    chips += [stakes.min_bet, stakes.big_bet, stakes.river_bet, *setup.stacks, *record.fees]
    chips += [*(post.amount for post in setup.posts or ()), *(who.level for who in cast)]
    chips += [record.rake or 0, setup.bomb_pot, stakes.rake.cap, record.buy_in, record.bot_version]
    chips += [each for each, _ in setup.elsewhere]
    chips += [weight for who in cast for row in who.habits for weight in row]
    chips += [number for finish in record.finishes for number in (finish.place, finish.prize)]
    return (
        all(0 <= seat < table for seat in seats)
        and all(abs(amount) <= MAX_CHIPS for amount in chips)
        and all(len(row) in (0, table) for row in (*by_seat, record.fees, record.characters))
        and all(0 <= value <= 1 for who in cast for _, value in who.sliders)
        and all(who.portrait.replace("-", "").isalnum() for who in cast)
        and (record.real or not record.room)
        and len(record.deck) == len(ALL_CARDS)
        and all(len(board) == len(deal(setup, record.deck)[1]) for board in terms.later_boards)
        and (not at or not at.tzinfo or at.year in _ZONED_YEARS)
    )


def _damaged() -> HistoryError:
    return HistoryError(
        tr("the Fifth Street data that goes with the hand is damaged, or does not fit it")
    )
