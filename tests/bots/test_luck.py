"""The benchmarks' variance reduction keeps the mean, summed over every way that a pot can go."""

from itertools import product

import numpy as np
import pytest

from game.odds.combos import HANDS, combo_index
from game.rules.actions import Action
from game.rules.cards import ALL_CARDS, parse_cards
from game.strategy.plan import Plan
from tests.benchmarks import luck
from tests.rules.positions import deal, play


def plan_at(hand):
    """Arbitrary, but the same for every deal, and far from even."""
    legal = hand.legal_actions()
    actions = [
        Action.call(),
        Action.fold() if legal.to_call else Action.raise_to(legal.max_raise_to),
    ]
    dice = np.random.default_rng([len(hand.history), hand.round.pot])
    return Plan(tuple(actions), dice.dirichlet([0.7, 0.7], HANDS))


def endings(hand, choices=(), chance=1.0):
    if hand.finished:
        yield chance, choices, hand
        return
    plan = plan_at(hand)
    for choice, share in enumerate(plan.chances[combo_index(*hand.holes[hand.actor])]):
        after = hand.apply(plan.actions[choice]).hand
        yield from endings(after, (*choices, (hand, plan, choice)), chance * share)


def results(ranges, stacks, line, board):
    """Over every deal and ending: its chance, the plain result and the corrected one."""
    dealt, dice = np.zeros((len(ranges), HANDS)), np.random.default_rng(0)
    for seat, holes in enumerate(ranges):
        dealt[seat, [combo_index(*parse_cards(hole)) for hole in holes.split()]] = 1
    for holes in product(*(holes.split() for holes in ranges)):
        cards = parse_cards("".join(holes))
        if len(set(cards)) == len(cards):
            hand = play(deal(stacks, holes=" ".join(holes), board=board), line)
            for chance, choices, final in endings(hand):
                plain = [final.net(seat) for seat in range(len(ranges))]
                yield chance, plain, luck.without_luck(choices, final, dealt, dice)


@pytest.mark.parametrize(
    ("ranges", "stacks", "line"),
    [
        (["AhKh 7s6s QdQc 9h9d", "AhQh KdJd QdJh 4c4d"], (100, 100), "20 c c c c c"),
        (["AhKh 7s6s", "AhQh KdJd", "KdTd 4c4d"], (100, 60, 100), "20 c c c c c c c c"),
    ],
    ids=["heads-up", "with a side pot"],
)
def test_taking_out_luck_keeps_the_mean_and_narrows_the_spread(monkeypatch, ranges, stacks, line):
    monkeypatch.setattr(luck, "SAMPLES", 1000)
    found = results(ranges, stacks, line, "Ks9s5d3h8c")
    chances, plain, corrected = map(np.array, zip(*found, strict=True))
    chances /= chances.sum()
    assert np.abs(chances @ plain).max() > 5
    assert chances @ corrected == pytest.approx(chances @ plain, abs=0.5)
    assert (chances @ corrected**2).sum() < (chances @ plain**2).sum()


def test_an_all_in_counts_as_the_mean_over_the_cards_to_come(monkeypatch):
    monkeypatch.setattr(luck, "SAMPLES", 20_000)
    holes, turn = "AhKh 7s6s", "Ks9s5d3h"
    rivers = [card for card in ALL_CARDS if card not in parse_cards(holes.replace(" ", "") + turn)]
    finals = [
        play(deal((100, 100), holes=holes, board=f"{turn}{r}"), "c c c c 90 c") for r in rivers
    ]
    ranges = np.eye(HANDS)[[combo_index(*parse_cards(hole)) for hole in holes.split()]]
    dice = np.random.default_rng(0)
    corrected = luck.without_showdown_luck(finals[0], ranges, parse_cards(turn), dice)
    assert corrected[0] == pytest.approx(np.mean([final.net(0) for final in finals]), abs=2)
