"""The rooms of the ladder, lowest first. Their keys are stored with games."""

from typing import NamedTuple

from game.play.feats import Feat
from game.play.state import feat_key
from game.rules.stakes import Stakes
from game.rules.tournament import Pace, Tournament

STARTING_BANKROLL = 400
CASH_DEPTH = 100
"""Big blinds."""
TOURNAMENT_STACK = 2000


class Goal(NamedTuple):
    feat: Feat
    times: int = 1
    against: str = ""
    """The one regular that it counts against."""

    @property
    def key(self) -> str:
        return feat_key(self.feat, self.against)


class Room(NamedTuple):
    key: str
    stakes: Stakes
    regulars: tuple[str, ...]
    goals: tuple[Goal, ...]
    reward: int
    """Paid once, for meeting every goal. It buys a seat in the next room."""
    tournament: Tournament | None = None

    @property
    def stack(self) -> int:
        return TOURNAMENT_STACK if self.tournament else CASH_DEPTH * self.stakes.big_blind

    @property
    def buy_in(self) -> int:
        return self.tournament.buy_in if self.tournament else self.stack


ROOMS = (
    Room(
        "kitchen",
        Stakes(1, 2),
        ("Walt", "Marge", "Poppy"),
        (Goal(Feat.FOLD_WEAK, 4), Goal(Feat.RAISE_GOOD, 2), Goal(Feat.VALUE, 3, "Marge")),
        reward=400,
    ),
    Room(
        "pub",
        Stakes(2, 4),
        ("Gus", "Walt", "Dex"),
        (Goal(Feat.CALL_DOWN, 2, "Dex"), Goal(Feat.LET_GO, 2), Goal(Feat.STEAL, 3)),
        reward=1000,
    ),
    Room(
        "riverboat",
        Stakes(5, 10),
        ("Gus", "Priya", "Rio", "Poppy", "Tank"),
        (Goal(Feat.TAKE_POT, 2), Goal(Feat.BUILD_POT), Goal(Feat.FOLD_WEAK, 12)),
        reward=2000,
    ),
    Room(
        "club",
        Stakes(10, 20),
        ("Yuki", "Priya", "Sol"),
        (Goal(Feat.RE_RAISE, 2), Goal(Feat.DEFEND, 3), Goal(Feat.SEMI_BLUFF)),
        reward=3000,
    ),
    Room(
        "championship",
        Stakes(20, 40),
        ("Tank", "Ines", "Vera", "Yuki", "Sol"),
        (Goal(Feat.IN_THE_MONEY),),
        reward=3000,
        tournament=Tournament(1000, Pace.TURBO),
    ),
    Room(
        "final",
        Stakes(20, 40),
        ("Nash",),
        (Goal(Feat.FIRST_PLACE),),
        reward=25_000,
        tournament=Tournament(2000, Pace.NORMAL),
    ),
)


def room_called(key: str) -> Room | None:
    return next((room for room in ROOMS if room.key == key), None)
