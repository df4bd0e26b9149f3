"""The betting before the flop between an opener and a responder, for all pairs of positions.

Every array has a row for each pair, so one tree serves them all.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from game.odds.combos import Floats
from game.strategy.preflop import charts
from game.strategy.preflop.charts import CALL, FOLD, RAISE, SHOVE, Game, Turn

OPENER, RESPONDER = 0, 1
_OPENERS, _RESPONDERS = np.array(charts.PAIRS).T[:, :, None]
FROM_SMALL_BLIND = _OPENERS <= charts.SMALL_BLIND_OPENER
BLIND_BETS = np.array(
    [
        0.5 * FROM_SMALL_BLIND,
        1.0 * (_RESPONDERS == charts.BIG_BLIND) + 0.5 * (_RESPONDERS == charts.SMALL_BLIND),
    ],
    dtype=np.float32,
)
_OPENER_ACTS_LAST = (_RESPONDERS < charts.BUTTON) & (_OPENERS != charts.SMALL_BLIND_OPENER)
IN_POSITION = np.where([_OPENER_ACTS_LAST, ~_OPENER_ACTS_LAST], 1, -1).astype(np.float32)
# One row stands for all the seats between the opener and the button.
BEHIND_RESPONDER = np.where(
    _RESPONDERS == charts.MIDDLE, (charts.MIDDLE + _OPENERS - 1) / 2, _RESPONDERS
).astype(np.float32)

PUSH_OR_FOLD_STACK = 10
_MOST_RAISES = 3  # then all in, or the cap in fixed limit
# The model of later play is too rough to show what a huge all-in loses, so deep stacks make none.
_MOST_POTS_ALL_IN = 3.5
_FULL_SIZE_STACK = 70
# Shares of the pot after a call, in and out of position, by the number of raises so far.
_RAISE_SIZES = ((1.1, 1.1), (1.0, 1.5), (0.55, 0.7))
_OPENING_SIZE, _HEADS_UP_SIZE, _SMALL_BLIND_SIZE = 0.5, 0.7, 1.0


@dataclass
class Node:
    turn: Turn
    bets: Floats
    """By player and pair."""
    raise_size: Floats
    allowed: NDArray[np.bool_]
    """By choice and pair. A barred choice still has its child, for opponents who make it."""
    children: dict[int, "Node"] = field(default_factory=dict)
    """A fold or a call with no child ends the betting."""

    @property
    def actor(self) -> int:
        return OPENER if self.turn.openers else RESPONDER

    @property
    def price(self) -> Floats:
        return np.asarray(np.maximum(self.bets.max(axis=0), 1))

    @property
    def first_response(self) -> bool:
        return self.turn.raises + self.turn.limped == 1


def dead_money(game: Game) -> Floats:
    return np.asarray(game.antes + charts.BLINDS - BLIND_BETS.sum(axis=0))


def grow(game: Game, turn: Turn = charts.FIRST_IN, bets: Floats = BLIND_BETS) -> Node:
    node = Node(turn, bets, np.zeros_like(bets[0]), np.zeros((4, *bets[0].shape), dtype=bool))
    actor, price, first_in = node.actor, node.price, turn == charts.FIRST_IN

    def add(choice: int, total: Floats | float, then: Turn) -> None:
        after = bets.copy()
        after[actor] = total
        node.children[choice] = grow(game, then, after)

    node.allowed[FOLD], node.allowed[CALL] = price > bets[actor], True
    deep = game.stack > PUSH_OR_FOLD_STACK
    if first_in:
        node.allowed[CALL] = FROM_SMALL_BLIND & deep
        add(CALL, price, Turn(True, 0, False))
    if turn.facing_all_in:
        return node

    if not game.fixed_limit:
        node.allowed[SHOVE] = True
        add(SHOVE, game.stack, Turn(turn.limped, turn.raises + 1, True))
    if turn.raises < _MOST_RAISES:
        pot = price + bets[1 - actor] + dead_money(game)
        if first_in:
            pot = price + charts.BLINDS + game.antes - bets[actor]
        smallest = np.maximum(price - np.maximum(bets[actor], 1), 1)
        more = np.maximum(smallest, _size(game, turn, actor) * pot * (not game.fixed_limit))
        node.raise_size = more / pot
        node.allowed[RAISE] = (price + more <= charts.COMMITTED * game.stack) & deep
        if game.stack >= charts.DEEP_STACK:
            huge = game.stack - price > _MOST_POTS_ALL_IN * pot
            node.allowed[SHOVE] &= ~(huge & node.allowed[RAISE])
        if node.allowed[RAISE].any() or (turn.raises == 0 and (price + more < game.stack).all()):
            total = np.minimum(price + more, game.stack)
            add(RAISE, total, Turn(turn.limped, turn.raises + 1, False))
    return node


def _size(game: Game, turn: Turn, actor: int) -> Floats:
    if turn == charts.FIRST_IN:
        blind = np.where(IN_POSITION[actor] > 0, _HEADS_UP_SIZE, _SMALL_BLIND_SIZE)
        size = np.where(FROM_SMALL_BLIND, blind, _OPENING_SIZE)
    else:
        size = np.where(IN_POSITION[actor] > 0, *_RAISE_SIZES[turn.raises])
    return np.asarray(size * min(1, game.stack / _FULL_SIZE_STACK) ** 0.4, dtype=np.float32)


def responders_in_turn() -> NDArray[np.intp]:
    """By place and pair: the row of each player whom the pair's opener must get past, or -1."""
    rows = np.full((charts.EARLIEST_OPENER, len(charts.PAIRS)), -1)
    for row, (opener, _) in enumerate(charts.PAIRS):
        for place, behind in enumerate(reversed(range(max(opener, 1)))):
            rows[place, row] = charts.PAIRS.index((opener, min(behind, charts.MIDDLE)))
    return rows
