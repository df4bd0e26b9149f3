"""What every scene can reach."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, TypeVar

from game import catalogues, language
from game.play.background import Background
from game.play.bot import Cast
from game.records.store import Store
from game.ui.kit.window import is_handheld, system_languages
from game.ui.shell.remembered import Remembered
from game.ui.shell.settings import FULL_VOLUME, NEWCOMER, Settings
from game.ui.shell.sounds import Sounds
from game.ui.shell.watched_folder import WatchedFolder

Choices = TypeVar("Choices", bound=Remembered)


def speak(chosen: str = "") -> None:
    """Sets the window's language: the chosen one if it is on offer, or else the system's."""
    language.choose(catalogues.load(catalogues.nearest([chosen, *system_languages()])))


class Services:
    def __init__(self, cast: Cast, store: Store, background: Background) -> None:
        self.cast = cast
        self.store = store
        self.background = background
        self.settings = self.recall(Settings)
        self.sounds = Sounds(lambda: self.settings.volume / FULL_VOLUME)
        self.notices: list[str] = []  # What the store has said, oldest first.
        self.watched = WatchedFolder(store, background)

    def welcome(self) -> None:
        """Gives a newcomer's settings to someone who has neither played nor chosen any."""
        store = self.store
        if not (store.get(Settings.KEY) or store.open_games() or store.closed_games(1)):
            self.change_settings(**NEWCOMER, full_screen=is_handheld())

    def begin_again(self) -> None:
        """Forgets what it holds of a store that has been made as new."""
        spoken, self.settings = self.settings.language, self.recall(Settings)
        self.watched = WatchedFolder(self.store, self.background)
        self.welcome()
        if spoken:  # Or the player might not be able to read what has happened.
            self.change_settings(language=spoken)

    def recall(self, kind: type[Choices]) -> Choices:
        return kind.restore(self.store.get(kind.KEY))

    def remember(self, choices: Remembered) -> None:
        """For a form, where the one last filled in is what the player expects to find."""
        self.store.put(choices.KEY, asdict(choices))

    def amend(self, kind: type[Choices], change: Callable[[Choices], Choices]) -> None:
        """Changes what is stored now, which keeps what another window has changed."""
        self.store.update(kind.KEY, lambda stored: asdict(change(kind.restore(stored))))

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.amend(Settings, lambda stored: replace(stored, **changes))
        if "language" in changes:
            speak(self.settings.language)

    def close(self) -> None:
        self.watched.close()
        self.background.close()
        self.store.close()
