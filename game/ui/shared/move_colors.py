"""The colour of each move in a strategy. None is green, which means gain."""

from collections.abc import Sequence

from game.rules.actions import Kind
from game.ui.kit import theme
from game.ui.kit.theme import Color

_FOLD, _CALL = (72, 86, 106), (70, 142, 222)
_SMALLEST, _LARGEST = (222, 124, 48), (204, 58, 92)
ALL_IN = (168, 40, 84)


def move_colors(kinds: Sequence[Kind]) -> tuple[Color, ...]:
    """Bets and raises come last, and run from orange to red as they grow."""
    passive = {Kind.FOLD: _FOLD, Kind.CHECK: _CALL, Kind.CALL: _CALL}
    colors: list[Color] = [passive[kind] for kind in kinds if kind in passive]
    sizes = len(kinds) - len(colors)
    return (*colors, *(theme.mix(_SMALLEST, _LARGEST, n / max(sizes - 1, 1)) for n in range(sizes)))
