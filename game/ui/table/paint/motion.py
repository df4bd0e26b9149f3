"""The arithmetic of movement: easing, and things that set off one after another."""

from game.ui.kit.canvas import Point


def part(progress: float, start: float, end: float) -> float:
    """How far along is a movement that takes up this part of a beat."""
    return min(max((progress - start) / (end - start), 0.0), 1.0)


def staggered(progress: float, index: int, count: int, length: float) -> float:
    """The same, for one of `count` movements that each take `length` of the beat."""
    if count == 1:
        return progress
    start = (1 - length) * index / (count - 1)
    return part(progress, start, start + length)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
