"""A hand among bots, played to its end at once."""

from collections.abc import Mapping, Sequence
from random import Random

from game.language import labelled
from game.play.bot import Bot, check_or_fold
from game.rules.cards import Cards
from game.rules.errors import IllegalActionError
from game.rules.hand import Hand
from game.rules.setup import Setup
from game.rules.view import view_of

SECONDS_A_HAND = 20
"""What such a hand takes off a tournament's clock."""


def play_hand(
    setup: Setup, deck: Cards, bots: Sequence[Bot] | Mapping[int, Bot], seed: str
) -> tuple[Hand, list[tuple[int, str]]]:
    """`bots` go by seat. Also returns their faults, each with its seat."""
    hand, faults = Hand.start(setup, deck).hand, []
    while (seat := hand.actor) is not None:
        view = view_of(hand, seat)
        decision = bots[seat].decide(view, Random(f"{seed} {len(hand.history)}"))
        try:
            hand = hand.apply(decision.action).hand
        except IllegalActionError as error:
            decision = check_or_fold(view, labelled(decision.action, error))
            hand = hand.apply(decision.action).hand
        if decision.fault:
            faults.append((seat, decision.fault))
    return hand, faults
