"""Which flops are of which kind."""

from collections.abc import Callable, Collection
from random import Random

from game.coach.training.scenario import Texture
from game.rules.cards import Card, Cards
from game.rules.deck import shuffled

_ACE, _TEN, _EIGHT = 14, 10, 8


def random_flop(rng: Random, texture: Texture | None, without: Collection[Card] = ()) -> Cards:
    while True:
        flop = tuple(card for card in shuffled(rng) if card not in without)[:3]
        if texture is None or has_texture(flop, texture):
            return flop


def has_texture(flop: Cards, texture: Texture) -> bool:
    return _TESTS[texture]({card.rank for card in flop}, len({card.suit for card in flop}))


def _makes_straights(ranks: set[int]) -> bool:
    ace_low = {1 if rank == _ACE else rank for rank in ranks}
    return len(ranks) == 3 and any(max(each) - min(each) <= 4 for each in (ranks, ace_low))


# Each takes the ranks, and the number of suits.
_TESTS: dict[Texture, Callable[[set[int], int], bool]] = {
    Texture.DRY: lambda ranks, suits: suits == 3 and not _makes_straights(ranks),
    Texture.CONNECTED: lambda ranks, _: _makes_straights(ranks),
    Texture.TWO_TONE: lambda _, suits: suits == 2,
    Texture.MONOTONE: lambda _, suits: suits == 1,
    Texture.PAIRED: lambda ranks, _: len(ranks) == 2,
    Texture.ACE_HIGH: lambda ranks, _: _ACE in ranks,
    Texture.BROADWAY: lambda ranks, _: sum(rank >= _TEN for rank in ranks) >= 2,
    Texture.LOW: lambda ranks, _: max(ranks) <= _EIGHT,
}
