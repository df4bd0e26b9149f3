"""Grades each decision by the value that it gave up, from what the player knew at the time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.coach.advice.advice import Advice, advise, with_exploits
from game.coach.advice.choices import Choice, Move
from game.coach.advice.reasons import Reason
from game.coach.advice.scale import Basis, Grade
from game.coach.grades.occasions import Occasion, occasion_of
from game.play.bot import Cast
from game.records.record import HandRecord
from game.rules.actions import Action, Kind, Street
from game.rules.cards import UNKNOWN
from game.rules.view import SeatView, view_of

MOVES = (Kind.FOLD, Kind.CALL, Kind.RAISE)
"""The kinds of move. A check is a call, and a bet a raise."""


@dataclass(frozen=True, slots=True)
class Verdict:
    index: int
    """The decision's place among the hand's actions."""
    street: Street
    move: Move
    best: Move
    """Sound play; the move itself if that is among the best."""
    loss_bb: float
    pot_bb: float
    grade: Grade
    basis: Basis
    reason: Reason
    regular: bool
    """Sound play often makes this move with this hand."""
    exploited: bool
    """The move left sound play for something clearly better against these characters."""
    occasion: Occasion
    mix: tuple[float, ...]
    """How often sound play makes each of `MOVES` with this hand."""
    strayed: bool
    """The move is not of the kind that the coach advises, nor of sound play's usual kind."""
    stake_bb: float
    """What hung on the decision: the gap between the best and the worst kind of move."""
    worth_bb: float
    """What the hand is worth if it is not folded; 0 with nothing to call."""
    frequency: float
    """How often sound play makes this very move with this hand."""
    coached: bool = False
    """The coach was showing."""


def review_hand(record: HandRecord, seat: int, cast: Cast) -> tuple[Verdict, ...]:
    """A verdict on each of the seat's decisions, or none if its cards are not known."""
    verdicts = (_verdict(record, view, action, cast) for view, action in decisions(record, seat))
    return tuple(replace(each, coached=each.index in record.coached) for each in verdicts)


def decisions(record: HandRecord, seat: int) -> Iterator[tuple[SeatView, Action]]:
    # The actions come first, so the last step, which may need unknown cards, is not run.
    for action, step in zip(record.actions, record.as_graded().steps(), strict=False):
        hand = step.hand
        chosen = hand.actor == seat and len(hand.history) not in record.absent
        if chosen and UNKNOWN not in hand.holes[seat] + hand.board:
            yield view_of(hand, seat), action


def advice_at(record: HandRecord, index: int, cast: Cast) -> Advice:
    """The advice for whoever took the action at `index`, with that action among the choices."""
    hand = record.as_graded().before(index)
    return advise(
        view_of(hand, hand.round.waiting[0]), cast, record.characters, record.actions[index]
    )


def worst(verdicts: Iterable[Verdict]) -> Grade | None:
    return max((v.grade for v in verdicts), key=lambda grade: grade.severity, default=None)


def judge(advice: Advice, action: Action) -> Verdict:
    """`action` is one of the advice's choices."""
    view, chosen, best = advice.view, advice.choice(action), advice.best
    grade, loss = advice.grade(chosen), advice.loss_bb(chosen)
    exploit = next((each for each in advice.exploits if each.move == chosen.move), None)
    exploited = False
    if advice.plain_error and advice.is_plain_error(chosen):
        reason = advice.plain_error
    elif exploit and grade.is_fault:
        grade, loss, reason, exploited = Grade.GOOD, 0.0, exploit.reason, True
    elif grade is Grade.BEST:
        best, reason = chosen, chosen.reason
    elif not grade.is_fault and (chosen.is_regular or chosen.move.kind is best.move.kind):
        reason = chosen.reason
    elif grade.is_fault and chosen.objection and chosen.move.amount > best.action.amount:
        reason = chosen.objection
    else:
        reason = best.reason
    mix = _mix(advice, chosen, exploited=exploited)
    usual = mix[MOVES.index(action.kind)] == max(mix)
    return Verdict(
        len(view.history),
        view.street,
        chosen.move,
        best.move,
        loss,
        view.round.pot_at_stake(view.seat) / view.big_blind,
        grade,
        advice.basis,
        reason,
        chosen.is_regular,
        exploited,
        occasion_of(view, advice.equity),
        mix,
        not usual and action.kind is not advice.best.action.kind,
        _stake(advice) / view.big_blind,
        max(advice.best.value, 0.0) / view.big_blind if view.to_call else 0.0,
        chosen.frequency,
    )


def _mix(advice: Advice, chosen: Choice, *, exploited: bool) -> tuple[float, ...]:
    """An exploit counts as sound play's own move."""
    if exploited:
        return tuple(float(kind is chosen.action.kind) for kind in MOVES)
    return tuple(
        min(sum((c.frequency for c in advice.choices if c.action.kind is kind), 0.0), 1.0)
        for kind in MOVES
    )


def _stake(advice: Advice) -> float:
    kinds = ([c.value for c in advice.choices if c.action.kind is kind] for kind in MOVES)
    values = [max(each) for each in kinds if each]
    return max(values) - min(values)


def _verdict(record: HandRecord, view: SeatView, action: Action, cast: Cast) -> Verdict:
    advice = advise(view, cast, tried=action)
    verdict = judge(advice, action)
    # Habits can only excuse a fault, so most decisions need no look at them.
    if verdict.grade.is_fault and any(record.characters):
        return judge(with_exploits(advice, cast, record.characters), action)
    return verdict
