"""What a heads-up hand was worth to seat 0, with far less luck than its result holds.

Every turn is valued over both ranges, as if the hand were then checked down, or by a better guess.
The result is the first value, plus what each turn's plan added to it on average. Cards add nothing
on average. A poor guess widens the interval, but does not move the mean.
"""

import numpy as np

from game.odds.combos import HANDS, combo_index, compatible, unblocked
from game.odds.matchups import matchups
from game.odds.preflop import preflop_equity
from game.rules.actions import Action, Kind
from game.rules.view import view_of

DEALT = [np.ones(HANDS)] * 2


class Seated:
    """A player for `play`, made from a bot's `plan`."""

    def __init__(self, plan):
        self._plan = plan

    def plan(self, hand, _):
        return self._plan(view_of(hand, hand.actor))

    def fold(self, hand, ranges):
        return self.plan(hand, ranges).chance_of(Kind.FOLD).clip(0, 1)


def equity(board, against):
    return matchups(board).equity(against) if board else preflop_equity(against)


def play(hand, players, dice, ranges=DEALT, guess=None):
    """The finished hand and its worth. A player gives a `plan`, and guesses who will `fold`.

    `guess` is called like `worth`, and stands in for it.
    """
    gained = before = checked_down = 0.0
    while (seat := hand.actor) is not None:
        ranges = [held * unblocked(hand.board) for held in ranges]
        if hand.board and hand.history[-1].street is not hand.street:
            before += mean(ranges, worth(hand, Action.call(), players, ranges)) - checked_down
        plan = players[seat].plan(hand, ranges)
        afters = [narrowed(ranges, seat, column) for column in plan.chances.T]
        worths = [
            (guess or worth)(hand, action, players, after) if meetings(after) else 0.0
            for action, after in zip(plan.actions, afters, strict=True)
        ]
        gained += mean(ranges, sum(worths)) - before
        row = plan.chances[combo_index(*hand.holes[seat])].tolist()
        (choice,) = dice.choices(range(len(row)), row)
        action, ranges = plan.actions[choice], afters[choice]
        before = mean(ranges, worths[choice])
        if action.kind is not Kind.RAISE:
            checked_down = mean(ranges, worth(hand, action, players, ranges))
        hand = hand.apply(action).hand
    return hand, gained + checked_down - before


def worth(hand, action, players, ranges):
    """Seat 0's result if no more were bet after the action, summed over every deal."""
    now, _ = hand.round.apply(action)
    paid = [hand.setup.stacks[seat] - now.stacks[seat] for seat in (0, 1)]
    if action.kind is Kind.FOLD:
        return meetings(ranges) * (paid[1] if hand.actor else -paid[0])
    if action.kind is not Kind.RAISE:
        margins = 2 * equity(hand.board, ranges[1]) - 1
        return min(paid) * float(ranges[0] @ (margins * compatible(ranges[1])))
    raised = hand.apply(action).hand
    folds = players[raised.actor].fold(raised, ranges)
    return sum(
        worth(raised, answer, players, narrowed(ranges, raised.actor, chances))
        for answer, chances in ((Action.fold(), folds), (Action.call(), 1 - folds))
    )


def narrowed(ranges, seat, chances):
    return [held * chances.clip(0, 1) if at == seat else held for at, held in enumerate(ranges)]


def meetings(ranges):
    return float(ranges[0] @ compatible(ranges[1]))


def mean(ranges, total):
    return total / meetings(ranges)
