"""The rooms of the ladder, lowest first. Their keys are stored with games."""

from typing import Any, NamedTuple

from game.career.events import CareerEvent, event_key
from game.career.goals import Goal, Placing, Tally
from game.play.config import GameConfig
from game.play.feats import Feat
from game.rules.house import HouseRules, Straddle
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Pace, Tournament

STARTING_BANKROLL = 400
PATIENCE = 100
"""Hands in a room."""
MAIN_EVENT = "main-event"


class Room(NamedTuple):
    key: str
    games: tuple[CareerEvent, ...]
    """The first is a cash game that is always open. A goal met, or `PATIENCE`, opens one more."""
    goals: tuple[Goal, ...]
    match: CareerEvent
    """Against the host. Winning it opens the next room."""
    reward: int
    """Paid once, for winning the match."""
    bonus: int
    """Paid once for each goal."""

    @property
    def host(self) -> str:
        return self.match.regulars[0]

    @property
    def events(self) -> tuple[CareerEvent, ...]:
        return (*self.games, self.match)

    @property
    def needed(self) -> int:
        """How many goals earn the match. Any one may be left out."""
        return len(self.goals) - 1


def _cash(key: str, venue: str, stakes: Stakes, names: str, **more: Any) -> CareerEvent:
    return CareerEvent(key, venue, stakes, tuple(names.split()), **more)


def _cup(key: str, venue: str, buy_in: int, pace: Pace, names: str, **more: Any) -> CareerEvent:
    more = {"depth": 50, "tournament": Tournament(buy_in, pace), **more}
    return _cash(key, venue, Stakes(20, 40), names, **more)


def _match(venue: str, host: str, buy_in: int) -> CareerEvent:
    return _cup(f"{venue}-match", venue, buy_in, Pace.SLOW, host, depth=60)


# fmt: off
ROOMS = (
    Room(
        "kitchen",
        (
            _cash("kitchen", "kitchen", Stakes(1, 2), "Walt Marge Poppy"),
            _cup("teapot-cup", "kitchen", 50, Pace.NORMAL, "Walt Marge Poppy Rio"),
            _cash("family-night", "kitchen", Stakes(1, 2), "Walt Dex Marge Poppy",
                  house=HouseRules(bomb_pot_every=5, bomb_pot_ante=2)),
        ),
        (
            Tally(Feat.FOLD_RAGS, 6),
            Tally(Feat.RAISE_STRONG, 6),
            Tally(Feat.VALUE_BET, 16, "Marge"),
            Placing("teapot-cup", 2, 6),
            Tally(Feat.WIN_BOMB_POT, 3, event="family-night"),
        ),
        _match("kitchen", "Marge", 100), reward=400, bonus=50,
    ),
    Room(
        "pub",
        (
            _cash("pub", "pub", Stakes(2, 4), "Gus Walt Dex"),
            _cup("last-orders", "pub", 100, Pace.TURBO, "Gus Rio Dex Poppy Walt"),
            _cash("lock-in", "pub", Stakes(2, 4), "Rio Gus Dex Priya",
                  house=HouseRules(straddle=Straddle.ALWAYS)),
        ),
        (
            Tally(Feat.WIN_WITH_BET, 10),
            Tally(Feat.CATCH_BET, 12, "Dex"),
            Tally(Feat.WIN_BLINDS, 8),
            Placing("last-orders", 1, 10),
            Tally(Feat.WIN_BIG_POT, 6, event="lock-in"),
        ),
        _match("pub", "Gus", 200), reward=1000, bonus=100,
    ),
    Room(
        "riverboat",
        (
            _cash("riverboat", "riverboat", Stakes(5, 10), "Gus Priya Rio Poppy Tank"),
            _cash("paddle-wheel", "riverboat", Stakes(5, 10, Limit.POT), "Poppy Tank Dex Rio",
                  house=HouseRules(bomb_pot_every=6, run_it_twice=True)),
            _cup("regatta", "riverboat", 250, Pace.NORMAL, "Tank Rio Poppy Priya Gus",
                 strangers=12, table_size=6, levels=(1, 2, 3)),
        ),
        (
            Tally(Feat.WIN_WITH_BET, 14),
            Tally(Feat.VALUE_BET, 6, "Poppy"),
            Tally(Feat.WIN_FROM, 80, "Tank"),
            Tally(Feat.WIN_BIG_POT, 6, event="paddle-wheel"),
            Placing("regatta", 3, 30),
        ),
        _match("riverboat", "Tank", 500), reward=2000, bonus=250,
    ),
    Room(
        "club",
        (
            _cash("club", "club", Stakes(10, 20), "Yuki Priya Sol"),
            _cash("penthouse", "club", Stakes(5, 10, ante=2), "Ines Tank Yuki Rio Sol", depth=200,
                  house=HouseRules(straddle=Straddle.OPTIONAL, run_it_twice=True)),
            _cup("invitational", "club", 500, Pace.NORMAL, "Ines Sol Yuki Priya Tank",
                 strangers=21, levels=(2, 3)),
        ),
        (
            Tally(Feat.WIN_RE_RAISED, 6),
            Tally(Feat.WIN_DEFENDING, 7),
            Tally(Feat.WIN_WITH_DRAW, 6),
            Tally(Feat.WIN_FROM, 75, "Ines", "penthouse"),
            Placing("invitational", 4, 45),
        ),
        _match("club", "Ines", 1000), reward=3000, bonus=500,
    ),
    Room(
        "championship",
        (
            _cash("side-action", "championship", Stakes(15, 30), "Tank Ines Dex Sol Priya"),
            _cup("championship", "championship", 1000, Pace.TURBO, "Tank Ines Vera Yuki Sol"),
            _cup("opener", "championship", 500, Pace.NORMAL, "Vera Ines Sol Yuki Rio Gus",
                 strangers=29, table_size=6),
        ),
        (
            Placing("championship", 1, 12),
            Tally(Feat.WIN_BLINDS, 12),
            Tally(Feat.WIN_WITH_BET, 18),
            Tally(Feat.WIN_BIG_POT, 8),
            Placing("opener", 6, 60),
        ),
        _match("championship", "Vera", 1000), reward=3000, bonus=750,
    ),
    Room(
        "final",
        (
            _cash("lounge", "club", Stakes(20, 40), "Marge Gus Tank Ines Rio",
                  house=HouseRules(bomb_pot_every=10, run_it_twice=True)),
            _cup(MAIN_EVENT, "championship", 2000, Pace.NORMAL,
                 "Marge Dex Walt Gus Rio Poppy Priya Tank Yuki Ines Sol Vera",
                 strangers=77, depth=75),
        ),
        (
            Placing(MAIN_EVENT, 9, 280),
            Placing(MAIN_EVENT, 18, 200),
            Tally(Feat.KNOCKOUT, 10, event=MAIN_EVENT),
        ),
        _cup("final", "final", 2000, Pace.NORMAL, "Nash"), reward=25_000, bonus=1000,
    ),
)
# fmt: on
_BY_EVENT = {event.key: room for room in ROOMS for event in room.events}


def room_of(config: GameConfig) -> Room | None:
    """None for free play, and for a season's events."""
    return _BY_EVENT.get(event_key(config))
