"""Whose seat to look from in imported hands: one name a room, so that no two people add up."""

from collections.abc import Collection
from sqlite3 import Connection

from game.records.codec import Json, checked, dumps, loads
from game.records.store.entries import FRIENDS, NO_HERO, OWN_GAMES, storable

_LATEST, _EARLIER = "imported player", "earlier imported players"
_MOST_REMEMBERED = 50
_SEAT = """(
SELECT seat FROM figures f WHERE f.hand = summaries.hand AND player = :owner
ORDER BY is_hero DESC, seat
)"""


def remember_name(connection: Connection, name: str) -> None:
    """The player says that this is them. Names that they gave before still hold in other rooms."""
    earlier = [other for other in _names_given(connection) if other != name][:_MOST_REMEMBERED]
    rows = [(_LATEST, dumps(name)), (_EARLIER, dumps(earlier))]
    connection.executemany("REPLACE INTO kept VALUES (?, ?)", rows)


def choose_owners(connection: Connection) -> None:
    """In a room, the hero last named by the player, or else the hero of the most hands.

    In hands with no hero: the name last given, or else a hero's, or else the commonest in
    hands from no room. A room's file is one player's, and a guess would show another's results.
    """
    given = _names_given(connection)
    rooms = {account: list(heroes) for account, heroes in _heroes(connection).items()}
    owners = {account: _find(given, heroes) or heroes[0] for account, heroes in rooms.items()}
    query = (
        "SELECT player FROM people WHERE account = ? AND hands"
        " GROUP BY 1 ORDER BY sum(hands) DESC, 1"
    )
    if present := [player for (player,) in connection.execute(query, (NO_HERO,))]:
        heroes = list(owners.values())
        owners[NO_HERO] = _find([*given, *heroes], present) or (
            heroes[0] if heroes else _commonest_outside_rooms(connection, present)
        )
    before = dict(connection.execute("SELECT account, player FROM owners"))
    connection.execute("DELETE FROM owners")
    connection.executemany("INSERT INTO owners VALUES (?, ?)", owners.items())
    for account, owner in owners.items() - before.items():
        connection.execute(
            f"UPDATE summaries SET seat = {_SEAT} WHERE account = :account AND seat IS NOT {_SEAT}",
            {"account": account, "owner": owner},
        )


def _commonest_outside_rooms(connection: Connection, present: list[str]) -> str:
    """Only hands from no room have a `play_key`."""
    if not connection.execute("SELECT 1 FROM summaries WHERE play_key NOTNULL").fetchone():
        return ""
    query = "SELECT 1 FROM figures CROSS JOIN summaries USING (hand)"
    query += " WHERE player = ? AND play_key NOTNULL"
    return next((name for name in present if connection.execute(query, (name,)).fetchone()), "")


def ensure_owners(connection: Connection, accounts: set[str]) -> None:
    """So that hands are never stored with nobody to see them, however an import ends."""
    owned = {account for (account,) in connection.execute("SELECT account FROM owners")}
    if accounts - owned - {OWN_GAMES, FRIENDS}:
        choose_owners(connection)


def rival_heroes(connection: Connection, accounts: Collection[str]) -> dict[str, int]:
    """The heroes of one of these rooms that has several, with their hands; the player first."""
    owners = dict(connection.execute("SELECT account, player FROM owners"))
    for account, heroes in _heroes(connection).items():
        if account in accounts and len(heroes) > 1:
            return dict(sorted(heroes.items(), key=lambda hero: hero[0] != owners.get(account)))
    return {}


def _heroes(connection: Connection) -> dict[str, dict[str, int]]:
    """By room, the hero of the most hands first. In a tie, the owner stays."""
    rooms: dict[str, dict[str, int]] = {}
    for account, player, hands in connection.execute(
        "SELECT account, p.player, heroes FROM people p LEFT JOIN owners o USING (account)"
        " WHERE heroes AND account != ? ORDER BY heroes DESC, p.player IS NOT o.player, p.player",
        (OWN_GAMES,),
    ):
        rooms.setdefault(account, {})[player] = hands
    return rooms


def _names_given(connection: Connection) -> list[str]:
    """The latest first."""
    query = "SELECT key, value FROM kept WHERE key IN (?, ?)"
    kept = {key: loads(value) for key, value in connection.execute(query, (_LATEST, _EARLIER))}
    return _read_names(kept)


@checked
def _read_names(kept: Json) -> list[str]:
    return [storable(name) for name in (kept.get(_LATEST, ""), *kept.get(_EARLIER, ())) if name]


def _find(wanted: list[str], players: list[str]) -> str | None:
    """Matched here, because SQLite ignores case in Latin letters only."""
    exact, folded = set(players), {player.casefold(): player for player in reversed(players)}
    matches = (name if name in exact else folded.get(name.casefold()) for name in wanted)
    return next(filter(None, matches), None)
