"""Plays a spot on from the player's move to their next decision."""

from random import Random
from typing import NamedTuple

from game.coach.advice.advice import advise
from game.coach.training.dealing import Deal
from game.coach.training.table import YOU
from game.odds.combos import combo_index
from game.play.bot import Cast, Character
from game.rules.actions import Action
from game.rules.hand import Hand, Step
from game.rules.view import view_of
from game.strategy.sound import sound_play


class Sequel(NamedTuple):
    steps: tuple[Step, ...]
    """The others' moves."""
    hand: Hand
    """As it stands after them."""
    deal: Deal | None
    """None if the hand is over."""


def play_on(deal: Deal, action: Action, seed: int, cast: Cast) -> Sequel:
    rng, hand, steps = Random(seed), deal.hand.apply(action).hand, []
    while hand.actor is not None and hand.actor != YOU:
        steps.append(hand.apply(_reply(hand, deal.characters[hand.actor], rng, cast)))
        hand = steps[-1].hand
    if hand.finished:
        return Sequel(tuple(steps), hand, None)
    advice = advise(view_of(hand, YOU), cast, deal.characters)
    return Sequel(tuple(steps), hand, deal._replace(hand=hand, advice=advice))


def _reply(hand: Hand, character: Character | None, rng: Random, cast: Cast) -> Action:
    view = view_of(hand, hand.round.waiting[0])
    if character:
        return cast.seat(character).decide(view, rng).action
    plan = sound_play(view).plan
    return rng.choices(plan.actions, plan.chances[combo_index(*view.hole)].tolist())[0]
