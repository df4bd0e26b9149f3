"""Saved games, the bankroll and settings, and the way in to the history and statistics."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple, Self

from game.errors import FifthStreetError
from game.language import tr
from game.paths import data_folder
from game.play.state import Game
from game.records.codec import Json, checked, dumps, loads, read_game, read_record, write_game
from game.records.identity import hand_id
from game.records.record import HandRecord
from game.records.store.adding import add_exposure, find_hand, insert
from game.records.store.afresh import start_afresh
from game.records.store.bankroll import Bankroll, Stake, bankroll, lent, settle
from game.records.store.claims import Claim
from game.records.store.database import Database
from game.records.store.entries import entry
from game.records.store.history import History
from game.records.store.rebuilding import Follower
from game.records.store.statistics import Statistics
from game.rules.hand import Hand

FILE_NAME = "player.sqlite"
RELEARNED_HANDS = 1000
"""How many of a resumed game's last hands its bots see again."""


class SavedGame(NamedTuple):
    game: Game
    saved_at: datetime


class Store:
    """Trouble with the disk never raises here: it is told through `take_notices`."""

    def __init__(self, folder: Path | None = None, on_upgrade: Follower | None = None) -> None:
        """`on_upgrade` follows the upgrade of a long history, and may raise to give it up."""
        folder = folder or data_folder()
        self._database = Database(folder / FILE_NAME, on_upgrade)
        self._claim = Claim(folder / "locks")
        self.history = History(self._database)
        self.notes = self.history.notes
        self.statistics = Statistics(self._database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()
        self._claim.release()

    @property
    def saving(self) -> bool:
        return not self._database.trouble

    def prepare(self) -> None:
        """For a window, whose first save must not wait for the disk either."""
        self._database.prepare()

    def save_backlog(self) -> str:
        """Tries the disk again. Returns why closing now would lose something, if it would."""
        return self._database.save_backlog()

    def take_notices(self) -> list[str]:
        """What the player has not yet been told."""
        notices = self._database.notices
        return [notices.popleft() for _ in range(len(notices))]

    def get(self, key: str, default: Json = None) -> Json:
        return self._database.read(partial(_kept, key=key, default=default))

    def put(self, key: str, value: Json) -> None:
        """For a value that owes nothing to the one before it. Anything else needs `update`."""
        self.update(key, lambda _: value)

    def update(self, key: str, change: Callable[[Json], Json]) -> Json:
        """Changes a value as it is at this moment, so that no other window's change is lost.

        `change` gets None if there is no value. It must do nothing but work out the new one,
        as it is called again for a disk that comes back from being full.
        """

        def job(connection: Connection) -> Json:
            value = change(_kept(connection, key))
            connection.execute("REPLACE INTO kept VALUES (?, ?)", (key, dumps(value)))
            return value

        return self._database.write(object(), job)

    def start_afresh(self) -> Path:
        """Makes the store as new, and returns a copy of what it held. This alone can raise."""
        return start_afresh(self._database)

    def bankroll(self) -> Bankroll:
        return self._database.read(bankroll)

    def lent(self, key: str) -> int:
        return self._database.read(partial(lent, key=key))

    def save(self, game: Game) -> None:
        """The game, its hand if finished, and any chips that move, all or none. Safe to repeat."""
        if not self._claim.take(game.key):
            return
        now = datetime.now().astimezone()
        job = partial(_save, game=game, now=now)
        self._database.write((game.key, game.number), job, flush=game.hand.finished or game.over)
        if game.over:
            self._claim.release(for_good=True)

    def release(self) -> None:
        """Let other copies of the program continue the game last saved or resumed."""
        self._claim.release()

    def open_games(self) -> list[SavedGame]:
        """The games that can be continued, newest first."""
        return self._games("closed = 0 ORDER BY saved_at DESC")

    def closed_games(self, limit: int = 50, challenge: str | None = None) -> list[SavedGame]:
        """Newest first; with `challenge`, only those made from that code."""
        condition = "closed = 1 AND challenge = ifnull(?, challenge) ORDER BY saved_at DESC LIMIT ?"
        return self._games(condition, challenge, limit)

    def games_with(self, field: Literal["room", "tournament"]) -> list[SavedGame]:
        """Every game, open or not, whose config has this field set. Newest first."""
        condition = "iif(json_valid(game), json_extract(game, ?), 'damaged') != ''"
        return self._games(f"{condition} ORDER BY saved_at DESC", f"$.config.{field}")

    def resume(self, key: str) -> tuple[Game, list[Hand]]:
        """An open game as last saved, and the hands before its current one."""
        game = self._take(key)
        return game, self._database.read(partial(_past_hands, game=game))

    def cash_out(self, key: str) -> None:
        """Leave an open game for good, without going back to its table."""
        self.save(replace(self._take(key), closed=True))

    def _take(self, key: str) -> Game:
        if not self._claim.take(key):
            raise FifthStreetError(tr("That game is being played in another window."))
        for saved in self._games("key = ? AND closed = 0", key):
            return saved.game
        self._claim.release(for_good=True)
        raise FifthStreetError(tr("That game has ended."))

    def _games(self, condition: str, *values: object) -> list[SavedGame]:
        query = f"SELECT game, saved_at FROM games WHERE {condition}"
        return self._database.read(lambda c: [_saved(row) for row in c.execute(query, values)])


def _kept(connection: Connection, key: str, default: Json = None) -> Json:
    row = connection.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
    return loads(row[0]) if row else default


def _save(connection: Connection, game: Game, now: datetime) -> None:
    progress = (game.number, len(game.hand.history))
    closed, number, actions, cost, advance = connection.execute(
        "SELECT closed, number, actions, cost, advance FROM games WHERE key = ?", (game.key,)
    ).fetchone() or (False, 0, 0, 0, 0)
    # A game never goes back, so a late or repeated save cannot undo a loss or pay out twice.
    if closed or progress < (number, actions):
        return
    human = game.config.human
    if game.hand.finished and (human is None or game.hand.holes[human]):
        record = HandRecord.of(game, now.replace(microsecond=0))
        # It is saved again once it has been shown, and its rows are slow to work out.
        if find_hand(connection, hand_id(record)) is None:
            insert(connection, [entry(record, game.hand, now.timestamp())])
        elif record.terms.exposes:
            add_exposure(connection, record)
    stake = settle(connection, game, Stake(cost, advance))
    connection.execute(
        "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            game.key,
            now.timestamp(),
            game.over,
            game.config.challenge,
            *progress,
            *stake,
            dumps(write_game(game)),
        ),
    )


@checked
def _saved(row: Json) -> SavedGame:
    text, saved_at = row
    return SavedGame(read_game(loads(text)), datetime.fromtimestamp(saved_at).astimezone())


@checked
def _replayed(text: Json) -> Hand:
    return read_record(loads(text)).final()


def _past_hands(connection: Connection, game: Game) -> list[Hand]:
    rows = connection.execute(
        "SELECT record FROM summaries JOIN hands USING (hand)"
        " WHERE game_key = ? AND is_real = 0 AND number != ? ORDER BY hand DESC LIMIT ?",
        (game.key, str(game.number), RELEARNED_HANDS),
    ).fetchall()
    return [_replayed(text) for (text,) in reversed(rows)]
