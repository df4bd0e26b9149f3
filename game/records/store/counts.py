"""A seat's counts in one hand as the bits of one integer, which is quick to store and read."""

from functools import lru_cache
from itertools import accumulate
from operator import attrgetter, lshift

from game.play.tracker import COUNTS, Tally

_WIDE = {"check_raise_chances": 2, "check_raises": 2, "postflop_moves": 14, "postflop_bets": 14}
"""The others are 0 or 1. There are 63 bits in all."""
_WIDTHS = [_WIDE.get(name, 1) for name in COUNTS]
_SHIFTS = list(accumulate(_WIDTHS, initial=0))
_MASKS = [(1 << width) - 1 for width in _WIDTHS]
FIELDS = dict(zip(COUNTS, zip(_SHIFTS, _MASKS, strict=False), strict=True))
"""Each count's shift and mask."""
_counts_of = attrgetter(*COUNTS)


def pack(tally: Tally) -> int:
    return _pack(_counts_of(tally))


@lru_cache(4096)
def _pack(counts: tuple[int, ...]) -> int:
    return sum(map(lshift, map(min, counts, _MASKS), _SHIFTS))


def count_sql(name: str) -> str:
    """The count in a row of figures (f)."""
    return "((f.counts >> {}) & {})".format(*FIELDS[name])
