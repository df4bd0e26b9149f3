"""The usual tables, and the turns at each that are solved and shipped."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats
from game.odds.preflop import class_equity_against
from game.rules.actions import Action
from game.rules.cards import ALL_CARDS
from game.rules.hand import Hand
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.stakes import Limit, Stakes
from game.rules.view import SeatView, view_of
from game.strategy.preflop import charts, decisions
from game.strategy.preflop.charts import ALL_IN, CALLING, CHOICES, FOLDING, RAISING, Chart
from game.strategy.preflop.hands import ANY_HAND
from game.strategy.preflop.menu import full_menu, raises
from game.strategy.preflop.situation import Table, describe
from game.strategy.preflop.turn import turn_of

_BIG_BLIND = 100
_BUBBLE, _EARLIER = (30, 24, 19, 15, 12), (50, 30, 20)
_PRESSURES = (_EARLIER, (1, 1)), (_BUBBLE, (1, 1)), (_BUBBLE, (3, 1)), (_BUBBLE, (1, 3))
_LINES = {
    # By the number of players. A line has the moves of those who come in: call, raise or all in.
    # After a dash all fold to the big blind, and after a dot one player does.
    2: "a c rr ra rrr rra rrrr rrra cr ca crr cra",
    3: "a c r.r r.a r.rr r.ra rr ra rc cc c.r",
    4: "a",
    5: "",
    6: "a c cc ccc ccr r-r r-a r-rr r-ra r..r r..a r..rr r..ra rr rc rcc r..c rcr ac c..r c..r..r",
    9: "a",
}
_WITH_PRIZES = {2: "a c ra", 3: "a ra", 4: "a", 6: "a c r-a rc ac"}


class Usual(NamedTuple):
    depth: float
    ante: int = 0
    """In big blinds, paid by the big blind."""
    limit: Limit = Limit.NO
    prizes: tuple[int, ...] = ()
    cover: tuple[int, int] = (1, 1)
    """The stack of the first player in, and that of the others, in depths."""

    def start(self, players: int, *, heads_up: bool = False) -> Hand:
        """When all have folded to the first of so many."""
        seats = players if heads_up else max(players, 6)
        ante, (first, others) = self.ante * _BIG_BLIND, self.cover
        stakes = Stakes(_BIG_BLIND // 2, _BIG_BLIND, self.limit, ante, big_blind_ante=bool(ante))
        covers = [first if seat == seats - players else others for seat in range(seats)]
        stacks = tuple(round(self.depth * cover * _BIG_BLIND) for cover in covers)
        positions = positions_from(max(seats - 3, 0), stacks, stakes)
        setup = Setup(stakes, ("",) * seats, stacks, positions, prizes=self.prizes)
        hand = Hand.start(setup, ALL_CARDS).hand
        for _ in range(seats - players):
            hand = hand.apply(Action.fold()).hand
        return hand

    @property
    def table(self) -> Table:
        hand = self.start(3)
        return describe(view_of(hand, hand.round.waiting[0])).table._replace(depth=self.depth)


TABLES = (
    *(Usual(depth, ante) for depth in (3, 6, 10, 15, 20, 30, 50, 100) for ante in (0, 1)),
    Usual(200),
    Usual(100, limit=Limit.FIXED),
    *(Usual(depth, 1, Limit.NO, *pressure) for depth in (7, 15, 35) for pressure in _PRESSURES),
)


def chart_of(usual: Usual) -> Chart:
    lines = _WITH_PRIZES if usual.prizes else _LINES
    starts = [(usual.start(players), text) for players, text in lines.items()]
    if not usual.prizes:
        starts.append((usual.start(2, heads_up=True), lines[2]))
    views = {
        (view.setup, view.history): view
        for hand, text in starts
        for line in ("", "r", *text.split())
        for view in _turns_of(hand, line)
    }
    return Chart(*map(np.array, zip(*map(_row, views.values()), strict=True)))


def _turns_of(hand: Hand, line: str) -> Iterator[SeatView]:
    """Those on the way, and then each answer to the last move. It stops at a move that fails."""
    for move in line:
        count = len(hand.round.waiting) - 1 if move == "-" else 1
        for _ in range(count):
            if hand.finished or hand.board:
                return
            yield (view := view_of(hand, hand.round.waiting[0]))
            if (action := _action(view, move)) is None:
                return
            hand = hand.apply(action).hand
    while not hand.finished and not hand.board:
        yield (view := view_of(hand, hand.round.waiting[0]))
        if not line or not view.to_call:
            return
        hand = hand.apply(Action.fold()).hand


def _action(view: SeatView, move: str) -> Action | None:
    if move not in "ra":
        return Action.call() if move == "c" else Action.fold()
    if not view.can_raise:
        return None
    return Action.raise_to(raises(view.round)[0] if move == "r" else view.max_raise_to)


def _row(view: SeatView) -> tuple[object, ...]:
    turn, situation, now = turn_of(view, full_menu), describe(view), view.round
    _, totals, chances, values = decisions.decision(turn)
    stack = now.effective_stack(view.seat)
    choices = [
        FOLDING if t < 0 else CALLING if t <= now.price else ALL_IN if t >= stack else RAISING
        for t in totals
    ]
    by_choice = np.zeros((2, len(CHOICES), chances.shape[1]))
    by_choice[:, choices] = chances * charts.CERTAIN, values * charts.PARTS_OF_A_BLIND
    return (
        charts.key_of(turn),
        np.array(situation.place, np.float32),
        np.array([situation.needed, (view.pot + view.to_call) / _BIG_BLIND], np.float32),
        np.isin(CHOICES, choices),
        by_choice[0].round().astype(np.uint8),
        by_choice[1].round().astype(np.int16),
        (class_equity_against(_raisers_range(view)) * charts.CERTAIN).round().astype(np.uint8),
    )


def _raisers_range(view: SeatView) -> Floats:
    raisers = [view.setup.order.index(acted.seat) for acted in view.history if acted.aggressive]
    return decisions.ranges(turn_of(view, full_menu))[raisers[-1]] if raisers else ANY_HAND
