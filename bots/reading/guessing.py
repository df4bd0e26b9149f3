"""Ranges by rule of thumb, for those who do not read hands: more chips mean better cards."""

from functools import cache, lru_cache
from math import exp
from typing import NamedTuple

from bots.mind import Mind
from bots.postflop.groups import groups_on
from bots.postflop.standing import Standing, standing
from bots.shares import clamp
from game.odds.combos import Floats
from game.rules.actions import BET, CALL, FLOP, PREFLOP, RAISE
from game.rules.cards import Cards
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy.preflop import raising_range

_HALVINGS = (0.5, 2.0, 3.5, 4.5)
"""Of the starting hands, by the raises before the flop. Heads-up, there is one less."""
_FEAR = {CALL: 1.4, BET: 1.5, RAISE: 4.0}
_ORDINARY_POTS, _ORDINARY_BIG_BLINDS = 0.6, 15
"""A bet is feared more for passing either."""
_RESPONSE = 1.4
"""Fear falls by this many factors of e for each that a player leans to the action."""
_MOST_FEAR = 14
_BLUFFS = 0.04
"""The weight left to the weakest hands."""
_STRONG_HANDS_GONE = 0.6
"""The share of the best hands that would not have checked, or only called before the flop."""


class _Guess(NamedTuple):
    halvings: float
    fear: int
    """The power to which a hand's promise is raised to give its weight in the range."""
    meekness: int
    """How often the player has checked or only called, since last betting or calling."""


def guessed_standing(view: SeatView, mind: Mind) -> Standing:
    fears, checks = dict.fromkeys(view.setup.order, 0.0), dict.fromkeys(view.setup.order, 0)
    pot, raisers = view.pot - sum(acted.added for acted in view.history), []
    for acted in view.history:
        if acted.street is PREFLOP:
            raisers += [acted.seat] * acted.aggressive
        elif acted.added:
            fears[acted.seat] += _fear(acted, pot, view.big_blind) * _rarity(acted, mind)
            checks[acted.seat] = int(acted.kind is CALL)
        elif acted.street is not FLOP or view.street is not FLOP or acted.seat in raisers[-1:]:
            checks[acted.seat] += 1
        pot += acted.added

    def guess(seat: int) -> _Guess:
        called = seat not in raisers[-1:]
        halvings = _HALVINGS[min(len(raisers), len(_HALVINGS) - 1)] - called / 2
        halvings -= (len(view.setup.order) == 2) + _looseness(seat, mind)
        meekness = min(checks[seat] + (called and not fears[seat]) * 1, 2)
        return _Guess(max(halvings, 0), round(min(fears[seat], _MOST_FEAR)), meekness)

    others = sorted(guess(seat) for seat in view.round.live if seat != view.seat)
    return _standing(view.board, guess(view.seat), tuple(others))


def _fear(acted: Acted, pot: int, big_blind: int) -> float:
    size = (acted.added / pot / _ORDINARY_POTS) ** 0.7 if acted.aggressive else 1
    return float(
        _FEAR[acted.kind] * size * (1 + acted.added / big_blind / _ORDINARY_BIG_BLINDS) ** 0.5
    )


def _rarity(acted: Acted, mind: Mind) -> float:
    """1 for a sound player's action, towards 0 for one that is always taken, and at most 2."""
    if not mind.reads:
        return 1.0
    if acted.kind is CALL:
        lean = -mind.lean(acted.seat, ("folds",))
    else:
        habit = ("raises",) if acted.kind is RAISE else ("bets", acted.street)
        lean = mind.lean(acted.seat, habit) + mind.bluffs(acted.seat) / 2
    return min(exp(-_RESPONSE * lean), 2)


def _looseness(seat: int, mind: Mind) -> int:
    """How many doublings of the usual starting hands a player has been seen to play."""
    return int(clamp(-mind.lean(seat, ("folds early",)), -1, 3)) if mind.reads else 0


@lru_cache(maxsize=48)
def _standing(board: Cards, own: _Guess, others: tuple[_Guess, ...]) -> Standing:
    groups = groups_on(board)

    def weights(guess: _Guess) -> Floats:
        liked = groups.promise**guess.fear + _BLUFFS
        liked *= (1 - _STRONG_HANDS_GONE * groups.promise**5) ** guess.meekness
        held: Floats = _starting_hands(guess.halvings) * liked.take(groups.of_hand)
        return held

    return standing(board, weights(own), [weights(guess) for guess in others])


@cache
def _starting_hands(halvings: float) -> Floats:
    share: float = 0.5**halvings
    return raising_range(share) + share / 10
