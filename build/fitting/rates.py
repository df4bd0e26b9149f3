"""How often the players of some hands do each thing, and how much they bet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.rules.actions import BET, CALL, FOLD, PREFLOP, RAISE, RIVER
from game.rules.events import Acted
from game.rules.hand import Hand
from game.rules.ranking import strength

Sample = tuple[str, bool | float]
"""Whether a thing was done, given the chance; or a size."""


def samples(hands: Iterable[Hand]) -> dict[str, list[bool | float]]:
    found = defaultdict(list)
    for hand in hands:
        for name, value in _in_hand(hand):
            found[name].append(value)
    return dict(found)


def _in_hand(final: Hand) -> Iterator[Sample]:
    yield "hand: shown down", final.went_to_showdown
    yield "hand: has an all-in", any(acted.all_in for acted in final.history)
    yield "hand: has a flop", bool(final.board)
    for seat in final.setup.order:
        early = {a.kind for a in final.history if a.seat == seat and a.street is PREFLOP}
        yield "preflop: plays", bool(early & {CALL, RAISE})
        yield "preflop: raises", RAISE in early
    for step, acted in zip(final.steps(), final.history, strict=False):
        yield from (_early if acted.street is PREFLOP else _late)(step.hand, acted)


def _early(hand: Hand, acted: Acted) -> Iterator[Sample]:
    kinds, price = [earlier.kind for earlier in hand.history], hand.round.price
    raises, calls = kinds.count(RAISE), kinds.count(CALL)
    if not raises and not calls and acted.added:
        yield "preflop: limps, if first to enter", acted.kind is CALL
    if raises == 1:
        yield "preflop: re-raises", acted.kind is RAISE
        yield "preflop: calls a raise", acted.kind is CALL
    if acted.kind is RAISE and not acted.all_in and calls < 2:
        names = ("first raise", "second raise", "later raise")
        after = " after a call" if calls and raises < 2 else ""
        yield f"preflop: {names[min(raises, 2)]}{after}, times the price", acted.amount / price


def _late(hand: Hand, acted: Acted) -> Iterator[Sample]:
    now, street = hand.round, acted.street
    if not now.price:
        yield f"{street}: bets", acted.kind is BET
    elif sum(a.aggressive and a.street is street for a in hand.history) == 1:
        yield f"{street}: folds to a bet", acted.kind is FOLD
        yield f"{street}: raises a bet", acted.kind is RAISE
    if acted.kind is RAISE and not acted.all_in:
        yield "raise, in pots", (acted.amount - now.price) / (now.pot + now.legal().to_call)
    if acted.kind is BET and not acted.all_in:
        yield "bet, in pots", acted.amount / now.pot
        hole = hand.holes[acted.seat]
        if street is RIVER and all(card.known for card in hole):
            bluff = strength(hole + hand.board).category == strength(hand.board).category
            yield "river: a bet holds nothing", bluff
            yield (
                f"river: {'such a' if bluff else 'any other'} bet, in pots",
                acted.amount / now.pot,
            )
