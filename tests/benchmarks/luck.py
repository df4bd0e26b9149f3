"""Takes luck out of a hand's result without changing its mean, after AIVAT (Burch et al., 2018).

A bot's plan says exactly how likely each of its hands was to play as it did. So a showdown can be
scored over all of them, and each choice can be set against the others that it might have made.
"""

import numpy as np

from bots.postflop.groups import groups_on
from game.odds.combos import COMBOS, DECK, FULL_BOARD, unblocked
from game.odds.evaluator import evaluate
from game.odds.preflop import preflop_equity
from game.rules.actions import Kind

SAMPLES = 160
SMALL_POT = 2
"""Big blinds. At a full table, choices in such pots are too many and too small to correct."""


def without_luck(choices, final, dealt, dice):
    """Each seat's result less its luck.

    `choices` has the hand, the plan and the column chosen at each turn, and `dealt` has each
    seat's chance to be dealt each hand.
    """
    ranges, lucky = dealt.copy(), 0
    for hand, plan, choice in choices:
        if len(ranges) == 2 or hand.round.pot > SMALL_POT * hand.setup.stakes.unit:
            lucky += of_choice(hand, plan, choice, ranges)
        ranges[hand.actor] *= plan.chances[:, choice]
    return without_showdown_luck(final, ranges, hand.board, dice) - lucky


def of_choice(hand, plan, choice, ranges):
    """By seat, the luck in the actor's making this choice. Over all choices it averages zero."""
    now, seat = hand.round, hand.actor
    rival = max(
        (other for other in now.live if other != seat),
        key=lambda other: hand.setup.stacks[other] - now.stacks[other],
    )
    others = [card for other, hole in enumerate(hand.holes) if other != seat for card in hole]
    chances = (ranges[seat] * unblocked([*hand.board, *others])) @ plan.chances
    if np.count_nonzero(chances) == 1:
        return 0
    worths = np.array(
        [
            worth(hand, action, rival, ranges[seat] * column, ranges[rival]) if chance else 0
            for action, column, chance in zip(plan.actions, plan.chances.T, chances, strict=True)
        ]
    )
    luck = np.zeros(len(ranges))
    luck[seat] = worths[choice] - worths @ chances / chances.sum()
    luck[rival] = -luck[seat]
    return luck


def worth(hand, action, rival, held, against):
    """A rough value of an action over folding, if the rival called by the price and no more."""
    if action.kind is Kind.FOLD:
        return 0.0
    now, seat = hand.round, hand.actor
    total = max(action.amount, now.price)
    added, owed = total - now.bets[seat], total - now.bets[rival]
    if hand.board:
        groups = groups_on(hand.board)
        equity = groups.mean(groups.wins(groups.shares(held))[1:])
        against = groups.shares(against)
    else:
        equity = preflop_equity(held)
    theirs = np.maximum(equity * (now.pot + added + owed) - owed, 0)
    return now.pot - theirs @ against / against.sum()


def without_showdown_luck(hand, ranges, board, dice):
    """Each seat's result, over the cards that the players left in might have held.

    `board` is as it stood when the betting ended.
    """
    nets = np.array([hand.net(seat) for seat in range(len(ranges))], dtype=float)
    if not hand.went_to_showdown:
        return nets
    live = hand.round.live
    seen = [*board, *(c for s, hole in enumerate(hand.holes) if s not in live for c in hole)]
    drawn = np.hstack([draw(ranges[seat] * unblocked(seen), dice) for seat in live])
    # The real cards are one more draw, so there is always one in which no card comes twice.
    cards = np.vstack([drawn, [card for seat in live for card in hand.holes[seat]]])
    cards = cards[(np.diff(np.sort(cards), axis=1) > 0).all(axis=1)]
    boards = np.tile(np.array(board, dtype=int), (len(cards), 1))
    if missing := FULL_BOARD - len(board):
        order = dice.random((len(cards), DECK))
        order[:, seen] = 1
        np.put_along_axis(order, cards, 1, axis=1)
        boards = np.hstack([boards, order.argpartition(missing, axis=1)[:, :missing]])
    strengths = {
        seat: evaluate(np.hstack([cards[:, 2 * place : 2 * place + 2], boards]))
        for place, seat in enumerate(live)
    }
    nets -= [hand.won(seat) for seat in range(len(ranges))]
    for pot in hand.pots:
        ranked = np.array([strengths[seat] for seat in pot.seats])
        best = ranked == ranked.max(axis=0)
        nets[list(pot.seats)] += pot.amount * (best / best.sum(axis=0)).mean(axis=1)
    return nets


def draw(weights, dice):
    running = weights.cumsum()
    return COMBOS[np.searchsorted(running, dice.random(SAMPLES) * running[-1], side="right")]
