"""What a game is called."""

from game.career.events import event_key
from game.language import tr
from game.play.config import GameConfig
from game.ui.shared.career.names import EVENTS, Named


def named(event: str) -> Named:
    """A season's event goes by the last part of its key, which is its format."""
    return Named(*map(tr, EVENTS[event.rpartition("/")[2]]))


def title_of(config: GameConfig) -> str:
    return named(event_key(config)).title if config.room else config.title
