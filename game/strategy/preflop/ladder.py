"""The raises and re-raises that can follow one raise, and what each ending pays."""

from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats
from game.rules.stakes import Limit
from game.rules.view import SeatView
from game.strategy.preflop import model
from game.strategy.preflop.charts import COMMITTED
from game.strategy.preflop.payoffs import after_folding, payoff

RAISER, ANSWERER = 0, 1
_RERAISES = (0.9, 0.6, 1.0)  # in pots after a call
_ALL_IN_PLAYER_WINS = 1 / 3  # the main pot, while two others fight for the rest


class Rung(NamedTuple):
    """A bet to answer. Arrays have a row for each opponent, and payoffs are by player first."""

    actor: int
    allowed: Floats
    """1 or 0 for folding, calling and, below the top rung, raising."""
    folded: Floats
    won: Floats
    lost: Floats
    later_play: Floats
    position: Floats
    call_crowding: Floats
    """What the players yet to act cost after a call, for each unit of premium risk."""
    raise_crowding: Floats


class Ladder(NamedTuple):
    seats: list[int]
    """The opponents, in the order in which they answer."""
    rungs: list[Rung]
    unanswered: float
    """The raiser's value if everybody folds. Payoffs count from there."""


def ladder(view: SeatView, total: int) -> Ladder:
    now, hero = view.round, view.seat
    place = now.live.index(hero)
    others = now.live[place + 1 :] + now.live[:place]
    # A player who is all in is met for certain, once the rest have folded.
    all_in = sorted((seat for seat in others if not now.stacks[seat]), key=now.bets.__getitem__)
    seats = [seat for seat in others if now.stacks[seat]] + all_in[-1:]
    bets = np.array([_bets(view, total, seat) for seat in seats]).T
    levels = 1 + int((bets[1:] > bets[:-1]).any(axis=1).sum())
    start = payoff(view, [hero], {hero: total})
    rungs = [_rung(view, seats, bets[:levels], level, total, start) for level in range(levels)]
    return Ladder(seats, rungs, float(start[hero]) - after_folding(view))


def _bets(view: SeatView, total: int, seat: int) -> list[int]:
    """The bet to match on each rung, against one opponent."""
    now, limit = view.round, view.stakes.limit
    most = min(now.stacks[player] + now.bets[player] for player in (seat, view.seat))
    dead = view.pot - now.bets[seat] - now.bets[view.seat]
    bets = [min(total, most)]
    for size in _RERAISES:
        bet = bets[-1] + (now.step if limit is Limit.FIXED else round(size * (2 * bets[-1] + dead)))
        bets.append(most if limit is Limit.NO and bet >= COMMITTED * most else min(bet, most))
    return bets


def _rung(
    view: SeatView, seats: list[int], bets: Floats, level: int, total: int, start: Floats
) -> Rung:
    now, hero = view.round, view.seat
    actor, last = (ANSWERER, RAISER)[level % 2], level == len(bets) - 1
    endings = []
    for row, seat in enumerate(seats):
        pair, bet = [hero, seat], int(bets[level, row])
        called = {hero: max(bet, total), seat: bet}
        folded = called | {pair[actor]: int(bets[level - 1, row]) if level else 0}
        rankings = ([pair[1 - actor]], folded), (pair, called), (pair[::-1], called)
        endings.append([(_ending(view, *ending) - start)[pair] for ending in rankings])
    folds, raiser_wins, answerer_wins = np.array(endings).transpose(1, 2, 0)
    if not level:
        folds = 0 * folds

    able = np.array([now.stacks[seat] > 0 for seat in seats])
    chips = np.array([now.stacks[seat] + now.bets[seat] for seat in seats])
    behind = np.minimum(chips, now.stacks[hero] + now.bets[hero]) - bets[level]
    if view.stakes.limit is Limit.FIXED:
        behind = np.minimum(behind, model.FIXED_LIMIT_REACH * view.big_blind)
    pot = view.pot + 2 * bets[level] - now.bets[hero] - np.take(now.bets, seats)
    acts_last = np.where([now.live.index(hero) > now.live.index(seat) for seat in seats], 1, -1)
    following = (able[::-1].cumsum()[::-1] - able) * (level == 0)

    def crowding(bet: Floats) -> Floats:
        return np.asarray(following * bet * model.intrusion(bet / view.big_blind))

    allowed = [able, np.ones_like(able)] + ([] if last else [bets[level + 1] > bets[level]])
    fields = (
        allowed,
        folds,
        [raiser_wins[RAISER], answerer_wins[ANSWERER]],
        [answerer_wins[RAISER], raiser_wins[ANSWERER]],
        model.later_play(behind, pot),
        model.REALISATION.position * np.array([acts_last, -acts_last]),
        crowding(bets[level]),
        crowding(bets[level + (not last)]),
    )
    return Rung(actor, *(np.array(field, dtype=np.float32)[..., None] for field in fields))


def _ending(view: SeatView, ranking: list[int], totals: dict[int, int]) -> Floats:
    now = view.round
    all_in = [seat for seat in now.live if not now.stacks[seat] and seat not in totals]
    beaten = payoff(view, ranking + all_in, totals)
    if not all_in:
        return beaten
    return beaten + _ALL_IN_PLAYER_WINS * (payoff(view, all_in + ranking, totals) - beaten)
