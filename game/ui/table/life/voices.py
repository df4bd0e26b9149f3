"""What each character can say. A voice is a file in assets/text/talk, named as its portrait."""

from functools import cache

import msgspec

from game.paths import ASSETS
from game.ui.table.life.cues import Occasion

_FOLDER = ASSETS / "text" / "talk"
# Not translated
_EXPRESSIONS = {
    "glad": "hello gloats revenge knocks_out wins steals lucky",
    "glum": "folds folds_to_shove loses caught",
    "shocked": "shove_streak sees_bluff unlucky busts",
    "cross": "grudge bullied",
}
_USUAL_MOODS = {
    Occasion(each): mood for mood, all_ in _EXPRESSIONS.items() for each in all_.split()
}


class Voice(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    you: str
    """What it calls a player who has given no name."""
    lines: dict[Occasion, tuple[str, ...]]
    moods: dict[Occasion, str] = {}

    def mood(self, occasion: Occasion) -> str:
        return self.moods.get(occasion, _USUAL_MOODS.get(occasion, ""))


@cache
def voice_of(portrait: str) -> Voice:
    """Whoever has no file speaks as a guest."""
    files = {file.stem: file for file in _FOLDER.glob("*.toml")}
    if portrait not in files:
        return voice_of("guest")
    return msgspec.toml.decode(files[portrait].read_bytes(), type=Voice)
