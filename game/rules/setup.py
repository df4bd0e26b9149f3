"""The start of a hand, without its cards. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.language import tr
from game.rules.errors import SetupError
from game.rules.seating import MAX_SEATS, MIN_SEATS, Positions, seats_after
from game.rules.stakes import Stakes

_LATE_POSITIONS = ("BTN", "CO", "HJ", "LJ")
MAX_FIELD = 2000
"""The most players left in a tournament. With more, the sums of prize equity would overflow."""

Elsewhere = tuple[tuple[int, int], ...]
"""The stacks at a tournament's other tables, as groups: (chips each, players)."""


# Not translated
class PostKind(StrEnum):
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"
    STRADDLE = "straddle"
    """A live blind that moves the first turn to its left, and sets the size of a raise."""
    ENTRY = "entry blind"
    """A live blind from a player who joins out of turn."""
    ANTE = "ante"
    """Not part of a bet. A player all in on it wins only as much from each of the others."""
    BIG_BLIND_ANTE = "big-blind ante"
    """Goes whole to the main pot."""
    DEAD = "dead blind"
    """Goes whole to the main pot."""


SMALL_BLIND, BIG_BLIND, STRADDLE, ENTRY, ANTE, BIG_BLIND_ANTE, DEAD = PostKind
LIVE_POSTS = frozenset({SMALL_BLIND, BIG_BLIND, STRADDLE, ENTRY})


class Post(NamedTuple):
    """A forced bet that a seat owes. A short stack pays what it has."""

    seat: int
    kind: PostKind
    amount: int


@dataclass(frozen=True, slots=True)
class Setup:
    """Seats count clockwise from 0. A seat with no chips is not dealt in."""

    stakes: Stakes
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    positions: Positions
    posts: tuple[Post, ...] | None = None
    """The forced bets, in order, of a recorded hand that does not have the usual ones."""
    prizes: tuple[int, ...] = ()
    """In a tournament, what the places still open pay, first place first."""
    bomb_pot: int = 0
    """What everyone antes in a bomb pot, which has no blinds and no betting before the flop."""
    elsewhere: Elsewhere = field(default=(), kw_only=True)
    order: tuple[int, ...] = field(init=False, repr=False, compare=False)
    """The seats dealt in, from the left of the button."""

    def __post_init__(self) -> None:
        seats = len(self.stacks)
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise SetupError(
                tr(
                    "A table has {fewest} to {most} seats, not {seats}.",
                    fewest=MIN_SEATS,
                    most=MAX_SEATS,
                    seats=seats,
                ),
                "seats",
            )
        if len(self.names) != seats:
            raise SetupError(
                tr(
                    "There are {names} names for {seats} seats.", names=len(self.names), seats=seats
                ),
                "seats",
            )
        if min(self.stacks) < 0:
            raise SetupError(tr("A stack cannot be negative."), "stacks")
        if seats - self.stacks.count(0) < MIN_SEATS:
            raise SetupError(tr("A hand needs two players with chips."), "stacks")
        at, posts = self.positions, self.posts or ()
        named = (*at, *[post.seat for post in posts])
        if min(named) < 0 or max(named) >= seats:
            raise SetupError(
                tr("The button and the blinds must be on seats of the table."), "seats"
            )
        if self.bomb_pot < 0 or any(post.amount < 0 for post in posts):
            raise SetupError(tr("A forced bet cannot be negative."), "posts")
        object.__setattr__(self, "order", seats_after(at.button, self.stacks))
        if self.elsewhere and (min(map(min, self.elsewhere)) < 1 or self.players_left > MAX_FIELD):
            raise SetupError(
                tr("A field is up to {limit} players with chips.", limit=MAX_FIELD), "elsewhere"
            )

    @property
    def players_left(self) -> int:
        """Those dealt in, and those at a tournament's other tables."""
        return len(self.order) + sum([players for _, players in self.elsewhere])

    @property
    def by_prizes(self) -> bool:
        return prizes_matter(self.prizes, self.players_left)

    def forced_bets(self) -> tuple[Post, ...]:
        if self.posts is not None:
            return self.posts
        if self.bomb_pot:
            return tuple(Post(seat, ANTE, self.bomb_pot) for seat in self.order)
        stakes, at = self.stakes, self.positions
        blinds = (
            Post(at.small_blind, SMALL_BLIND, stakes.small_blind),
            Post(at.big_blind, BIG_BLIND, stakes.big_blind),
        )
        if not stakes.ante:
            return blinds
        if stakes.big_blind_ante:
            # Last, because a stack too short for both pays the blind first.
            return (*blinds, Post(at.big_blind, BIG_BLIND_ANTE, stakes.ante))
        return (*(Post(seat, ANTE, stakes.ante) for seat in self.order), *blinds)

    def position_name(self, seat: int) -> str:
        """BB, SB, BTN, CO, HJ, LJ, UTG or UTG+n. Heads-up, a small blind on the button is BTN."""
        at = self.positions
        blinds = {at.small_blind: "SB", at.big_blind: "BB"} if self.stakes.big_blind else {}
        if seat == at.button and blinds.get(seat) != "BB":
            return "BTN"
        if seat in blinds:
            return blinds[seat]
        others = [other for other in self.order if other not in blinds]
        from_first = others.index(seat)
        from_button = len(others) - 1 - from_first
        if from_button < len(_LATE_POSITIONS) and (from_first or from_button < 3):
            return _LATE_POSITIONS[from_button]
        return f"UTG+{from_first}" if from_first else "UTG"


def prizes_matter(prizes: Sequence[float], players: int) -> bool:
    """Whether they change what chips are worth: only if the losers are not all paid alike."""
    return len(set((*prizes, 0)[1:players])) > 1
