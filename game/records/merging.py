"""Makes one hand of several views of it: from two players, or from a file cut short and whole."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.records.friends import friend_of
from game.records.own_cards import OWN_CARDS, unclaimed
from game.records.record import HandRecord
from game.rules.cards import UNKNOWN, Cards
from game.rules.deck import deal, dealt_cards, stacked


class View(NamedTuple):
    record: HandRecord
    size: int
    """The length of the text that it was read from. A view that was cut short has less."""


def merge(views: Sequence[View]) -> HandRecord:
    """The fullest view, with every card that any shows. `views` are in their order of arrival."""
    # The latest answer to whose file it was takes the place of any before.
    claims = {v.record.extras.get(OWN_CARDS): v for v in views if v.record.hero is not None}
    views = [
        view if view in claims.values() else view._replace(record=unclaimed(view.record))
        for view in views
    ]
    own = _own(views) or views
    first = own[0].record
    # Where each player is "Hero" in their own file, another's view would change whose hand it is.
    rivals = [view for view in own if not first.anonymous or view.record.hero == first.hero]
    merged = max(reversed(rivals), key=_fullness).record
    for view in views:
        merged = with_cards_of(merged, view.record) or merged
    if merged.hero is None:
        merged = replace(merged, hero=min(heroes(merged, views), default=None))
    return merged


def heroes(merged: HandRecord, views: Sequence[View]) -> set[int]:
    """The seats of `merged` whose own files the views came from, unless marked as a friend's."""
    order = merged.setup.order
    seats = {
        order[record.setup.order.index(record.hero)]
        for record, _ in _own(views)
        if record.hero in record.setup.order and len(record.setup.order) == len(order)
    }
    return seats - merged.anonymous


def with_cards_of(record: HandRecord, other: HandRecord) -> HandRecord | None:
    """None if the two disagree on a card, and so are different hands."""
    if record.hero is not None and record.extras.get(OWN_CARDS) == other.extras.get(OWN_CARDS):
        other = unclaimed(other)
    setup, theirs = record.setup, other.setup
    holes, board = deal(setup, record.deck)
    other_holes, other_board = deal(theirs, other.deck)
    if any(len(_known(pair)) > 1 for pair in zip(board, other_board, strict=True)):
        return None
    if len(setup.order) != len(theirs.order):
        # A file cut before its summary may not show that a silent player was dealt in.
        return record
    joined = {
        seat: _known(holes[seat] + other_holes[other_seat])
        for seat, other_seat in zip(setup.order, theirs.order, strict=True)
    }
    board = tuple(a if a.known else b for a, b in zip(board, other_board, strict=True))
    cards = [card for some in (*joined.values(), _known(board)) for card in some]
    later_cards = {card for later in record.terms.later_boards for card in later} - set(board)
    if max(map(len, joined.values())) > 2 or len({*cards} - later_cards) < len(cards):
        return None
    if len(cards) == _cards_known(record):
        return record
    return replace(record, deck=stacked(setup, joined, board))


def is_start_of(part: HandRecord, whole: HandRecord) -> bool:
    """Whether two hands that were played alike differ only by what a cut file would lose."""
    names, all_names = _names(part), _names(whole)
    if all_names and not names:
        return whole.number.startswith(part.number)
    return names == all_names and part.number in ("", whole.number)


def _own(views: Sequence[View]) -> list[View]:
    return [view for view in views if not friend_of(view.record)]


def _names(record: HandRecord) -> list[str]:
    """Empty where the file gave none, and the players go by their places."""
    names = record.setup.names
    return [] if all(name == f"p{n}" for n, name in enumerate(names, 1)) else list(names)


def _fullness(view: View) -> tuple[int, int, str]:
    record = view.record
    hero = "" if record.hero is None else record.setup.names[record.hero]
    return _cards_known(record), view.size, hero


def _cards_known(record: HandRecord) -> int:
    return len(_known(dealt_cards(record.setup, record.deck)))


def _known(cards: Cards) -> Cards:
    """Each once, in order."""
    return tuple(card for card in dict.fromkeys(cards) if card != UNKNOWN)
