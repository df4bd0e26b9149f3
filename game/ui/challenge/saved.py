"""The challenges that the player has made or been sent, and their friends' results."""

from contextlib import suppress
from typing import NamedTuple

from game.language import tr
from game.play.config import LIMIT_NAMES, GameConfig
from game.play.state import Game
from game.records.challenge import made_with, read_challenge
from game.records.codes import CodeError, read_code, write_code
from game.records.results import Result, is_result, read_result, result_of, write_result
from game.ui.shared import house_words
from game.ui.shared.spelling import dotted, hand_count
from game.ui.shell.services import Services
from game.ui.shell.settings import DEFAULT_NAME

_KEY = "challenges"  # Each challenge's code, oldest first, with its friends' result codes.


class Challenge(NamedTuple):
    code: str
    config: GameConfig
    game: Game | None
    """The player's first attempt, which is the one that counts: a second would know the cards."""
    friends: tuple[Result, ...]
    outdated: bool
    """It was made with bots that have since changed."""

    @property
    def played(self) -> bool:
        return self.game is not None and self.game.over

    @property
    def title(self) -> str:
        config = self.config
        count = len(config.seats)
        seats = tr("heads-up") if count == 2 else tr("{seats} seats", seats=count)
        game = tr(LIMIT_NAMES[config.stakes.limit]), seats, hand_count(config.hands or 0)
        return dotted(*game, *house_words.names(config.house, config.stakes))


class Challenges:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def all(self) -> list[Challenge]:
        """Newest first. Only a code that has been damaged is left out."""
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
        game, cast = attempts[-1] if attempts else None, self._services.cast
        config = game.config if game else read_challenge(code, cast, self._services.settings.name)
        return Challenge(code, config, game, friends, made_with(code) != cast.version)

    def add(self, text: str) -> str:
        """Keeps a challenge's code or a friend's result. Returns the challenge's code."""
        result = read_result(text) if is_result(text) else None
        code = result.challenge if result else write_code(*read_code(text))
        challenge = self.find(code)  # Refuses one that cannot be played here.
        if result and self._is_mine(result, challenge):
            raise CodeError(
                tr("That is your own result. Paste the one that your friend sends back.")
            )
        pasted = [write_result(result)] if result else []

        def as_latest(stored: object) -> dict[str, list[str]]:
            challenges = _readable(stored)
            others = [other for other in challenges.pop(code, []) if other not in pasted]
            return challenges | {code: others + pasted}

        self._store.update(_KEY, as_latest)
        return code

    def _is_mine(self, result: Result, challenge: Challenge) -> bool:
        """A friend can match every hand, but then signs with another name."""
        if not (challenge.game and challenge.played):
            return False
        with suppress(CodeError):
            mine = result_of(self._store, challenge.game)
            names = mine.name, self._services.settings.name
            return result in [mine._replace(name=name) for name in names]
        return False

    def _stored(self) -> dict[str, list[str]]:
        return _readable(self._store.get(_KEY))


def _readable(stored: object) -> dict[str, list[str]]:
    if not isinstance(stored, dict):
        return {}
    return {
        code: [text for text in results if isinstance(text, str) and is_result(text)]
        for code, results in stored.items()
        if isinstance(results, list)
    }


def _friend(result: Result) -> Result:
    """A friend who never chose a name is also called "You"."""
    return result._replace(name=tr("Your friend")) if result.name in ("", DEFAULT_NAME) else result
