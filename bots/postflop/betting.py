"""Which hands bet or raise, and how much: value hands first, then bluffs in proportion."""

from math import exp, log, prod
from typing import NamedTuple

import numpy as np

from bots.learning import habits
from bots.postflop.spot import Spot
from bots.shares import TINY, best_of, clamp, ramp, shifted, unit
from game.odds.combos import Floats, compatible
from game.rules.actions import Street
from game.rules.stakes import Limit

_ORDERLY_FOLDS = 0.9
"""The share of an opponent's folds that come from the bottom of their range."""
_DENIAL = 0.5
"""The worth of making a hand fold that might have drawn out, as a share of its chance to."""
_CAUTION = {Street.FLOP: 0.5, Street.TURN: 0.7, Street.RIVER: 0.0}
"""What being behind costs on later streets, beyond the bet itself, in bets."""
_CAUTION_OF_A_RAISE = 0.2
"""The same, for the chance of being raised."""
_CAUTION_IN_RAISING = 0.35
"""And for driving out the bluffs that a call would have caught."""
_THINNESS = 0.2
"""The edge that a player gives up for each factor of e in their aggression."""
_FIXED_LIMIT_AGGRESSION = 2.4
"""Small bets that cannot be met by big raises are right with far more hands."""
_VALUE_EDGE = 0.3
_SIZE_MIXING = 0.22
"""A size that gains this share less than the best is chosen 1/e as often."""

# How often strong hands check or call instead, so that those actions are never safe to attack.
_SLOW_BETS = {"into the raiser": 0.9, "first": 0.3, "last": 0.15}
_HASTE = 1.5
"""How much aggression lowers the log odds of that."""
_SLOW_RAISES = {Street.FLOP: 0.4, Street.TURN: 0.3, Street.RIVER: 0.0}

_LATER_BLUFFS = {Street.FLOP: 1.55, Street.TURN: 1.35, Street.RIVER: 1.0}
"""Each bet that can follow lets the range that bets now be this much wider."""
_BLUFFS_IN_RAISING = 0.7
_BLUFFS_IN_A_CROWD = 0.5
"""For each opponent past the first."""
_RESPONSE_TO_FOLDS = 2.0
"""Bluffs grow by this many factors of e for each that an opponent leans to folding."""
_STEAL_FROM, _STEAL_ALWAYS = 0.06, 0.3
"""Pots that a bluff gains from an opponent's extra folds."""
_MOST_BLUFFING = 0.8
"""Some draws always check, so that the cards that complete them can help a checking range."""
_BLOCKER_WEIGHT = 1.5


class Bet(NamedTuple):
    size: float
    """In pots."""
    folds: float
    """The chance that everyone who can fold does."""
    usual_folds: float
    lean: float
    """How far the opponent who is hardest to shift leans to folding."""
    play_left: float
    reopens: bool
    """Whether it can be raised."""


def bets(spot: Spot, totals: list[int]) -> Floats:
    """For each total (rows), the chance that each hand bets or raises to it."""
    options = [_weigh(spot, total) for total in totals]
    wanted, ahead_if_called = _value(spot, options)
    value: Floats = wanted * _boldness(spot)
    bluffs = _bluffs(spot, options, (value * ahead_if_called) @ spot.held, 1 - wanted.sum(axis=0))
    if tell := spot.mind.traits.size_tell:
        value, bluffs = _moved(value, -1, tell), _moved(bluffs, 0, tell)
    return value + bluffs


def _weigh(spot: Spot, total: int) -> Bet:
    view, now = spot.view, spot.view.round
    size = habits.size_of(view, total)
    able = [seat for seat in spot.opponents if now.stacks[seat]]
    leans = [spot.lean_to_folding(seat, habits.size_name(view, size)) for seat in able]
    usual = habits.usual_folds(size, len(able))
    folds = prod(shifted(usual, lean) for lean in leans)
    deepest = max(now.stacks[seat] + now.bets[seat] for seat in able)
    reopens = total < min(deepest, now.stacks[view.seat] + now.bets[view.seat])
    return Bet(size, folds, usual ** len(able), min(leans), spot.play_left(total), reopens)


def _value(spot: Spot, options: list[Bet]) -> tuple[Floats, Floats]:
    """By size: the hands that gain from a call, and their chance to be ahead when called."""
    board, view = spot.board, spot.view
    size, folds, _, _, play_left, reopens = np.array(options, dtype=np.float32).T[:, :, None]
    caution = _CAUTION[view.street] * play_left + _CAUTION_OF_A_RAISE * reopens
    caution += _CAUTION_IN_RAISING * bool(view.to_call)

    # The hands that fold are mostly those that were losing, so a call is bad news.
    gone = _ORDERLY_FOLDS * folds + (1 - _ORDERLY_FOLDS) * folds**3
    ahead = unit((spot.ahead - gone) / (1 - gone))
    equity = spot.equity - (spot.ahead - ahead) * (board.holds - board.improves)
    stake = (1 - folds) * size
    edge = 2 * equity - 1 - caution * (1 - ahead) + _THINNESS * _aggression(spot)
    gain = stake * edge + _DENIAL * folds * ahead * (1 - board.holds)

    best = gain.max(axis=0)
    liking = np.exp((gain - best) / (_SIZE_MIXING * np.abs(best) + 0.005))
    return liking / liking.sum(axis=0) * ramp((gain / stake).max(axis=0), _VALUE_EDGE), ahead


def _aggression(spot: Spot) -> float:
    """In factors of e, so that 0 is sound play in no limit."""
    fixed = spot.view.stakes.limit is Limit.FIXED
    return log(spot.mind.traits.aggression * (_FIXED_LIMIT_AGGRESSION if fixed else 1))


def _boldness(spot: Spot) -> Floats:
    """The share of its value bets that each hand goes through with."""
    view, mind = spot.view, spot.mind
    role = habits.role(view)
    if view.street is Street.RIVER and (view.to_call or role == "last"):
        return spot.board.possible
    slow = _SLOW_RAISES[view.street] if view.to_call else _SLOW_BETS[role]
    if view.street is not Street.RIVER and role != "into the raiser":
        slow *= spot.play_left(view.round.price)
    # Waiting pays against somebody who does the betting, and not against somebody who calls.
    invites = mind.lean(spot.rival, habits.bets_on(view.street, "last"))
    invites += min(spot.lean_to_folding(spot.rival, "big"), 0)
    slow = shifted(slow, clamp(invites, -4, 1.5) - _HASTE * _aggression(spot))
    return (1 - slow) * (1 - mind.traits.trapping * ramp(spot.ahead - 0.85, 0.1))


def _bluffs(spot: Spot, options: list[Bet], value: Floats, spare: Floats) -> Floats:
    """By size: as many bluffs as leave a caller indifferent, then more or fewer by the read."""
    view, traits = spot.view, spot.mind.traits
    if any(not view.round.stacks[seat] for seat in spot.opponents):
        return np.zeros((len(options), 1), np.float32) * spare  # an all-in player cannot fold

    nerve = traits.bluffing * _BLUFFS_IN_A_CROWD ** (len(spot.opponents) - 1)
    nerve *= _BLUFFS_IN_RAISING if view.to_call else 1
    amounts = np.array([nerve * _bluffs_per_value_bet(view.street, bet) for bet in options]) * value

    willing = spare * ramp(0.6 - spot.ahead + spot.board.draws, 0.3)
    available = float(willing @ spot.held)
    profits = [(bet.folds - bet.usual_folds) * (1 + bet.size) for bet in options]
    steal = clamp((max(profits) - _STEAL_FROM) / (_STEAL_ALWAYS - _STEAL_FROM))
    if steal and not view.to_call and habits.role(view) == "into the raiser":
        steal *= float(_boldness(spot).max())
    amounts[_cheapest_steal(options)] += steal * available

    total = float(amounts.sum())
    most = 1.0 if view.street is Street.RIVER else _MOST_BLUFFING + (1 - _MOST_BLUFFING) * steal
    chosen = best_of(_bluff_appeal(spot), most * willing * spot.held, total, softness=0.7)
    return np.outer(amounts / (total + TINY), most * willing * chosen).astype(np.float32)


def _bluffs_per_value_bet(street: Street, bet: Bet) -> float:
    later = 1 + (_LATER_BLUFFS[street] - 1) * max(bet.play_left, 0.4)
    balanced = (1 + bet.size / (1 + bet.size)) * later - 1
    return balanced * exp(_RESPONSE_TO_FOLDS * min(bet.lean, 0.5))


def _cheapest_steal(options: list[Bet]) -> int:
    profits = [round(bet.folds - (1 - bet.folds) * bet.size, 3) for bet in options]
    return profits.index(max(profits))


def _bluff_appeal(spot: Spot) -> Floats:
    """From 0 to 1. Draws bluff first; on the river, the hopeless hands that block the calls."""
    if spot.view.street is not Street.RIVER:
        return 0.3 + spot.board.improves - 0.3 * spot.ahead
    theirs = spot.against * spot.board.possible
    calling = theirs * best_of(spot.board.rank, theirs, float(theirs.sum()) / 2)
    blocked = 0.5 - compatible(calling) / (compatible(theirs) + TINY)
    return (0.8 - spot.ahead + _BLOCKER_WEIGHT * blocked).astype(np.float32)


def _moved(chances: Floats, row: int, share: float) -> Floats:
    """With a share of every row moved into one."""
    moved = chances * (1 - share)
    moved[row] += share * chances.sum(axis=0)
    return moved
