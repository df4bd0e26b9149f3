"""The solved charts in assets/charts: which there are, and how they are laid out.

A chart holds the contests between the first player into the pot (the opener) and the first to
play back (the responder), for every pair of positions, at one depth of stack.
"""

from functools import cache, lru_cache
from math import log
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds.combos import Floats
from game.paths import ASSETS

FOLD, CALL, RAISE, SHOVE = range(4)
BLINDS = 1.5

# An opener is known by how many players are still to act, and so is a responder.
HEADS_UP_BUTTON, SMALL_BLIND_OPENER, EARLIEST_OPENER = 0, 1, 9
BIG_BLIND, SMALL_BLIND, BUTTON, MIDDLE = range(4)
PAIRS = tuple(
    (opener, responder)
    for opener in range(EARLIEST_OPENER + 1)
    for responder in range(min(max(opener, 1), MIDDLE + 1))
)

COMMITTED = 0.42
"""The charts treat a raise of more of the stack than this as all in."""
DEEP_STACK = 50
"""From here on the charts make no all-in of many pots."""
SHARPNESS = 300.0
"""A choice's chance is in proportion to exp(SHARPNESS * score)."""
RARE = 0.01
"""A choice made less often than this counts as never made."""
TIE = -log(RARE) / SHARPNESS
"""The part of a score that says how often a choice is made. The rest is what it loses."""
_LEVELS, _BARRED = 100, 255  # the bytes for a loss of one pot, and for a choice never made


class Game(NamedTuple):
    """What a chart was solved for. Amounts are big blinds."""

    stack: float
    antes: float = 0.0
    opener_pressure: float = 1.0
    """The bubble factor: 1 in a cash game."""
    responder_pressure: float = 1.0
    fixed_limit: bool = False

    @property
    def path(self) -> Path:
        limit = "fixed" if self.fixed_limit else "no"
        pressure = f"icm{self.opener_pressure:g}-{self.responder_pressure:g}"
        return (
            ASSETS / "charts" / f"{limit}-limit_{self.stack:g}bb_ante{self.antes:g}_{pressure}.npz"
        )


GAMES = (
    *(
        Game(stack, antes)
        for stack in (2, 3.5, 5, 7, 10, 14, 20, 30, 50, 100, 200)
        for antes in (0, 1)
    ),
    *(
        Game(stack, 0.5, *pressures)
        for stack in (4, 8, 14, 25, 50)
        for pressures in ((1.15, 2.0), (1.45, 1.45), (2.0, 1.15), (2.1, 2.1))
    ),
    *(Game(100, antes, fixed_limit=True) for antes in (0, 1)),
)


class Turn(NamedTuple):
    """A point in the betting at which a player decides."""

    limped: bool
    raises: int
    facing_all_in: bool

    @property
    def key(self) -> str:
        return f"{'limp' if self.limped else 'open'}{self.raises}{'all' * self.facing_all_in}"

    @property
    def openers(self) -> bool:
        """Whether it is the opener's turn."""
        return self.raises % 2 == self.limped


FIRST_IN = Turn(False, 0, False)


class Terms(NamedTuple):
    """The money at a turn."""

    price: float
    bet: float
    """What the player has in already."""
    pot: float
    stack: float
    """The effective stack at the start of the betting."""
    behind: float
    """How many players have yet to act at all."""
    in_position: float
    """1 if the player acts last after the flop, else -1."""
    pressure: float


class Entry(NamedTuple):
    """One turn of one pair of positions."""

    scores: Floats
    """By choice and class: 0 for the best choice, less by what another loses, in pots."""
    ranges: Floats
    """The player's 169 weights, then the opponent's."""
    terms: Terms
    raise_size: float
    """As a share of the pot after a call."""


@lru_cache(maxsize=512)
def nearest_game(wanted: Game) -> Game:
    def distance(game: Game) -> float:
        return (
            5 * log(game.stack / wanted.stack) ** 2
            + 0.2 * (game.antes - wanted.antes) ** 2
            + 2 * log(game.opener_pressure / wanted.opener_pressure) ** 2
            + 2 * log(game.responder_pressure / wanted.responder_pressure) ** 2
        )

    return min((game for game in GAMES if game.fixed_limit == wanted.fixed_limit), key=distance)


@lru_cache(maxsize=128)
def entry(game: Game, turn: Turn, pair: tuple[int, int]) -> Entry | None:
    """None if the stacks are too short for the betting to get this far."""
    chart, row = load(game), PAIRS.index(pair)
    if turn.key not in chart:
        return None
    packed = chart[turn.key][row]
    levels = (packed / np.float32(_LEVELS)) ** 2
    *terms, raise_size = chart[f"{turn.key}_terms"][row].tolist()
    scores = np.where(packed[:-2] == _BARRED, -np.inf, -levels[:-2])
    return Entry(scores, levels[-2:], Terms(*terms), raise_size)


@cache
def load(game: Game) -> dict[str, NDArray[np.uint8] | Floats]:
    with np.load(game.path) as arrays:
        return dict(arrays)


def pack(scores: Floats, ranges: Floats) -> NDArray[np.uint8]:
    """A turn's scores and ranges as bytes, by pair. Square roots keep the detail near zero."""
    shapes = ranges / ranges.max(axis=-1, keepdims=True)
    levels = np.rint(_LEVELS * np.sqrt(np.concatenate([-scores, shapes], axis=1)))
    return np.where(np.isinf(levels), _BARRED, levels.clip(max=_BARRED - 1)).astype(np.uint8)
