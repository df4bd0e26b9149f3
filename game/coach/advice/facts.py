"""What is so of a hand at a decision, whatever is then done with it."""

from dataclasses import dataclass
from functools import cached_property
from math import prod

from game.coach.advice.opponents import contenders
from game.coach.advice.prospects import Prospects, Range
from game.coach.advice.reasons import Reason, Why
from game.odds.combos import FULL_BOARD
from game.odds.draws import draws
from game.odds.equity import range_equity
from game.odds.icm import icm
from game.odds.ranges import single
from game.rules.view import SeatView
from game.strategy.tracker import Ranges

_PREFLOP_SAMPLES = 3000
_OFTEN_BEHIND = 0.35


def against_one(equity: float, rivals: int) -> float:
    """The equity as it would be against just one of the rivals."""
    return min(float(equity ** (1 / rivals)), equity * (rivals + 1) / 2)


@dataclass(frozen=True)
class Facts:
    view: SeatView
    prospects: Prospects
    ranges: Ranges
    """Everyone's, as the others see them: the player's own too."""

    @cached_property
    def rivals(self) -> list[int]:
        """The seats that the equity is counted against."""
        return contenders(self.view)

    @cached_property
    def against(self) -> list[Range]:
        return [self.prospects.range(self.ranges[seat]) for seat in self.rivals]

    @cached_property
    def equity(self) -> float:
        if self.view.board or len(self.against) == 1:
            return self.prospects.share(self.against)
        # Every hand keeps a trace of weight, so that narrow ranges can still be dealt together.
        dealt = [single(self.view.hole), *(held.weights + 1e-9 for held in self.against)]
        return range_equity(dealt, samples=_PREFLOP_SAMPLES).shares[0]

    @property
    def strength(self) -> float:
        return against_one(self.equity, len(self.rivals))

    @property
    def faces_a_bet(self) -> bool:
        """The big blind is no bet: its price says nothing of whether to play."""
        return self.view.to_call > 0 and any(acted.aggressive for acted in self.view.history)

    @cached_property
    def price(self) -> float:
        """The equity that a call needs if no more is bet, in prizes where there are some."""
        view, now = self.view, self.view.round
        if not self.faces_a_bet:
            return 0.0
        at_stake = now.pot_at_stake(view.seat)
        if not view.setup.by_prizes:
            return view.to_call / (at_stake + view.to_call)
        folded, won, lost = (self._prize_after(n) for n in (0, at_stake, -view.to_call))
        return (folded - lost) / (won - lost) if won > lost else 0.0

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
    def ahead(self) -> float:
        """The chance that the hand beats everybody's as they stand."""
        return prod(float(each.weights @ (self.prospects.standing < 0)) for each in self.against)

    @property
    def is_drawing(self) -> bool:
        """To a flush or straight, with a hand that is often behind for now."""
        if not self.view.board or not draws(self.view.board).outs[self.prospects.hand]:
            return False
        return float(self.against[0].weights @ (self.prospects.standing > 0)) > _OFTEN_BEHIND

    def reason(
        self, why: Why, folds: float = 0, called: float = 0, range_share: float = 0
    ) -> Reason:
        view = self.view
        return Reason(
            why,
            self.equity,
            self.price,
            folds,
            called,
            range_share,
            rival=view.players[self.rivals[0]].name if len(self.rivals) == 1 else "",
            position=view.setup.position_name(view.seat),
            behind=len(view.round.waiting) - 1,
            cards=tuple(map(int, view.hole + view.board)),
        )

    def _prize_after(self, gain: int) -> float:
        """The player's prize equity with that gain, if the bettor takes the rest of the pot."""
        view, order = self.view, self.view.setup.order
        stacks = list(view.round.stacks)
        stacks[view.seat] += gain
        stacks[self.rivals[0]] += view.pot - gain
        equities = icm([stacks[seat] for seat in order], view.setup.prizes, view.setup.elsewhere)
        return float(equities[order.index(view.seat)])
