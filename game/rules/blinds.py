"""Taking the forced bets, which opens the first betting round."""

from typing import NamedTuple

from game.rules.actions import Street
from game.rules.betting import NOT_ACTED, Chips, Round, still_to_act
from game.rules.events import Posted
from game.rules.seating import seats_after
from game.rules.setup import LIVE_POSTS, PostKind, Setup
from game.rules.stakes import Limit


class Opening(NamedTuple):
    round: Round
    antes: Chips
    dead: int
    posted: list[Posted]


def post_forced_bets(setup: Setup) -> Opening:
    stakes, seats = setup.stakes, len(setup.stacks)
    stacks, bets, antes = list(setup.stacks), [0] * seats, [0] * seats
    dead, posted = 0, []
    # The price is what the big blind owes, even when it cannot pay it all.
    price, full_bets = stakes.big_blind, int(stakes.big_blind > 0)
    last_blind = setup.positions.big_blind if stakes.big_blind else setup.positions.button
    for post in setup.forced_bets():
        chips = min(post.amount, stacks[post.seat])
        if not chips:
            continue
        stacks[post.seat] -= chips
        if post.kind in LIVE_POSTS:
            bets[post.seat] += chips
            price = max(price, bets[post.seat])
        elif post.kind is PostKind.ANTE:
            antes[post.seat] += chips
        else:
            dead += chips
        if post.kind is PostKind.STRADDLE:
            last_blind, full_bets = post.seat, full_bets + 1
        posted.append(Posted(post.seat, post.kind, chips, not stacks[post.seat]))

    step = stakes.bet_size(Street.PREFLOP)
    live, behind, in_front = setup.order, tuple(stacks), tuple(bets)
    first_round = Round(
        stakes=stakes,
        street=Street.PREFLOP,
        stacks=behind,
        bets=in_front,
        pot=sum(setup.stacks) - sum(stacks),
        live=live,
        waiting=still_to_act(seats_after(last_blind, stacks), live, behind, in_front),
        price=price,
        step=step if stakes.limit is Limit.FIXED else max(step, price),
        full_price=price,
        full_bets=full_bets,
        faced=(NOT_ACTED,) * seats,
    )
    return Opening(first_round, tuple(antes), dead, posted)
