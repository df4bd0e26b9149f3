"""What a format has no place for, written beside the hand so that importing it loses nothing.

The stacks, the actions and the cards in sight are always read from the hand itself.
"""

import json
from dataclasses import replace
from typing import Any

from game.errors import FifthStreetError
from game.records.codec import dumps, read_record, write_record
from game.records.formats.amounts import MAX_CHIPS, MAX_DECIMALS
from game.records.formats.errors import HistoryError
from game.records.formats.script import Move, Script
from game.records.record import HandRecord
from game.rules.cards import ALL_CARDS
from game.rules.deck import deal, stacked
from game.rules.showdown import Terms

VERSION = 1
PHH_FIELD = "_fifth_street"
STARS_PREFIX = "Hand #FifthStreet="
"""pokerkit ends a hand at "Hand #". Its patterns would take ages over so long a line."""
_SCALES = [10**decimals for decimals in range(MAX_DECIMALS + 1)]
_MAX_YEAR = 9998
"""A time zone must be able to move a date without leaving the calendar."""

Annex = dict[str, Any]


def write_annex(record: HandRecord, seats: tuple[int, ...], escape: str) -> str:
    """One line of ASCII JSON, free of the character `escape`. `seats` are in the file's order."""
    data = write_record(_without_plugins(record))
    del data["stacks"], data["actions"]
    text = dumps({"version": VERSION, "seats": seats, **data})
    return text.replace(escape, f"\\u{ord(escape):04x}")


def read_annex(text: object) -> Annex:
    try:
        annex: Annex = json.loads(str(text))
        version, scale = annex["version"], annex["scale"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise _damaged() from None
    if version != VERSION:
        raise HistoryError("the hand was exported by a newer release of Fifth Street")
    if type(scale) is not int or scale not in _SCALES:
        raise _damaged()
    return annex


def restore(script: Script, annex: Annex) -> Script:
    """The script of the record that was exported, with its players back in their seats."""
    try:
        seats = tuple(annex["seats"])
        if not _all(int, seats) or len(set(seats)) != len(seats) or min(seats) < 0:
            raise _damaged()
        stacks = _stacks(script.draft, seats, annex)
        record = _without_plugins(read_record({**annex, "stacks": stacks, "actions": ""}))
        if not _is_sound(record):
            raise _damaged()
        record = _with_cards_in_sight(record, script.draft, seats)
    except (FifthStreetError, ValueError, LookupError, TypeError, AttributeError, OverflowError):
        raise _damaged() from None
    moves = [Move(move.verb, seats[move.seat], *move[2:]) for move in script.moves]
    return Script(record, moves, seats)


def behind(record: HandRecord) -> list[int]:
    """By seat, chips that were not in play: above a table's cap, or with a player sitting out."""
    return list(record.extras.get("behind") or [0] * len(record.setup.stacks))


def unlimited(record: HandRecord) -> list[int]:
    """By seat, the stack that stands in for one of `inf`, or 0."""
    return list(record.extras.get("unlimited") or [0] * len(record.setup.stacks))


def _stacks(told: HandRecord, seats: tuple[int, ...], annex: Annex) -> list[int]:
    stacks = [0] * len(annex["names"])
    extras = annex.get("extras", {})
    aside, deep = extras.get("behind", stacks[:]), extras.get("unlimited", stacks[:])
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
    return replace(record, deck=deck, terms=Terms(shows, mucks, told.terms.second_board), fees=())


def _without_plugins(record: HandRecord) -> HandRecord:
    """A plug-in's path tells of one machine, and a shared file must never choose code to run."""
    if not any(who and who.plugin != "" for who in record.characters):
        return record
    characters = tuple(who and replace(who, plugin="") for who in record.characters)
    return replace(record, characters=characters)


def _is_sound(record: HandRecord) -> bool:
    """Whether each value has the type and range that the rest of the game relies on."""
    setup, terms, extras = record.setup, record.terms, record.extras
    stakes, at, table = setup.stakes, setup.positions, len(setup.stacks)
    posts, cast = setup.posts or (), [who for who in record.characters if who is not None]
    seats = [at.button, at.small_blind, at.big_blind, *terms.shows, *terms.mucks]
    seats += [post.seat for post in posts] + ([] if record.hero is None else [record.hero])
    by_seat = [
        record.fees,
        *(extras.get(key, ()) for key in ("behind", "unlimited", "seat_numbers")),
    ]
    chips = [stakes.small_blind, stakes.big_blind, stakes.ante, stakes.cap or 0, *setup.prizes]
    chips += [stakes.min_bet, stakes.big_bet, stakes.river_bet, *(post.amount for post in posts)]
    chips += [*setup.stacks, *(who.level for who in cast), *(n for row in by_seat for n in row)]
    chips += [extras.get("cap", 0), extras.get("table_size", 0)]
    texts = [*setup.names, *record.reasons, record.game_key, record.number, record.currency]
    texts += [text for who in cast for text in (who.name, who.style, who.portrait)]
    flags = [record.real, record.tournament, stakes.big_blind_ante, stakes.dealer_posts_big_blind]
    return (
        _all(int, [*seats, *chips])
        and _all(str, texts)
        and _all(bool, flags)
        and all(0 <= seat < table for seat in seats)
        and all(abs(amount) <= MAX_CHIPS for amount in chips)
        and all(len(row) in (0, table) for row in (*by_seat, record.characters))
        and all(0 <= value <= 1 for who in cast for _, value in who.sliders)
        and all(who.portrait.replace("-", "").isalnum() for who in cast)
        and all(
            _all(int, v) if isinstance(v, list) else isinstance(v, str | int)
            for v in extras.values()
        )
        and len(record.deck) == len(ALL_CARDS)
        and len(terms.second_board) in (0, len(deal(setup, record.deck)[1]))
        and (record.played_at is None or 1 < record.played_at.year <= _MAX_YEAR)
        and "".join(texts).encode(errors="replace").decode() == "".join(texts)
    )


def _all(kind: type, values: Any) -> bool:
    return all(type(value) is kind for value in values)


def _damaged() -> HistoryError:
    return HistoryError(
        "the Fifth Street data that goes with the hand is damaged, or does not fit it"
    )
