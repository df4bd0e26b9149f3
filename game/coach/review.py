"""Grades each decision by the value that it gave up, from what the player knew at the time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.coach.advice import Advice, advise
from game.coach.choices import Choice
from game.coach.grades import Grade, grade_of
from game.coach.wording import HOPELESS, reason
from game.play.bot import Cast
from game.records.record import HandRecord
from game.rules.actions import Action, Kind, Street
from game.rules.cards import UNKNOWN
from game.rules.view import SeatView, view_of


@dataclass(frozen=True, slots=True)
class Verdict:
    index: int
    """The decision's place among the hand's actions."""
    street: Street
    kind: Kind
    action: Action
    label: str
    best_kind: Kind
    best: Action
    best_label: str
    loss_bb: float
    grade: Grade
    why: str


def review_hand(record: HandRecord, seat: int, cast: Cast) -> tuple[Verdict, ...]:
    """A verdict on each of the seat's decisions, or none if its cards are not known."""
    return tuple(
        judge_fairly(advise(view, cast, record.characters, action, record.scale), action, cast)
        for view, action in decisions(record, seat)
    )


def decisions(record: HandRecord, seat: int) -> Iterator[tuple[SeatView, Action]]:
    # The actions come first, so the last step, which may need unknown cards, is not run.
    for action, step in zip(record.actions, record.steps(), strict=False):
        hand = step.hand
        chosen = hand.actor == seat and len(hand.history) not in record.absent
        if chosen and UNKNOWN not in hand.holes[seat] + hand.board:
            yield view_of(hand, seat), action


def advice_at(record: HandRecord, index: int, cast: Cast) -> Advice:
    """The advice for whoever took the action at `index`, with that action among the choices."""
    hand = record.before(index)
    view = view_of(hand, hand.round.waiting[0])
    return advise(view, cast, record.characters, record.actions[index], record.scale)


def verdict_at(record: HandRecord, index: int, cast: Cast) -> Verdict:
    return judge_fairly(advice_at(record, index, cast), record.actions[index], cast)


def worst(verdicts: Iterable[Verdict]) -> Grade | None:
    return max((v.grade for v in verdicts), key=lambda grade: grade.severity, default=None)


def judge(advice: Advice, action: Action) -> Verdict:
    """`action` is one of the advice's choices."""
    view, chosen, best = advice.facts.view, advice.choice(action), advice.best
    gap = best.value - chosen.value
    plain_error = _plain_error(advice, chosen)
    loss = gap if plain_error else advice.loss(chosen)
    loss_bb = loss / view.big_blind
    grade = Grade.BEST if gap <= 0 else grade_of(loss_bb, view.pot / view.big_blind)
    if grade is Grade.BEST:
        best = chosen
    if plain_error:
        grade, why = max(grade, Grade.MISTAKE, key=lambda g: g.severity), plain_error
    elif grade is Grade.BEST:
        why = f"{best.label}: {reason(best.kind, advice.facts)}."
    elif grade is Grade.GOOD:
        why = f"{chosen.label} is about as good as the coach’s choice, {best.label.lower()}."
    elif chosen.kind is best.kind:
        size = "large" if chosen.amount > best.amount else "small"
        why = f"The right idea, but too {size}: {best.label.lower()} wins more from this range."
    else:
        why = f"Better to {_verb(best.label)}: {reason(best.kind, advice.facts)}."
    return Verdict(
        len(view.history),
        view.street,
        chosen.kind,
        action,
        chosen.label,
        best.kind,
        best.action,
        best.label,
        loss_bb,
        grade,
        why,
    )


def judge_fairly(advice: Advice, action: Action, cast: Cast) -> Verdict:
    """The coach knows each bot's habits exactly, and the player cannot. So a choice loses no
    more than it would against sound opponents: missing an exploit is no fault."""
    verdict, view = judge(advice, action), advice.facts.view
    if not advice.facts.knows_habits or not verdict.grade.is_fault:
        return verdict
    if _plain_error(advice, advice.choice(action)):
        return verdict
    in_general = judge(advise(view, cast, tried=action), action)
    if in_general.loss_bb >= verdict.loss_bb:
        return verdict
    if in_general.grade.is_fault:
        why = verdict.why
        if in_general.loss_bb < verdict.loss_bb / 2:
            why += f" Here it cost {verdict.loss_bb:.1f} bb; graded as against sound players."
        return replace(verdict, loss_bb=in_general.loss_bb, grade=in_general.grade, why=why)
    why = (
        f"Sound play, though against {advice.facts.rival.name} it pays more to "
        f"{_verb(verdict.best_label)}."
    )
    return replace(verdict, loss_bb=in_general.loss_bb, grade=Grade.GOOD, why=why)


def _plain_error(advice: Advice, chosen: Choice) -> str:
    """Two errors need no estimate, and count as mistakes however small the pot."""
    facts = advice.facts
    if chosen.kind is Kind.FOLD and facts.unbeaten and advice.best.value > 0:
        return "You folded the best possible hand: nothing could beat it at that point."
    on_river = chosen.kind is Kind.CALL and facts.view.street is Street.RIVER
    if on_river and chosen.value < 0 and facts.beats_nothing:
        return "You called with a hand that beats nothing, not even a bluff."
    if on_river and chosen.value < 0 and facts.equity < HOPELESS:
        return f"You called with a hand that beats next to nothing that {facts.rival.name} bets."
    return ""


def _verb(choice_label: str) -> str:
    return choice_label.lower().replace("all in", "go all in for")
