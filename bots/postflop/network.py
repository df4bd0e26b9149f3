"""Sound play at a glance: two small networks that `build/policy.py` fits to the solver."""

from collections.abc import Mapping
from functools import cache
from math import log1p
from typing import NamedTuple

import numpy as np

from bots.learning import habits
from bots.postflop.sizing import SIZES, Menu
from bots.postflop.standing import Standing
from game.odds.combos import Floats
from game.paths import ASSETS
from game.rules.actions import FOLD
from game.rules.stakes import FIXED_LIMIT
from game.rules.view import SeatView

WEIGHTS = {False: ASSETS / "policy" / "postflop.npz", True: ASSETS / "policy" / "crowds.npz"}
"""By whether the street began with three or more players."""

SHARPNESS = 25.0
"""The log odds of calling, for each whole pot that a call gains."""
MOST_SWAY = 3.0
"""The log odds by which anything but that gain, such as not being run over, can move a call."""
_FIXED_LIMIT_BETS_TO_COME = 6


class Inputs(NamedTuple):
    of_hands: Floats
    """A row for each group."""
    of_table: Floats
    surplus: Floats
    """Equity less price. The network only corrects it, so that a strange range still counts."""
    crowded: bool


class Instinct(NamedTuple):
    """By group. A hand first decides whether to bet or raise, and if not, whether to call."""

    margin: Floats
    """What calling gains over folding, as a share of the pot after the call."""
    calls: Floats
    """The log odds of calling against folding."""
    raises: Floats
    """For each of the three sizes, the log odds of betting it against not betting."""


def instinct(given: Inputs) -> Instinct:
    *_, outputs = layers(stored_weights(given.crowded), given.of_hands, given.of_table)
    return read_outputs(outputs.T, given.surplus)


def inputs(view: SeatView, standing: Standing, menu: Menu) -> Inputs:
    price = habits.price(view)
    surplus = standing.equity - price
    # A bluff breaks even if the weakest hands, up to this place, all fold.
    to_defend = standing.place - price / (1 - price)
    crowd = _crowd(view) if in_a_crowd(view) else []
    return Inputs(
        np.concatenate([standing.of_hands, np.tanh(6 * np.array([surplus, to_defend]))]).T,
        np.concatenate([standing.of_ranges, _betting(view, price, menu) + crowd], dtype=np.float32),
        surplus,
        bool(crowd),
    )


def in_a_crowd(view: SeatView) -> bool:
    """Whether this street began with three or more players."""
    return len(view.round.live) > 2 or _folds(view) > 0


def layers(
    weights: Mapping[str, Floats], of_hands: Floats, of_table: Floats
) -> tuple[Floats, Floats, Floats]:
    """The two hidden layers and the outputs, with a row for each group."""
    first = of_hands @ weights["hands"]
    first += of_table @ weights["table"] + weights["table bias"]
    second = np.maximum(first, 0, out=first) @ weights["hidden"]
    second += weights["hidden bias"]
    outputs = np.maximum(second, 0, out=second) @ weights["outputs"] + weights["outputs bias"]
    return first, second, outputs


def read_outputs(outputs: Floats, surplus: Floats) -> Instinct:
    margin = surplus + outputs[0] / SHARPNESS
    return Instinct(margin, SHARPNESS * margin + MOST_SWAY * np.tanh(outputs[1]), outputs[2:])


def _betting(view: SeatView, price: float, menu: Menu) -> list[float]:
    now, fixed = view.round, view.stakes.limit is FIXED_LIMIT
    all_in = now.effective_stack(view.seat)
    behind = max(all_in - now.price, 0)
    if fixed:
        behind = min(behind, _FIXED_LIMIT_BETS_TO_COME * now.step)
    depth = behind / (view.pot + view.to_call)
    raiser = habits.last_raiser(view)
    facts = [
        3 * price,
        view.to_call > 0,
        habits.raises_so_far(view) > 1,
        log1p(min(depth, 50)) / 2,
        min(depth, 1),
        not any(now.stacks[seat] for seat in now.live[now.live.index(view.seat) + 1 :]),
        raiser == view.seat,
        raiser != view.seat and raiser in now.live,
        fixed,
    ]
    for size in SIZES:
        total = menu.get(size, 0)
        pots = total and min(habits.size_of(view, total), 20)
        facts += [total > 0, total >= all_in, log1p(pots)]
    return facts


def _crowd(view: SeatView) -> list[float]:
    now = view.round
    behind = now.waiting[1:]
    paid = sum([now.bets[seat] == now.price for seat in now.live]) if now.price else 0
    return [
        log1p(len(now.live) - 2),
        log1p(len(behind)),
        log1p(len(behind)) * (view.to_call > 0),
        log1p(len(now.live) - 1 - now.live.index(view.seat)),
        log1p(max(paid - 1, 0)),
        log1p(_folds(view)),
        now.bets[view.seat] > 0,
        habits.last_raiser(view) in behind,
    ]


def _folds(view: SeatView) -> int:
    street = view.street
    return sum([acted.kind is FOLD and acted.street is street for acted in view.history])


@cache
def stored_weights(crowded: bool) -> Mapping[str, Floats]:
    with np.load(WEIGHTS[crowded]) as stored:
        return dict(stored)
