"""The reasons for each kind of move, with the condition under which each is true.

The first that is true is given. `tests/benchmarks/true_reasons.py` checks them by dealing cards.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.coach.advice.choices import Move
from game.coach.advice.facts import EVEN, STRONG, WEAK, Facts, Reply, is_last_call
from game.coach.advice.reasons import Reason, Why
from game.odds.combos import Floats, unblocked
from game.odds.draws import draws
from game.odds.showdown import showdown
from game.rules.actions import FLOP, RIVER, Kind
from game.rules.ranking import ACE

Conditions = Iterator[tuple[Why, object]]

LIKELY = 0.55
"""What "probably" needs."""
_CLOSE = 0.02
"""Of the pot."""
_THIRD, _WHOLE_RANGE = 0.33, 0.72
_RANGE_EDGE = 0.03
_BLOCKS = 0.025
"""Own cards that shift a range by this share are worth a mention."""
_SHORT_STACK, _CHEAP = 25, 10
"""Big blinds, and how many calls the stack must hold."""
_OVERSIZED = 4
"""Pots."""


class Case(NamedTuple):
    """A move, and what is known of it."""

    facts: Facts
    move: Move
    lead: float
    """What it gains over the best move of another kind, as a share of the pot."""
    range_share: float
    """How much of the player's range makes this kind of move."""
    reply: Reply | None
    """To this bet or raise, or else to the best one."""

    def reason(self, why: Why) -> Reason:
        folds, called = self.reply[:2] if self.reply else (0.0, 0.0)
        return Reason(why, self.facts.equity, self.facts.price, folds, called, self.range_share)

    @property
    def is_ahead(self) -> bool:
        """Probably the best hand now, and more likely than not at the end."""
        return self.facts.ahead > LIKELY and self.facts.equity > LIKELY

    @property
    def size(self) -> float:
        """What a bet or raise adds that can be called, in pots."""
        view, now = self.facts.view, self.facts.view.round
        added = min(self.move.amount, now.effective_stack(view.seat)) - now.price
        return added / (view.pot + view.to_call)


def reason_for(case: Case, despite_a_loss: Why = Why.MIXED) -> Reason:
    raising = _betting if case.facts.view.board else _raising
    kinds = {Kind.FOLD: _folding, Kind.CHECK: _checking, Kind.CALL: _calling}
    why = first_true(kinds.get(case.move.kind, raising)(case))
    worth = Why.WINS_MOST if case.lead > _CLOSE else Why.CLOSE
    return case.reason(why or (worth if case.lead > -_CLOSE else despite_a_loss))


def objection_to(case: Case) -> Reason | None:
    """What is wrong with a bet or raise, if that is more than that another choice is better."""
    why = first_true(_objections(case)) if case.move.action.kind is Kind.RAISE else None
    return case.reason(why) if why else None


def first_true(conditions: Conditions) -> Why | None:
    return next((why for why, holds in conditions if holds), None)


def _folding(case: Case) -> Conditions:
    facts, view = case.facts, case.facts.view
    last, short = is_last_call(view), round(facts.equity, 2) < round(facts.price, 2)
    yield Why.NEEDLESS_FOLD, not view.to_call
    yield Why.BEATS_NOTHING, facts.beats_nothing
    yield Why.SHORT_OF_PRIZES, short and last and view.setup.by_prizes
    yield Why.SHORT_OF_PRICE, short and last
    if case.lead >= 0:
        yield Why.TOO_WEAK, not facts.faces_a_bet
        yield Why.TOO_DEAR, short
        yield Why.PLAYERS_BEHIND, len(view.round.waiting) > 1
        yield Why.DOMINATED, not last and not view.board
        yield Why.LATER_BETS, not last


def _checking(case: Case) -> Conditions:
    facts, view, reply = case.facts, case.facts.view, case.reply
    behind, no_gain = view.round.waiting[1:], case.lead > -_CLOSE
    if view.board:
        bettors = [acted.seat for acted in view.history if acted.aggressive]
        whole = case.range_share > _WHOLE_RANGE and view.street is not RIVER
        strong = facts.ahead > 0.7 and facts.equity > STRONG
        yield Why.TRAP, strong and behind
        yield Why.FEW_CALLS, strong and reply and reply.worse_calls < _THIRD
        yield Why.RANGE_CHECK, whole and view.street is FLOP and _range_edge(facts) < -_RANGE_EDGE
        yield Why.CHECK_TO_RAISER, whole and bettors and bettors[-1] in behind
        yield Why.FREE_CARD, no_gain and facts.is_drawing
        yield Why.SHOWDOWN_VALUE, no_gain and not strong and min(facts.ahead, facts.equity) > 0.25
        yield Why.GIVE_UP, no_gain and facts.strength < WEAK
    yield Why.SMALL_POT, no_gain


def _calling(case: Case) -> Conditions:
    facts, view, reply = case.facts, case.facts.view, case.reply
    enough = facts.faces_a_bet and round(facts.equity, 2) >= round(facts.price, 2)
    if is_last_call(view):
        catching = enough and view.street is RIVER and facts.strength < EVEN
        blocks = catching and _blocked(facts, facts.prospects.standing > 0) > _BLOCKS
        yield Why.PRICE_WITH_BLOCKERS, blocks
        yield Why.PRICE, enough
        return
    strong = facts.ahead > 0.7 and facts.equity > STRONG
    yield Why.KEEP_WORSE_IN, strong and reply and reply.folds > _THIRD
    yield Why.DISGUISE, strong and view.can_raise
    if case.lead > -_CLOSE:
        cheap = _CHEAP * view.to_call <= view.round.effective_stack(view.seat)
        yield Why.CHEAP_FLOP, not facts.faces_a_bet and cheap
        yield Why.DRAW, facts.is_drawing and enough
        yield Why.IMPLIED_ODDS, facts.is_drawing
        yield Why.GOOD_ENOUGH, enough
        yield Why.FLOAT, view.street is not RIVER and facts.ahead < 1 - LIKELY


def _raising(case: Case) -> Conditions:
    facts, view = case.facts, case.facts.view
    stack, fine = view.round.effective_stack(view.seat), case.lead > -_CLOSE
    high, low = sorted((card.rank for card in view.hole), reverse=True)
    can_fold = all(view.round.stacks[seat] for seat in view.round.live)
    yield Why.RERAISE_VALUE, facts.faces_a_bet and case.is_ahead
    yield Why.PUSH, fine and stack <= min(case.move.amount, _SHORT_STACK * view.big_blind)
    if not facts.faces_a_bet:
        yield Why.OPEN_STRONG, facts.strength > STRONG
        yield Why.ISOLATE, can_fold and facts.rivals and facts.strength > LIKELY
        yield Why.OPEN, can_fold and fine and not facts.rivals
    yield Why.RERAISE_BLOCKER, can_fold and facts.faces_a_bet and high == ACE > low
    yield Why.PRESSURE, can_fold


def _betting(case: Case) -> Conditions:
    facts, view, reply = case.facts, case.facts.view, case.reply
    assert reply
    theirs, stays, to_come = facts.against[0], reply.stays[0], view.street is not RIVER
    yield Why.SPLIT, facts.unbeaten and facts.beats_nothing
    yield Why.NUTS, facts.unbeaten
    if case.is_ahead and reply.called > EVEN and reply.worse_calls > 0.05:
        drawing = np.average(draws(view.board).outs > 0, weights=theirs * stays + 1e-12)
        yield Why.THIN_BET, reply.called < STRONG and len(facts.rivals) == 1
        yield Why.VALUE_FROM_DRAWS, drawing > 0.2
        yield Why.VALUE, True
    yield Why.STRONG_DRAW, facts.is_drawing and reply.called > EVEN
    yield Why.MORE_THAN_A_SHARE, reply.called > reply.fair + 0.02
    if reply.folds > 0.15:
        yield Why.SEMI_BLUFF, facts.is_drawing
        whole = to_come and not view.to_call and case.range_share > _WHOLE_RANGE
        yield Why.RANGE_BET, whole and _range_edge(facts) > _RANGE_EDGE
        folders = [facts.prospects.range(theirs * (1 - stays).clip(1e-6))]
        yield Why.PROTECTION, to_come and case.is_ahead and facts.prospects.share(folders) < 0.9
        bluff = facts.strength < WEAK and facts.ahead < WEAK
        yield Why.BLOCKER_BLUFF, bluff and _blocked(facts, stays) > _BLOCKS
        yield Why.BLUFF, bluff
        yield Why.TAKE_IT_NOW, to_come and facts.equity < STRONG
        yield Why.BETTER_FOLD, (theirs * (1 - stays)) @ (facts.prospects.standing > 0) > 0.08
    chips_left = case.move.amount < view.round.effective_stack(view.seat)
    yield Why.BET_AGAIN, facts.is_drawing and chips_left and case.lead > -_CLOSE
    small = not view.to_call and case.size < 0.45 and len(view.round.waiting) > 1
    paid = reply.worse_calls > 0.1 and facts.equity > _THIRD
    yield Why.BLOCK_BET, small and paid and not to_come


def _objections(case: Case) -> Conditions:
    facts, reply = case.facts, case.reply
    yield Why.OVERSIZED, case.size > _OVERSIZED
    yield Why.BAD_RERAISE, not reply and facts.faces_a_bet and facts.strength < 1 - LIKELY
    if reply and reply.called < reply.fair:
        yield Why.ONLY_BETTER_CALL, case.is_ahead
        yield Why.BAD_BLUFF, facts.ahead < 1 - LIKELY and facts.strength < EVEN


def _range_edge(facts: Facts) -> float:
    """What the player's whole range has over half of the pot. It is only counted heads-up."""
    if len(facts.rivals) > 1:
        return 0.0
    view = facts.view
    equities = showdown(view.board).equity(facts.ranges[facts.rivals[0]])
    own = facts.ranges[view.seat] * unblocked(view.board)
    return float(np.average(equities, weights=own)) - EVEN


def _blocked(facts: Facts, part: Floats | np.ndarray) -> float:
    """How much smaller a part of the main rival's range is, for the cards that the player holds."""
    unseen = facts.ranges[facts.rivals[0]] * unblocked(facts.view.board)
    return float(np.average(part, weights=unseen) - facts.against[0] @ part)
