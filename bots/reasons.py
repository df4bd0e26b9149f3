"""One plain sentence on why a bot did what it did, for the replayer."""

from functools import cache

from bots.learning import habits
from bots.mind import Mind
from bots.thought import Thought
from game.odds.combos import combo_index
from game.odds.draws import draws
from game.rules.actions import Action, Kind
from game.rules.describe import holding_name
from game.rules.view import SeatView
from game.strategy.preflop import raising_range

_PREMIUM, _GOOD = 0.05, 0.22
"""Shares of all starting hands."""
_MONSTER, _LIKELY_BEST, _SOME_CHANCE = 0.9, 0.6, 0.35
_CLEAR_READ = 0.7
_best = cache(raising_range)


def explain(view: SeatView, mind: Mind, thought: Thought, action: Action) -> str:
    hand = combo_index(*view.hole)
    if not (standing := thought.standing):
        why = _before_the_flop(view, mind, thought, action, hand)
        return f"{holding_name(view.hole, view.board)}: {why}."
    group = standing.groups.of_hand[hand]
    if action.kind is Kind.RAISE:
        why = _for_betting(view, mind, float(standing.ahead[group]), hand)
    elif view.to_call:
        why = _for_answering(view, mind, action, float(standing.equity[group]), hand)
    else:
        why = _for_checking(view, float(standing.ahead[group]), hand)
    return f"{holding_name(view.hole, view.board)}: {why}."


def _before_the_flop(
    view: SeatView, mind: Mind, thought: Thought, action: Action, hand: int
) -> str:
    raised = habits.raises_so_far(view) > 0
    if action.kind is Kind.FOLD:
        if thought.plan.chances[hand, thought.plan.actions.index(action)] < 0.8:
            return "a close choice, folded this time"
        return "not enough to go on against a raise" if raised else "too weak to play from here"
    if not view.to_call and action.kind is Kind.CALL:
        return "sees the flop for free"
    premium, good = (_best(share)[hand] > 0.5 for share in (_PREMIUM, _GOOD))
    if action.kind is Kind.CALL:
        if premium and view.can_raise:
            return "only calls, to keep weaker hands in"
        if mind.traits.naivety > 0.5 and not good:
            return "wants to see a flop"
        return "worth the price of a call" if raised else "comes in cheaply"
    if premium:
        return "raises one of the best starting hands"
    if action.amount == view.players[view.seat].bet + view.players[view.seat].stack:
        return "moves in, happy to win the pot as it is"
    if raised:
        return "raises again to take the lead" if good else "raises again as a bluff"
    return "good enough to raise" if good else "raises to steal the pot"


def _for_betting(view: SeatView, mind: Mind, ahead: float, hand: int) -> str:
    verb = "raises" if view.round.price else "bets"
    leans = [mind.lean(seat, ("folds",)) for seat in view.round.live if seat != view.seat]
    if ahead >= _LIKELY_BEST:
        if min(leans) < -_CLEAR_READ:
            return f"{verb} for value against a player who calls too much"
        return f"{verb} for value" if ahead >= _MONSTER else f"{verb} to be called by a worse hand"
    if _has_draw(view, hand):
        return f"{verb} a draw, which wins if they fold or if it comes"
    if min(leans) > _CLEAR_READ:
        return "bluffs a player who folds too much"
    return (
        f"{verb} to take the pot now"
        if ahead >= _SOME_CHANCE
        else "bluffs, with little else to win by"
    )


def _for_answering(view: SeatView, mind: Mind, action: Action, equity: float, hand: int) -> str:
    needed = habits.price(view)
    odds = f"expects to win {equity:.0%} and needs {needed:.0%}"
    if action.kind is Kind.FOLD:
        return f"{odds}, so folds" if equity < needed else f"{odds}, too thin a margin to go on"
    if equity >= _MONSTER and view.can_raise:
        return "only calls, to keep the bluffs coming"
    if equity >= needed:
        return f"{odds}, so calls"
    if _has_draw(view, hand):
        return "calls to draw, hoping to be paid if it comes"
    if mind.traits.reads_hands:
        return "calls, as folding this often would reward any bluff"
    return "calls anyway, just in case"


def _for_checking(view: SeatView, ahead: float, hand: int) -> str:
    if ahead >= _MONSTER:
        return "checks a strong hand to invite a bet"
    if ahead >= _SOME_CHANCE:
        return "may be best, but checks to keep the pot small"
    return "checks, hoping for a free card" if _has_draw(view, hand) else "checks a weak hand"


def _has_draw(view: SeatView, hand: int) -> bool:
    return bool(draws(view.board).outs[hand])
