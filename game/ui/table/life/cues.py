"""What a character has cause to react to. Only what the whole table has seen is read here."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.rules.actions import Kind
from game.rules.events import Acted, Awarded, Event
from game.ui.table.playback.picture import Picture

BIG_POT = 25
"""Big blinds."""


class Occasion(StrEnum):
    HELLO = "hello"
    RAISES = "raises"
    FOLDS = "folds"
    FACES_ALL_IN = "faces_all_in"
    WINS = "wins"
    LOSES = "loses"
    BUSTS = "busts"


class Cue(NamedTuple):
    seat: int
    occasion: Occasion
    weighty: bool = False
    """Enough is at stake that it is seldom passed over in silence."""


def cues_of(event: Event, picture: Picture) -> Iterator[Cue]:
    """`picture` is the one after the event. Its cards are never looked at."""
    big = BIG_POT * picture.setup.stakes.unit
    match event:
        case Acted(seat, all_in=True) if event.aggressive:
            yield Cue(seat, Occasion.RAISES, weighty=True)
            for other, place in enumerate(picture.places):
                if other != seat and place.playing and place.stack:
                    yield Cue(other, Occasion.FACES_ALL_IN, weighty=True)
        case Acted(seat, kind=Kind.RAISE) if picture.board or 2 * picture.total >= big:
            yield Cue(seat, Occasion.RAISES)
        case Acted(seat, kind=Kind.FOLD) if picture.board and picture.owed(seat):
            yield Cue(seat, Occasion.FOLDS)
        case Awarded() if not picture.total:
            yield from _results(picture, big)


def _results(picture: Picture, big: int) -> Iterator[Cue]:
    """The heaviest loss comes first, and has the first chance to speak."""
    nets = [
        place.stack - had for place, had in zip(picture.places, picture.setup.stacks, strict=True)
    ]
    for seat in sorted(picture.setup.order, key=nets.__getitem__):
        place, weighty = picture.places[seat], 2 * abs(nets[seat]) >= big
        if not place.stack:
            yield Cue(seat, Occasion.BUSTS, weighty=True)
        elif nets[seat] > 0 and picture.board:
            yield Cue(seat, Occasion.WINS, weighty)
        elif nets[seat] < 0 and weighty:
            yield Cue(seat, Occasion.LOSES, weighty)
