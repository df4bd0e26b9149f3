"""Opening by position, and push or fold. The answers are the sound player's own plans."""

from random import Random

import numpy as np

from game.coach.drills.questions import DEEP_STACK, STAKES, YOU, Question, practice_table
from game.coach.wording import place_name
from game.odds.combos import CLASS_OF, HANDS, Floats, by_class, combo_index, hole_of
from game.odds.preflop import preflop_equity
from game.play.bot import Cast
from game.rules.actions import Action, Kind
from game.rules.cards import Cards
from game.rules.deck import filled, stacked
from game.rules.describe import holding_name
from game.rules.hand import Hand
from game.rules.setup import Setup
from game.rules.view import view_of
from game.strategy.plan import Plan

TABLE_SIZES = (6, 6, 9)
SHORT_STACKS = (4, 5, 6, 7, 8, 9, 10)
"""In big blinds."""
_MIXED = 0.2
"""A choice made at least this often is right."""
_NEAR_THE_LINE = 0.07
_BLINDS = 2


def opening_question(rng: Random, cast: Cast) -> Question:
    seats = rng.choice(TABLE_SIZES)
    setup = practice_table([DEEP_STACK] * seats, button=rng.randrange(seats - _BLINDS))
    view = view_of(_to_your_turn(setup, Action.fold(), stacked(setup, {})), YOU)
    plays = _plays(cast.reader([None] * seats).plan(view))
    chance, hole = _telling_hand(rng, plays)
    place, name = place_name(setup.position_name(YOU)), holding_name(hole, ())
    behind = len(view.round.waiting) - 1
    turn = "Everyone has folded to you" if view.history else "You are first to act"
    return _question(
        f"{turn} {place}. Raise or fold?",
        _to_your_turn(setup, Action.fold(), _deck(rng, setup, hole)),
        "Raise",
        chance,
        f"With {behind} players behind, a sound player opens about {plays.mean():.0%} of hands. "
        f"{name}: {_standing(chance)}.",
    )


def push_or_fold_question(rng: Random, cast: Cast) -> Question:
    depth, pushing = rng.choice(SHORT_STACKS), rng.random() < 0.5
    seats = rng.choice((2, 2, 3, 6)) if pushing else 2
    stack = depth * STAKES.big_blind
    button = rng.randrange(max(1, seats - _BLINDS)) if pushing else 1
    setup = practice_table([stack] * seats, button)
    before = Action.fold() if pushing else Action.raise_to(stack)
    view = view_of(_to_your_turn(setup, before, stacked(setup, {})), YOU)
    reader = cast.reader([None] * seats)
    plays = _plays(reader.plan(view))
    chance, hole = _telling_hand(rng, plays)
    if pushing:
        place = place_name(setup.position_name(YOU))
        prompt = f"You have {depth} big blinds {place}, and the pot is unopened. All in or fold?"
        why = f"This short, a sound player plays about {plays.mean():.0%} of hands from here."
    else:
        pusher, theirs = setup.names[button], reader.ranges(view)[button]
        equity = preflop_equity(theirs)[combo_index(*hole)]
        prompt = f"{pusher} is all in for {depth} big blinds. Call or fold?"
        why = (
            f"{pusher} does this with about {theirs.mean() / theirs.max():.0%} of hands. You need "
            f"{view.to_call / (view.pot + view.to_call):.0%} against them and have {equity:.0%}."
        )
    return _question(
        prompt,
        _to_your_turn(setup, before, _deck(rng, setup, hole)),
        "All in" if pushing else "Call",
        chance,
        f"{why} {holding_name(hole, ())}: {_standing(chance)}.",
    )


def _question(prompt: str, hand: Hand, play: str, chance: float, why: str) -> Question:
    right = tuple(place for place, often in enumerate((1 - chance, chance)) if often >= _MIXED)
    return Question(prompt, hand, YOU, (YOU,), ("Fold", play), right, why)


def _standing(chance: float) -> str:
    if _MIXED <= chance <= 1 - _MIXED:
        return "right on the line, so either is fine"
    return "good enough to play" if chance > 0.5 else "not good enough, so fold"


def _plays(plan: Plan) -> Floats:
    """Each hand's chance of not folding."""
    stays = [action.kind is not Kind.FOLD for action in plan.actions]
    return np.asarray(plan.chances[:, stays].sum(axis=1))


def _telling_hand(rng: Random, plays: Floats) -> tuple[float, Cards]:
    """A hand and its chance of being played: as often a play as a fold, and seldom obvious."""
    strength = preflop_equity(np.ones(HANDS))
    line = np.quantile(strength, 1 - plays.mean())
    chances = by_class(plays)[CLASS_OF]
    side = chances if rng.random() < 0.5 else 1 - chances
    weights = side**2 * np.exp(-np.abs(strength - line) / _NEAR_THE_LINE)
    (hand,) = rng.choices(range(HANDS), weights.tolist())
    return float(chances[hand]), hole_of(hand)


def _deck(rng: Random, setup: Setup, hole: Cards) -> Cards:
    return filled(stacked(setup, {YOU: hole}), rng)


def _to_your_turn(setup: Setup, before: Action, deck: Cards) -> Hand:
    """Everyone who acts before the player takes the same action."""
    hand = Hand.start(setup, deck).hand
    while hand.actor != YOU:
        hand = hand.apply(before).hand
    return hand
