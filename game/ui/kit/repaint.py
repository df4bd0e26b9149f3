"""Repaints only the parts of the window in which a frame differs from the one before.

A frame is a list of stamps. A stamp that the last frame also had, in the same order among the
others, leaves the same pixels; so only the areas of the rest need painting again.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count, filterfalse, zip_longest
from operator import is_not

from pygame import Rect, Surface


@dataclass(eq=False, slots=True, weakref_slot=True)
class Stamp:
    """One drawing call, ready to paint. It is clipped to its area, and compared by identity."""

    area: Rect
    paint: Callable[[Surface], object]
    opaque: bool = False
    solid: bool = False
    """It hides what is under it, though perhaps not at its corners."""
    soft: bool = False
    """It is a shadow, which text need not keep off."""
    source: object = None
    """What it was made from, if that can be read back."""


def changed_areas(before: Sequence[Stamp], after: Sequence[Stamp]) -> list[Rect]:
    before, after = _from_first_difference(before, after)
    before, after = _from_first_difference(before[::-1], after[::-1])
    changed = set(before).symmetric_difference(after)
    kept = [list(filterfalse(changed.__contains__, frame)) for frame in (before, after)]
    if kept[0] != kept[1]:  # Some have changed places, or are drawn a different number of times.
        moved = (pair for pair in zip_longest(*kept) if pair[0] is not pair[1])
        changed.update(stamp for pair in moved for stamp in pair if stamp)
    return _merged(stamp.area for stamp in changed)


def repaint(surface: Surface, stamps: Sequence[Stamp], areas: Iterable[Rect]) -> None:
    """The first stamp must cover what was there, as a backdrop does."""
    covered = [stamp.area for stamp in stamps]
    for area in areas:
        touching = area.collidelistall(covered)
        hiding = [
            index for index in touching if stamps[index].opaque and covered[index].contains(area)
        ]
        for index in touching[touching.index(hiding[-1]) if hiding else 0 :]:
            surface.set_clip(area.clip(covered[index]))
            stamps[index].paint(surface)
    surface.set_clip(None)


def _from_first_difference(
    one: Sequence[Stamp], other: Sequence[Stamp]
) -> tuple[Sequence[Stamp], Sequence[Stamp]]:
    """Most frames begin and end as the last did, and that is quick to find."""
    start = next(compress(count(), map(is_not, one, other)), min(len(one), len(other)))
    return one[start:], other[start:]


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Areas that overlap become one, so that no pixel is painted twice."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
