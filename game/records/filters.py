"""Which stored hands a list or a statistic is about."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from game.rules.actions import Kind, Street
from game.rules.house import Twist
from game.rules.stakes import Limit

POTS = ("limped", "raised", "three-bet", "four-bet")
"""By the number of raises before the flop. The last stands for more too."""


class Picked(NamedTuple):
    """The hands behind a figure."""

    label: str
    ids: tuple[int, ...]
    occasions: tuple[str, ...] = ()
    move: Kind | None = None
    """The decisions that the figure is about, if not all. The coach names the occasions."""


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
    real_money: bool | None = None
    challenge: bool | None = None
    since: date | None = None
    until: date | None = None
    """Both days count. Either leaves out the hands that have no date."""
    players: tuple[int, int] | None = None
    """The fewest and the most who were dealt in."""
    stake: str | None = None
    """As `stake_name` writes it."""
    pot: str | None = None
    """One of `POTS`."""
    twist: Twist | None = None
    raiser: bool | None = None
    """The player made the last raise before the flop, or else called it."""
    in_position: bool | None = None
    """Of those who saw the flop, the player was or was not the last to act."""
    street: Street | None = None
    """The player saw this street."""
    opponent: str | None = None
    """Somebody who was dealt in too and, with `street`, saw that street too."""
    tag: str | None = None
    """On the hand, or on an opponent in it."""
    rate: str | None = None
    """The name of a rate, of which the player had a chance."""
    taken: bool | None = None
    """Whether they took that chance."""
    all_in: bool | None = None
    """The result differs from the all-in-adjusted one."""
    picked: Picked | None = None
    seated: bool = False
    """Leaves out hands that the player was not dealt into."""

    @property
    def fair_streets(self) -> list[Street]:
        """Those on which the player's own moves have no say in whether a hand passes."""
        streets = list(Street)
        outcomes = (self.rate, self.all_in, self.result, self.showdown, self.grade)
        if any(pick is not None for pick in (*outcomes, self.tag, self.picked)):
            return []
        by_preflop = any(pick is not None for pick in (self.pot, self.raiser, self.in_position))
        return streets[max(by_preflop, streets.index(self.street or streets[0])) :]

    @property
    def by_play(self) -> bool:
        """Whether it picks hands by how they went, which skews every rate over them."""
        return self.fair_streets != list(Street)
