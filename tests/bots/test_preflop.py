import random
from dataclasses import replace

import numpy as np
import pytest

from bots.preflop import SOUND, Style, preflop_plan
from game.odds.ranges import parse_range
from game.rules.actions import Kind, Street
from game.rules.cards import ALL_CARDS
from game.rules.hand import Hand
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from game.strategy.preflop import raising_range, sound_plan
from tests.bots.any_two import ATTACKS, winnings
from tests.rules.positions import deal, play, table
from tests.rules.random_play import random_action, random_table

SIX = [1000] * 6
WILD = Style(looseness=6, stickiness=3, aggression=6, naivety=0.8, sizing=2)
MEEK = Style(looseness=0.4, aggression=0.2, limping=1, trapping=1, sizing=0.3)


def rate(hand, kinds, hands="random", **options):
    """How often the player to act makes one of these kinds of action with these hands."""
    plan = preflop_plan(view_of(hand, hand.actor), **options)
    chosen = plan.chances[:, [action.kind in kinds.split() for action in plan.actions]]
    return np.average(chosen.sum(axis=1), weights=parse_range(hands))


def plays(hand, hands="random", **options):
    return rate(hand, "call raise", hands, **options)


@pytest.mark.parametrize("before", ["", "f f 25", "25 f f f f", "f f f 25 f 105", "c c"])
def test_with_no_character_it_plays_the_charts(before):
    hand = play(deal(SIX), before)
    fast, sound = (plan(view_of(hand, hand.actor)) for plan in (preflop_plan, sound_plan))
    for kind in (Kind.FOLD, Kind.RAISE):
        assert np.allclose(fast.chance_of(kind), sound.chance_of(kind), atol=0.01)


@pytest.mark.parametrize("depth", [100, 1000])
def test_opening_widens_with_every_fold(depth):
    widths = [plays(play(deal([depth] * 10), "f " * folds)) for folds in range(9)]
    assert widths == sorted(widths)
    assert 0.05 < widths[0] < 0.16 < 0.3 < widths[-2] < 0.5


def test_antes_widen_the_opening():
    on_the_button = [play(deal(SIX, Stakes(5, 10, ante=ante)), "f f f") for ante in (0, 2)]
    assert plays(on_the_button[1]) > plays(on_the_button[0]) + 0.05


def test_the_big_blind_defends_less_the_larger_the_raise():
    sizes = (20, 25, 35, 60, 150, 1000)
    widths = [plays(play(deal(SIX), f"f f f {size} f")) for size in sizes]
    assert widths == sorted(widths, reverse=True)
    assert widths[0] > 0.55
    assert 0.02 < widths[-1] < 0.07


def test_the_house_rule_takes_the_small_blinds_position_away():
    house = Stakes(5, 10, dealer_posts_big_blind=True)
    assert plays(deal([1000] * 2, house)) < plays(deal([1000] * 2)) - 0.1


def test_fixed_limit_defends_almost_everything():
    assert plays(play(deal([1000] * 2, Stakes(5, 10, Limit.FIXED)), "20")) > 0.9


def test_with_antes_alone_good_hands_bet_and_the_rest_check():
    hand = deal(SIX, Stakes(0, 0, ante=3, min_bet=10))
    assert (rate(hand, "raise", "QQ+"), rate(hand, "call", "72o")) == (1, 1)


def test_a_player_known_to_shove_anything_is_called_widely():
    hand = play(deal([1000] * 2), "1000")
    assert plays(hand, "A9o,KQo,77") < 0.2
    assert plays(hand, "A9o,KQo,77", ranges={1: raising_range(1)}) == 1


def test_a_player_known_to_reraise_only_premiums_is_not_bluffed():
    hand, tight = play(deal([1000] * 2), "25 100"), {0: raising_range(0.025)}
    assert rate(hand, "raise", "A5s-A2s,AJo,99-22", ranges=tight) == 0
    assert plays(hand, "AA", ranges=tight) == 1


def test_a_limper_who_reraises_is_read_as_trapping():
    hand = play(deal(SIX), "f f c 49 f f 134")
    assert rate(hand, "raise", "JJ-22,AQ-A2,KQ") < 0.02
    assert plays(hand, "A9o,KJo,QJo") < 0.4
    assert plays(hand, "AA,KK") == 1


def test_on_the_bubble_the_big_stack_shoves_wider_and_is_called_tighter():
    cash = table([400, 100, 30, 100])
    cash, bubble = (
        play(Hand.start(setup, ALL_CARDS).hand, "f f")
        for setup in (cash, replace(cash, prizes=(50, 30, 20)))
    )
    assert plays(bubble) > plays(cash) + 0.2
    assert plays(play(bubble, "400")) < plays(play(cash, "400")) - 0.15


@pytest.mark.parametrize("attack", ATTACKS)
@pytest.mark.parametrize("depth", [15, 100])
def test_raising_any_two_cards_loses(attack, depth):
    assert winnings(ATTACKS[attack], depth) > 0


def test_each_trait_bends_its_own_way():
    first, raised = deal(SIX), play(deal(SIX), "25")
    assert plays(first, style=Style(looseness=0.5)) < 0.7 * plays(first)
    assert plays(first, style=Style(looseness=4)) > 2 * plays(first)
    assert plays(first, style=Style(stickiness=4)) == pytest.approx(plays(first))
    assert plays(raised, style=Style(stickiness=4)) > 2 * plays(raised)
    assert rate(raised, "raise", style=Style(aggression=0.1)) < 0.6 * rate(raised, "raise")
    assert rate(first, "call", style=Style(limping=0.7)) > 0.6 * plays(first) > rate(first, "call")
    assert rate(raised, "call", "AA", style=Style(trapping=1)) == 1
    naive = Style(naivety=1)
    assert plays(first, "A7o,K5s", style=naive) > plays(first, "A7o,K5s")


def test_every_plan_is_legal_and_complete_and_never_folds_aces_in_a_cash_game():
    rng, aces = random.Random(1), parse_range("AA") > 0
    for number in range(150):
        setup = replace(random_table(rng), prizes=(50, 30, 20) if number % 4 == 0 else ())
        hand = Hand.start(setup, ALL_CARDS).hand
        while not hand.finished and hand.street is Street.PREFLOP:
            view = view_of(hand, hand.actor)
            known = {rng.choice(hand.round.live): raising_range(rng.random())}
            plan = preflop_plan(view, rng.choice([SOUND, WILD, MEEK]), rng.choice([None, known]))
            assert plan.chances.min() >= 0
            assert np.allclose(plan.chances.sum(axis=1), 1, atol=1e-5)
            for action, chances in zip(plan.actions, plan.chances.T, strict=True):
                hand.apply(action)
                if action.kind == "fold":
                    assert view.to_call
                    assert setup.prizes or chances[aces].max() < 0.01
            hand = hand.apply(random_action(rng, hand.legal_actions())).hand
