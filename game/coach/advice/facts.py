"""What is so of a hand at a decision, whatever is then done with it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from math import prod
from typing import NamedTuple

import numpy as np

from game.coach.advice.opponents import by_interest, contenders
from game.coach.advice.prospects import Prospects
from game.odds.combos import FULL_BOARD, Floats
from game.odds.draws import draws
from game.odds.preflop import preflop_equity
from game.rules.actions import Action
from game.rules.view import SeatView
from game.strategy.moments import following, past
from game.strategy.payoffs import price_of_a_call
from game.strategy.tracker import ALL_HANDS, Ranges

VERY_STRONG, STRONG, EVEN, WEAK = 0.75, 0.6, 0.5, 0.4
"""Equities against one opponent. The sentences and the bar use these words alike."""


class Reply(NamedTuple):
    """How the opponents meet a bet or raise after the flop."""

    folds: float
    """How often they all fold."""
    called: float
    """The hand's share of the pot when they do not, against all who go on."""
    fair: float
    """The share of the new chips that is then the player's own."""
    worse_calls: float
    """How often a hand that is behind goes on."""
    stays: list[Floats]
    """For each rival, each hand's chance to go on."""


def against_one(equity: float, rivals: int) -> float:
    """The equity as it would be against just one of the rivals."""
    return min(float(equity ** (1 / rivals)), equity * (rivals + 1) / 2)


def is_last_call(view: SeatView) -> bool:
    """Whether a call is the last chip that the hand can cost. Only then does the price decide."""
    after, acted = view.round.apply(Action.call())
    return acted.all_in or after.is_last or after.price >= view.round.effective_stack(view.seat)


@dataclass(frozen=True)
class Facts:
    view: SeatView
    prospects: Prospects
    ranges: Ranges
    """Everyone's, as the others see them: the player's own too."""

    @cached_property
    def rivals(self) -> list[int]:
        return contenders(self.view)

    @cached_property
    def against(self) -> list[Floats]:
        """The rivals' ranges or, while there are none, the best of the hands still to act."""
        held = [self.ranges[seat] for seat in self.rivals]
        held = held or [_percentiles() ** (len(by_interest(self.view)) - 1)]
        return list(map(self.prospects.range, held))

    @cached_property
    def equity(self) -> float:
        return self.prospects.share(self.against)

    @property
    def strength(self) -> float:
        return against_one(self.equity, len(self.against))

    @cached_property
    def ahead(self) -> float:
        """The chance that the hand beats everybody's as they stand."""
        return prod(float(held @ (self.prospects.standing < 0)) for held in self.against)

    @property
    def faces_a_bet(self) -> bool:
        """The big blind is no bet: its price says nothing of whether to play."""
        return self.view.to_call > 0 and any(acted.aggressive for acted in self.view.history)

    @cached_property
    def price(self) -> float:
        """The equity that a call needs if no more is bet."""
        if not self.faces_a_bet:
            return 0.0
        return price_of_a_call(following(past(self.view), self.view.setup, self.view.board).hand)

    @property
    def unbeaten(self) -> bool:
        """No possible hand is ahead."""
        return bool((self.prospects.standing[self.prospects.possible] <= 0).all())

    @property
    def beats_nothing(self) -> bool:
        """On the river, no possible hand is behind."""
        standing = self.prospects.standing[self.prospects.possible]
        return len(self.view.board) == FULL_BOARD and bool((standing >= 0).all())

    @property
    def is_drawing(self) -> bool:
        """To a flush or straight, with a hand that is probably not the best for now."""
        board = self.view.board
        return bool(board and draws(board).outs[self.prospects.hand] and self.ahead < EVEN)

    def reply(self, stays: Mapping[int, Floats]) -> Reply:
        """`stays` has each hand's chance to go on, for each opponent who can still fold."""
        chances = [stays.get(seat, ALL_HANDS) for seat in self.rivals]
        staying = [held * each for held, each in zip(self.against, chances, strict=True)]
        calls = np.clip([each.sum() for each in staying], 1e-6, 1)
        by_callers = reduce(np.convolve, np.column_stack([1 - calls, calls]))
        fair = np.average(1 / np.arange(2, len(calls) + 2), weights=by_callers[1:])
        worse = 1 - prod(1 - float(each @ (self.prospects.standing < 0)) for each in staying)
        called = self.prospects.share(self.against, chances)
        return Reply(float(by_callers[0]), called, float(fair), worse, chances)


@cache
def _percentiles() -> Floats:
    equities = preflop_equity(ALL_HANDS)
    return np.searchsorted(np.sort(equities), equities, "right") / len(equities)
