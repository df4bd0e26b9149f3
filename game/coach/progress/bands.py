"""The span in which a sound player's statistics lie, by table size and position."""

from bisect import bisect_left
from typing import NamedTuple

from game.rules.stakes import Limit


class Band(NamedTuple):
    """Rates from 0 to 1."""

    low: float
    high: float


_LARGEST_TABLES = (2, 4, 6, 10)
# In per cent, with a column for each size of table above.
_OVERALL = {
    "vpip": ((62, 90), (30, 50), (20, 32), (13, 24)),
    "pfr": ((40, 70), (22, 40), (15, 26), (10, 19)),
    "three_bet": ((10, 25), (7, 17), (5, 12), (3, 9)),
    "fold_to_three_bet": ((35, 65), (38, 68), (40, 70), (40, 70)),
    "cbet": ((45, 80), (42, 78), (40, 75), (40, 75)),
    "fold_to_cbet": ((25, 50), (28, 52), (30, 55), (30, 58)),
    "aggression": ((38, 62), (36, 60), (35, 60), (35, 60)),
    "wtsd": ((27, 40), (25, 37), (24, 35), (23, 34)),
    "wsd": ((45, 58), (46, 59), (47, 60), (47, 61)),
}
# VPIP, then PFR.
_BY_POSITION = {
    (2, "BTN"): ((72, 100), (55, 95)),
    (2, "BB"): ((48, 82), (10, 30)),
    (4, "CO"): ((22, 35), (21, 34)),
    (4, "BTN"): ((32, 52), (28, 50)),
    (4, "SB"): ((24, 50), (16, 40)),
    (4, "BB"): ((34, 64), (7, 20)),
    (6, "UTG"): ((13, 23), (13, 22)),
    (6, "HJ"): ((15, 26), (14, 24)),
    (6, "CO"): ((17, 30), (15, 28)),
    (6, "BTN"): ((22, 40), (17, 34)),
    (6, "SB"): ((18, 42), (11, 28)),
    (6, "BB"): ((28, 56), (5, 16)),
    (10, "UTG"): ((8, 17), (8, 16)),
    (10, "LJ"): ((10, 21), (9, 19)),
    (10, "HJ"): ((11, 23), (10, 20)),
    (10, "CO"): ((13, 27), (11, 23)),
    (10, "BTN"): ((16, 33), (12, 27)),
    (10, "SB"): ((13, 34), (8, 22)),
    (10, "BB"): ((22, 48), (4, 13)),
}
_POSITIONAL = ("vpip", "pfr")
# Small fixed bets make calling right far more often.
_FIXED_LIMIT_SHIFTS = {
    "vpip": 5,
    "pfr": 2,
    "three_bet": 4,
    "fold_to_three_bet": -40,
    "cbet": 20,
    "fold_to_cbet": -18,
    "wtsd": 14,
}


def band(stat: str, seats: int, position: str = "", limit: Limit = Limit.NO) -> Band | None:
    """`stat` is the name of a rate in a `Tally`. None where there is no useful band."""
    size = bisect_left(_LARGEST_TABLES, seats)
    if stat not in _OVERALL:
        return None
    span = _OVERALL[stat][size]
    if position:
        spans = _BY_POSITION.get((_LARGEST_TABLES[size], position.partition("+")[0]))
        if spans is None or stat not in _POSITIONAL:
            return None
        span = spans[_POSITIONAL.index(stat)]
    shift = _FIXED_LIMIT_SHIFTS.get(stat, 0) if limit is Limit.FIXED else 0
    return Band(*(min(max(end + shift, 0), 100) / 100 for end in span))
