"""What each way for a hand to end is worth: chips, or in a tournament prizes counted as chips."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from game.odds.combos import Floats
from game.odds.icm import icm
from game.rules.pots import build_pots
from game.rules.setup import Setup
from game.rules.view import SeatView

_NOTHING_AT_STAKE = 1e-9  # of the prizes


def payoff(view: SeatView, ranking: Sequence[int], totals: Mapping[int, int]) -> Floats:
    """By seat, if bets rise to `totals` and all fold but those in `ranking`, best hand first.

    Only the difference between two payoffs has a meaning.
    """
    setup, stacks = view.setup, list(view.round.stacks)
    for seat, total in totals.items():
        stacks[seat] -= min(max(total - view.round.bets[seat], 0), stacks[seat])
    paid = [before - after for before, after in zip(setup.stacks, stacks, strict=True)]
    # A big-blind ante gives its payer no claim on a side pot, so antes count as dead money.
    antes = [
        before - left - bet
        for before, left, bet in zip(setup.stacks, view.round.stacks, view.round.bets, strict=True)
    ]
    bets = [chips - ante for chips, ante in zip(paid, antes, strict=True)]
    for pot in build_pots(bets, sum(antes), ranking):
        stacks[pot.seats[0]] += pot.amount
    if len(setup.prizes) < 2:
        return np.array(stacks, dtype=float)
    rates = _chips_a_prize(setup, view.round.live)
    return np.where(rates > 0, rates * _prizes(setup, tuple(stacks)), stacks)


def after_folding(view: SeatView) -> float:
    """The payoff of the seat whose turn it is, if it folds and the highest bet takes the pot."""
    rivals = [seat for seat in view.round.live if seat != view.seat]
    rivals.sort(key=view.round.bets.__getitem__, reverse=True)
    return float(payoff(view, rivals, {})[view.seat])


@lru_cache(maxsize=1024)
def _prizes(setup: Setup, stacks: tuple[int, ...]) -> Floats:
    dealt, prizes = list(setup.order), np.zeros(len(stacks))
    prizes[dealt] = icm([stacks[seat] for seat in dealt], setup.prizes, setup.elsewhere)
    return prizes


@lru_cache(maxsize=64)
def _chips_a_prize(setup: Setup, live: tuple[int, ...]) -> Floats:
    """The rate at which the most that a seat can lose reads as that many chips.

    It is 0 for a seat whose prize is the same whatever happens.
    """
    rates, now = np.zeros(len(setup.stacks)), _prizes(setup, setup.stacks)
    for seat in live:
        rival = max((other for other in live if other != seat), key=setup.stacks.__getitem__)
        stake, after = min(setup.stacks[seat], setup.stacks[rival]), list(setup.stacks)
        after[seat] -= stake
        after[rival] += stake
        loss = now[seat] - _prizes(setup, tuple(after))[seat]
        if loss > _NOTHING_AT_STAKE * sum(setup.prizes):
            rates[seat] = stake / loss
    return rates
