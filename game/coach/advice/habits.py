"""The habit that speaks for a move, with the condition under which each is true.

A habit is a clear difference between a character's own policy and a sound player's, at this turn.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from game.coach.advice.explaining import LIKELY, Case
from game.coach.advice.facts import EVEN, STRONG, WEAK, is_last_call
from game.coach.advice.read import Read
from game.coach.advice.reasons import Reason, Why
from game.odds.draws import draws
from game.odds.evaluator import category, rank_all
from game.odds.tables import PAIR
from game.rules.actions import RIVER, Action, Kind

_Habits = Iterator[tuple[Why, object, float, float]]
"""Each with whether it is true, and how often the character and a sound player do it."""

_CLEAR, _WEAKER = 0.1, 0.05
"""The least difference in a frequency, and in the equity against a range."""
_A_LITTLE_WEAKER = 0.025
"""Enough to tip a hand that sound play would keep into a fold."""
_SELDOM, _SOME, _OFTEN, _BIG_BET = 0.12, 0.15, 0.4, 0.65


def habit_behind(case: Case, read: Read, bet: Action | None) -> Reason | None:
    """`bet` is the move itself or, if that is no bet or raise, the best one."""
    for seat in read.seats:
        for why, holds, share, usual in _Rival(case, read, seat).habits(bet):
            if holds:
                name = case.facts.view.players[seat].name
                return replace(case.reason(why), share=share, usual=usual, name=name)
    return None


class _Rival:
    def __init__(self, case: Case, read: Read, seat: int) -> None:
        self._case, self._read, self._seat, self._view = case, read, seat, case.facts.view
        prospects, board = case.facts.prospects, self._view.board
        self._held, self._usual = (
            prospects.range(r[seat]) for r in (read.ranges, read.sound.ranges)
        )
        made = category(rank_all(board)) if board else np.zeros(len(self._held))
        shared = made[prospects.possible].min()
        self._nothing, self._pairs = made == shared, (made == shared + 1) & (shared <= PAIR)

    def habits(self, bet: Action | None) -> _Habits:
        kind = self._case.move.kind
        if bet and kind is not Kind.FOLD and kind is not Kind.CALL:
            yield from self._against_a_bet(bet)
        if kind is Kind.CHECK:
            yield from self._after_a_check()
        if any(acted.added for acted in self._view.history if acted.seat == self._seat):
            yield from self._of_the_range()

    def _against_a_bet(self, bet: Action) -> _Habits:
        case, facts, board = self._case, self._case.facts, self._view.board
        if not (plans := self._read.plans_after(bet, self._seat)):
            return
        own, sound = (plan.chance_of(Kind.FOLD) for plan in plans)

        def folds(part: ArrayLike = 1) -> tuple[float, float]:
            """With the same hands."""
            held = self._held * np.asarray(part) + 1e-12
            return float(np.average(own, weights=held)), float(np.average(sound, weights=held))

        # A loose player who gives up most of a weak range is no caller, though a sound player
        # would give up more of it. So a bluff goes by how often each folds their own range.
        (share, alike), usual = folds(), float(self._usual @ sound)
        if case.move.kind is Kind.CHECK:
            bluff = board and facts.strength < WEAK and case.lead > 0
            yield Why.FOLDS_TOO_LITTLE, bluff and share < min(EVEN, usual - _CLEAR), share, usual
        elif facts.ahead > LIKELY and (case.reply.called if case.reply else facts.equity) > EVEN:
            if case.move.kind is Kind.BET and case.size > _BIG_BET:
                drawing = self._nothing & (draws(board).outs > 0)
                for why, part in ((Why.KEEPS_PAIRS, self._pairs), (Why.CHASES, drawing)):
                    beaten, rates = part & (facts.prospects.standing < 0), folds(part)
                    paid = self._held @ beaten > max(_SOME, self._held @ part / 2)
                    yield why, paid and rates[0] < min(_SELDOM, rates[1] - _CLEAR), *rates
            pays, would_pay = (1 - rate for rate in folds(facts.prospects.standing < 0))
            yield Why.PAYS_OFF, pays > max(_OFTEN, would_pay + _CLEAR), pays, would_pay
        elif not case.reply or case.reply.folds > 2 * _SOME:
            yield (
                Why.FOLDS_TOO_MUCH,
                share > max(_OFTEN, alike + _CLEAR, usual + _CLEAR),
                share,
                usual,
            )
            missed = float(self._held @ self._nothing), float(self._usual @ self._nothing)
            empty = board and missed[0] > max(LIKELY, missed[1] + _CLEAR)
            yield Why.HAS_MISSED, empty and folds(self._nothing)[0] > LIKELY, *missed

    def _after_a_check(self) -> _Habits:
        view, facts = self._view, self._case.facts
        if plans := self._read.plans_after(Action.call(), self._seat):
            own, sound = (plan.chance_of(Kind.RAISE) for plan in plans)
            share, usual = float(self._held @ own), float(self._usual @ sound)
            eager = share > max(LIKELY, usual + _CLEAR)
            yield Why.LET_THEM_BET, eager and self._case.is_ahead, share, usual
            hoping = view.street is not RIVER and facts.strength < STRONG
            quiet = len(view.round.waiting) == 2 and share < min(2 * _SOME, usual - _CLEAR)
            yield Why.PASSIVE, hoping and quiet, share, usual

    def _of_the_range(self) -> _Habits:
        case, view, prospects = self._case, self._view, self._case.facts.prospects
        bettors = [a.seat for a in view.history if a.aggressive and a.street is view.street]
        has_bet = view.board and bettors[-1:] == [self._seat]
        empty = float(self._held @ self._nothing), float(self._usual @ self._nothing)
        equity, usual = prospects.share([self._held]), prospects.share([self._usual])
        kind, wild = case.move.kind, has_bet and empty[0] > max(2 * _SOME, empty[1] + _CLEAR)
        if kind is Kind.FOLD or kind is Kind.CHECK:
            beaten = self._held @ (prospects.standing > 0) > LIKELY
            honest = has_bet and empty[0] < min(_SELDOM, empty[1] - _CLEAR)
            yield Why.HONEST, beaten and honest, *empty
            yield Why.HAS_IT, beaten and equity < usual - _WEAKER, equity, usual
            playable = self._read.sound.plan.chance_of(Kind.FOLD)[prospects.hand] < EVEN
            outdone = kind is Kind.FOLD and playable and equity < usual - _A_LITTLE_WEAKER
            yield Why.HAS_MORE, outdone, equity, usual
        elif kind is Kind.CALL and equity > usual + _WEAKER:
            yield Why.BLUFFS, wild, *empty
            yield Why.HAS_LESS, is_last_call(view) or equity > WEAK, equity, usual
        elif kind is not Kind.CALL:
            yield Why.HAS_LESS, case.is_ahead and equity > usual + _WEAKER, equity, usual
            gives_up = case.reply and case.reply.folds > 2 * _SOME
            yield Why.RAISE_THE_BLUFF, wild and gives_up and not case.is_ahead, *empty
