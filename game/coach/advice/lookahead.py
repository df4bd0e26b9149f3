"""The rest of this betting round, played out with the opponents' own plans."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.coach.advice.explaining import Reply
from game.coach.advice.facts import Facts
from game.coach.advice.payoff import Payoff, Worth
from game.coach.advice.prospects import Range
from game.odds.combos import Floats
from game.play.bot import Reader
from game.rules.actions import Action, Kind, Street
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.plan import Plan
from game.strategy.tracker import ALL_HANDS

PREFLOP_LINES, POSTFLOP_LINES = 30, 16
"""The budget for each choice, divided by the number of opponents. Heads-up there is no limit."""
RERAISE = 0.75
"""The share of the pot that the player is taken to raise later in the round, if ahead."""
MOST_RAISES = 4
_RERAISE_LINES = 2.0
_NEVER, _SELDOM = 1e-7, 1e-3


class Line(NamedTuple):
    """One way that the round may have gone so far."""

    hand: Hand
    ranges: Mapping[int, Range]
    budget: float
    """Split among the replies by their chances. Below 1, a single reply is followed."""
    raises: int = 0
    reraised: bool = False
    callers_owed: float = 0.0
    """What following single replies has rounded away so far."""

    def after(self, action: Action) -> "Line":
        # The round alone is advanced: the dealer would go on to cards that nobody knows.
        now, acted = self.hand.round.apply(action)
        hand = self.hand._replace(round=now, history=(*self.hand.history, acted))
        return self._replace(hand=hand, raises=self.raises + acted.aggressive)


class Lookahead:
    def __init__(self, facts: Facts, reader: Reader) -> None:
        view, prospects = facts.view, facts.prospects
        self._seat, self._reader, self._prospects = view.seat, reader, prospects
        self._rival = facts.rivals[0]
        ranges = {s: prospects.range(facts.ranges[s]) for s in view.round.live if s != view.seat}
        hand = view.public_hand()
        self._payoff = Payoff(hand, view.seat, prospects)
        lines = PREFLOP_LINES if view.street is Street.PREFLOP else POSTFLOP_LINES
        self._start = Line(hand, ranges, lines / len(ranges))
        self._plans: dict[tuple[Action, ...], Plan] = {}

    def worth(self, action: Action) -> Worth:
        return Worth(0.0) if action.kind is Kind.FOLD else self._worth(self._start.after(action))

    def reply(self, action: Action) -> Reply:
        """How a bet or raise is met, by each opponent if those before have folded."""
        line, chance = self._start.after(action), 1.0
        stays: Floats = ALL_HANDS
        while line.hand.round.waiting:
            seat, folds = line.hand.round.waiting[0], self._plan(line).chance_of(Kind.FOLD)
            chance *= float(line.ranges[seat].weights @ folds)
            if seat == self._rival:
                stays = (1 - folds).clip(0)
            line = line.after(Action.fold())
        return Reply(chance if len(line.hand.round.live) == 1 else 0.0, stays)

    def _worth(self, line: Line) -> Worth:
        now = line.hand.round
        if not now.waiting:
            return self._payoff.ended(now, line.ranges)
        if now.waiting[0] == self._seat:
            return max(self._own_options(line))
        if len(now.live) > 2 and (line.budget < 1 or line.raises >= MOST_RAISES):
            return self._worth(self._single_reply(line))
        return _average([(chance, self._worth(reply)) for chance, reply in self._replies(line)])

    def _own_options(self, line: Line) -> Iterator[Worth]:
        now, line = line.hand.round, line._replace(callers_owed=0.0)
        yield self._payoff.folded(now)
        yield self._worth(line.after(Action.call()))
        if now.legal().can_raise and not line.reraised:
            raiser = max(now.live, key=now.bets.__getitem__)
            if raiser != self._seat and self._prospects.share([line.ranges[raiser]]) > 0.5:
                pot = now.pot + now.legal().to_call
                again = line._replace(reraised=True, budget=max(line.budget, _RERAISE_LINES))
                yield self._worth(again.after(now.nearest_raise(now.price + RERAISE * pot)))

    def _replies(self, line: Line) -> Iterator[tuple[float, Line]]:
        now = line.hand.round
        seat, plan = now.waiting[0], self._plan(line)
        theirs, heads_up = line.ranges[seat], len(now.live) == 2
        columns = list(zip(plan.actions, plan.chances.T, strict=True))
        raises = [column for column in columns if column[0].kind is Kind.RAISE]
        if len(raises) > 1 and not heads_up:
            likeliest, _ = max(raises, key=lambda column: float(theirs.weights @ column[1]))
            columns = [column for column in columns if column[0].kind is not Kind.RAISE]
            columns.append((likeliest, plan.chance_of(Kind.RAISE)))
        for action, chances in columns:
            chance = float(theirs.weights @ chances)
            if chance > (_NEVER if heads_up else _SELDOM):
                reply = line.after(action)._replace(budget=line.budget * chance)
                if action.kind is not Kind.FOLD:
                    reply = reply._replace(ranges={**line.ranges, seat: theirs.given(chances)})
                yield chance, reply

    def _single_reply(self, line: Line) -> Line:
        """Fold or call, so that along the line as many stay in as would on average."""
        now = line.hand.round
        if not now.legal().to_call:
            return line.after(Action.call())
        seat = now.waiting[0]
        theirs, stays = line.ranges[seat], (1 - self._plan(line).chance_of(Kind.FOLD)).clip(0)
        chance = float(theirs.weights @ stays)
        owed = line.callers_owed + chance
        if owed < 0.5 or chance < _SELDOM:
            return line.after(Action.fold())._replace(callers_owed=owed)
        ranges = {**line.ranges, seat: theirs.given(stays)}
        return line.after(Action.call())._replace(ranges=ranges, callers_owed=owed - 1)

    def _plan(self, line: Line) -> Plan:
        hand = line.hand
        key = tuple(acted.action for acted in hand.history[len(self._start.hand.history) :])
        if key not in self._plans:
            self._plans[key] = self._reader.plan(view_of(hand, hand.round.waiting[0]))
        return self._plans[key]


def _average(outcomes: Sequence[tuple[float, Worth]]) -> Worth:
    total = sum(chance for chance, _ in outcomes)
    value = sum(chance * worth.value for chance, worth in outcomes)
    return Worth(value / total, sum(chance * worth.error for chance, worth in outcomes) / total)
