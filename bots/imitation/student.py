"""Fits habits to hands. Each question is a regression on the facts, drawn towards a known player.

It needs no cards, but to learn how often a bet holds nothing.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from math import log, sqrt

import numpy as np

from bots.imitation.facts import facts_of
from bots.imitation.questions import ALL_IN_FROM, AMOUNTS, PARTS, Question, big_from, weights_of
from bots.imitation.regression import Sample, regress
from bots.learning.habits import size_of
from bots.shares import clamp
from game.play.bot import Habits
from game.rules.actions import FOLD, RIVER
from game.rules.cards import UNKNOWN
from game.rules.events import Acted
from game.rules.hand import Hand
from game.rules.ranking import Category, strength
from game.rules.view import SeatView, view_of

_SPREAD_OF_ALL, _SPREAD_OF_MAIN, _SPREAD_OF_DETAILS = 0.55, 0.4, 0.25
"""In log odds, how far a player's weights are expected to lie from those that they lean on."""
_WIDENINGS = {1: 0.0, 2: -2.0, 4: -4.0}
"""Some players lie so many times further out. With each, the log odds of that beforehand."""
_WIDER_FROM = 200
"""Past so many hands the main spreads grow in any case, so that the main rates come true."""
_NEARLY_ALL = 0.95

_Seen = tuple[tuple[str, float], ...]


class _Answers:
    """To one question: by the facts of a turn, how often it was asked and what they add up to."""

    def __init__(self) -> None:
        self.asked: Counter[_Seen] = Counter()
        self.totals: defaultdict[_Seen, float] = defaultdict(float)

    def add(self, seen: _Seen, answer: float) -> None:
        self.asked[seen] += 1
        self.totals[seen] += answer


class Student:
    def __init__(self) -> None:
        self._hands = self._bets = 0
        self._answers = {question: _Answers() for question in Question}
        self._known_bets = _Answers()
        """Whether they held nothing. They are a fair sample only if nearly every bet is known."""

    def watch(self, hand: Hand, seats: Collection[int]) -> None:
        self._hands += len(seats)
        for step, acted in zip(hand.steps(), hand.history, strict=False):
            if acted.seat in seats and UNKNOWN not in step.hand.board:
                view = view_of(step.hand, acted.seat)
                seen = tuple(facts_of(view).items())
                for question, answer in _answers(view, acted):
                    self._answers[question].add(seen, answer)
                if view.board and acted.aggressive:
                    self._watch_bet(view, acted, hand, seen)

    def habits(self, leaning_on: Habits) -> Habits:
        known, answers = weights_of(leaning_on), self._answers
        if self._known_bets.asked.total() > _NEARLY_ALL * self._bets:
            answers = answers | {Question.BLUFFS: self._known_bets}
        widening = clamp(sqrt(self._hands / _WIDER_FROM), 1, max(_WIDENINGS))
        return tuple(_fit(each, answers[each], known[each], widening) for each in Question)

    def _watch_bet(self, view: SeatView, acted: Acted, final: Hand, seen: _Seen) -> None:
        self._bets += 1
        if UNKNOWN not in view.hole:
            held, common = strength(view.hole + view.board), strength(view.board)
            nothing = held.category == common.category < Category.STRAIGHT
            self._known_bets.add(seen, nothing)
            # The last bet is shown if it is called. An earlier one is shown more often if good.
            last = next(each for each in reversed(final.history) if each.aggressive)
            if acted == last and final.went_to_showdown and (view.street is RIVER or acted.all_in):
                self._answers[Question.BLUFFS].add(seen, nothing)


def _answers(view: SeatView, acted: Acted) -> Iterator[tuple[Question, float]]:
    folded = acted.kind is FOLD
    if view.to_call:
        yield Question.FOLDS if view.board else Question.FOLDS_EARLY, folded
    if view.can_raise and not folded:
        late = Question.RAISES if view.to_call else Question.BETS
        yield late if view.board else Question.RAISES_EARLY, acted.aggressive
    if acted.aggressive:
        yield from _sizes(view, acted.amount)


def _sizes(view: SeatView, total: int) -> Iterator[tuple[Question, float]]:
    most = ALL_IN_FROM * view.round.effective_stack(view.seat)
    if view.min_raise_to >= min(most, view.max_raise_to):
        return
    if view.max_raise_to >= most:
        yield Question.SHOVES, total >= most
    if total < most:
        pots = size_of(view, total)
        big = pots > big_from(view)
        yield Question.BETS_BIG, big
        yield AMOUNTS[big], log(pots)


def _fit(
    question: Question, answers: _Answers, known: dict[str, float], widening: float
) -> tuple[int, ...]:
    """The spreads are those that best explain the answers, so luck is not taken for a habit."""
    names = question.facts
    rows = [[facts.get(name, 0) for name in names] for facts in map(dict, answers.asked)]
    facts = np.array(rows, dtype=float).reshape(-1, len(names))
    asked, totals = (np.array(list(each.values())) for each in (answers.asked, answers.totals))
    sample = Sample(facts, asked, totals, question in AMOUNTS)
    start = np.array([known.get(name, 0.0) for name in names])
    main = np.array([_SPREAD_OF_ALL] + [_SPREAD_OF_MAIN] * len(question.main))
    fits = []
    for times, odds in _WIDENINGS.items():
        spreads = np.full(len(names), times * _SPREAD_OF_DETAILS)
        spreads[: len(main)] = max(times, widening) * main
        weights, evidence = regress(sample, start, spreads)
        fits.append((evidence + odds, tuple(round(PARTS * each) for each in weights.tolist())))
    return max(fits)[1]
