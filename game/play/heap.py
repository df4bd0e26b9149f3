"""Makes a long-lived process give freed memory back to the system."""

import ctypes
import sys
from contextlib import suppress

# The numbers of glibc's options, from malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
# Any lower, and a solve would spend a third of its time asking the system for its arrays.
_LEAN = {_ARENA_MAX: 1, _MMAP_THRESHOLD: 6 << 20, _TRIM_THRESHOLD: 16 << 20}


def keep_heap_lean() -> None:
    """glibc would give each thread a heap, and keep each at the size of its largest job."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Other C libraries have no such options.
            for option, value in _LEAN.items():
                ctypes.CDLL(None).mallopt(option, value)


def give_memory_back() -> None:
    """By itself glibc returns only the top of the heap, and a solve leaves holes below that."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
