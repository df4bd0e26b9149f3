"""A season: eight events drawn from a seed, and a table of points against eight of the cast."""

import secrets
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple, Self

from game.career.events import CareerEvent
from game.career.standing import Career
from game.language import tr
from game.play.standings import standings
from game.play.state import Game
from game.records.codes import CodeError, read_code, write_code
from game.records.store import Store
from game.rules.house import HouseRules, Straddle
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Pace, Tournament

POINTS = (25, 18, 15, 12, 9, 6, 4, 2, 1)
"""By the order in which the nine members finish an event. The last event counts double."""
PLAYER = ""
"""The person, among the members' names."""
_KIND, _RULES = "N", 1
"""A code's letter, and the version of the draw. A change to the draw needs a new version."""
_SEED_BITS, _EVENTS, _PREFIX = 32, 8, "season"
_CHOSEN = "chosen season"  # Not translated
_ALWAYS = ("Vera", "Ines", "Sol")  # Not translated
# Not translated
_OTHERS = ("Marge", "Dex", "Walt", "Gus", "Rio", "Poppy", "Priya", "Tank", "Yuki")
_VENUES = ("kitchen", "pub", "riverboat", "club")
_TABLE = CareerEvent("", "", Stakes(20, 40), (), depth=50, tournament=Tournament(1000))
_SPRINT = replace(_TABLE, tournament=None, stakes=Stakes(10, 20), depth=100, hands=36)
_TURBO = Tournament(1000, Pace.TURBO)
_FORMATS = {
    "classic": _TABLE,
    "turbo": replace(_TABLE, tournament=_TURBO, depth=25),
    "deep": replace(_TABLE, depth=150),
    "pot-limit": replace(_TABLE, stakes=Stakes(20, 40, Limit.POT)),
    "fixed-limit": replace(_TABLE, stakes=Stakes(20, 40, Limit.FIXED), tournament=_TURBO, depth=30),
    "antes": replace(_TABLE, stakes=Stakes(20, 40, ante=10), depth=75),
    "six-max": replace(_TABLE, strangers=15, table_size=6),
    "open": replace(_TABLE, strangers=36, tournament=_TURBO, depth=75),
    "bombs": replace(_SPRINT, house=HouseRules(bomb_pot_every=3, run_it_twice=True)),
    "straddles": replace(_SPRINT, house=HouseRules(straddle=Straddle.ALWAYS), depth=150),
    "short": replace(_SPRINT, depth=20, stakes=Stakes(25, 50, ante=5)),
}
_FINALE = replace(_TABLE, strangers=45, depth=75, tournament=Tournament(2000))


class Row(NamedTuple):
    """A line of the table of points."""

    member: str
    points: int
    wins: int
    latest: int
    """The points from the last event played."""


@dataclass(frozen=True)
class Season:
    seed: int

    @classmethod
    def drawn(cls) -> Self:
        return cls(secrets.randbits(_SEED_BITS))

    @classmethod
    def from_code(cls, text: str) -> Self:
        kind, numbers = read_code(text)
        if kind != _KIND:
            raise CodeError(tr("That is not a season’s code. A challenge opens in free play."))
        if len(numbers) != 2 or numbers[0] != _RULES or numbers[1] >> _SEED_BITS != 1:
            raise CodeError.unreadable()
        return cls(numbers[1] - (1 << _SEED_BITS))

    @classmethod
    def of_event(cls, key: str) -> Self | None:
        prefix, _, rest = key.partition("/")
        return cls(int(rest.partition("/")[0])) if prefix == _PREFIX else None

    @property
    def code(self) -> str:
        """The leading bit keeps every code long enough to be found inside a message."""
        return write_code(_KIND, [_RULES, 1 << _SEED_BITS | self.seed])

    @cached_property
    def rivals(self) -> tuple[str, ...]:
        others = _drawn(Random(f"rivals {self.seed}"), _OTHERS)  # Not translated
        return (*_ALWAYS, *others)[: len(POINTS) - 1]

    @cached_property
    def calendar(self) -> tuple[CareerEvent, ...]:
        rng = Random(f"calendar {self.seed}")  # Not translated
        formats = [(name, _FORMATS[name]) for name in _drawn(rng, tuple(_FORMATS))[: _EVENTS - 1]]
        venues = [*_drawn(rng, _VENUES), *_drawn(rng, _VENUES)][: _EVENTS - 1]
        bill = zip([*formats, ("finale", _FINALE)], [*venues, "championship"], strict=True)
        return tuple(
            replace(
                event,
                key=f"{_PREFIX}/{self.seed}/{name}",
                venue=venue,
                regulars=_drawn(rng, self.rivals),
                seed=self.seed * _EVENTS + number,
            )
            for number, ((name, event), venue) in enumerate(bill)
        )

    def results(self, career: Career) -> list[dict[str, int]]:
        """For each event played so far, every member's points."""
        results = []
        for event in self.calendar:
            games = [game for game in career.games_of(event) if game.over]
            if not games:
                break
            weight = 2 if event is self.calendar[-1] else 1
            order = _finishing_order(games[-1], self.rivals)
            results.append({who: weight * POINTS[place] for place, who in enumerate(order)})
        return results

    def next_event(self, career: Career) -> CareerEvent | None:
        return next(iter(self.calendar[len(self.results(career)) :]), None)

    def table(self, career: Career) -> list[Row]:
        """Best first. Wins settle a tie, and then the last event."""
        results = self.results(career)
        rows = [
            Row(
                member,
                sum(points[member] for points in results),
                sum(points[member] == max(points.values()) for points in results),
                results[-1][member] if results else 0,
            )
            for member in (PLAYER, *self.rivals)
        ]
        return sorted(rows, key=lambda row: row[1:], reverse=True)

    def place(self, career: Career) -> int:
        return 1 + [row.member for row in self.table(career)].index(PLAYER)

    def won(self, career: Career) -> bool:
        return not self.next_event(career) and self.place(career) == 1


def seasons_played(career: Career) -> list[Season]:
    """In the order that they were begun."""
    seasons = (Season.of_event(game.config.event) for game in reversed(career.games))
    return [season for season in dict.fromkeys(seasons) if season]


def chosen_season(store: Store, career: Career) -> Season | None:
    """The one that the player last looked at. A new champion is drawn one."""
    if career.finished and not isinstance(store.get(_CHOSEN), int):
        choose_season(store, Season.drawn())
    seed = store.get(_CHOSEN)
    return Season(seed) if isinstance(seed, int) else None


def choose_season(store: Store, season: Season) -> None:
    store.put(_CHOSEN, season.seed)


def _drawn(rng: Random, names: tuple[str, ...]) -> tuple[str, ...]:
    """Shuffled with `random` alone, the one method whose results Python promises to keep."""
    return tuple(sorted(names, key=lambda _: rng.random()))


def _finishing_order(game: Game, rivals: tuple[str, ...]) -> list[str]:
    if game.config.tournament:
        order = [row.character for row in standings(game)]
    else:
        gave_up = not (game.hand.finished and game.number == game.config.hands)
        seats = sorted(
            range(len(game.config.seats)),
            key=lambda seat: (gave_up and not seat, game.cost(seat) - game.payout(seat)),
        )
        order = [game.config.characters[seat] for seat in seats]
    names = (who.name if who else PLAYER for who in order)
    return [name for name in names if name in (PLAYER, *rivals)]
