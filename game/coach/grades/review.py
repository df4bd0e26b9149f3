"""Grades each decision by the value that it gave up, from what the player knew at the time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.coach.advice.advice import Advice, advise
from game.coach.advice.choices import Choice, Move
from game.coach.advice.reasons import Reason, Why
from game.coach.advice.scale import Basis, Grade, grade_of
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
    """The coach's move; the move itself if that is among the best."""
    loss_bb: float
    """What it gave up to sound play, unless the opponents' habits made it right."""
    pot_bb: float
    grade: Grade
    basis: Basis
    reason: Reason
    regular: bool
    """Sound play often makes this move with this hand."""
    exploited: bool
    """The move is a fault against sound players, but not against these characters."""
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
    unsound_bb: float = 0.0
    """What it gave up to sound play, whoever the opponents were. The rating rests on this."""
    by_habit: bool = False
    """`best` and the reason are those against the opponents' habits."""
    left_bb: float = 0.0
    """What it gave up against those habits, if that is worth telling."""
    coached: bool = False
    """The coach was showing."""

    @property
    def cost_bb(self) -> float:
        """Against the players who were really there, as far as they are known."""
        return self.left_bb if self.by_habit else self.loss_bb


def review_hand(record: HandRecord, seat: int, cast: Cast) -> tuple[Verdict, ...]:
    """A verdict on each of the seat's decisions, or none if its cards are not known."""
    made = decisions(record, seat)
    verdicts = (judge(advise(view, cast, record.characters, act), act) for view, act in made)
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
    view, chosen, answer = advice.view, advice.choice(action), advice.answer
    grade, loss = advice.grade(chosen), advice.loss_bb(chosen)
    best, reason, left, exploited = *_by_sound_play(advice, chosen), 0.0, False
    if answer and (chosen.move == answer.move or not advice.is_plain_error(chosen)):
        left = answer.losses[action] / view.big_blind
        left *= grade_of(left, advice.pot_bb, advice.basis, len(view.round.live)).is_fault
        best, reason = answer.move, answer.reason
        if grade.is_fault and not left and (objection := _wildness(chosen, best)):
            reason, answer = objection, None
        elif not (grade.is_fault and left):
            exploited, grade = grade.is_fault, Grade.BEST if chosen.move == best else Grade.GOOD
    else:
        answer = None
    mix = _mix(advice, chosen, exploited=exploited)
    usual = mix[MOVES.index(action.kind)] == max(mix)
    return Verdict(
        len(view.history),
        view.street,
        chosen.move,
        best,
        0.0 if exploited or grade is Grade.BEST else loss,
        advice.pot_bb,
        grade,
        advice.basis,
        reason,
        chosen.is_regular,
        exploited,
        occasion_of(view, advice.equity),
        mix,
        not usual and action.kind not in (advice.best.action.kind, advice.move.action.kind),
        _stake(advice) / view.big_blind,
        max(advice.best.value, 0.0) / view.big_blind if view.to_call else 0.0,
        chosen.frequency,
        loss,
        answer is not None,
        left,
    )


def _wildness(chosen: Choice, advised: Move) -> Reason | None:
    """A wild size gains only while the read is perfect, so no habit excuses it."""
    wild = chosen.objection and chosen.objection.why is Why.OVERSIZED
    return chosen.objection if wild and chosen.action.amount > advised.action.amount else None


def _by_sound_play(advice: Advice, chosen: Choice) -> tuple[Move, Reason]:
    grade, best = advice.grade(chosen), advice.best
    if advice.plain_error and advice.is_plain_error(chosen):
        return advice.move, advice.plain_error
    if grade is Grade.BEST:
        return chosen.move, chosen.reason
    if not grade.is_fault and chosen.is_regular:
        return best.move, chosen.reason
    too_much = grade.is_fault and chosen.move.amount > best.action.amount
    return best.move, (too_much and chosen.objection) or best.reason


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
