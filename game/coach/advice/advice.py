"""What the coach makes of one decision, from the player's view alone."""

from dataclasses import dataclass, replace

import numpy as np

from game.coach.advice.choices import Choice, Move, move_of, soundest
from game.coach.advice.explaining import Case, objection_to, reason_for
from game.coach.advice.facts import Facts
from game.coach.advice.grids import OwnStrategy, own_strategy
from game.coach.advice.habits import habit_behind
from game.coach.advice.opponents import OpponentRange, opponent_ranges
from game.coach.advice.prospects import Prospects
from game.coach.advice.read import Characters, Read, read_of
from game.coach.advice.reasons import Reason, Why
from game.coach.advice.scale import Basis, Grade, grade_of
from game.errors import FifthStreetError
from game.language import tr
from game.odds.combos import unblocked
from game.play.bot import Cast
from game.rules.actions import Action, Kind
from game.rules.cards import UNKNOWN
from game.rules.view import SeatView
from game.strategy import preflop
from game.strategy.postflop import QUICK, Effort
from game.strategy.sound import SoundPlay, sound_play

_SELDOM = 0.1
_SAME_SIZE = 0.15
"""Against habits, a size within this share of one that was solved is worth the same."""


@dataclass(frozen=True, slots=True)
class Answer:
    """The best move against the habits of those still in."""

    move: Move
    reason: Reason
    rival: str
    """Their name, if only one has habits."""
    losses: dict[Action, float]
    """What each of the advice's choices gives up to it, in chips."""


@dataclass(frozen=True, slots=True)
class Advice:
    view: SeatView
    basis: Basis
    choices: tuple[Choice, ...]
    """Fold or check first, then by size."""
    best: Choice
    """Sound play."""
    equity: float | None
    """Against sound ranges. None while nobody has entered the pot."""
    price: float
    """The equity that a call needs if no more is bet; 0 unless somebody has bet or raised."""
    opponents: tuple[OpponentRange, ...]
    """Those who have a range to show. The last to bet or raise comes first."""
    strategy: OwnStrategy
    plain_error: Reason | None
    """Why folding, or else calling, is wrong whatever the ranges."""
    answer: Answer | None = None

    @property
    def move(self) -> Move:
        """The one move that the plain coach gives."""
        return (self.answer or self.best).move

    @property
    def reason(self) -> Reason:
        return (self.answer or self.best).reason

    @property
    def pot_bb(self) -> float:
        return self.view.round.pot_at_stake(self.view.seat) / self.view.big_blind

    def choice(self, action: Action) -> Choice:
        return next(choice for choice in self.choices if choice.action == action)

    def loss_bb(self, choice: Choice) -> float:
        """What a choice gives up to sound play."""
        return max(self.best.value - choice.value, 0.0) / self.view.big_blind

    def grade(self, choice: Choice) -> Grade:
        """Against sound opponents."""
        grade = grade_of(self.loss_bb(choice), self.pot_bb, self.basis, len(self.view.round.live))
        if self.is_plain_error(choice):
            return max(grade, Grade.MISTAKE, key=lambda each: each.severity)
        # On rare lines, the values of the choices that sound play mixes are slow to settle.
        if grade is Grade.INACCURACY and choice.is_regular:
            return Grade.GOOD
        if grade is Grade.BEST and choice != self.best and not choice.is_regular:
            return Grade.GOOD
        return grade

    def is_plain_error(self, choice: Choice) -> bool:
        why = {Kind.FOLD: Why.FOLDED_NUTS, Kind.CALL: Why.CALLED_WITH_NOTHING}.get(choice.move.kind)
        return bool(self.plain_error and self.plain_error.why is why and self.loss_bb(choice))


def advise(
    view: SeatView,
    cast: Cast,
    characters: Characters = (),
    tried: Action | None = None,
    effort: Effort = QUICK,
) -> Advice:
    """`tried` is weighed beside the usual choices."""
    if view.round.waiting[:1] != (view.seat,) or UNKNOWN in view.hole:
        raise FifthStreetError(tr("the coach advises the player whose turn it is, on known cards"))
    play, prospects = sound_play(view, tried, effort), Prospects(view.hole, view.board)
    advice = advice_from(view, play, tried, prospects)
    grave = tried and advice.grade(advice.choice(tried)).severity >= Grade.MISTAKE.severity
    if grave and play.rarest < _SELDOM:
        # Few hands come this way, so their values are the last to settle.
        advice = advice_from(view, sound_play(view, tried, effort.thorough()), tried, prospects)
    read = read_of(view, cast, characters)
    return replace(advice, answer=_answer(advice, prospects, read, tried)) if read else advice


def prepare(view: SeatView) -> None:
    """Starts on the solves that advice on this street will need. It may be anybody's turn."""
    if view.board:
        sound_play(view)
    else:
        preflop.ranges(view)


def advice_from(
    view: SeatView, play: SoundPlay, tried: Action | None = None, prospects: Prospects | None = None
) -> Advice:
    prospects = prospects or Prospects(view.hole, view.board)
    facts, plan, row = Facts(view, prospects, play.ranges), play.plan, prospects.hand
    cases, figures = _cases(facts, play), zip(plan.values[row], plan.chances[row], strict=True)
    choices = [
        Choice(case.move, float(value), float(often), reason_for(case), objection_to(case))
        for case, (value, often) in zip(cases, figures, strict=True)
    ]
    best = choices[soundest(view, plan)[row]]
    if tried == Action.fold() and not view.to_call:
        fold = cases[0]._replace(move=move_of(view.round, Action.fold()))
        choices.insert(0, Choice(fold.move, 0.0, 0.0, reason_for(fold)))
    # A hand that beats nothing may still be right to call for a split.
    losing = any(choice.move.kind is Kind.CALL and choice.value < 0 for choice in choices)
    error = Why.CALLED_WITH_NOTHING if facts.beats_nothing and losing else None
    error = Why.FOLDED_NUTS if facts.unbeaten else error
    opponents = opponent_ranges(view, prospects, play.ranges)
    return Advice(
        view,
        Basis.SOLVER if view.board else Basis.CHARTS,
        tuple(choices),
        best,
        facts.equity if opponents else None,
        facts.price,
        opponents,
        own_strategy(view, plan, play.ranges[view.seat] * unblocked(view.board)),
        cases[0].reason(error) if error else None,
    )


def _cases(facts: Facts, play: SoundPlay) -> list[Case]:
    view, plan, cases = facts.view, play.plan, []
    values, own = plan.values[facts.prospects.hand], play.ranges[view.seat] * unblocked(view.board)
    kinds = np.array([action.kind for action in plan.actions])
    bets = np.flatnonzero(kinds == Kind.RAISE).tolist() if view.board else []
    replies = {at: facts.reply(play.replies[at]) for at in bets}
    usual = replies[max(bets, key=values.__getitem__)] if bets else None
    for at, action in enumerate(plan.actions):
        lead = values[at] - max(values[kinds != action.kind], default=0)
        lead /= view.round.pot_at_stake(view.seat)
        alike = float(np.average(plan.chance_of(action.kind), weights=own))
        move = move_of(view.round, action)
        cases.append(Case(facts, move, float(lead), alike, replies.get(at, usual)))
    return cases


def _answer(advice: Advice, prospects: Prospects, read: Read, tried: Action | None) -> Answer:
    view, plan, row = advice.view, read.play.plan, prospects.hand
    case = _cases(Facts(view, prospects, read.play.ranges), read.play)[read.advised[row]]
    move, by_value = case.move, (plan.actions[at] for at in (-plan.values[row]).argsort())
    bet = next((each for each in (move.action, *by_value) if each.kind is Kind.RAISE), None)

    def loss(action: Action) -> float:
        near, solved = plan.actions[plan.nearest(action)], plan
        if action == tried and abs(near.amount - action.amount) > _SAME_SIZE * near.amount:
            solved = read.trying(action).plan
        values = solved.values[row]
        worth = 0 if action.kind is Kind.FOLD else values[solved.nearest(action)]
        return max(float(values[solved.nearest(move.action)] - worth), 0.0)

    return Answer(
        move,
        habit_behind(case, read, bet) or reason_for(case, Why.SAFER),
        view.players[read.seats[0]].name if len(read.seats) == 1 else "",
        {choice.action: loss(choice.action) for choice in advice.choices},
    )
