"""What winning or losing a pot does to two players' prospects in a tournament."""

from functools import lru_cache
from typing import NamedTuple

from game.odds.icm import icm


class Prizes(NamedTuple):
    payouts: tuple[float, ...]
    """What the places still open pay, first place first."""
    stacks: tuple[float, ...]
    """Everyone's chips if the pot were split, starting with the two who are in it."""


@lru_cache(maxsize=1024)
def worth(prizes: Prizes | None, player: int, chips: float) -> float:
    """What ending that many chips ahead of a split is worth. Only ratios of these matter."""
    if prizes is None:
        return chips
    stacks = list(prizes.stacks)
    stacks[player] += chips
    stacks[1 - player] -= chips
    gain = icm(stacks, prizes.payouts)[player] - icm(prizes.stacks, prizes.payouts)[player]
    return float(gain * sum(stacks) / sum(prizes.payouts))
