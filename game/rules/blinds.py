"""Taking the forced bets, which opens the first betting round."""

from typing import NamedTuple

from game.rules.actions import PREFLOP
from game.rules.betting import NOT_ACTED, Chips, Round, still_to_act
from game.rules.events import Posted
from game.rules.seating import seats_after
from game.rules.setup import ANTE, BIG_BLIND, LIVE_POSTS, SMALL_BLIND, STRADDLE, Setup
from game.rules.stakes import FIXED_LIMIT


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
    price, straddles = stakes.big_blind, 0
    last_blind = setup.positions.big_blind if stakes.big_blind else setup.positions.button
    for seat, kind, amount in setup.forced_bets():
        chips = min(amount, stacks[seat])
        if not chips:
            continue
        stacks[seat] -= chips
        if kind in LIVE_POSTS:
            bets[seat] += chips
            price = max(price, bets[seat])
        elif kind is ANTE:
            antes[seat] += chips
        else:
            dead += chips
        if kind is STRADDLE:
            last_blind, straddles = seat, straddles + 1
        posted.append(Posted(seat, kind, chips, not stacks[seat]))

    blinds = sum([post.amount for post in posted if post.kind in (SMALL_BLIND, BIG_BLIND)])
    step = stakes.bet_size(PREFLOP)
    least_raise = max(step, price if stakes.straddle_sets_raise else stakes.big_blind)
    live, behind, in_front = setup.order, tuple(stacks), tuple(bets)
    waiting = () if setup.bomb_pot else seats_after(last_blind, stacks)
    first_round = Round(
        stakes=stakes,
        street=PREFLOP,
        stacks=behind,
        bets=in_front,
        pot=sum(setup.stacks) - sum(stacks),
        live=live,
        waiting=still_to_act(waiting, live, behind, in_front),
        price=price,
        step=step if stakes.limit is FIXED_LIMIT else least_raise,
        full_price=price,
        full_bets=(stakes.big_blind > 0) + straddles,
        faced=(NOT_ACTED,) * seats,
        unposted=max(stakes.small_blind + stakes.big_blind - blinds, 0),
        straddles=straddles,
    )
    return Opening(first_round, tuple(antes), dead, posted)
