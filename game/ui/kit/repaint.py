"""Repaints only the parts of the window in which a frame differs from the one before.

A frame is a list of stamps. A stamp that the last frame also had, in the same order among the
others, leaves the same pixels; so only the areas of the rest need painting again.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from pygame import Rect, Surface


@dataclass(eq=False, slots=True)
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
    changed = set(before).symmetric_difference(after)
    kept = [[stamp for stamp in frame if stamp not in changed] for frame in (before, after)]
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


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Areas that overlap become one, so that no pixel is painted twice."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
