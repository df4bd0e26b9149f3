"""Which hands call a bet: those that have the price, and enough more to make bluffing fail."""

from math import exp

import numpy as np

from bots.learning import habits
from bots.postflop.spot import Spot, composure, disbelief
from bots.shares import best_of, clamp, ramp
from game.odds.combos import Floats
from game.odds.icm import bubble_factor
from game.rules.actions import Street
from game.rules.stakes import Limit

_LATER_COST = {Street.FLOP: 0.07, Street.TURN: 0.04, Street.RIVER: 0.0}
"""Equity that a hand will not get to use, because more bets may come."""
_OUT_OF_POSITION = 1.5
_IMPLIED_ODDS = 0.3
"""What a draw wins later, as equity for each point of its chance to arrive."""
_PLAYER_BEHIND = 0.03
_DEFENCE = {Street.FLOP: 0.85, Street.TURN: 0.95, Street.RIVER: 0.97}
"""Of the share that makes a pure bluff break even. Early bluffs have outs, so less will do."""
_DOUBT = 0.04
"""Closer calls than this are settled by the share to defend, as the range is only a guess."""
_DOUBT_OF_AN_OVERBET = 1.5
"""More doubt for each point that the price is over that of a pot-sized bet."""
_POT_SIZED_PRICE = 1 / 3
_HOPELESS = 0.18
"""A hand this far short of the price is not defended."""
_TOO_GOOD_TO_FOLD, _TOO_GOOD_IN_A_CROWD = (0.995, 0.4), (0.985, 0.1)
"""The share of all hands that it beats, and its chance to be ahead."""
_CALL_EDGE = 0.06
_ORDINARY_PRICE = 0.27
_POTS_FOR_A_POINT = 3.0
"""How a small bet grows with its price."""
_MOST_OVERLOOKED = 0.08
"""Of a high price. Nobody takes an overbet for an ordinary one."""


def price(spot: Spot) -> float:
    """The equity that a call needs. In a tournament, chips lost count for more than chips won."""
    view = spot.view
    risk = float(view.to_call)
    if view.setup.prizes and spot.mind.traits.reads_hands:
        stacks = view.setup.stacks
        factor = bubble_factor(stacks, view.setup.prizes, view.seat, spot.rival)
        risk *= 1 + (factor - 1) * clamp(view.to_call / view.round.stacks[view.seat])
    return risk / (risk + habits.pot_at_stake(view))


def calls(spot: Spot, raises: Floats) -> Floats:
    """The chance that each hand calls when it does not raise."""
    view, traits = spot.view, spot.mind.traits
    real_price = price(spot)
    misjudged = _misjudged(spot, real_price)
    needed = real_price + misjudged
    worth = _worth(spot)
    # Even a player who hates to fold needs some hope.
    stickiness = traits.stickiness * disbelief(view, spot.mind, spot.rival)
    surplus = worth + stickiness * ramp(spot.equity - 0.1, 0.2) - needed
    if not traits.reads_hands:
        return _never_folding_the_best(spot, ramp(surplus, _CALL_EDGE))

    suspicion = _suspicion(spot)
    doubt = _DOUBT + _DOUBT_OF_AN_OVERBET * max(needed - _POT_SIZED_PRICE, 0)
    priced_in = ramp(surplus - doubt * clamp(1 - suspicion), _CALL_EDGE)
    # Those who have called already, or may yet, share the work of stopping a bluff.
    size = habits.size_faced(view) + _POTS_FOR_A_POINT * max(misjudged, 0)
    folds = (size / (1 + size)) ** (1 / len(spot.opponents))
    share = _DEFENCE[view.street] * (1 - folds) * exp(2 * min(suspicion, 0)) * traits.guard
    defended = best_of(worth, spot.held * (1 - raises), share - float(raises @ spot.held))
    defended = defended * ramp(surplus + _HOPELESS, _CALL_EDGE) * ramp(spot.equity - 0.03, 0.04)
    return _never_folding_the_best(spot, np.maximum(priced_in, defended))


def _misjudged(spot: Spot, real_price: float) -> float:
    """How much more equity than the real price the player feels that a call needs."""
    view, traits = spot.view, spot.mind.traits
    if view.stakes.limit is Limit.FIXED:
        return traits.limit_caution
    overlooked = max(_ORDINARY_PRICE - real_price, -_MOST_OVERLOOKED)
    return traits.price_blindness * composure(view) * overlooked


def _worth(spot: Spot) -> Floats:
    """Equity, less what later bets will cost, plus what they will win."""
    view = spot.view
    play_left = spot.play_left(view.round.price)
    cost = _LATER_COST[view.street] * (1 if spot.in_position else _OUT_OF_POSITION) * play_left
    cost += _PLAYER_BEHIND * (len(view.round.waiting) - 1) * min(habits.size_faced(view), 1)
    later = _IMPLIED_ODDS * play_left * spot.board.draws - cost * ramp(spot.equity - 0.05, 0.2)
    return spot.equity + later * ramp(0.75 - spot.equity, 0.4)


def _suspicion(spot: Spot) -> float:
    """Above 0 for a bettor who bets or bluffs more than is sound, and below for an honest one."""
    view, mind = spot.view, spot.mind
    if habits.raises_so_far(view) > 1:
        habit: habits.Habit = ("raises",)
    else:
        habit = ("bets", view.street)
    return mind.lean(spot.rival, habit) + mind.bluffs(spot.rival) / 2


def _never_folding_the_best(spot: Spot, calls: Floats) -> Floats:
    """Several guessed ranges multiply their errors, so in a crowd the cards count for more."""
    rank, ahead = _TOO_GOOD_TO_FOLD if len(spot.opponents) == 1 else _TOO_GOOD_IN_A_CROWD
    return np.maximum(calls, ramp(spot.board.rank - rank, 0.004) * ramp(spot.ahead - ahead, 0.1))
