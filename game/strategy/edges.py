"""What an opponent's habits are worth after the flop, for decisions before it."""

from collections.abc import Callable

import numpy as np

from game.odds.combos import unblocked
from game.odds.showdown import showdown
from game.rules.actions import Action
from game.rules.cards import parse_cards
from game.rules.deck import stacked
from game.rules.hand import Hand
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.stakes import Limit, Stakes
from game.rules.view import SeatView, view_of
from game.strategy.exploiting import best_answer
from game.strategy.plan import Plan
from game.strategy.preflop.flops import Edge
from game.strategy.sound import sound_play

_FLOP = parse_cards("Qd9c5c")
"""An ordinary one. An edge differs far more between opponents than between flops."""
_KEPT = 0.4
"""The share of an edge that is counted on. A person finds less of it than the solver does."""


def edge_over(policy: Callable[[SeatView], Plan], limit: Limit) -> Edge:
    """`policy` is that of seat 1 of two. The answer to it is solved on one raised flop, and a line
    is drawn through what each hand gains over sound play."""
    stakes, stacks = Stakes(5, 10, limit), (1000, 1000)
    setup = Setup(stakes, ("", ""), stacks, positions_from(1, stacks, stakes))
    hand = Hand.start(setup, stacked(setup, {}, _FLOP)).hand
    hand = hand.apply(hand.round.nearest_raise(25)).hand.apply(Action.call()).hand
    view = view_of(hand, 0)
    sound = sound_play(view)
    answer = best_answer(view, sound, sound.ranges, {1: policy})
    gains = (answer.plan.values.max(axis=1) - sound.plan.values.max(axis=1)) / view.pot
    equities = showdown(_FLOP).equity(sound.ranges[1])
    held = sound.ranges[0] * unblocked(_FLOP)
    slope, weak = _KEPT * np.polyfit(equities, gains, 1, w=np.sqrt(held))
    return Edge(float(weak), float(weak + slope))
