"""Deals a spot. The betting comes first, by whole ranges, and then the cards that fit it.

One solve therefore serves any hand on its board, and is the one that the coach's panel would make.
"""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach.advice.advice import Advice, advise
from game.coach.grades.review import advice_at
from game.coach.training.entries import IN_RANGE, at_stake, enter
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


def deal(
    scenario: Scenario, flop_seed: int, seed: int, cast: Cast, made: Sequence[Character] = ()
) -> Deal:
    """Deals with one `flop_seed` share the betting before the flop, the flop, and its solve.

    `made` are the player's own characters. The solver stands in for one that has been deleted.
    """
    named = (each for each in (*cast.characters(), *made) if each.name == scenario.opponent)
    rng = Random(seed)
    early = rng if scenario.street is PREFLOP else Random(flop_seed)
    table, hand, wanted = enter(scenario, early, next(named, None))
    if scenario.street is not PREFLOP:
        spared = _draw(early, wanted)  # The board must leave one of the hands that are asked for.
        flop = random_flop(early, scenario.texture, spared)
        later = [card for card in shuffled(rng) if card not in flop + spared][:2]
        hand = _redealt(hand, stacked(hand.setup, {}, (*flop, *later)))
        hand = _bet_until_asked(scenario, hand, np.sign(wanted), rng)
    play, view = sound_at(hand), view_of(hand, YOU)
    held = in_range(play, hand, np.sign(wanted) if scenario.hands else None)
    return _with_cards(table, hand, _draw(rng, telling(view, play.plan, held)), play, rng, cast)


def deal_like(case: Case, seed: int, cast: Cast) -> Deal:
    """The same betting, in other suits and with a similar hand."""
    rng = Random(seed)
    hand = case.in_suits(rng.choice(OTHER_SUITS)).hand()
    play, view = sound_at(hand), view_of(hand, YOU)
    alike = similar(view, play.plan, in_range(play, hand), combo_index(*view.hole))
    return _with_cards(case.table, hand, _draw(rng, alike), play, rng, cast)


def deal_exactly(case: Case, cast: Cast) -> Deal:
    """The other players' cards stay unknown."""
    hand = case.hand()
    return Deal(hand, advise(view_of(hand, YOU), cast), (None,) * case.table.seats, case.table)


def deal_again(record: HandRecord, index: int, cast: Cast) -> Deal:
    return Deal(record.as_graded().before(index), advice_at(record, index, cast), record.characters)


def sound_at(hand: Hand) -> SoundPlay:
    return sound_play(view_of(hand, hand.round.waiting[0]))


def _bet_until_asked(scenario: Scenario, hand: Hand, wanted: Floats, rng: Random) -> Hand:
    while True:
        seat, play = hand.round.waiting[0], sound_at(hand)
        held = play.ranges[seat] * (wanted if seat == YOU and scenario.hands else 1) + _TRACE
        shares = np.average(play.plan.chances, axis=0, weights=held) + _TRACE
        often = dict(zip(play.plan.actions, shares.tolist(), strict=True))
        allowed = _leading_to(scenario, hand, often)
        if not allowed:
            return hand
        (action,) = rng.choices(allowed, [often.get(each, _TRACE) for each in allowed])
        hand = hand.apply(action).hand


def _leading_to(scenario: Scenario, hand: Hand, often: Mapping[Action, float]) -> list[Action]:
    """The actions after which the player can still be asked. None if this is the turn to ask."""
    now, facing = hand.round, scenario.facing_bet
    seat, last = now.waiting[0], len(now.waiting) == 1
    if hand.street is not scenario.street:
        return _on_the_way(scenario, hand, often) or [Action.call()]
    if seat == YOU:
        waits = facing or (facing is None and often[Action.call()] > _ALWAYS)
        return [Action.call()] if waits and not (last or now.price) else []
    if now.price:
        return list(often)
    # After the last opponent, a check would end the street or leave nothing to face.
    if last or (facing and now.waiting[1:] == (YOU,)):
        return [each for each in often if each.amount]
    return [Action.call()] if facing is False else list(often)


def _on_the_way(scenario: Scenario, hand: Hand, actions: Iterable[Action]) -> list[Action]:
    """On an earlier street, only those who are `leaving` fold, and they must be given cause."""
    now, seat = hand.round, hand.round.waiting[0]
    leaving = {s for s in now.live if hand.setup.position_name(s) in (scenario.leaving or ())}
    if seat in leaving:
        return [Action.fold() if now.price else Action.call()]
    if now.price and len(now.live) - len(leaving) > 2:
        return [Action.call()]  # A raise that a whole crowd calls is too rare to practise.
    all_in = at_stake(now, (other for other in now.live if other not in {YOU, *leaving}))
    staying = [each for each in actions if each.kind is not Kind.FOLD and each.amount < all_in]
    if leaving and not now.price and leaving.issuperset(now.waiting[1:]):
        return [each for each in staying if each.amount]
    return staying


def in_range(play: SoundPlay, hand: Hand, wanted: Floats | None = None) -> Floats:
    held = play.ranges[YOU] * unblocked(hand.board)
    held = held * (held >= IN_RANGE * held.max())
    # Hands that were asked for are dealt even where this betting has left none of them.
    return np.asarray(held if wanted is None else (held + _TRACE) * wanted * unblocked(hand.board))


def _with_cards(
    table: Table, hand: Hand, hole: Cards, play: SoundPlay, rng: Random, cast: Cast
) -> Deal:
    """Everybody else gets a hand that they would have played this way."""
    characters = table.characters(hand.setup)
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
