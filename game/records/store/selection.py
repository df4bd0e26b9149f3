"""A filter as SQL, over each hand's summary (s) and the player's figures (f) and grades (g)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.play.tracker import RATES
from game.records.codec import dumps
from game.records.filters import POTS, Filter
from game.records.store.counts import count_sql
from game.records.store.entries import STREETS, storable

IS_CHALLENGE = "(NOT s.is_real AND s.game_key IN (SELECT key FROM games WHERE challenge != ''))"
# The rows hold every verdict in full, and SQLite would read them all.
GRADES = "LEFT JOIN grades g INDEXED BY grades_in_brief ON g.hand = f.hand AND g.seat = f.seat"
_LEDGER = "LEFT JOIN ledger l ON l.hand = f.hand AND l.seat = f.seat"
_RESULTS = {"won": "f.net > 0", "lost": "f.net < 0", "even": "f.net = 0"}
_OPPONENT = "SELECT 1 FROM figures o WHERE o.hand = s.hand AND o.seat IS NOT f.seat"
_TAGGED = "SELECT subject FROM annotations, json_each(tags) WHERE value = ?"


class Selection(NamedTuple):
    sql: str
    """The FROM and WHERE clauses."""
    values: list[object]


def select(
    chosen: Filter, *, seated: bool = False, graded: bool = False, version: int | None = None
) -> Selection:
    """With `seated`, hands that the player was not dealt into are left out.

    Without `graded`, the grades are joined only if the filter needs them. With the `version` of a
    coach, its ledger (l) is joined.
    """
    tests = list(_tests(chosen))
    # CROSS JOIN fixes the order of the loops, which SQLite would otherwise have to guess.
    if chosen.player is not None:
        figures = "CROSS JOIN figures f ON f.hand = s.hand"
    else:
        join = "CROSS" if seated or chosen.seated else "LEFT"
        figures = f"{join} JOIN figures f ON f.hand = s.hand AND f.seat = s.seat"
    grades = GRADES * (graded or chosen.grade is not None)
    if version is not None:
        grades += f" {_LEDGER} AND l.version = {version:d}"
    sql = f"FROM summaries s {figures} {grades} WHERE {' AND '.join(test for test, _ in tests)}"
    values = [storable(v) if isinstance(v, str) else v for _, given in tests for v in given]
    return Selection(sql, values)


def _tests(chosen: Filter) -> Iterator[tuple[str, tuple[object, ...]]]:
    """Each condition, with the values for its marks."""
    street = STREETS.index(chosen.street) if chosen.street else None
    plain = {
        "s.is_real = ?": chosen.real,
        "s.real_money = ?": chosen.real_money,
        "s.game_key = ?": chosen.game_key,
        "s.structure = ?": chosen.limit and str(chosen.limit),
        "s.tournament = ?": chosen.tournament,
        f"{IS_CHALLENGE} = ?": chosen.challenge,
        "s.stake = ?": chosen.stake,
        "s.played_at >= ?": chosen.since and chosen.since.isoformat(),
        "substr(s.played_at, 1, 10) <= ?": chosen.until and chosen.until.isoformat(),
        f"min(s.raises, {len(POTS) - 1}) = ?": chosen.pot and POTS.index(chosen.pot),
        "instr(s.twists, ?)": chosen.twist and str(chosen.twist),
        "f.position = ?": chosen.position,
        f"{count_sql('showdowns')} = ?": chosen.showdown,
        "f.player = ?": chosen.player,
        "f.raiser = ?": chosen.raiser,
        "f.in_position = ?": chosen.in_position,
        "f.street >= ?": street,
        "(f.net_bb != f.adjusted_bb) = ?": chosen.all_in,
        "g.grade >= ?": chosen.grade,
    }
    yield from ((test, (value,)) for test, value in plain.items() if value is not None)
    if chosen.players is not None:
        yield "s.players BETWEEN ? AND ?", chosen.players
    if chosen.cards is not None:
        yield f"f.cards IN ({', '.join('?' * len(chosen.cards))})", chosen.cards
    if chosen.picked is not None:
        yield "s.id IN (SELECT value FROM json_each(?))", (dumps(chosen.picked.ids),)
    if chosen.result:
        yield _RESULTS[chosen.result], ()
    if chosen.opponent is not None:
        met = f"EXISTS ({_OPPONENT} AND o.player = ? AND o.street >= ?)"
        yield met, (chosen.opponent, street or 0)
    if chosen.tag is not None:
        tagged = f"(s.id IN ({_TAGGED}) OR EXISTS ({_OPPONENT} AND +o.player IN ({_TAGGED})))"
        yield tagged, (chosen.tag, chosen.tag)
    if chosen.rate:
        times, chances = map(count_sql, RATES[chosen.rate])
        tests = {None: f"{chances} > 0", True: f"{times} > 0", False: f"{chances} > {times}"}
        yield tests[chosen.taken], ()
