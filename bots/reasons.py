"""One plain sentence on why a bot did what it did, in English, as it is stored with the hand."""

from functools import cache

from bots.learning import habits
from bots.mind import Mind
from bots.thought import Thought
from game.language import ENGLISH, marked, speaking
from game.odds.combos import combo_index
from game.odds.draws import draws
from game.play.retelling import SENTENCE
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
        return _sentence(view, _before_the_flop(view, mind, thought, action, hand))
    group = standing.groups.of_hand[hand]
    if action.kind is Kind.RAISE:
        why = _for_betting(view, mind, float(standing.ahead[group]), hand)
    elif view.to_call:
        why = _for_answering(view, mind, action, float(standing.equity[group]), hand)
    else:
        why = _for_checking(view, float(standing.ahead[group]), hand)
    return _sentence(view, why)


def _sentence(view: SeatView, why: str) -> str:
    with speaking(ENGLISH):
        return SENTENCE.format(holding=holding_name(view.hole, view.board), why=why)


def _before_the_flop(
    view: SeatView, mind: Mind, thought: Thought, action: Action, hand: int
) -> str:
    raised = habits.raises_so_far(view) > 0
    if action.kind is Kind.FOLD:
        if thought.plan.chances[hand, thought.plan.actions.index(action)] < 0.8:
            return marked("a close choice, folded this time")
        return (
            marked("not enough to go on against a raise")
            if raised
            else marked("too weak to play from here")
        )
    if not view.to_call and action.kind is Kind.CALL:
        return marked("sees the flop for free")
    premium, good = (_best(share)[hand] > 0.5 for share in (_PREMIUM, _GOOD))
    if action.kind is Kind.CALL:
        if premium and view.can_raise:
            return marked("only calls, to keep weaker hands in")
        if mind.traits.naivety > 0.5 and not good:
            return marked("wants to see a flop")
        return marked("worth the price of a call") if raised else marked("comes in cheaply")
    if premium:
        return marked("raises one of the best starting hands")
    if action.amount == view.players[view.seat].bet + view.players[view.seat].stack:
        return marked("moves in, happy to win the pot as it is")
    if raised:
        return (
            marked("raises again to take the lead") if good else marked("raises again as a bluff")
        )
    return marked("good enough to raise") if good else marked("raises to steal the pot")


def _for_betting(view: SeatView, mind: Mind, ahead: float, hand: int) -> str:
    raising = view.round.price > 0
    leans = [mind.lean(seat, ("folds",)) for seat in view.round.live if seat != view.seat]
    if ahead >= _LIKELY_BEST:
        if min(leans) < -_CLEAR_READ:
            return (
                marked("bets for value against a player who calls too much"),
                marked("raises for value against a player who calls too much"),
            )[raising]
        if ahead >= _MONSTER:
            return marked("raises for value") if raising else marked("bets for value")
        return (
            marked("bets to be called by a worse hand"),
            marked("raises to be called by a worse hand"),
        )[raising]
    if _has_draw(view, hand):
        return (
            marked("bets a draw, which wins if they fold or if it comes"),
            marked("raises a draw, which wins if they fold or if it comes"),
        )[raising]
    if min(leans) > _CLEAR_READ:
        return marked("bluffs a player who folds too much")
    if ahead >= _SOME_CHANCE:
        return (
            marked("raises to take the pot now") if raising else marked("bets to take the pot now")
        )
    return marked("bluffs, with little else to win by")


def _for_answering(view: SeatView, mind: Mind, action: Action, equity: float, hand: int) -> str:
    needed = habits.price(view)
    if action.kind is Kind.FOLD:
        why = (
            marked("expects to win {equity:.0%} and needs {needed:.0%}, so folds")
            if equity < needed
            else marked(
                "expects to win {equity:.0%} and needs {needed:.0%}, too thin a margin to go on"
            )
        )
    elif equity >= _MONSTER and view.can_raise:
        why = marked("only calls, to keep the bluffs coming")
    elif equity >= needed:
        why = marked("expects to win {equity:.0%} and needs {needed:.0%}, so calls")
    elif _has_draw(view, hand):
        why = marked("calls to draw, hoping to be paid if it comes")
    elif mind.traits.reads_hands:
        why = marked("calls, as folding this often would reward any bluff")
    else:
        why = marked("calls anyway, just in case")
    return why.format(equity=equity, needed=needed)


def _for_checking(view: SeatView, ahead: float, hand: int) -> str:
    if ahead >= _MONSTER:
        return marked("checks a strong hand to invite a bet")
    if ahead >= _SOME_CHANCE:
        return marked("may be best, but checks to keep the pot small")
    return (
        marked("checks, hoping for a free card")
        if _has_draw(view, hand)
        else marked("checks a weak hand")
    )


def _has_draw(view: SeatView, hand: int) -> bool:
    return bool(draws(view.board).outs[hand])
