"""A hand's events as beats: each a picture to move to, with its timing and its sound."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.language import tr
from game.rules.actions import Kind, Street
from game.rules.cards import Cards
from game.rules.events import (
    Acted,
    Awarded,
    BoardDealt,
    Event,
    Exposed,
    Gathered,
    HolesDealt,
    Mucked,
    Posted,
    Returned,
    RunDealt,
    RunsChosen,
    Shown,
)
from game.rules.hand import Step
from game.rules.seating import high_card_seat
from game.ui.shared.player import of_player
from game.ui.table.calls import undealt_notice
from game.ui.table.playback.picture import WINS, Picture


class Timing(NamedTuple):
    """Seconds at normal speed."""

    move: float
    hold: float = 0.0
    least: float = 0.0
    """The hold that even the instant speed leaves, for what a player must have time to see."""


class Beat(NamedTuple):
    picture: Picture
    timing: Timing
    sound: str = ""
    events: tuple[Event, ...] = ()


CLEAR = Timing(0.25)
POST = Timing(0.2)
DEAL = Timing(0.6)
FOLD = Timing(0.2)
ACT = Timing(0.25, 0.1)
GATHER = Timing(0.3, 0.05)
BOARD = Timing(0.4, 0.1)
FLOP = Timing(0.6, 0.1)
SHOW = Timing(0.3, 0.25)
ANNOUNCE = Timing(0.3, 1.2, 0.6)
ALL_IN = Timing(0.3, 0.5)
BOMB_POT = Timing(0.25, 1.5, 0.7)
UNDEALT = Timing(0.7, 2.0, 1.2)
ALL_IN_HOLD = 1.1
LAST_CARD = Timing(0.3, 1.0)
JUDGE = Timing(0.25, 1.3, 0.7)
PAY = Timing(0.5, 0.5, 0.25)
LARGE_PAY = Timing(0.8, 0.5, 0.25)
DRAW = Timing(0.8, 0.3)
DRAWN = Timing(0.3, 1.5, 0.6)
# A bot seems to think for a time that depends on the street alone, so it gives nothing away.
THINK_BEFORE_FLOP = Timing(0, 0.25)
THINK = Timing(0, 0.55)


def beats_of(picture: Picture, step: Step, hero: int | None) -> Iterator[Beat]:
    """From `picture` through a step's events, to the next player's turn."""
    for posting, group in groupby(step.events, lambda event: isinstance(event, Posted)):
        events = tuple(group)
        if posting and picture.setup.bomb_pot:
            yield Beat(replace(picture, bomb_called=True), BOMB_POT, "all_in")
        for event in events:
            if lead_in := _lead_in(event, picture):
                picture = lead_in.picture
                yield lead_in
            picture = picture.after(event)
            if not posting:
                yield Beat(picture, *_manner(event, picture, hero), (event,))
        if posting:
            yield Beat(picture, POST, "chips", events)
    actor = step.hand.actor
    if actor is not None:
        thinking = THINK if picture.board else THINK_BEFORE_FLOP
        yield Beat(replace(picture, actor=actor), Timing(0) if actor == hero else thinking)


def undealt_beat(picture: Picture, cards: Cards, hero: int | None) -> Beat:
    hole = () if hero is None else picture.places[hero].cards
    notice = undealt_notice(hole, picture.board + cards)
    return Beat(replace(picture, undealt=cards, notice=notice, best=()), UNDEALT, "flip")


def button_draw(empty: Picture, draw: Cards) -> Iterator[Beat]:
    """Everyone gets a card face up, and the highest takes the button."""
    places = (replace(place, cards=(card,)) for place, card in zip(empty.places, draw, strict=True))
    dealt = replace(
        empty, places=tuple(places), button=None, verdict=tr("The high card takes the button")
    )
    yield Beat(dealt, DRAW, "deal")
    seat = high_card_seat(draw)
    winner = of_player(empty.setup.names[seat], *WINS["only"])
    yield Beat(replace(dealt, button=seat, best=(draw[seat],), headline=winner), DRAWN)


def _lead_in(event: Event, picture: Picture) -> Beat | None:
    """The beat that prepares for an event, if it has one."""
    match event:
        case Shown() if not picture.all_in:
            if any(place.playing and not place.stack for place in picture.places):
                return Beat(replace(picture, all_in=True), ALL_IN, "all_in")
        case BoardDealt(Street.RIVER) if not picture.runs:
            if any(0 < (place.chance or 0) < 1 for place in picture.places):
                return Beat(replace(picture, river_down=True), LAST_CARD, "heartbeat")
        case Awarded() if (judged := picture.judged(event)).verdict:
            return Beat(judged, JUDGE)
    return None


def _manner(event: Event, picture: Picture, hero: int | None) -> tuple[Timing, str]:
    racing = any(place.chance is not None for place in picture.places)
    match event:
        case HolesDealt():
            return DEAL, "deal"
        case Acted(kind=Kind.FOLD) | Mucked():
            return FOLD, "fold"
        case Acted(kind=Kind.CHECK):
            return ACT, "check"
        case Acted(all_in=True):
            return ACT, "shove"
        case Acted(added=chips) | Posted(amount=chips):
            blinds = chips / picture.setup.stakes.unit
            return ACT, "chips" if blinds <= 4 else "stack" if blinds <= 20 else "heap"
        case Returned():
            return POST, ""
        case Gathered():
            return GATHER, "haul" if picture.is_large(picture.total) else "gather"
        case RunsChosen() | Exposed():
            return ANNOUNCE, "flip" * isinstance(event, Exposed)
        case BoardDealt(cards=cards) | RunDealt(cards=cards):
            timing = FLOP if len(cards) > 1 else BOARD
            return timing._replace(hold=ALL_IN_HOLD) if racing or picture.runs else timing, "flip"
        case Shown():
            return SHOW._replace(hold=ALL_IN_HOLD) if racing else SHOW, "flip"
        case Awarded(shares=shares):
            if picture.is_large(sum(chips for _, chips in shares)):
                return LARGE_PAY, "big_win" if hero in dict(shares) else "haul"
            return PAY, "win" if hero in dict(shares) else "gather"
