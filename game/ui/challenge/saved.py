"""The challenges that the player has made or been sent, and their friends' results."""

from contextlib import suppress
from typing import NamedTuple

from game.play.config import LIMIT_NAMES, GameConfig
from game.play.state import Game
from game.records.challenge import read_challenge
from game.records.codes import CodeError, read_code, write_code
from game.records.results import Result, is_result, read_result, write_result
from game.ui.shell.services import Services
from game.ui.shell.settings import DEFAULT_NAME

_KEY = "challenges"  # Each challenge's code, oldest first, with its friends' result codes.


class Challenge(NamedTuple):
    code: str
    config: GameConfig
    game: Game | None
    """The player's first attempt, which is the one that counts: a second would know the cards."""
    friends: tuple[Result, ...]

    @property
    def played(self) -> bool:
        return self.game is not None and self.game.over

    @property
    def title(self) -> str:
        config = self.config
        seats = "heads-up" if len(config.seats) == 2 else f"{len(config.seats)} seats"
        return f"{LIMIT_NAMES[config.stakes.limit]} · {seats} · {config.hands} hands"


class Challenges:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def all(self) -> list[Challenge]:
        """Newest first, without those that were never played and no longer can be."""
        found = []
        for code in reversed(self._stored()):
            with suppress(CodeError):
                found.append(self.find(code))
        return found

    def find(self, code: str) -> Challenge:
        """Raises `CodeError`."""
        games = self._store.closed_games(challenge=code) or self._store.open_games()
        attempts = [saved.game for saved in games if saved.game.config.challenge == code]
        friends = tuple(_friend(read_result(text)) for text in self._stored().get(code, ()))
        if attempts:
            return Challenge(code, attempts[-1].config, attempts[-1], friends)
        config = read_challenge(code, self._services.cast, self._services.settings.name)
        return Challenge(code, config, None, friends)

    def add(self, text: str) -> str:
        """Keeps a challenge's code or a friend's result. Returns the challenge's code."""
        result = read_result(text) if is_result(text) else None
        code = result.challenge if result else write_code(*read_code(text))
        self.find(code)  # Refuses one that cannot be played here.
        stored = self._stored()
        results = stored.pop(code, [])
        if result:
            pasted = write_result(result)
            results = [*(other for other in results if other != pasted), pasted]
        self._store.put(_KEY, stored | {code: results})
        return code

    def _stored(self) -> dict[str, list[str]]:
        stored = self._store.get(_KEY)
        if not isinstance(stored, dict):
            return {}
        return {
            code: [text for text in results if isinstance(text, str) and is_result(text)]
            for code, results in stored.items()
            if isinstance(results, list)
        }


def _friend(result: Result) -> Result:
    """A friend who never chose a name is also called "You"."""
    return result._replace(name="Your friend") if result.name in ("", DEFAULT_NAME) else result
