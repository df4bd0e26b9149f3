"""What the coach makes of one decision, from the player's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from game.coach.advice.choices import Choice, best_of, move_of
from game.coach.advice.explaining import Reply, objection_to, reason_for, reply_of
from game.coach.advice.exploits import Exploit, exploits
from game.coach.advice.facts import Facts
from game.coach.advice.grids import OwnStrategy, own_strategy
from game.coach.advice.opponents import OpponentRange, opponent_ranges
from game.coach.advice.prospects import Prospects
from game.coach.advice.reasons import Reason, Why
from game.coach.advice.scale import Basis, Grade, grade_of
from game.errors import FifthStreetError
from game.odds.combos import unblocked
from game.odds.draws import draw_names, outs
from game.play.bot import Cast, Character
from game.rules.actions import Action, Kind
from game.rules.cards import UNKNOWN, Cards
from game.rules.view import SeatView
from game.strategy.postflop import QUICK, Effort
from game.strategy.sound import SoundPlay, sound_play

_SELDOM = 0.1


@dataclass(frozen=True, slots=True)
class Advice:
    view: SeatView
    basis: Basis
    choices: tuple[Choice, ...]
    """Fold or check first, then by size."""
    best: Choice
    """Sound play."""
    exploits: tuple[Exploit, ...]
    """What is clearly better against these characters, best first."""
    equity: float | None
    """None while nobody has entered the pot."""
    price: float
    """The equity that a call needs if no more is bet; 0 unless somebody has bet or raised."""
    opponents: tuple[OpponentRange, ...]
    """Those who have a range to show. The last to bet or raise comes first."""
    strategy: OwnStrategy
    plain_error: Reason | None
    """Why folding, or else calling, is wrong whatever the ranges."""

    @property
    def outs(self) -> Cards:
        return outs(self.view.hole, self.view.board)

    @property
    def draws(self) -> tuple[str, ...]:
        return draw_names(self.view.hole, self.view.board) if self.view.board else ()

    def choice(self, action: Action) -> Choice:
        return next(choice for choice in self.choices if choice.action == action)

    def loss_bb(self, choice: Choice) -> float:
        """What a choice gives up to sound play."""
        return max(self.best.value - choice.value, 0.0) / self.view.big_blind

    def grade(self, choice: Choice) -> Grade:
        """Against sound opponents."""
        pot = self.view.round.pot_at_stake(self.view.seat) / self.view.big_blind
        grade = grade_of(self.loss_bb(choice), pot, self.basis)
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
    characters: Sequence[Character | None] = (),
    tried: Action | None = None,
    effort: Effort = QUICK,
) -> Advice:
    """`characters` are by seat, where known. `tried` is weighed beside the usual choices."""
    if view.round.waiting[:1] != (view.seat,) or UNKNOWN in view.hole:
        raise FifthStreetError("the coach advises the player whose turn it is, on known cards")
    play = sound_play(view, tried, effort)
    advice = advice_from(view, play, tried)
    grave = tried and advice.grade(advice.choice(tried)).severity >= Grade.MISTAKE.severity
    if grave and play.rarest < _SELDOM:
        # Few hands come this way, so their values are the last to settle.
        advice = advice_from(view, sound_play(view, tried, effort.thorough()), tried)
    return with_exploits(advice, cast, characters) if any(characters) else advice


def with_exploits(advice: Advice, cast: Cast, characters: Sequence[Character | None]) -> Advice:
    """For advice that was made with no characters."""
    view = advice.view
    prospects = Prospects(view.hole, view.board)
    found = exploits(view, prospects, advice.choices, advice.best, cast, characters)
    return replace(advice, exploits=found)


def prepare(view: SeatView) -> None:
    """Starts on the solve that advice on this street will need. It may be anybody's turn."""
    if view.board:
        sound_play(view)


def advice_from(view: SeatView, play: SoundPlay, tried: Action | None = None) -> Advice:
    prospects = Prospects(view.hole, view.board)
    facts, plan = Facts(view, prospects, play.ranges), play.plan
    own = play.ranges[view.seat] * unblocked(view.board)
    choices = []
    if tried == Action.fold() and not view.to_call:
        choices.append(_choice(facts, Action.fold(), 0.0, 0.0))
    for at, action in enumerate(plan.actions):
        reply = None
        if play.replies and action.kind is Kind.RAISE:
            reply = reply_of(facts, play.replies[at])
        value, often = plan.values[prospects.hand, at], plan.chances[prospects.hand, at]
        alike = float(np.average(plan.chance_of(action.kind), weights=own))
        choices.append(_choice(facts, action, float(value), float(often), reply, alike))
    opponents = opponent_ranges(view, prospects, play.ranges)
    return Advice(
        view,
        Basis.SOLVER if view.board else Basis.CHARTS,
        tuple(choices),
        best_of(choices, view.round.pot_at_stake(view.seat)),
        (),
        facts.equity if opponents else None,
        facts.price,
        opponents,
        own_strategy(view, plan, own),
        _plain_error(facts, choices),
    )


def _choice(
    facts: Facts,
    action: Action,
    value: float,
    frequency: float,
    reply: Reply | None = None,
    range_share: float = 0.0,
) -> Choice:
    move = move_of(facts.view.round, action)
    reasons = reason_for(facts, move, reply, range_share), objection_to(facts, move, reply)
    return Choice(move, value, frequency, *reasons)


def _plain_error(facts: Facts, choices: Sequence[Choice]) -> Reason | None:
    if facts.unbeaten:
        return facts.reason(Why.FOLDED_NUTS)
    # A hand that beats nothing may still be right to call for a split.
    losing = any(choice.move.kind is Kind.CALL and choice.value < 0 for choice in choices)
    return facts.reason(Why.CALLED_WITH_NOTHING) if facts.beats_nothing and losing else None
