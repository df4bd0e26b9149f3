"""The twelve built-in characters, weakest first."""

from dataclasses import replace

from bots.traits import SOUND, Traits
from game.play.bot import Character


def _character(name: str, level: int, style: str) -> Character:
    return Character(name, level, style, portrait=name.lower())


# fmt: off
# What the characters of a level have in common. Each then adds leaks of its own.
_BEGINNER = Traits(
    naivety=1, pair_love=0.9, chasing=1.5, size_tell=0.7, reads_hands=False,
)
_AMATEUR = Traits(
    naivety=0.8, pair_love=0.7, chasing=1.4, size_tell=0.5, reads_hands=False,
)
_REGULAR = Traits(
    looseness=1.2, defending=1.8, opening_size=1.5, naivety=0.55, stickiness=0.1, pair_love=0.6,
    chasing=1.55, reads_hands=False, learning=0.7,
)
_PRO = Traits(
    defending=1.7, opening_size=1.5, naivety=0.3, stickiness=0.08, guard=1.15, pair_love=0.55,
    chasing=1.25, learning=1,
)

ROSTER: dict[Character, Traits] = {
    _character("Marge", 1, "Calling station: came to see cards, and hates to fold a pair."):
    replace(
        _BEGINNER, looseness=7, defending=2.5, raising=0.15, limping=0.85, aggression=0.35,
        bluffing=0.15, stickiness=0.27, chasing=2, sizing=0.7,
    ),
    _character("Dex", 1, "Maniac: raises most hands, and bluffs far too often."):
    replace(
        _BEGINNER, looseness=6, defending=1, raising=3, opening_size=1.1, aggression=2,
        bluffing=4, stickiness=0.1, sizing=1.1, size_tell=0.2,
    ),
    _character("Walt", 1, "Timid: limps in, then folds unless the flop hits him."):
    replace(
        _BEGINNER, looseness=3.5, defending=2, raising=0.1, limping=0.9, aggression=0.1, bluffing=0,
        stickiness=-0.14, pair_love=1, chasing=0.6, sizing=0.45,
    ),
    _character("Gus", 2, "Rock: waits for big cards, and his bets mean what they say."):
    replace(
        _AMATEUR, looseness=0.5, defending=2.2, raising=0.4, limping=0.45, opening_size=1.5,
        naivety=0.7, aggression=0.4, bluffing=0.15, stickiness=-0.04, pair_love=0.95, chasing=0.8,
        sizing=0.65,
    ),
    _character("Rio", 2, "Gambler: plays loose, loves a big pot, and tilts after a loss."):
    replace(
        _AMATEUR, looseness=1.7, defending=1.3, raising=0.9, opening_size=1.1, aggression=1.1,
        bluffing=1.6, stickiness=0.05, sizing=1.05, temper=0.8,
    ),
    _character("Poppy", 2, "Chaser: plays anything suited, and pays too much to draw."):
    replace(
        _AMATEUR, looseness=2.3, defending=1.8, raising=0.4, limping=0.5, aggression=0.7,
        bluffing=0.6, stickiness=0.06, chasing=2,
    ),
    _character("Priya", 3, "Regular: solid and by the book, but pays off with top pair."):
    replace(
        _REGULAR, looseness=0.9, raising=0.8, aggression=0.75, bluffing=1.5, stickiness=0.0,
        sizing=0.8,
    ),
    _character("Tank", 3, "Bully: bets big and often, and tilts when it goes wrong."):
    replace(
        _REGULAR, looseness=1.3, defending=1.4, raising=1.7, opening_size=1.7, aggression=1.3,
        bluffing=2.2, stickiness=0.07, sizing=1.3, temper=0.6,
    ),
    _character("Yuki", 3, "Trapper: checks and calls with her best hands, then springs."):
    replace(
        _REGULAR, looseness=1.15, raising=0.6, limping=0.25, aggression=0.75, bluffing=1.2,
        trapping=0.7, sizing=0.8,
    ),
    _character("Ines", 4, "Tight-aggressive pro: picks her hands and bets them hard."):
    replace(
        _PRO, looseness=0.8, raising=1.4, aggression=1.5, bluffing=1.25, sizing=1.35,
    ),
    _character("Sol", 4, "Loose-aggressive pro: plays many hands and keeps the pressure on."):
    replace(
        _PRO, looseness=1.6, raising=1.5, aggression=1.2, bluffing=1.8, sizing=1.15,
    ),
    _character("Vera", 5, "The top bot: reads your range, solves the river and adapts to you."):
    replace(
        SOUND, learning=1, runouts=24, solves=True, ponders=True,
    ),
}
# fmt: on
