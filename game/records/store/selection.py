"""A filter as SQL, over each hand's summary (s) and the player's figures (f) and grades (g)."""

from typing import NamedTuple

from game.records.filters import Filter
from game.records.store.entries import storable

_RESULTS = {"won": "f.net > 0", "lost": "f.net < 0", "even": "f.net = 0"}


class Selection(NamedTuple):
    sql: str
    """The FROM and WHERE clauses."""
    values: list[object]


def select(chosen: Filter, *, seated: bool = False) -> Selection:
    """With `seated`, hands that the player was not dealt into are left out."""
    tests = {
        "s.is_real = ?": chosen.real,
        "s.game_key = ?": chosen.game_key and storable(chosen.game_key),
        "s.structure = ?": chosen.limit and str(chosen.limit),
        "s.tournament = ?": chosen.tournament,
        "f.position = ?": chosen.position,
        "f.showdowns = ?": chosen.showdown,
        "f.player = ?": chosen.player and storable(chosen.player),
        "g.grade >= ?": chosen.grade,
    }
    conditions = [test for test, value in tests.items() if value is not None]
    values: list[object] = [value for value in tests.values() if value is not None]
    if chosen.cards is not None:
        conditions.append(f"f.cards IN ({', '.join('?' * len(chosen.cards))})")
        values += chosen.cards
    if chosen.result:
        conditions.append(_RESULTS[chosen.result])
    # CROSS JOIN fixes the order of the loops, which SQLite would otherwise have to guess.
    if chosen.player is not None:
        figures = "CROSS JOIN figures f ON f.hand = s.hand"
    else:
        figures = (
            f"{'CROSS' if seated else 'LEFT'} JOIN figures f ON f.hand = s.hand AND f.seat = s.seat"
        )
    grades = "LEFT JOIN grades g ON g.hand = f.hand AND g.seat = f.seat"
    sql = f"FROM summaries s {figures} {grades} WHERE {' AND '.join(conditions)}"
    return Selection(sql, values)
