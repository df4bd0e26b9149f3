"""What winning or losing a pot does to two players' prospects in a tournament."""

from functools import lru_cache
from typing import NamedTuple

from game.odds.icm import icm
from game.rules.setup import Elsewhere


class Prizes(NamedTuple):
    payouts: tuple[float, ...]
    """What the places still open pay, first place first."""
    stacks: tuple[float, ...]
    """Everyone's chips if the pot were split, starting with the two who are in it."""
    elsewhere: Elsewhere = ()


@lru_cache(maxsize=1024)
def worth(prizes: Prizes | None, player: int, chips: float) -> float:
    """What ending that many chips ahead of a split is worth. Only ratios of these matter."""
    if prizes is None:
        return chips
    stacks = list(prizes.stacks)
    stacks[player] += chips
    stacks[1 - player] -= chips
    ahead, split = icm([stacks, prizes.stacks], prizes.payouts, prizes.elsewhere)[:, player]
    in_play = sum(stacks) + sum(each * players for each, players in prizes.elsewhere)
    return float((ahead - split) * in_play / sum(prizes.payouts))
