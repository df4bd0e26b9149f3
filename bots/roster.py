"""The built-in characters, weakest first."""

import json
from dataclasses import replace
from functools import cache

from bots.traits import SOUND, Traits
from game.language import marked
from game.paths import ASSETS
from game.play.bot import Character


def _character(name: str, level: int, style: str) -> Character:
    return Character(name, level, style, portrait=name.lower())


# fmt: off
# What the characters of a level have in common. Each then adds leaks of its own.
_BEGINNER = Traits(
    naivety=1, price_blindness=1, timidity=0.04, caution=0.6, pair_love=0.3, chasing=1.3,
    size_tell=1, reads_hands=False, knows_sizes=False,
)
_AMATEUR = Traits(
    naivety=0.8, price_blindness=0.8, timidity=0.05, caution=0.7, pair_love=0.2, chasing=1.25,
    stickiness=0.06, size_tell=0.7, reads_hands=False, knows_sizes=False,
)
_REGULAR = Traits(
    defending=1.4, naivety=0.5, stickiness=0.08, price_blindness=0.6, timidity=0.04, caution=0.8,
    pair_love=0.12, chasing=1.15, size_tell=0.4, reads_hands=False, knows_sizes=False,
    learning=0.8,
)
_PRO = Traits(
    defending=1.2, company=0.3, opening_size=1.1, naivety=0.2, stickiness=0.03,
    price_blindness=0.3, timidity=0.02, caution=0.5, pair_love=0.05, learning=0.85,
)
IMITATOR = Traits(
    naivety=0.5, caution=0.7, pair_love=0.25, chasing=1.25, reads_hands=False, knows_sizes=False,
)
"""How a character with fitted habits judges its hands."""

# Challenge codes name a character by its place here, so a new one goes last.
ROSTER: dict[Character, Traits] = {
    _character("Marge", 1, marked("Calling station: came to see cards, and hates to fold a pair.")):
    replace(
        _BEGINNER, looseness=4.5, defending=1.5, raising=0.15, limping=0.8, aggression=0.45,
        bluffing=0.2, stickiness=0.24, timidity=0, pair_love=0.7, chasing=2.1, sizing=0.75,
    ),
    _character("Dex", 1, marked("Maniac: raises most hands, and bluffs far too often.")):
    replace(
        _BEGINNER, looseness=5, defending=1.1, raising=2.2, opening_size=1.15, aggression=1.5,
        bluffing=4, stickiness=0.22, timidity=0, caution=0.1, pair_love=0.7, sizing=1.25,
        size_tell=0.3,
    ),
    _character("Walt", 1, marked("Timid: limps in, then folds unless the flop hits him.")):
    replace(
        _BEGINNER, looseness=2.6, defending=1.3, raising=0.15, limping=0.85, opening_size=0.75,
        aggression=0.3, bluffing=0.05, timidity=0.15, caution=1, pair_love=0.2, chasing=1,
        sizing=0.65,
    ),
    _character("Gus", 2, marked("Rock: waits for big cards, and his bets mean what they say.")):
    replace(
        _AMATEUR, looseness=0.45, defending=1.4, raising=0.4, limping=0.4, opening_size=1.15,
        aggression=0.5, bluffing=0.1, stickiness=0, timidity=0.1, caution=1, pair_love=0.3,
        chasing=1,
    ),
    _character("Rio", 2, marked("Gambler: plays loose, loves a big pot, and tilts after a loss.")):
    replace(
        _AMATEUR, looseness=2.2, defending=1.3, limping=0.15, opening_size=1.15, aggression=1.1,
        bluffing=1.5, stickiness=0.15, caution=0.35, pair_love=0.4, sizing=1.25, temper=0.8,
    ),
    _character("Poppy", 2, marked("Chaser: plays anything suited, and pays too much to draw.")):
    replace(
        _AMATEUR, looseness=2.2, defending=1.4, raising=0.4, limping=0.5, aggression=0.6,
        bluffing=0.4, stickiness=0.1, chasing=2.6, sizing=0.9,
    ),
    _character("Priya", 3, marked("Regular: solid and by the book, but pays off with top pair.")):
    replace(_REGULAR, looseness=0.85, raising=0.9, bluffing=0.55, pair_love=0.25),
    _character("Tank", 3, marked("Bully: bets big and often, and tilts when it goes wrong.")):
    replace(
        _REGULAR, looseness=1.4, defending=1.1, raising=1.4, opening_size=1.15, aggression=1.4,
        bluffing=1.8, caution=0.6, sizing=1.25, temper=0.5,
    ),
    _character("Yuki", 3, marked("Trapper: checks and calls with her best hands, then springs.")):
    replace(
        _REGULAR, looseness=1.1, raising=0.6, limping=0.25, aggression=0.8, bluffing=0.7,
        trapping=0.7,
    ),
    _character("Ines", 4, marked("Tight-aggressive pro: picks her hands and bets them hard.")):
    replace(_PRO, looseness=0.75, raising=1.1, aggression=1.3, bluffing=0.8, sizing=1.15),
    _character("Sol", 4,
               marked("Loose-aggressive pro: plays many hands and keeps the pressure on.")):
    replace(_PRO, looseness=1.5, defending=1.1, raising=1.15, aggression=1.15, bluffing=1.5),
    _character("Vera", 5, marked("Master: reads your range and adapts to your habits.")):
    replace(SOUND, company=0.3, learning=1, defends=True, solves_river=True),
    _character("Nash", 6, marked("Solver: plays the same sound game whatever you do.")):
    replace(SOUND, solves_all=True),
}
# fmt: on

ONLINE_HABITS = ASSETS / "policy" / "online.json"


@cache
def online_player() -> Character:
    """`build/online_player.py` fits his habits."""
    habits = tuple(map(tuple, json.loads(ONLINE_HABITS.read_bytes())))
    style = marked("Online player: plays like the real crowd at the lowest stakes.")
    return Character("Wes", 2, style, "face-m5e", habits=habits)
