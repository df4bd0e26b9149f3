"""A cache of pictures that stays within a budget of memory."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock

from cachetools import LRUCache
from pygame import Surface

MEGABYTE = 1 << 20
_ENTRY_BYTES = 600  # The key and the surface's own record, which outweigh a tiny picture.


class SurfaceCache:
    """Forgets the least recently used surfaces first, and never keeps one that fills it alone."""

    def __init__(self, budget: int) -> None:
        self._surfaces: LRUCache[Hashable, Surface] = LRUCache(budget, _bytes)
        self._lock = Lock()  # Sprites are also loaded ahead, in another thread.

    @property
    def used(self) -> float:
        return self._surfaces.currsize

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        with self._lock:
            if (surface := self._surfaces.get(key)) is not None:
                return surface
        surface = make()
        with self._lock, suppress(ValueError):  # It is larger than the budget.
            self._surfaces[key] = surface
        return surface


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _ENTRY_BYTES
