"""A decision after the flop, as the player sees it: how good each hand is, and against whom."""

from math import exp
from typing import NamedTuple

import numpy as np

from bots.learning import habits
from bots.mind import Mind
from bots.plans import Ranges
from bots.postflop.guessing import guess
from bots.postflop.texture import Texture, texture
from bots.shares import TINY, clamp, unit
from game.odds.combos import FULL_BOARD, Floats
from game.odds.showdown import showdown
from game.rules.actions import Street
from game.rules.cards import Cards
from game.rules.stakes import Limit
from game.rules.view import SeatView

_FUSSINESS = 3.0
"""A good player overrates only a high pair, where a naive one overrates any."""
_SHOCKING = {Street.FLOP: 4.0, Street.TURN: 4.0, Street.RIVER: 12.0}
"""Pots."""
_FIXED_LIMIT_BETS_TO_COME = 2


class Spot(NamedTuple):
    view: SeatView
    mind: Mind
    board: Texture
    opponents: tuple[int, ...]
    held: Floats
    """The player's own range, adding up to 1."""
    ahead: Floats
    """Each hand's chance to be the best now."""
    equity: Floats
    against: Floats
    """The range of the opponent who matters most: the bettor, or else the last to act."""

    @property
    def in_position(self) -> bool:
        now = self.view.round
        return not any(now.stacks[seat] for seat in now.live[now.live.index(self.view.seat) + 1 :])

    @property
    def rival(self) -> int:
        return _rival(self.view, self.opponents)

    def lean_to_folding(self, seat: int, size: str) -> float:
        if not self.mind.reads:
            return 0.0
        return self.mind.lean(seat, habits.would_fold(self.view, seat, size))

    def play_left(self, total: int) -> float:
        """From 0 to 1: how much betting can follow on later streets, once `total` is matched."""
        view, now = self.view, self.view.round
        if view.street is Street.RIVER:
            return 0.0
        deepest = max(now.stacks[seat] + now.bets[seat] for seat in self.opponents)
        behind = min(deepest, now.stacks[view.seat] + now.bets[view.seat]) - total
        if view.stakes.limit is Limit.FIXED:
            behind = min(behind, _FIXED_LIMIT_BETS_TO_COME * now.step)
        return clamp(behind / (view.pot + 2 * total - now.price - now.bets[view.seat]))


def assess(view: SeatView, mind: Mind, ranges: Ranges) -> Spot:
    """With no ranges, the player guesses from the bets against them."""
    traits, board = mind.traits, texture(view.board)
    opponents = tuple(seat for seat in view.round.live if seat != view.seat)
    rival = _rival(view, opponents)
    held: Floats
    if ranges:
        held, against = ranges[view.seat] * board.possible, ranges[rival]
        ahead = _product([showdown(view.board, 0).equity(ranges[seat]) for seat in opponents])
    else:
        held, (against, ahead) = board.possible, guess(view, mind, rival)
        if len(opponents) > 1:
            ahead = ahead * board.rank ** (len(opponents) - 1)

    if ranges and traits.runouts and len(view.board) < FULL_BOARD:
        equity = _dealt_out(view.board, traits.runouts, [ranges[seat] for seat in opponents])
    else:
        equity = ahead * board.holds + (1 - ahead) * board.improves

    if traits.pair_love:
        good_looking = board.paired * board.rank ** (_FUSSINESS ** (1 - traits.naivety**2))
        flattery = traits.pair_love * disbelief(view, mind, rival) * good_looking * (1 - ahead)
        ahead, equity = ahead + flattery, equity + flattery * (board.holds - board.improves)
    if traits.chasing != 1:
        equity = unit(equity + (traits.chasing - 1) * composure(view) * board.draws * (1 - ahead))
    return Spot(view, mind, board, opponents, held / (held.sum() + TINY), ahead, equity, against)


def composure(view: SeatView) -> float:
    """1 until a bet is so far over the pot that even a beginner stops to think, then towards 0."""
    return min(_SHOCKING[view.street] / (habits.size_faced(view) + TINY), 1.0) ** 3


def disbelief(view: SeatView, mind: Mind, rival: int) -> float:
    """From 0 to 1: how much wishful thinking survives a shocking bet, or an honest player's."""
    return composure(view) * exp(min(mind.bluffs(rival), 0)) if view.to_call else 1.0


def _dealt_out(board: Cards, runouts: int, ranges: list[Floats]) -> Floats:
    """Equity against all the ranges at once, over a sample of the cards to come."""
    ending = showdown(board, runouts)
    if len(ranges) == 1:
        return ending.equity(ranges[0])
    wins = _product([ending.equity_by_runout(weights) for weights in ranges])
    met = np.maximum(np.count_nonzero(ending.strengths, axis=0), 1)
    return np.asarray(wins.sum(axis=0) / met, dtype=np.float32)


def _product(chances: list[Floats]) -> Floats:
    product = chances[0]
    for chance in chances[1:]:
        product = product * chance
    return product


def _rival(view: SeatView, opponents: tuple[int, ...]) -> int:
    for acted in reversed(view.history):
        if acted.street is view.street and acted.aggressive and acted.seat in opponents:
            return acted.seat
    return opponents[-1]
