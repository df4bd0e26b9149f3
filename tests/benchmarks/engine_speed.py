"""Hands a second, ours against pokerkit's, on the same six-seat no-limit hands."""

from random import Random
from time import process_time

from game.rules.deck import shuffled
from game.rules.hand import Hand
from tests.rules.against_pokerkit import pokerkit_apply, pokerkit_legal, pokerkit_state
from tests.rules.positions import table
from tests.rules.random_play import random_action

HANDS = 1000


def random_hand(rng):
    hand = Hand.start(table([1000] * 6), shuffled(rng)).hand
    while not hand.finished:
        hand = hand.apply(random_action(rng, hand.legal_actions())).hand
    return hand


def in_our_engine(played, actions):
    hand = Hand.start(played.setup, played.deal.deck).hand
    for action in actions:
        hand.legal_actions()
        hand = hand.apply(action).hand


def in_pokerkit(played, actions):
    state = pokerkit_state(played)
    for action in actions:
        pokerkit_legal(state)
        pokerkit_apply(state, played, action)


def main():
    rng = Random(1)
    hands = [(hand, hand.actions) for hand in (random_hand(rng) for _ in range(HANDS))]
    rates = []
    for engine in (in_our_engine, in_pokerkit):
        start = process_time()
        for hand, actions in hands:
            engine(hand, actions)
        rates.append(HANDS / (process_time() - start))
    ours, theirs = rates
    print(f"ours {ours:,.0f} hands/s, pokerkit {theirs:,.0f} hands/s: {ours / theirs:.1f} times")


if __name__ == "__main__":
    main()
