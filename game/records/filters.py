"""Which stored hands a list or a statistic is about."""

from dataclasses import dataclass
from typing import Literal

from game.rules.stakes import Limit


@dataclass(frozen=True, slots=True)
class Filter:
    """A field left at None lets every hand through."""

    real: bool = False
    """Hands against people, or else hands against bots. The two are never mixed."""
    game_key: str | None = None
    limit: Limit | None = None
    tournament: bool | None = None
    position: str | None = None
    cards: tuple[str, ...] | None = None
    """Starting hands, such as ("AKs", "QQ")."""
    result: Literal["won", "lost", "even"] | None = None
    showdown: bool | None = None
    grade: int | None = None
    """The hand's worst decision ranks at least this, from 0 (best) to 4 (blunder)."""
    player: str | None = None
    """Look from this player's seat, and not from that of the history's owner."""
