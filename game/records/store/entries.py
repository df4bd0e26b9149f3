"""A finished hand as rows: its record, and what is derived from it for searching."""

from collections.abc import Collection
from datetime import UTC
from functools import cache
from typing import NamedTuple

from cachetools import cached

from game.play.tracker import tally
from game.records.codec import dumps, write_cards, write_record
from game.records.friends import friend_of
from game.records.identity import hand_id, number_key, play_key
from game.records.record import HandRecord
from game.records.room_rake import drop_of, lobby_of
from game.records.stake_names import stake_name
from game.records.store.counts import pack
from game.rules.actions import FOLD, PREFLOP, Street
from game.rules.cards import RANKS, UNKNOWN, Cards
from game.rules.hand import Hand
from game.rules.house import twists_of
from game.rules.setup import Setup

BATCH = 200
"""Hands to a transaction: few enough that a save never waits long behind an import."""
NO_HERO, OWN_GAMES, FRIENDS = "", "own games", "friends"
"""The accounts of hands that do not say whose they are, those played here, and friends' hands."""
STREETS = list(Street)


class Summary(NamedTuple):
    """Flags are ints, which SQLite takes several times faster than bools."""

    id: int
    number_key: int | None
    play_key: int | None
    account: str
    """The player has one name in each account, and one account in each room."""
    is_real: int
    real_money: int
    at: float
    played_at: str | None
    game_key: str
    number: str
    structure: str
    tournament: int
    stake: str
    buy_in: int
    buy_in_currency: str
    players: int
    big_blind: int
    scale: int
    currency: str
    board: str
    pot: int
    raises: int | None
    """Before the flop; None for a walk or a bomb pot."""
    twists: str
    lobby: str | None
    """The room and stake of an imported cash hand."""
    rake: int | None
    """What such a hand paid, if that tells of the room's rake."""


class Part(NamedTuple):
    """The part that one seat took in a hand."""

    seat: int
    player: str | None
    """None for an anonymous seat, so that it adds up to nobody."""
    is_hero: int
    position: str
    hole: str
    cards: str
    net: int
    street: int
    """The last that it saw, as a place in `STREETS`."""
    raiser: int | None
    """1 for the last raiser before the flop, and 0 for those who called that raise."""
    in_position: int | None
    """Last to act on the flop; None for a seat that did not see it."""
    place: int | None
    prize: int | None
    """With any bounty won in the hand."""
    rebuys: int | None
    counts: int
    """Those of its tally, packed."""
    net_bb: float
    adjusted_bb: float


class Entry(NamedTuple):
    """Plain values, so that another process can make them."""

    record: str
    size: int
    """The length of the text that the hand was read from."""
    summary: Summary
    figures: list[Part]


def entry(
    record: HandRecord, hand: Hand, now: float, size: int = 0, heroes: Collection[int] = ()
) -> Entry:
    """The slow half of storing a hand, which needs no lock. An undated hand sorts at `now`."""
    setup, played = record.setup, record.played_at
    raisers = [acted.seat for acted in hand.history if acted.aggressive and acted.street is PREFLOP]
    lobby = lobby_of(record)
    drop = drop_of(record, hand) if lobby else None
    summary = Summary(
        hand_id(record),
        number_key(record, hand),
        play_key(record, hand),
        _account(record),
        int(record.real),
        int(_for_real_money(record)),
        played.replace(tzinfo=played.tzinfo or UTC).timestamp() if played else now,
        played.isoformat() if played else None,
        storable(record.game_key),
        storable(record.number),
        str(setup.stakes.limit),
        int(record.tournament),
        storable(stake_name(record)),
        record.buy_in,
        storable(record.buy_in_currency),
        len(setup.order),
        setup.stakes.unit,
        record.scale,
        storable(record.currency),
        write_cards(hand.board),
        hand.rake + sum([chips for award in hand.awards for _, chips in award.shares]),
        len(raisers) if raisers or (hand.board and not setup.bomb_pot) else None,
        " ".join(twists_of(hand)),
        lobby and storable(lobby),
        drop.rake if drop else None,
    )
    owners = set() if summary.account == FRIENDS else {record.hero, *heroes}
    parts = _parts(record, hand, raisers[-1] if raisers else None, owners)
    return Entry(dumps(write_record(record)), size, summary, parts)


def storable(text: str) -> str:
    """SQLite refuses half a surrogate pair, which an odd file name or argument can hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _for_real_money(record: HandRecord) -> bool:
    """A room gives a play-money buy-in in chips. With none, it is a freeroll or left unsaid."""
    unpriced = record.tournament and record.room and not record.buy_in
    return record.real and bool(record.currency or record.buy_in_currency or unpriced)


def _account(record: HandRecord) -> str:
    if friend_of(record):
        return FRIENDS
    if record.hero is None:
        return NO_HERO
    return storable(f"room {record.room}") if record.real else OWN_GAMES


def _parts(
    record: HandRecord, hand: Hand, raiser: int | None, heroes: set[int | None]
) -> list[Part]:
    setup = record.setup
    folds = {acted.seat: acted.street for acted in hand.history if acted.kind is FOLD}
    streets = {seat: STREETS.index(folds.get(seat, hand.street)) for seat in setup.order}
    on_flop = [seat for seat in setup.order if streets[seat]]
    finishes: dict[int, tuple[int | None, int | None]] = {
        finish.seat: (finish.place, finish.prize) for finish in record.finishes
    }
    for seat, bounty in enumerate(record.extras.get("bounties", ())):
        if bounty:
            place, prize = finishes.get(seat, (None, 0))
            finishes[seat] = place, (prize or 0) + bounty
    rebuys = record.extras.get("rebuys")
    positions, anonymous = _position_names(setup), record.anonymous - heroes
    tallies = tally(hand, record.fees, record.rake)
    return [
        Part(
            seat,
            None if seat in anonymous else storable(setup.names[seat]),
            int(seat in heroes),
            positions[seat],
            *_describe(hand.holes[seat]),
            hand.net(seat) - record.fee(seat),
            street,
            int(seat == raiser) if seat == raiser or (street and raiser is not None) else None,
            int(seat == on_flop[-1]) if street else None,
            *finishes.get(seat, (None, None)),
            rebuys[seat] if rebuys else None,
            pack(tallies[seat]),
            tallies[seat].net_bb,
            tallies[seat].adjusted_bb,
        )
        for seat, street in streets.items()
    ]


@cached({}, key=lambda setup: (setup.positions, setup.order, bool(setup.stakes.big_blind)))
def _position_names(setup: Setup) -> dict[int, str]:
    return {seat: setup.position_name(seat) for seat in setup.order}


@cache
def _describe(hole: Cards) -> tuple[str, str]:
    """The cards, and their starting hand, such as "AKs" or "QQ", which is empty if unknown."""
    if UNKNOWN in hole:
        return write_cards(hole), ""
    low, high = sorted(hole)
    suits = "" if high.rank == low.rank else "s" if high.suit == low.suit else "o"
    return write_cards(hole), RANKS[high.rank - 2] + RANKS[low.rank - 2] + suits
