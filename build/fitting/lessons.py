"""What the solver does on a flop, and on some of the turns and rivers that follow."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from bots.learning import habits
from bots.plans import SURPRISE
from bots.postflop.groups import groups_on
from bots.postflop.sizing import SIZES, Menu, menu_of
from game.odds.combos import Floats
from game.rules.actions import RIVER, Action
from game.rules.cards import ALL_CARDS
from game.rules.deck import filled, stacked
from game.rules.hand import Hand, replay
from game.rules.stakes import Limit
from game.rules.view import SeatView, view_of
from game.strategy import postflop
from game.strategy.cfr import tree
from game.strategy.postflop import sizes
from game.strategy.postflop.spot import unbet
from game.strategy.tracker import Ranges

FOLD, CALL = 0, 1
"""The first two columns of a lesson. The sizes follow."""

_FOLLOWED = 2
"""How many of a street's endings are played on, if two players began it."""
_EFFORT = postflop.QUICK._replace(length=0.7)
"""Shorter than usual, and still far closer than the network can follow."""
_EVENNESS = 0.4
"""A line counts by this power of its chance, so that the rare ones are learned too."""
_RAREST = 3e-4
_TRACES = 0.04
_RERAISES = 0.25
"""How often three players may raise twice."""
_MISREAD = 0.25
"""How often a street starts from ranges made stronger or weaker, as people's are."""


class Lesson(NamedTuple):
    view: SeatView
    ranges: Ranges
    menu: Menu
    chances: Floats
    """By group of hands and action."""
    values: Floats
    weight: float


def lessons_from(hand: Hand, ranges: Ranges, rng: Random) -> Iterator[Lesson]:
    """`hand` is at the start of a street."""
    if rng.random() < _MISREAD:
        groups = groups_on(hand.board)
        promise = groups.promise[groups.of_hand] + 0.1
        ranges = {seat: held * promise ** rng.uniform(-1.5, 3) for seat, held in ranges.items()}
    solution = postflop.solve(_spot(hand, ranges, rng), _EFFORT)
    endings, crowded = [], len(hand.round.live) > 2
    for line, (after, held, chance) in _walk(solution, (), hand, ranges, 1.0):
        if node := solution.nodes.get(line):
            if len(node.choices) > 1:
                yield _lesson(after, held, node, chance**_EVENNESS)
        elif not after.finished and (len(after.round.live) > 2) == crowded:
            endings.append((after, held, chance**0.7))
    count = (1 if crowded else _FOLLOWED) if endings else 0
    for after, held, _ in rng.choices(endings, [e[2] for e in endings], k=count) if count else ():
        yield from lessons_from(_with_another_card(after, rng), held, rng)


def _spot(hand: Hand, ranges: Ranges, rng: Random) -> postflop.Spot:
    now, stakes = hand.round, hand.setup.stakes
    players = len(now.live)
    own, *later = sizes.menu(now.street, players=players)
    if stakes.limit is Limit.FIXED:
        own = own._replace(cap=max(own.cap, 6 - players))
    elif players == 2:
        own = _any_sizes(now.street is RIVER, rng)
    else:
        own = _any_crowded_sizes(own, now.street is RIVER, rng)
    start = unbet(hand.board, now.pot, [now.stacks[seat] for seat in now.live], stakes)
    held = tuple(_trimmed(ranges[seat]) for seat in now.live)
    return postflop.Spot(hand.board, held, start, (own, *later))


def _trimmed(weights: Floats) -> Floats:
    """Without its faintest hands, which cost the solver as much as any other."""
    rising = np.sort(weights)
    least = rising[np.searchsorted(rising.cumsum(), _TRACES * rising.sum())]
    trimmed: Floats = weights * (weights > 0.99 * least)
    return trimmed


def _any_sizes(river: bool, rng: Random) -> sizes.Sizes:
    """Never quite the same, so that the network learns to answer any price."""

    def bets() -> tuple[float, ...]:
        small = rng.uniform(0.1, 0.3) if rng.random() < 0.15 else rng.uniform(0.3, 0.56)
        huge = [rng.uniform(1.35, 2.5)] * (rng.random() < (0.9 if river else 0.15))
        return (small, rng.uniform(0.62, 1.15), *huge)

    raises = (rng.uniform(0.3, 1.1),), (rng.uniform(0.55, 0.8),)
    raises = raises if rng.random() < 0.5 else raises[::-1]
    return sizes.Sizes((bets(), bets()), raises, 3, 1.5 if rng.random() < 0.85 else 25)


def _any_crowded_sizes(usual: sizes.Sizes, river: bool, rng: Random) -> sizes.Sizes:
    """Past three players, only one of them has a choice of bets."""
    players, drawn = len(usual.bets), _any_sizes(river, rng)
    chooser, (every, _) = rng.randrange(players), drawn.bets
    bets = tuple(
        every if players == 3 or player == chooser else (rng.choice(every[:2]),)
        for player in range(players)
    )
    raises = tuple(rng.choice(drawn.raises) for _ in range(players))
    cap = 3 if players == 3 and rng.random() < _RERAISES else usual.cap
    return usual._replace(bets=bets, raises=raises, cap=cap)


def _walk(
    solution: postflop.Solution, line: tree.Line, hand: Hand, ranges: Ranges, chance: float
) -> Iterator[tuple[tree.Line, tuple[Hand, Ranges, float]]]:
    """Each line, with the ranges as a bot would read them and the chance of getting there."""
    yield line, (hand, ranges, chance)
    if line not in solution.nodes:
        return
    node, seat = solution.nodes[line], hand.round.waiting[0]
    held = ranges[seat] * groups_on(hand.board).possible
    for total, chances in zip(node.choices, node.chances.T, strict=True):
        share = float(held @ chances / held.sum())
        if total != tree.FOLD and chance * share > _RAREST:
            narrowed = held * (chances + SURPRISE * share)
            action = Action.raise_to(total) if total > hand.round.price else Action.call()
            after = {**ranges, seat: narrowed / narrowed.max()}
            yield from _walk(
                solution, (*line, total), hand.apply(action).hand, after, chance * share
            )


def _lesson(hand: Hand, ranges: Ranges, node: postflop.Node, weight: float) -> Lesson:
    view, groups = view_of(hand, hand.round.waiting[0]), groups_on(hand.board)
    held = (ranges[view.seat] + 1e-6) * groups.possible
    in_group = np.bincount(groups.of_hand, held)
    chances, values = np.zeros((2, len(in_group), 2 + len(SIZES)), dtype=np.float32)
    for at, total in enumerate(node.choices):
        column = FOLD if total == tree.FOLD else CALL
        if total > view.round.price:
            column = 2 + SIZES.index(habits.size_name(view, habits.size_of(view, total)))
        chances[:, column] += np.bincount(groups.of_hand, held * node.chances[:, at]) / in_group
        values[:, column] = np.bincount(groups.of_hand, held * node.values[:, at]) / in_group
    menu = menu_of(view, [total for total in node.choices if total > view.round.price])
    return Lesson(view, ranges, menu, chances, values, weight)


def _with_another_card(hand: Hand, rng: Random) -> Hand:
    earlier = hand.board[:-1]
    board = (*earlier, rng.choice([card for card in ALL_CARDS if card not in earlier]))
    *_, step = replay(hand.setup, filled(stacked(hand.setup, {}, board), rng), hand.actions)
    return step.hand
