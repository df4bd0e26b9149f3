"""What every scene can reach."""

from dataclasses import replace
from typing import Any

from game.play.background import Background
from game.play.bot import Cast
from game.ui.settings import Settings
from game.ui.sounds import Sounds


class Services:
    def __init__(self, cast: Cast, store: Any, background: Background) -> None:
        self.cast = cast
        self.store = store
        self.background = background
        self.settings = Settings()
        self.sounds = Sounds(lambda: self.settings.volume)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
