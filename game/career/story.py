"""The scenes in assets/text/story.toml, and when each is told.

A scene's key is a room or an event, and one of these:

- `arrival`: the room has been reached.
- `after-N`: the player has spent N hands in it, and is still there.
- `first`: the player is about to sit down to the event.
- `open`: the goals have earned the match.
- `win`: the player has won the event, or finished as high as its goals ask.
- `loss-N`: they have fallen short N times, and no more.
"""

import tomllib
from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from game.career.events import CareerEvent
from game.career.goals import Placing
from game.career.rooms import ROOMS, Room
from game.career.seasons import Season
from game.career.standing import Career
from game.paths import ASSETS
from game.records.store import Shelf

SEEN = Shelf("scenes seen", bool)
_INTERLUDE = 200
"""Hands."""


class Speech(NamedTuple):
    speaker: str
    """Nobody, for narration."""
    mood: str
    text: str


class Episode(NamedTuple):
    """One scene of the story. A `Scene` is a screen."""

    key: str
    venue: str
    title: str
    lines: tuple[Speech, ...]


def due(career: Career, seen: Container[str]) -> list[Episode]:
    """What has happened since the player last looked."""
    return _episodes(_happened(career), seen)


def before(event: CareerEvent, seen: Container[str]) -> list[Episode]:
    return _episodes([(f"{event.key}.first", event.venue)], seen)


def of_season(season: Season, career: Career, seen: Container[str]) -> list[Episode]:
    ending = "win" if season.won(career) else "loss-1"
    key = "first" if season.next_event(career) else ending
    # The league is founded at the end of the story, which a friend's code must not give away.
    return _episodes([(f"season.{key}", "kitchen")] * career.finished, seen)


def told_in(room: Room, career: Career, seen: Container[str]) -> list[Episode]:
    """To see again. A room that was cleared before it had a story tells its main scenes too."""
    venues = {event.key: event.venue for event in room.events} | {room.key: room.match.venue}
    main = (f"{room.key}.arrival", f"{room.match.key}.open", f"{room.match.key}.win")
    keys = [key for key in script() if key in seen or (key in main and career.cleared(room))]
    places = ((key, key.partition(".")[0]) for key in keys)
    return _episodes([(key, venues[place]) for key, place in places if place in venues], ())


@cache
def script() -> dict[str, tuple[str, tuple[Speech, ...]]]:
    """Each scene's title and lines."""
    places = tomllib.loads((ASSETS / "text" / "story.toml").read_text("utf-8"))
    return {
        f"{place}.{when}": (scene["title"], tuple(Speech(*line) for line in scene["lines"]))
        for place, scenes in places.items()
        for when, scene in scenes.items()
    }


def _happened(career: Career) -> Iterator[tuple[str, str]]:
    for room in ROOMS:
        current = room is career.reached and not career.cleared(room)
        if current:
            yield f"{room.key}.arrival", room.games[-1].venue
            yield (
                f"{room.key}.after-{career.hands_in(room) // _INTERLUDE * _INTERLUDE}",
                room.games[-1].venue,
            )
        for event in room.events:
            if event is room.match and current and career.is_open(room, event):
                yield f"{event.key}.open", event.venue
            tops = [g.top for g in room.goals if isinstance(g, Placing) and g.event == event.key]
            places = [g.human_place for g in career.games_of(event) if g.over and g.config.event]
            if any(place and place <= min(tops, default=1) for place in places):
                yield f"{event.key}.win", event.venue
            elif current:
                yield f"{event.key}.loss-{len(places)}", event.venue
    if not career.open_game and career.bankroll < career.reached.games[0].buy_in / 2:
        yield "loan.first", "kitchen"


def _episodes(keys: Iterable[tuple[str, str]], seen: Container[str]) -> list[Episode]:
    """`keys` come with their venues. Not every occasion has a scene."""
    unseen = ((key, venue) for key, venue in keys if key in script() and key not in seen)
    return [Episode(key, venue, *script()[key]) for key, venue in unseen]
