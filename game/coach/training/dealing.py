"""Deals a spot. The betting comes first, by whole ranges, and then the cards that fit it.

One solve therefore serves any hand on its board, and is the one that the coach's panel would make.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach.advice import Advice, advise
from game.coach.review import advice_at
from game.coach.training.entries import IN_RANGE, enter
from game.coach.training.picking import similar, telling
from game.coach.training.scenario import Scenario
from game.coach.training.table import OTHER_SUITS, YOU, Case, Table
from game.coach.training.textures import random_flop
from game.odds.combos import HANDS, Floats, combo_index, hole_of, unblocked
from game.play.bot import Cast, Character
from game.records.record import HandRecord
from game.rules.actions import PREFLOP, Action, Kind
from game.rules.cards import Cards
from game.rules.deck import filled, shuffled, stacked
from game.rules.hand import Hand, replay
from game.rules.view import view_of
from game.strategy.sound import SoundPlay, sound_play

_TRACE = 1e-9
_ALWAYS = 0.9
"""A range that checks this often has no decision to practise until it faces a bet."""


class Deal(NamedTuple):
    """A decision of the player's, with its answer."""

    hand: Hand
    advice: Advice
    characters: tuple[Character | None, ...]
    table: Table | None = None
    """None for a hand from the player's history."""


def deal(scenario: Scenario, flop_seed: int, seed: int, cast: Cast) -> Deal:
    """Deals with one `flop_seed` share the betting before the flop, the flop, and its solve."""
    rng = Random(seed)
    early = rng if scenario.street is PREFLOP else Random(flop_seed)
    table, hand, wanted = enter(scenario, early)
    if scenario.street is not PREFLOP:
        spared = _draw(early, wanted)  # The board must leave one of the hands that are asked for.
        flop = random_flop(early, scenario.texture, spared)
        later = [card for card in shuffled(rng) if card not in flop + spared][:2]
        hand = _redealt(hand, stacked(hand.setup, {}, (*flop, *later)))
        hand = _bet_until_asked(scenario, hand, wanted > 0, rng, cast)
    play, view = sound_at(hand, cast), view_of(hand, YOU)
    held = in_range(play, hand, wanted if scenario.hands else None)
    return _with_cards(table, hand, _draw(rng, telling(view, play.plan, held)), play, rng, cast)


def deal_like(case: Case, seed: int, cast: Cast) -> Deal:
    """The same betting, in other suits and with a similar hand."""
    rng = Random(seed)
    hand = case.in_suits(rng.choice(OTHER_SUITS)).hand()
    play, view = sound_at(hand, cast), view_of(hand, YOU)
    alike = similar(view, play.plan, in_range(play, hand), combo_index(*view.hole))
    return _with_cards(case.table, hand, _draw(rng, alike), play, rng, cast)


def deal_exactly(case: Case, cast: Cast) -> Deal:
    """The other players' cards stay unknown."""
    hand = case.hand()
    return Deal(hand, advise(view_of(hand, YOU), cast), (None,) * case.table.seats, case.table)


def deal_again(record: HandRecord, index: int, cast: Cast) -> Deal:
    return Deal(record.before(index), advice_at(record, index, cast), record.characters)


def sound_at(hand: Hand, cast: Cast) -> SoundPlay:
    strangers = cast.reader([None] * len(hand.stacks))
    return sound_play(view_of(hand, hand.round.waiting[0]), strangers.ranges)


def _bet_until_asked(
    scenario: Scenario, hand: Hand, wanted: Floats, rng: Random, cast: Cast
) -> Hand:
    """Nobody folds, and nobody is all in before the street that is asked for."""
    while True:
        seat, play = hand.round.waiting[0], sound_at(hand, cast)
        held = play.ranges[seat] * (wanted if seat == YOU and scenario.hands else 1)
        often = dict(zip(play.plan.actions, (held @ play.plan.chances).tolist(), strict=True))
        checks = often[Action.call()] / (sum(often.values()) + _TRACE)
        legal, facing = hand.legal_actions(), scenario.facing_bet
        if hand.street is not scenario.street:
            allowed = [
                a
                for a in often
                if a.kind is not Kind.FOLD and a.amount != hand.stacks[seat] + hand.round.bets[seat]
            ]
        elif seat != YOU:
            # If the player has checked, a check behind would end the street.
            bets = facing or len(hand.round.waiting) == 1
            allowed = [a for a in often if (a.amount if bets else facing is None or not a.amount)]
        elif legal.to_call or len(hand.round.waiting) == 1 or facing is False:
            return hand
        elif facing or checks > _ALWAYS:
            allowed = [Action.call()]
        else:
            return hand
        (action,) = rng.choices(allowed, [often[each] + _TRACE for each in allowed])
        hand = hand.apply(action).hand


def in_range(play: SoundPlay, hand: Hand, wanted: Floats | None = None) -> Floats:
    held = play.ranges[YOU] * unblocked(hand.board)
    held = held * (held >= IN_RANGE * held.max())
    # Hands that were asked for are dealt even where this betting has left none of them.
    return held if wanted is None else (held + _TRACE) * wanted * unblocked(hand.board)


def _with_cards(
    table: Table, hand: Hand, hole: Cards, play: SoundPlay, rng: Random, cast: Cast
) -> Deal:
    """Everybody else gets a hand that they would have played this way."""
    known = {each.name: each for each in cast.characters() if each.name == table.opponent}
    characters = tuple(known.get(name) for name in hand.setup.names)
    ranges = dict(play.ranges)
    if any(characters):
        habits = cast.reader(characters).ranges(view_of(hand, YOU))
        ranges |= {seat: held for seat, held in habits.items() if characters[seat]}
    holes = {YOU: hole}
    for seat in hand.round.live:
        if seat != YOU:
            holes[seat] = _draw(rng, ranges[seat] + _TRACE, sum(holes.values(), hand.board))
    hand = _redealt(hand, filled(stacked(hand.setup, holes, hand.board), rng))
    return Deal(hand, advise(view_of(hand, YOU), cast, characters), characters, table)


def _draw(rng: Random, weights: Floats, taken: Iterable[int] = ()) -> Cards:
    (row,) = rng.choices(range(HANDS), np.asarray(weights * unblocked(taken)).tolist())
    return hole_of(row)


def _redealt(hand: Hand, deck: Cards) -> Hand:
    *_, last = replay(hand.setup, deck, hand.actions)
    return last.hand
