"""Makes a record of a script, allowing for what card rooms do otherwise than the rules."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.records.formats.errors import HistoryError
from game.records.formats.performing import ForfeitError, Performance, perform
from game.records.formats.rake import Settlement, Stated, settle
from game.records.formats.script import Script
from game.records.record import HandRecord
from game.rules.cards import UNKNOWN
from game.rules.errors import UnknownCardsError
from game.rules.hand import Hand
from game.rules.setup import PostKind
from game.rules.stakes import Limit, Stakes


class Replayed(NamedTuple):
    record: HandRecord
    hand: Hand
    dispute: str


def replay(script: Script) -> Replayed:
    stated, by_cards = script.stated, True
    try:
        script, played = _perform(script)
    except UnknownCardsError:
        # With every hand mucked, the rules need no cards to say who was still in.
        played = _perform(_mucking(script, set(script.seats)))[1]
        stated = script.last_word(played.hand) if script.last_word else stated
        if not stated or not any(stated.payments.values()):
            raise
        script, played, by_cards = _with_stated_winners(script, stated, played.hand)
    draft, (hand, actions, unmatched) = script.draft, played
    result = Settlement(draft.fees, rake=draft.rake)
    if stated:
        result = settle(hand, unmatched, stated, draft.scale, by_cards=by_cards)
    record = replace(draft, actions=actions, fees=result.fees, rake=result.rake)
    if draft.reasons and len(draft.reasons) != len(actions):  # The text has been edited.
        record = replace(record, reasons=(), absent=frozenset(), coached=frozenset())
    return Replayed(record, hand, result.dispute)


def _perform(script: Script) -> tuple[Script, Performance]:
    try:
        return script, perform(script)
    except ForfeitError as forfeit:
        return _perform(_mucking(script, {forfeit.seat}))
    except HistoryError:
        if not (stakes := _other_house_rule(script)):
            raise
        setup = replace(script.draft.setup, stakes=stakes)
        with suppress(HistoryError):
            return _perform(script._replace(draft=replace(script.draft, setup=setup)))
        raise


def _other_house_rule(script: Script) -> Stakes | None:
    """Rooms differ on the size of two raises, and no file says which rule applied."""
    setup = script.draft.setup
    stakes = setup.stakes
    if stakes.limit is Limit.FIXED:
        untried = script.from_room and not stakes.rounds_up_short_bets
        return replace(stakes, rounds_up_short_bets=True) if untried else None
    straddled = any(post.kind is PostKind.STRADDLE for post in setup.forced_bets())
    untried = straddled and stakes.straddle_sets_raise
    return replace(stakes, straddle_sets_raise=False) if untried else None


def _with_stated_winners(
    script: Script, stated: Stated, hand: Hand
) -> tuple[Script, Performance, bool]:
    """Unknown cards that won nothing were mucked. Also tells whether the cards then decide."""
    paid = {seat: sum(stated.payments.get(seat, ())) for seat in hand.round.live}
    unseen = {seat for seat in paid if not paid[seat] and UNKNOWN in hand.holes[seat]}
    try:
        return *_perform(_mucking(script, unseen - stated.cashed_out.keys())), True
    except UnknownCardsError:
        beaten = paid.keys() - {max(paid, key=paid.__getitem__)}
        return *_perform(_mucking(script, beaten)), False


def _mucking(script: Script, seats: set[int]) -> Script:
    terms = script.draft.terms
    terms = terms._replace(shows=terms.shows - seats, mucks=terms.mucks | seats)
    return script._replace(draft=replace(script.draft, terms=terms))
