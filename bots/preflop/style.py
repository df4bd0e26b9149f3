"""Sound play before the flop, bent the way that people bend it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from bots.preflop.mix import CLOSE, Mix
from bots.shares import composure, ramp
from game.odds.combos import CLASS_SIZES, HANDS, Floats
from game.rules.view import SeatView
from game.strategy.preflop import hands
from game.strategy.preflop.menu import entered, rounded, usual_raise
from game.strategy.preflop.situation import Situation

_SOFTNESS = 0.12
_USUAL_ENTRY, _USUAL_DEFENCE = 0.24, 0.2
_ORDINARY_PRICE = 3.0  # in big blinds: even a naive player calls more than this less often
_PEOPLES_OPEN, _PEOPLES_RERAISES = 3.0, (3.0, 2.5)
"""Times the price, and once more for each caller: about what `build/people.py` prints."""
_ROOM_TO_RERAISE = 4.0  # in big blinds: how far past that a good player goes
_MOST_OVERSIZED = 1.4  # times the sound total, which is small when the stacks are short
_DREAD = 0.08  # in pots: what a fully cautious player wants to gain by paying a very big raise
_NEARLY = 0.08  # in pots
_DEEP = 50  # in big blinds
_STUBBORN = 0.15  # the share of its looseness that survives any price
_PREMIUM, _ACES_AND_KINGS = 0.035, 0.009


@dataclass(frozen=True, slots=True)
class Style:
    """How a character departs from sound play. The defaults depart from nothing."""

    looseness: float = 1.0
    """Multiplies the odds of entering a pot."""
    stickiness: float = 1.0
    """Multiplies them again when facing a raise."""
    aggression: float = 1.0
    """Multiplies the odds that a hand that is played raises."""
    limping: float = 0.0
    """The share of raises in an unraised pot that only call, weakest first."""
    trapping: float = 0.0
    """How often a premium hand only calls a raise."""
    naivety: float = 0.0
    """0 to 1: judging hands by their looks, and forgetting position and price."""
    company: float = 0.0
    """How often a hand that is nearly worth calling one raise does call, if others may too."""
    caution: float = 0.0
    """0 to 1: how far it takes a very big raise for a very big hand."""
    sizing: float = 1.0
    """Multiplies the size of a raise."""
    knows_sizes: bool = True
    """Whether it raises the charts' amounts, or those that most people do."""


SOUND = Style()


def chances(mix: Mix, situation: Situation, style: Style) -> Floats:
    """How often each class makes each choice, as [choice, class]."""
    if style == SOUND:
        return mix.by_choice()
    plays, raises = mix.plays, mix.raises
    if situation.owed:
        plays = _bend_playing(plays, mix.margin, situation, style)
    if _has_company(situation):
        plays = np.maximum(plays, style.company * ramp(mix.calling + _NEARLY, _NEARLY))
    if situation.raises:
        # People who will not fold to a raise call it: the extra hands do not raise back.
        raises = raises * np.minimum(mix.plays / (plays + 1e-9), 1)
    raises = _bend_raising(plays, raises, situation, style)
    if situation.raises > 2 and situation.stack > _DEEP:
        # A fifth bet is for the very best. The rest call if they have the price.
        kept = np.where(_by_strength() < _PREMIUM, 1, max(1 - 2 * style.caution, 0))
        folds = raises * (1 - kept) * ramp(-mix.calling, CLOSE)
        plays, raises = plays * (1 - folds), raises * kept / (1 - folds + 1e-9)
    # With deep stacks people raise short of all in. A raise that commits them becomes one anyway.
    shoves = mix.shoves * (situation.stack <= _DEEP or situation.committed)
    return mix._replace(plays=plays, raises=raises, shoves=shoves).by_choice()


def raise_total(view: SeatView, situation: Situation, style: Style) -> int:
    now = view.round
    price, sound = now.price, usual_raise(now)
    total = price + (sound - price) * style.sizing
    if style != SOUND and price:
        callers = sum([now.bets[seat] == price for seat in entered(now)])
        if situation.raises:
            usual = price * (_PEOPLES_RERAISES[situation.raises > 1] + max(callers - 1, 0))
        else:
            usual = price * (_PEOPLES_OPEN * style.sizing + callers)
        room = situation.unit * (_ROOM_TO_RERAISE if situation.raises else 1)
        total = (
            min(total, usual + room) if style.knows_sizes else min(usual, _MOST_OVERSIZED * total)
        )
    return rounded(total, view.big_blind)


def _has_company(situation: Situation) -> bool:
    """Whether calling a first raise could make a pot of three. Fixed limit has enough of those."""
    others = situation.rivals > 1 or situation.behind > 0
    return (
        situation.raises == 1
        and others
        and not (situation.committed or situation.table.fixed_limit)
    )


def _share(weights: Floats) -> float:
    return float(weights @ CLASS_SIZES) / HANDS


def _scale_odds(share: float, factor: float) -> float:
    return share * factor / (share * factor + 1 - share + 1e-9)


@cache
def _by_strength() -> Floats:
    return hands.percentiles(hands.strength())


@cache
def _by_looks() -> Floats:
    """Any pair, any ace, two pictures and anything suited look good."""
    high, low = hands.HIGH_RANK, hands.LOW_RANK
    charm = hands.IS_PAIR + 0.6 * (high == 14) + 0.5 * (low >= 10) + 0.8 * hands.IS_SUITED
    return hands.percentiles(hands.strength() + 0.05 * (charm + 0.4 * (high - low == 1)))


def _bend_playing(plays: Floats, margin: Floats, situation: Situation, style: Style) -> Floats:
    raised = situation.raises > 0
    factor = style.looseness * (style.stickiness if raised else 1)
    owed = situation.owed
    if raised and style.caution:
        dread = _DREAD * style.caution * (1 - composure(owed / 2, 0))
        plays = np.minimum(plays, ramp(margin - dread, CLOSE))
    if factor == 1 and not style.naivety:
        return plays
    share = _share(plays)
    # A price that is a real part of the stack sobers everyone.
    calm = composure(owed, owed / situation.stack)
    naivety, factor = style.naivety * calm, factor ** max(calm, _STUBBORN)
    if not situation.posted or raised:
        usual = _USUAL_DEFENCE if raised else _USUAL_ENTRY
        usual *= min(1, _ORDINARY_PRICE / owed)
        # Nobody forgets a price so good that it is nearly always taken.
        share += naivety * (usual - share) * (1 - share) * 0.6
    # Values stop telling hopeless hands apart, so strength breaks their ties.
    places = hands.percentiles(np.minimum(margin, 0.3) - 0.1 * _by_strength())
    places = hands.percentiles(-(1 - naivety) * places - naivety * _by_looks())
    bent = hands.soft_cut(places, _scale_odds(share, factor), _SOFTNESS)
    return np.maximum(bent, plays * (_by_strength() < _ACES_AND_KINGS))


def _bend_raising(plays: Floats, raises: Floats, situation: Situation, style: Style) -> Floats:
    played = _share(plays)
    share = min(_share(plays * raises) / (played + 1e-9), 1)
    unraised = situation.raises == 0
    wanted = _scale_odds(share, style.aggression)
    if unraised:
        wanted *= 1 - style.limping
    if wanted != share or style.naivety:
        # People raise their best hands, so theirs is a straight cut from the top.
        places = hands.percentiles(hands.strength(), plays)
        from_the_top = hands.soft_cut(places, wanted, 2 * _SOFTNESS) if wanted < 1 else 1
        bent = min(1, style.naivety + 2 * abs(wanted - share) / max(wanted, share, 1e-9))
        raises = (1 - bent) * raises + bent * from_the_top
    if style.trapping and not unraised:
        raises = raises * (1 - style.trapping * (_by_strength() < _PREMIUM))
    return raises
