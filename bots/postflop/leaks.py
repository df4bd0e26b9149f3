"""How a character departs from sound play after the flop.

Wishful thinking is for small and middling pots. As the chips at risk grow, everyone sobers up.
"""

from math import log

import numpy as np

from bots.learning import habits
from bots.postflop.judgement import Judgement
from bots.postflop.network import in_a_crowd
from bots.shares import clamp, composure, ramp
from bots.traits import Traits
from game.odds.combos import FULL_BOARD, Floats
from game.rules.actions import Street
from game.rules.stakes import Limit
from game.rules.view import SeatView

_STICKY_ON = {Street.FLOP: 1.0, Street.TURN: 0.7, Street.RIVER: 0.45}
_TIMID_ON = {Street.FLOP: 0.2, Street.TURN: 0.8, Street.RIVER: 1.0}
_ORDINARY_PRICE, _MOST_OVERLOOKED = 0.25, 0.1
_WORTH_OF_AN_OUT = 0.02
"""For each card to come."""
_SHOCKING_BET = 2.5
"""Pots."""
_HARD_TO_FOLD = 0.5
"""The share of its love for a pair that survives any bet, if the pair is the top one or better."""
_COMMITTED = 0.12
"""The equity that a naive player adds to such a hand when the bet is small beside the pot."""
_DREAD = 0.09
"""The extra equity that a weak hand wants of a fully cautious player, for all the chips."""
_SHY_OF_CROWDS = 0.08
"""The equity that a naive player takes off any hand in a crowd."""
_CHEAP, _DEAR = 0.2, 0.3
"""Prices."""

# In log odds of betting.
_THIN_VALUE, _BLUFFING = 1.5, 1.2
"""For each factor of e in the trait."""
_SHY_OF_RAISING, _COLD_FEET = 0.7, 6.0
_SHY_OF_BLUFFING = {Street.FLOP: 0.0, Street.TURN: 0.2, Street.RIVER: 0.9}
_FACE_UP, _TELL = 2.5, 2.0
_HOPELESS_BLUFF, _TRAP = -1.5, -3.5
"""Where a wild player's odds start, and where a trapper's end."""


def with_leaks(view: SeatView, sound: Judgement, traits: Traits) -> Judgement:
    wishes = _wishes(view, sound, traits) if view.to_call else 0.0
    return sound.nudged(wishes, _urges(view, sound, traits) if sound.menu else 0.0)


def _wishes(view: SeatView, sound: Judgement, traits: Traits) -> Floats:
    """The equity that it adds to each hand when deciding whether to call."""
    groups, price = sound.standing.groups, habits.price(view)
    calm = _calm(view, view.to_call) / (1 + (habits.size_faced(view) / _SHOCKING_BET) ** 4)
    cheap = clamp((_DEAR - price) / (_DEAR - _CHEAP))

    hope = traits.stickiness * _STICKY_ON[view.street] * groups.hopeful
    hope += traits.price_blindness * min(price - _ORDINARY_PRICE, _MOST_OVERLOOKED) / 2
    hope += (traits.chasing - 1) * _WORTH_OF_AN_OUT * (FULL_BOARD - len(view.board)) * groups.outs
    love = traits.pair_love * (groups.promise - sound.standing.equity)
    love *= np.maximum(calm * groups.paired, _HARD_TO_FOLD * groups.top_pair)
    love += _COMMITTED * traits.naivety * cheap * groups.top_pair
    fear = traits.timidity * _TIMID_ON[view.street] + traits.caution * _DREAD * (1 - calm)
    # The naive do not reckon that the others in a crowd will often fold.
    crowded = clamp(2 * traits.naivety) * _SHY_OF_CROWDS * in_a_crowd(view)
    wishes: Floats = calm * hope + love - fear * (1 - cheap / 2) * (1 - groups.top_pair)
    return wishes - crowded


def _urges(view: SeatView, sound: Judgement, traits: Traits) -> Floats:
    """By size, what it adds to each hand's log odds of betting or raising."""
    standing, bluffs, monsters = sound.standing, sound.standing.bluffs, sound.standing.monsters
    good = ramp(standing.ahead - (0.85 if view.to_call else 0.6), 0.25) * standing.groups.decent
    nerve = _BLUFFING * log(traits.bluffing + 0.01) - _SHY_OF_BLUFFING[view.street] * traits.caution
    urge = nerve * bluffs + _THIN_VALUE * log(traits.aggression) * (1 - bluffs) * (1 - monsters / 2)
    if view.to_call:
        urge -= _SHY_OF_RAISING * traits.caution * (1 - monsters)
    # The naive bet a good hand, whoever has the lead, and never see that any two cards should.
    urge += _FACE_UP * traits.naivety * good
    mine = view.round.bets[view.seat]
    calm = np.array([[_calm(view, total - mine)] for total in sound.menu.values()], np.float32)
    urges: Floats = np.minimum(urge, calm * urge)
    urges -= traits.naivety * (1 - good) * np.maximum(sound.raises, 0)

    if traits.bluffing > 1:
        wildness = (1 - 1 / traits.bluffing) * traits.naivety
        urges += wildness * calm * bluffs * np.maximum(_HOPELESS_BLUFF - sound.raises, 0)
    urges -= _COLD_FEET * traits.caution * (1 - calm) * ramp(0.45 - standing.equity, 0.4)
    if len(sound.menu) > 1:
        tell = _TELL * traits.size_tell * (0.5 - bluffs)
        urges[0] -= tell
        urges[1:] += tell / 2
    if traits.trapping and (view.street is not Street.RIVER or view.round.waiting[1:]):
        urges += traits.trapping * monsters * np.minimum(_TRAP - sound.raises - urges, 0)
    return urges


def _calm(view: SeatView, chips: int) -> float:
    if view.stakes.limit is Limit.FIXED:
        return 1.0
    return composure(chips / view.big_blind, chips / view.setup.stacks[view.seat])
