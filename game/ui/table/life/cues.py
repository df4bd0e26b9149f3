"""What a character has cause to react to. Only what the whole table has seen is read here."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.rules.actions import Kind, Street
from game.rules.events import Acted, Awarded, Event, Exposed, HolesDealt, Mucked
from game.rules.ranking import Category, strength
from game.ui.table.playback.picture import Picture

_MUCH = 12
"""Big blinds, won or lost."""
_LONG_SHOT = 0.3
_HABIT = 3
"""How often a thing must happen before it is remarked on."""


class Occasion(StrEnum):
    """assets/text/talk/guest.toml says what each means."""

    HELLO = auto()
    GRUDGE = auto()
    GLOATS = auto()
    BUBBLE = auto()
    RAISES = auto()
    SHOVES = auto()
    FOLDS = auto()
    FOLDS_TO_SHOVE = auto()
    CALLS_SHOVE = auto()
    SHOVE_STREAK = auto()
    BULLIED = auto()
    DOUBTS = auto()
    WINS = auto()
    STEALS = auto()
    LUCKY = auto()
    LOSES = auto()
    UNLUCKY = auto()
    CAUGHT = auto()
    SEES_BLUFF = auto()
    BUSTS = auto()
    KNOCKS_OUT = auto()
    REVENGE = auto()


class Cue(NamedTuple):
    seat: int
    occasion: Occasion
    weighty: bool = False
    """It is seldom passed over in silence."""
    about: int | None = None
    """The other seat that it concerns."""
    times: int = 0


class Witness:
    """Follows the events of a table, hand after hand."""

    def __init__(self) -> None:
        self._all_ins_running: Counter[str] = Counter()
        self._folds_to: Counter[tuple[str, str]] = Counter()
        self._begin_hand()

    def see(self, event: Event, picture: Picture) -> list[Cue]:
        """The most telling cue comes first. `picture` is the one after the event."""
        for seat, place in enumerate(picture.places):
            if place.chance is not None:
                self._chances[seat].append(place.chance)
        match event:
            case HolesDealt():
                self._all_ins_running = self._all_in_now
                self._begin_hand()
            case Acted():
                return list(self._acted(event, picture))
            case Awarded(pot, shares):
                self._winners[pot] = shares[0][0]
                return [] if picture.total else list(self._results(event, picture))
            case Exposed() if picture.board:
                return list(self._bluff(picture))
        return []

    def _begin_hand(self) -> None:
        self._bet: Acted | None = None
        self._all_in_now: Counter[str] = Counter()
        self._chances: defaultdict[int, list[float]] = defaultdict(list)
        self._winners: dict[int, int] = {}

    def _acted(self, acted: Acted, picture: Picture) -> Iterator[Cue]:
        seat, name = acted.seat, picture.setup.names[acted.seat]
        faced = self._bet if self._bet and self._bet.street is acted.street else None
        if acted.all_in:
            self._all_in_now[name] = self._all_ins_running[name] + 1
        if faced:
            yield from self._answered(acted, faced, picture)
        if acted.aggressive:
            self._bet = acted
            if acted.all_in:
                yield Cue(seat, Occasion.SHOVES, weighty=True)
            elif acted.kind is Kind.RAISE:
                yield Cue(seat, Occasion.RAISES, weighty=bool(faced and picture.board))

    def _answered(self, acted: Acted, bet: Acted, picture: Picture) -> Iterator[Cue]:
        seat, names, folded = acted.seat, picture.setup.names, acted.kind is Kind.FOLD
        if bet.all_in and (running := self._all_in_now[names[bet.seat]]) >= _HABIT:
            yield Cue(seat, Occasion.SHOVE_STREAK, True, bet.seat, running)
        if picture.board:
            pair = names[seat], names[bet.seat]
            folds = self._folds_to[pair] = self._folds_to[pair] + 1 if folded else 0
            if folds >= _HABIT:
                yield Cue(seat, Occasion.BULLIED, True, bet.seat, folds)
            if not folded:
                yield Cue(seat, Occasion.DOUBTS, True, bet.seat)
        if folded and bet.all_in:
            yield Cue(seat, Occasion.FOLDS_TO_SHOVE, weighty=bool(picture.board))
        elif folded and picture.board:
            yield Cue(seat, Occasion.FOLDS)
        elif acted.kind is Kind.CALL and (bet.all_in or acted.all_in):
            yield Cue(seat, Occasion.CALLS_SHOVE, acted.added >= _MUCH * picture.setup.stakes.unit)

    def _results(self, last: Awarded, picture: Picture) -> Iterator[Cue]:
        setup, (winner, _) = picture.setup, last.shares[0]
        nets = [place.stack - had for place, had in zip(picture.places, setup.stacks, strict=True)]
        much = _MUCH * setup.stakes.unit
        for seat in setup.order:
            if not picture.places[seat].stack:
                pots = [number for number, pot in enumerate(picture.contests) if seat in pot.seats]
                victor = self._winners.get(max(pots, default=0), winner)
                yield Cue(victor, Occasion.REVENGE, True, seat)
                yield Cue(seat, Occasion.BUSTS, True, victor)
                yield Cue(victor, Occasion.KNOCKS_OUT, True, seat)
        if self._bet and self._bet.street is Street.RIVER and nets[self._bet.seat] < 0:
            yield from self._bluff(picture)
        for seat in sorted(setup.order, key=nets.__getitem__):
            place = picture.places[seat]
            if nets[seat] <= -much and place.stack and (place.shown or type(place.last) is Mucked):
                ahead = max(self._chances[seat], default=0) > 1 - _LONG_SHOT
                yield Cue(seat, Occasion.UNLUCKY if ahead else Occasion.LOSES, weighty=True)
        if picture.board and nets[winner] > 0 and len(last.shares) == 1:
            behind = min(self._chances[winner], default=1) < _LONG_SHOT
            how = Occasion.LUCKY if behind else Occasion.WINS if last.board else Occasion.STEALS
            yield Cue(winner, how, weighty=nets[winner] >= much)

    def _bluff(self, picture: Picture) -> Iterator[Cue]:
        """The hand's last bet was made after the flop, with cards that turn out to be nothing."""
        if not self._bet or self._bet.street is Street.PREFLOP:
            return
        bluffer, place = self._bet.seat, picture.places[self._bet.seat]
        shared = strength(picture.board).category
        if (
            place.shown
            and strength(place.cards + picture.board).category == shared <= Category.PAIR
        ):
            if not place.won:
                yield Cue(bluffer, Occasion.CAUGHT, weighty=True)
            for seat in picture.setup.order:
                if seat != bluffer:
                    yield Cue(seat, Occasion.SEES_BLUFF, True, bluffer)
