"""Finds the reason for a choice in what the ranges do: who folds, who calls, and with what."""

from collections.abc import Mapping
from math import prod
from typing import NamedTuple

import numpy as np

from game.coach.advice.choices import Move
from game.coach.advice.facts import Facts
from game.coach.advice.reasons import Reason, Why
from game.odds.combos import Floats, unblocked
from game.odds.draws import draws
from game.odds.showdown import showdown
from game.rules.actions import FLOP, PREFLOP, RIVER, Kind
from game.rules.ranking import ACE
from game.strategy.tracker import ALL_HANDS

VERY_STRONG, STRONG, EVEN, WEAK = 0.75, 0.6, 0.5, 0.33
"""Equities against one opponent."""
_SOME_HOPE = 0.38
_WHOLE_RANGE = 0.72
_RANGE_EDGE = 0.03
_MANY_DRAWS = 0.2
_LIVE_FOLDERS = 0.1
"""Hands that fold with this much equity are worth pushing out."""
_BLOCKS = 0.025
"""Own cards that shift a range by this share are worth a mention."""
_OVERSIZED = 4
"""Pots."""


class Reply(NamedTuple):
    """How the opponents meet a bet or raise."""

    folds: float
    """How often they all fold."""
    stays: Floats
    """For each hand of the main opponent, its chance to go on."""


def reply_of(facts: Facts, stays: Mapping[int, Floats]) -> Reply:
    """`stays` has each hand's chance to go on, for each opponent who can still fold."""
    against = dict(zip(facts.rivals, facts.against, strict=True))
    folds = prod(1 - held.weights @ stays.get(seat, ALL_HANDS) for seat, held in against.items())
    return Reply(max(float(folds), 0.0), stays.get(facts.rivals[0], ALL_HANDS))


def reason_for(facts: Facts, move: Move, reply: Reply | None, range_share: float) -> Reason:
    """`range_share` is how much of the player's range takes this kind of action, if known."""
    view = facts.view
    if view.street is PREFLOP and not facts.faces_a_bet:
        return facts.reason(_unraised(facts, move))
    if move.kind is Kind.FOLD:
        return facts.reason(_fold(facts))
    if move.kind is Kind.CALL:
        return facts.reason(_call(facts))
    if move.kind is Kind.CHECK:
        return facts.reason(_check(facts, range_share), range_share=range_share)
    if reply is None:
        return facts.reason(_reraise(facts))
    called = when_called(facts, reply)
    return facts.reason(_bet(facts, reply, called, range_share), reply.folds, called, range_share)


def objection_to(facts: Facts, move: Move, reply: Reply | None) -> Reason | None:
    """What is wrong with a bet or raise, if that is more than that another choice is better."""
    view = facts.view
    if move.kind not in (Kind.BET, Kind.RAISE):
        return None
    risked = min(move.amount, view.round.effective_stack(view.seat)) - view.round.price
    if risked > _OVERSIZED * (view.pot + view.to_call):
        return facts.reason(Why.OVERSIZED)
    if reply is None:
        bluffing = facts.faces_a_bet and facts.strength < EVEN
        return facts.reason(Why.BAD_RERAISE) if bluffing else None
    called = when_called(facts, reply)
    if called >= EVEN:
        return None
    made = facts.strength >= EVEN and not facts.is_drawing
    return facts.reason(Why.ONLY_BETTER_CALL if made else Why.BAD_BLUFF, reply.folds, called)


def when_called(facts: Facts, reply: Reply) -> float:
    return facts.prospects.share([facts.against[0].given(reply.stays + 1e-9)])


def _unraised(facts: Facts, move: Move) -> Why:
    view = facts.view
    if move.kind is Kind.FOLD:
        if not view.to_call:
            return Why.NEEDLESS_FOLD
        return Why.TOO_WEAK if len(view.round.waiting) > 2 else Why.TOO_WEAK_LAST
    if move.kind is Kind.CHECK:
        return Why.FREE_FLOP
    if move.kind is Kind.CALL:
        return Why.LIMP_TRAP if facts.strength > STRONG else Why.CHEAP_FLOP
    if move.amount >= view.round.effective_stack(view.seat):
        return Why.PUSH
    if facts.strength > STRONG:
        return Why.OPEN_STRONG
    return Why.ISOLATE if any(acted.kind is Kind.CALL for acted in view.history) else Why.OPEN


def _reraise(facts: Facts) -> Why:
    if facts.strength > EVEN + _RANGE_EDGE:
        return Why.RERAISE_VALUE
    high, low = sorted((card.rank for card in facts.view.hole), reverse=True)
    return Why.RERAISE_BLOCKER if high == ACE > low else Why.RERAISE_PRESSURE


def _fold(facts: Facts) -> Why:
    view = facts.view
    if not view.to_call:
        return Why.NEEDLESS_FOLD
    if facts.beats_nothing:
        return Why.BEATS_NOTHING
    if round(facts.equity, 2) < round(facts.price, 2):
        return Why.SHORT_OF_PRIZES if view.setup.by_prizes else Why.SHORT_OF_PRICE
    if len(view.round.waiting) > 1:
        return Why.PLAYERS_BEHIND
    if _ends_the_betting(facts):
        return Why.CLOSE
    return Why.DOMINATED if view.street is PREFLOP else Why.LATER_BETS


def _call(facts: Facts) -> Why:
    view = facts.view
    if round(facts.equity, 2) < round(facts.price, 2):
        if _ends_the_betting(facts):
            return Why.CLOSE
        if view.street is PREFLOP:
            return Why.SPECULATE
        return Why.IMPLIED_ODDS if facts.is_drawing else Why.FLOAT
    if view.can_raise and facts.strength > VERY_STRONG:
        return Why.KEEP_WORSE_IN
    if facts.is_drawing:
        return Why.PRICE_WITH_DRAW
    if view.street is RIVER and facts.strength < EVEN and _blocks_strong_hands(facts):
        return Why.PRICE_WITH_BLOCKERS
    return Why.PRICE


def _check(facts: Facts, range_share: float) -> Why:
    view = facts.view
    last = len(view.round.waiting) == 1
    if range_share > _WHOLE_RANGE and not last and view.street is not RIVER:
        bettors = [acted.seat for acted in view.history if acted.aggressive]
        if view.street is FLOP and _range_equity(facts) < EVEN - _RANGE_EDGE:
            return Why.RANGE_CHECK
        if bettors[-1:] == facts.rivals:
            return Why.CHECK_TO_RAISER
    if facts.strength > VERY_STRONG:
        return Why.FEW_CALLS if last else Why.TRAP
    if facts.is_drawing and facts.ahead < EVEN:
        return Why.FREE_CARD
    return Why.SHOWDOWN_VALUE if facts.strength > WEAK else Why.GIVE_UP


def _bet(facts: Facts, reply: Reply, called: float, range_share: float) -> Why:
    view, theirs = facts.view, facts.against[0]
    if facts.unbeaten:
        return Why.SPLIT if facts.beats_nothing else Why.NUTS
    if called > EVEN:
        if facts.is_drawing:
            return Why.STRONG_DRAW
        drawing = theirs.given(reply.stays + 1e-9).weights @ (draws(view.board).outs > 0)
        return Why.VALUE_FROM_DRAWS if drawing > _MANY_DRAWS else Why.VALUE
    if facts.is_drawing:
        return Why.SEMI_BLUFF
    if view.street is not RIVER:
        opening = not view.to_call and range_share > _WHOLE_RANGE
        if opening and _range_equity(facts) > EVEN + _RANGE_EDGE:
            return Why.RANGE_BET
        folders = 1 - facts.prospects.share([theirs.given(1 - reply.stays + 1e-9)])
        if facts.ahead > EVEN and folders > _LIVE_FOLDERS:
            return Why.PROTECTION
    if facts.strength > EVEN:
        return Why.THIN_BET
    if facts.strength > _SOME_HOPE and view.street is not RIVER:
        return Why.TAKE_IT_NOW
    return Why.BLOCKER_BLUFF if _blocked(facts, reply.stays) > _BLOCKS else Why.BLUFF


def _ends_the_betting(facts: Facts) -> bool:
    view = facts.view
    all_in = view.round.price >= view.round.effective_stack(view.seat)
    return all_in or view.street is RIVER


def _range_equity(facts: Facts) -> float:
    """The share of the pot of the player's whole range, against the main opponent's."""
    view = facts.view
    equities = showdown(view.board).equity(facts.ranges[facts.rivals[0]])
    return float(np.average(equities, weights=facts.ranges[view.seat] * unblocked(view.board)))


def _blocks_strong_hands(facts: Facts) -> bool:
    return _blocked(facts, (facts.prospects.standing > 0).astype(np.float32)) > _BLOCKS


def _blocked(facts: Facts, part: Floats) -> float:
    """How much smaller a part of the opponent's range is, for the cards that the player holds."""
    unseen = facts.ranges[facts.rivals[0]] * unblocked(facts.view.board)
    return float(np.average(part, weights=unseen) - facts.against[0].weights @ part)
