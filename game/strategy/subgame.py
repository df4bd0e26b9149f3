"""A street at a table, put to the solver and read back in legal actions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np

from game.odds.combos import Floats, unblocked
from game.rules.actions import RIVER, Action, Kind
from game.rules.betting import NOT_ACTED, Chips, Round
from game.rules.pots import Pot, build_pots
from game.rules.view import SeatView
from game.strategy.cfr.tree import FOLD, Line, played, total_of
from game.strategy.payoffs import Prizes
from game.strategy.plan import ValuedPlan
from game.strategy.postflop import Solution, Spot, solve
from game.strategy.postflop.sizes import Sizes
from game.strategy.reading import likelihood
from game.strategy.tracker import Ranges
from game.strategy.trimming import trimmed

Solver = Callable[[Spot], Solution]

TENTHS = 10
"""Spots count in tenths of a chip, so that sizes can be tenths of a big blind at any stakes."""
_SAME_SIZE = 0.04
"""Before the river, a bet within this share of a size in the tree is taken to be that size."""


class Subgame:
    """The betting from `start`, where the players held `ranges`. The tree has the size of every
    one of the `actions` since, and is solved when first asked.

    `turn` is the number of actions before the decision that is asked about. Whatever the menu, a
    player can there call and raise if the rules allow. `sizes` stand in for this street's menu.
    """

    def __init__(
        self,
        start: SeatView,
        ranges: Ranges,
        actions: Sequence[Action],
        turn: int | None = None,
        sizes: Sizes | None = None,
        solver: Solver = solve,
    ) -> None:
        self.start, self.start_ranges, self._solver = start, ranges, solver
        self.seats = start.round.live
        """Those of the spot's players."""
        self.actions, self._turn, self._rounds = actions, turn, [start.round]
        for action in actions:
            self._rounds.append(self._rounds[-1].apply(action)[0])
        spot = _spot(start, ranges)
        if sizes:
            spot = replace(spot, sizes=(sizes, *spot.menu[1:]))
        # A size that is nearly right can still change who is all in, or who may raise.
        followed = self._followed(spot, _SAME_SIZE) or self._followed(spot, 0)
        assert followed, "with its real sizes, the betting goes as it did at the table"
        self.line, real = followed
        self.spot = spot if real is None else replace(spot, line=real)
        self._solution: Solution | None = None

    @property
    def solution(self) -> Solution:
        # Python 3.11's cached_property has one lock for a class, so threads would solve in turn.
        if self._solution is None:
            self._solution = self._solver(self.spot)
        return self._solution

    def chances(self, step: int) -> Floats:
        """Each hand's chance to take the action with that number."""
        return self.solution.chances(self.line[: step + 1])

    def likelihood(self, step: int) -> Floats:
        """The same, as it is read for the streets to come."""
        return likelihood(self.spot, self.solution, self.line[: step + 1])

    def rarest(self) -> float:
        """How often sound play takes the least usual of the actions."""
        steps = range(1, len(self.line) + 1)
        return min((self.solution.frequency(self.spot, self.line[:n]) for n in steps), default=1)

    def ranges(self) -> Ranges:
        """Of those still in at the turn, just as the solution's values assume them."""
        line, live = self.line[: self._turn], self._rounds[len(self.line[: self._turn])].live
        return {s: self.solution.arriving(self.spot, line, self.seats.index(s)) for s in live}

    def plan(self) -> ValuedPlan:
        """For the player whose turn it is."""
        node, columns = self.solution.nodes[self.line[: self._turn]], self._columns()
        now = self._rounds[len(self.line[: self._turn])]
        chances = np.stack([node.chances[:, at].sum(axis=1) for at in columns.values()], axis=1)
        costs = np.array([now.apply(action)[1].added for action in columns])
        # Giving up afterwards is always possible, however roughly a rare line was solved.
        values = np.maximum(node.values[:, [at[0] for at in columns.values()]] / TENTHS, -costs)
        return ValuedPlan(tuple(columns), chances, values)

    def replies(self) -> Sequence[Mapping[int, Floats]]:
        """For each action of the plan: by seat, each hand's chance not to fold to it, once those
        before it have folded."""
        nodes, before, found = self.solution.nodes, self.line[: self._turn], []
        for at in self._columns().values():
            line, stays = (*before, nodes[before].choices[at[0]]), {}
            while (reply := nodes.get(line)) and reply.choices[0] == FOLD:
                stays[self.seats[reply.player]] = 1 - reply.chances[:, 0]
                line += (FOLD,)
            found.append(stays)
        return found

    def _columns(self) -> dict[Action, list[int]]:
        """The choices that each legal action stands for. Sizes may round to the same chips."""
        turn = len(self.line[: self._turn])
        node, now = self.solution.nodes[self.line[:turn]], self._rounds[turn]
        taken = dict(zip(self.line[turn : turn + 1], self.actions[turn:], strict=False))
        columns: dict[Action, list[int]] = {}
        for at, total in enumerate(node.choices):
            action = taken.get(total) or table_action(now, node.round, total)
            alike = columns.get(action, [])
            columns[action] = [at, *alike] if total in taken else [*alike, at]
        return columns

    def _followed(self, spot: Spot, slack: float) -> tuple[Line, Line | None] | None:
        """The actions as the tree's totals, and as much of them as must be added to it."""
        betting, now = spot.betting, spot.start
        line: Line = ()
        for step, real in enumerate(self._rounds):
            if [self.seats[player] for player in now.waiting] != list(real.waiting):
                return None
            if not real.waiting:
                break
            if now.legal().can_raise != real.legal().can_raise:
                return None
            choices = betting.choices(now, line)
            if step == self._turn and choices != betting._replace(line=line).choices(now, line):
                betting = betting._replace(line=line)
                choices = betting.choices(now, line)
            if step < len(self.actions):
                total = _total(now, self.actions[step], choices, slack)
                line += (total,)
                if total not in choices:
                    betting = betting._replace(line=line)
                now = played(now, total)
        return line, betting.line


def table_action(real: Round, solved: Round, total: int) -> Action:
    """The legal action for one of a spot's totals. The rounds are the same turn in each."""
    if total > solved.price:
        return real.nearest_raise(total / TENTHS)
    return Action.fold() if total == FOLD else Action.call()


def _total(now: Round, action: Action, choices: Sequence[int], slack: float) -> int:
    if action.kind is not Kind.RAISE:
        return total_of(now, action)
    least = now.legal().min_raise_to
    all_in = max(now.effective_stack(now.waiting[0]), least)
    total = min(max(TENTHS * action.amount, least), all_in, now.legal().max_raise_to)
    slack *= total * (now.street is not RIVER and total < all_in)
    near = [size for size in choices if now.price < size < all_in and abs(size - total) <= slack]
    return min(near, key=lambda size: abs(size - total), default=total)


def _spot(start: SeatView, ranges: Ranges) -> Spot:
    now, setup, rake = start.round, start.setup, start.stakes.rake
    players = {seat: player for player, seat in enumerate(now.live)}
    seated = now.among(now.live)

    def in_tenths(chips: Chips) -> Chips:
        return tuple([max(TENTHS * amount, NOT_ACTED) for amount in chips])

    renumbered = Round(
        replace(start.stakes.scaled(Fraction(TENTHS)), rake=replace(rake, cap=TENTHS * rake.cap)),
        now.street,
        in_tenths(seated.stacks),
        in_tenths(seated.bets),
        TENTHS * now.pot,
        seated.live,
        seated.waiting,
        TENTHS * now.price,
        TENTHS * now.step,
        TENTHS * now.full_price,
        now.full_bets,
        in_tenths(seated.faced),
    )
    pots = [(amount, [s for s in seats if s in players]) for amount, seats in _pots(start)]
    prizes = None
    if setup.by_prizes:
        others = tuple(TENTHS * now.stacks[seat] for seat in setup.order if seat not in players)
        elsewhere = tuple((TENTHS * chips, count) for chips, count in setup.elsewhere)
        prizes = Prizes(setup.prizes, others, elsewhere)
    return Spot(
        start.board,
        trimmed([ranges[seat] * unblocked(start.board) for seat in players]),
        renumbered,
        prizes=prizes,
        pots=tuple(Pot(TENTHS * n, tuple(map(players.__getitem__, s))) for n, s in pots if n),
        chip=start.big_blind,
    )


def _pots(start: SeatView) -> list[Pot]:
    """Those gathered, and the bets of anybody who has folded on this street."""
    now = start.round
    # A player can win only as much of each of those bets as they could match.
    most = [now.stacks[s] + bet if s in now.live else bet for s, bet in enumerate(now.bets)]
    own = [chips if seat in now.live else 0 for seat, chips in enumerate(most)]
    layers = zip(build_pots(most, 0, now.live), build_pots(own, 0, now.live), strict=True)
    dead = [Pot(whole.amount - live.amount, whole.seats) for whole, live in layers]
    return [*start.public_hand().pots, *dead]
