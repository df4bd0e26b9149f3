"""A cache of pictures that stays within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

MEGABYTE = 1 << 20
_ENTRY_BYTES = 600  # The key and the surface's own record, which outweigh a tiny picture.


class SurfaceCache:
    """Forgets the least recently used surfaces first, and never keeps one that fills it alone."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.used = 0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = make()
        if _bytes(surface) <= self._budget:
            self._surfaces[key] = surface
            self.used += _bytes(surface)
        while self.used > self._budget:
            self.used -= _bytes(self._surfaces.popitem(last=False)[1])
        return surface


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _ENTRY_BYTES
