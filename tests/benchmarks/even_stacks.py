"""Real hands at equal stacks, so that thousands of them share a few solves before the flop."""

from dataclasses import replace
from functools import cache

from game.strategy.preflop import decisions


def evened(record, seat=None):
    """At 100 big blinds, unless an all-in makes stacks matter. It ends at `seat`'s last move."""
    steps = list(record.steps())
    turns = (at + 1 for at, step in enumerate(steps[:-1]) if seat in (None, step.hand.actor))
    last = max(turns, default=0)
    setup, hand, stack = record.setup, steps[last].hand, 100 * record.setup.stakes.big_blind
    most = max(began - left for began, left in zip(setup.stacks, hand.round.stacks, strict=True))
    if most >= stack or any(acted.all_in for acted in hand.history):
        return record
    even = replace(setup, stacks=tuple(stack * bool(chips) for chips in setup.stacks))
    return replace(record, setup=even, actions=record.actions[:last])


def share_solves():
    """In this process, none is forgotten."""
    decisions._solution = cache(decisions._solution.__wrapped__)
