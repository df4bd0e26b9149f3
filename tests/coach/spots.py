"""Positions for the coach, and opponents whose plans are simple enough to reason about."""

from dataclasses import replace

import numpy as np

from game.coach.advice.advice import advice_from
from game.odds.combos import HANDS, unblocked
from game.odds.evaluator import rank_all
from game.odds.preflop import preflop_equity
from game.odds.ranges import parse_range
from game.records.record import HandRecord
from game.rules.actions import Action
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.plan import Plan
from game.strategy.sound import Given, sound_play
from tests.rules.positions import deal, play


def turn_of(hand):
    return view_of(hand, hand.actor)


def record_of(hand, **facts):
    return HandRecord(hand.setup, hand.deal.deck, hand.actions, **facts)


def heads_up(stacks, holes, board, actions, prizes=()):
    """A and B on the board's last street, just after a third player has folded."""
    hand = deal(stacks, holes=holes, board=board, button=1)
    hand = play(Hand.start(replace(hand.setup, prizes=prizes), hand.deal.deck).hand, "c c c")
    while len(hand.board) < len(board) // 2:
        hand = play(hand, "c c c")
    return play(hand, f"f {actions}")


def advice_given(hand, tried=None, **ranges):
    """If the players began this street with these ranges, by name, or else with any two cards."""
    view = turn_of(hand)
    held = {s: parse_range(ranges.get(name, "random")) for s, name in enumerate(hand.setup.names)}
    return advice_from(view, sound_play(view, tried, given=Given(view.street, held)), tried)


def best_kind(advice):
    return advice.best.move.kind


class Callers:
    """A cast, and its own reader: each seat holds the range given, and always calls."""

    def __init__(self, **ranges):
        self._ranges = ranges

    def reader(self, characters):
        return self

    def ranges(self, view):
        return {
            seat: parse_range(self._ranges.get(view.players[seat].name, "random"))
            * unblocked(view.board)
            for seat in view.round.live
        }

    def plan(self, view):
        return Plan((Action.call(),), np.ones((HANDS, 1), dtype=np.float32))


class Mixers(Callers):
    """Stronger hands fold less and raise more, in two sizes."""

    def plan(self, view):
        strength = rank_all(view.board) if view.board else preflop_equity(np.ones(HANDS))
        place = strength.argsort().argsort() / HANDS
        columns = {Action.call(): 0.3 + place}
        if view.to_call:
            columns[Action.fold()] = (1 - place) * 3 * view.to_call / view.pot
        if view.can_raise:
            columns[Action.raise_to(view.min_raise_to)] = 0.05 + place**4
            columns[Action.raise_to(view.max_raise_to)] = place**12
        chances = np.column_stack(list(columns.values()))
        return Plan(tuple(columns), (chances / chances.sum(axis=1)[:, None]).astype(np.float32))
