"""What a game is called."""

from game.play.config import GameConfig
from game.ui.shared.career.words import ROOMS


def title_of(config: GameConfig) -> str:
    return ROOMS[config.room].title if config.room in ROOMS else config.title
