"""The chips that players add between the hands of a cash game."""

from game.play.config import GameConfig
from game.rules.betting import Chips

BOTS_TOP_UP_BELOW = 0.75
"""Of their buy-in. Stacks stay deep enough to play, without a top-up after every blind."""


def room_for(config: GameConfig, stack: int) -> int:
    """The most that may be added to a stack. The largest buy-in is the table's maximum."""
    return max(max(config.stacks) - stack, 0)


def topped_up(config: GameConfig, left: Chips, adding: int, *, automatic: bool) -> Chips:
    """The next hand's stacks. `adding` and `automatic` are the person's wishes."""
    stacks = []
    for seat, stack in zip(config.seats, left, strict=True):
        if seat.character:
            stacks.append(seat.stack if stack < BOTS_TOP_UP_BELOW * seat.stack else stack)
        else:
            least = seat.stack if automatic or not stack else 0
            stacks.append(max(stack + min(adding, room_for(config, stack)), least))
    return tuple(stacks)
