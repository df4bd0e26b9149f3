"""The player's tournaments: what each cost, where they finished, and what came back."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from game.play.standings import standings
from game.records.codec import Json, checked, loads, read_game
from game.records.filters import Filter
from game.records.stake_names import HUNDREDTHS
from game.records.store.selection import select


class TournamentRow(NamedTuple):
    """Amounts are whole units of `currency`, which is empty for play money."""

    key: str
    played_at: datetime | None
    hands: int
    currency: str
    buy_in: float | None
    """With any rebuys. None if no file gives one."""
    place: int | None
    prize: float | None
    """None while the player is still in, or if no file says how it ended."""

    @property
    def profit(self) -> float | None:
        return None if self.prize is None or self.buy_in is None else self.prize - self.buy_in


class Returns(NamedTuple):
    """The finished tournaments of one currency whose buy-ins are known."""

    played: int
    paid: int
    """How many won a prize."""
    buy_ins: float
    prizes: float

    @property
    def profit(self) -> float:
        return self.prizes - self.buy_ins

    @property
    def roi(self) -> float | None:
        return self.profit / self.buy_ins if self.buy_ins else None


def tournaments(connection: Connection, chosen: Filter) -> list[TournamentRow]:
    """Those with a hand that passes the filter, the latest first."""
    sql, values = select(replace(chosen, tournament=True), seated=True)
    found = connection.execute(
        f"SELECT s.game_key, s.account, max(s.played_at), max(s.at) {sql}"
        " GROUP BY 1, 2 ORDER BY 4 DESC",
        values,
    ).fetchall()
    rows = []
    for key, account, played_at, _ in found:
        # A finish is in the last hand, which the filter may leave out.
        sql, values = select(Filter(chosen.real, key, player=chosen.player), seated=True)
        whole = connection.execute(
            "SELECT count(*), max(s.buy_in_currency), max(s.buy_in) + total(f.rebuys),"
            " min(nullif(f.place, 0)),"
            " iif(count(f.place), sum(f.prize), NULL),"
            " (SELECT game FROM games WHERE key = ? AND NOT ?)"
            f" {sql} AND s.account = ?",
            (key, chosen.real, *values, account),
        ).fetchone()
        rows.append(_row((key, played_at, chosen.player, *whole)))
    return rows


def returns(rows: Iterable[TournamentRow]) -> dict[str, Returns]:
    """By currency, the one with the most tournaments first."""
    sums: dict[str, Returns] = {}
    for row in rows:
        if row.prize is not None and row.buy_in is not None:
            played, paid, buy_ins, prizes = sums.get(row.currency, (0, 0, 0.0, 0.0))
            sums[row.currency] = Returns(
                played + 1, paid + (row.prize > 0), buy_ins + row.buy_in, prizes + row.prize
            )
    return dict(sorted(sums.items(), key=lambda item: -item[1].played))


@checked
def _row(stored: Json) -> TournamentRow:
    key, played_at, player, hands, currency, buy_in, place, prize, saved = stored
    buy_in, prize = buy_in / HUNDREDTHS or None, None if prize is None else prize / HUNDREDTHS
    if saved:
        game = read_game(loads(saved))
        own = next(
            row for row in standings(game) if (row.name == player if player else not row.character)
        )
        buy_in = game.cost(0)
        place, prize = (own.place, own.prize) if own.finished else (None, None)
    at = datetime.fromisoformat(played_at) if played_at else None
    return TournamentRow(key, at, hands, currency, buy_in, place, prize)
