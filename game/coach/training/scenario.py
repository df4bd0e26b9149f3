"""A kind of spot, as a plain value. Its fields are stored, so their names and values stay."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from game.coach.advice.read import has_habits
from game.coach.grades.occasions import Occasion
from game.coach.training.conditions import USUAL, Conditions, conditions_of
from game.language import marked
from game.records.record import HandRecord
from game.rules.actions import PREFLOP, Kind, Street
from game.rules.rake import Rake
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.stakes import Stakes
from game.rules.view import SeatView, view_of

DEPTHS = (5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 100, 150, 200)
"""In big blinds."""


class Pot(StrEnum):
    """By the raises before the flop. In a spot before the flop, it is what the player faces."""

    UNOPENED = "unopened"
    LIMPED = "limped"
    RAISED = "raised"
    THREE_BET = "three-bet"
    FOUR_BET = "four-bet"

    @property
    def raises(self) -> int:
        return max(list(Pot).index(self) - 1, 0)


class Texture(StrEnum):
    """A kind of flop."""

    DRY = "dry"
    CONNECTED = "connected"
    TWO_TONE = "two-tone"
    MONOTONE = "monotone"
    PAIRED = "paired"
    ACE_HIGH = "ace-high"
    BROADWAY = "broadway"
    LOW = "low"


TEXTURE_NAMES = {
    Texture.DRY: marked("Dry"),
    Texture.CONNECTED: marked("Connected"),
    Texture.TWO_TONE: marked("Two of a suit"),
    Texture.MONOTONE: marked("All one suit"),
    Texture.PAIRED: marked("Paired"),
    Texture.ACE_HIGH: marked("Ace high"),
    Texture.BROADWAY: marked("Two high cards"),
    Texture.LOW: marked("Eight high or less"),
}

Script = tuple[tuple[str, str], ...]
"""Each position that enters the pot, with its moves before the flop: c to check or call, r to
raise, and a to raise all in. Whoever has none left folds."""


@dataclass(frozen=True, slots=True)
class Scenario:
    """A field left at None varies from deal to deal."""

    seats: int = 6
    position: str | None = None
    """The player's, as `Setup.position_name` gives it."""
    rival: str | None = None
    """The position of an opponent in the pot, where a character sits."""
    depth: int = 100
    """Everybody's stack in big blinds, or about the stack at stake where they are uneven."""
    pot: Pot | None = None
    street: Street = PREFLOP
    """Where the player takes over."""
    raiser: bool | None = None
    """After the flop: the player made the last raise before it, or else called it."""
    facing_bet: bool | None = None
    """After the flop: the player's first decision is against a bet, or else whether to bet."""
    texture: Texture | None = None
    hands: str | None = None
    """The player's, as a range such as "22-99,AQo"."""
    opponent: str | None = None
    """The name of a built-in character or of the player's own. With none, the solver plays."""
    conditions: Conditions = USUAL
    crowd: int | None = None
    """How many are in the pot, counting the player, where that is more than two."""
    script: Script | None = None
    """The betting of a real hand that more than two entered."""
    leaving: tuple[str, ...] | None = None
    """The positions in the script that fold after the flop, before the player's street."""

    def unscripted(self) -> Self:
        return replace(self, script=None, leaving=None)

    def raked(self, rake: Rake) -> Self:
        return replace(self, conditions=replace(self.conditions, rake=rake))

    def evened(self) -> Self:
        """A hand's stacks and prizes fit no other seats or depth."""
        plain = replace(self.conditions, stacks=(), prizes=(), elsewhere=())
        return replace(self, conditions=plain)


def positions(seats: int) -> tuple[str, ...]:
    """A table's positions, in the order that they act before the flop."""
    stakes, stacks = Stakes(1, 2), (1,) * seats
    setup = Setup(stakes, ("",) * seats, stacks, positions_from(0, stacks, stakes))
    first = setup.positions.big_blind + 1
    return tuple(setup.position_name((first + step) % seats) for step in range(seats))


def scenario_for(occasion: Occasion, seats: int) -> Scenario:
    if occasion.street is not PREFLOP:
        return Scenario(seats, street=occasion.street, facing_bet=not occasion.is_free)
    pots = {
        Occasion.FIRST_IN: Pot.UNOPENED,
        Occasion.AFTER_LIMPS: Pot.LIMPED,
        Occasion.AGAINST_RERAISE: Pot.THREE_BET,
    }
    position = "BB" if occasion is Occasion.BIG_BLIND else None
    return Scenario(seats, position, pot=pots.get(occasion, Pot.RAISED))


def scenario_at(record: HandRecord, index: int) -> Scenario:
    """Spots like the decision at `index` of a stored hand. A rival whose habits were in its grade
    is met again, or the trainer would ask for another move than the review did."""
    hand = record.as_graded().before(index)
    spot = scenario_of(view_of(hand, hand.round.waiting[0]))
    for seat, character in enumerate(record.characters):
        is_rival = seat in hand.round.live and hand.setup.position_name(seat) == spot.rival
        if is_rival and character and has_habits(character) and not character.model:
            return replace(spot, opponent=character.name)
    return spot


def scenario_of(view: SeatView) -> Scenario:
    """The rival is whoever last bet or called."""
    setup, now, seat = view.setup, view.round, view.seat
    early = [acted for acted in view.history if acted.street is PREFLOP]
    raisers = [acted.seat for acted in early if acted.aggressive]
    entered = [a for a in view.history if a.seat != seat and a.seat in now.live]
    rival = max(reversed(entered), key=lambda acted: acted.aggressive, default=None)
    if rival is None and view.board:
        rival_seat: int | None = next(other for other in now.live if other != seat)
    else:
        rival_seat = rival.seat if rival else None
    known = positions(len(setup.order))

    def place(of: int | None) -> str | None:
        name = None if of is None else setup.position_name(of)
        return name if name in known else None

    others = [other for other in now.live if other != seat] if rival_seat is None else [rival_seat]
    stack = min(setup.stacks[seat], max(setup.stacks[other] for other in others))
    limped = bool(view.board) or any(acted.kind is Kind.CALL for acted in early)
    pots = (Pot.LIMPED if limped else Pot.UNOPENED, Pot.RAISED, Pot.THREE_BET, Pot.FOUR_BET)
    depth = min(DEPTHS, key=lambda each: abs(each - stack / view.big_blind))
    gone = [a.seat for a in view.history if a.kind is Kind.FOLD and a.street is not PREFLOP]
    lately = {a.seat for a in view.history if a.street is view.street} if view.board else set()
    leaving = [other for other in gone if other not in lately]
    crowd = len({*now.live, *lately} if view.board else {seat, *(a.seat for a in entered)})
    script = _script(view)
    return Scenario(
        len(setup.order),
        place(seat),
        place(rival_seat),
        depth,
        pots[min(len(raisers), len(pots) - 1)],
        view.street,
        raisers[-1] == seat if view.board and raisers else None,
        view.to_call > 0 if view.board else None,
        conditions=conditions_of(setup, depth),
        crowd=crowd if crowd > 2 else None,
        script=script,
        leaving=tuple(map(setup.position_name, leaving)) if script and leaving else None,
    )


def _script(view: SeatView) -> Script | None:
    """None for a pot of two, which its kind and its positions describe."""
    moves = {view.seat: ""}
    for acted in view.history:
        if acted.street is PREFLOP and acted.kind is not Kind.FOLD:
            move = "c" if not acted.aggressive else "a" if acted.all_in else "r"
            moves[acted.seat] = moves.get(acted.seat, "") + move
    named = sorted((view.setup.position_name(seat), each) for seat, each in moves.items())
    return tuple(named) if len(named) > 2 else None
