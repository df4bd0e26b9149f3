"""What must hold of every character, at every kind of table."""

import pickle
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from bots.sliders import SLIDERS
from game.odds.combos import unblocked
from game.play.bot import Character
from game.rules.actions import Action, Kind
from game.rules.deck import shuffled
from game.rules.hand import Hand, replay
from game.rules.stakes import Limit
from game.rules.view import view_of
from tests.bots.seats import CAST, QUICK, after_meeting, chance, seated, turn
from tests.bots.simple_players import always_raise_the_minimum
from tests.rules.random_play import random_action, random_table

pytestmark = pytest.mark.filterwarnings("error")


def anyone(rng):
    sliders = tuple((slider.key, rng.choice([0, 1, rng.random()])) for slider in SLIDERS)
    return rng.choice([*map(CAST.find, [*QUICK, "Vera"]), Character("Mine", sliders=sliders)])


def check_plan(hand, plan):
    assert len(set(plan.actions)) == len(plan.actions)
    assert hand.legal_actions().to_call or Action.fold() not in plan.actions
    for action in plan.actions:
        hand.round.apply(action)
    assert plan.chances.dtype == np.float32
    assert plan.chances.min() > -1e-5
    assert np.abs(plan.chances.sum(axis=1) - 1).max() < 1e-3


def check_table(seed, limit=None, hands=2):
    """Half the actions are random, so that the bots meet lines that they would never take."""
    rng = Random(seed)
    setup = replace(random_table(rng, limit), prizes=rng.choice([(), (50, 30, 20)]))
    characters = [anyone(rng) for _ in setup.stacks]
    bots = [CAST.seat(character) for character in characters]
    reader = CAST.reader([None, *characters[1:]])
    for _ in range(hands):
        hand = Hand.start(setup, shuffled(rng)).hand
        while (seat := hand.actor) is not None:
            view = view_of(hand, seat)
            check_plan(hand, bots[seat].plan(view))
            decision = bots[seat].decide(view, rng)
            assert decision.reason.endswith(".")
            wild = random_action(rng, hand.legal_actions())
            hand = hand.apply(rng.choice([decision.action, wild, Action.call()])).hand
        for seat, bot in enumerate(bots):
            bot.observe(view_of(hand, seat))
    ranges = reader.ranges(view_of(hand, 0))
    assert set(ranges) == set(hand.round.live)
    for weights in ranges.values():
        assert np.array_equal(weights > 0, unblocked(hand.board))


@pytest.mark.parametrize("limit", Limit)
def test_every_plan_is_legal_at_any_table(limit):
    for seed in range(9):
        check_table(f"{limit} {seed}", limit)


def forget_everything():
    cached = ("bots.reading", "bots.postflop", "bots.learning", "game.strategy.tracker")
    for name, module in sys.modules.items():
        if name.startswith(cached):
            for function in vars(module).values():
                if hasattr(function, "cache_clear"):
                    function.cache_clear()


@pytest.mark.parametrize("name", ["Dex", "Tank", "Vera"])
def test_neither_unseen_cards_nor_caches_nor_pickling_change_a_decision(name):
    rng, bot = Random(name), after_meeting(name, always_raise_the_minimum, hands=3)
    for _ in range(3):
        hand = Hand.start(replace(turn("").setup, stacks=(700, 900)), shuffled(rng)).hand
        while (seat := hand.actor) is not None:
            seen = (*hand.holes[seat], *hand.board)
            unseen = iter([card for card in shuffled(rng) if card not in seen])
            deck = tuple(card if card in seen else next(unseen) for card in hand.deal.deck)
            *_, twin = replay(hand.setup, deck, hand.actions)
            decision = bot.decide(view_of(hand, seat), Random(1))
            forget_everything()
            copy = pickle.loads(pickle.dumps(bot))
            assert copy.decide(view_of(twin.hand, seat), Random(1)) == decision
            hand = hand.apply(Action.call()).hand


@pytest.mark.parametrize("name", QUICK)
def test_nobody_folds_the_nuts_or_calls_with_the_worst_hand(name):
    view = turn("25 c c c c c c 50", board="Ks9s5s3d8c")
    assert chance(seated(name), view, Kind.FOLD, "AsQs") < 0.01
    assert chance(seated(name), view, Kind.CALL, "4h2c") < 0.01


@pytest.mark.parametrize("name", QUICK)
def test_nobody_calls_off_a_stack_in_a_tiny_pot_with_bottom_pair(name):
    view = turn("20 c c c 980", board="8dThQs3c")
    assert chance(seated(name), view, Kind.FOLD, "Jc3h") > 0.9


def test_a_raising_war_of_hundreds_of_actions_is_followed_to_its_end():
    war = " ".join(str(total) for total in range(20, 4000, 10))
    assert chance(seated("Vera"), turn(war, stacks=(10**6, 10**6)), Kind.FOLD, "AsAh") < 0.01
