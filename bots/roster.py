"""The twelve built-in characters, weakest first."""

from dataclasses import replace

from bots.traits import SOUND, Traits
from game.play.bot import Character


def _character(name: str, level: int, style: str) -> Character:
    return Character(name, level, style, portrait=name.lower())


# fmt: off
# What the characters of a level have in common. Each then adds leaks of its own.
_BEGINNER = Traits(
    naivety=1, price_blindness=1, pair_love=0.9, chasing=1.5, size_tell=0.7, reads_hands=False,
)
_AMATEUR = Traits(
    naivety=0.8, price_blindness=1, pair_love=0.65, chasing=1.5, size_tell=0.5, reads_hands=False,
)
_REGULAR = Traits(
    defending=1.7, opening_size=1.4, naivety=0.55, stickiness=0.05, price_blindness=0.85,
    limit_caution=0.32, pair_love=0.5, chasing=1.5, reads_hands=False, learning=0.7,
)
_PRO = Traits(
    defending=1.2, opening_size=1.2, naivety=0.25, stickiness=0.04, price_blindness=0.6,
    limit_caution=0.13, pair_love=0.4, chasing=1.25, learning=1,
)

ROSTER: dict[Character, Traits] = {
    _character("Marge", 1, "Calling station: came to see cards, and hates to fold a pair."):
    replace(
        _BEGINNER, looseness=6, defending=1.5, raising=0.1, limping=0.85, aggression=0.3,
        bluffing=0.15, stickiness=0.27, chasing=2, sizing=0.6,
    ),
    _character("Dex", 1, "Maniac: raises most hands, and bluffs far too often."):
    replace(
        _BEGINNER, looseness=5, defending=0.7, raising=2.6, opening_size=1.1, aggression=1.6,
        bluffing=4, stickiness=0.1, pair_love=0.8, size_tell=0.2,
    ),
    _character("Walt", 1, "Timid: limps in, then folds unless the flop hits him."):
    replace(
        _BEGINNER, looseness=3, defending=1.5, raising=0.1, limping=0.9, aggression=0.1, bluffing=0,
        stickiness=-0.1, pair_love=1, chasing=0.6, sizing=0.45,
    ),
    _character("Gus", 2, "Rock: waits for big cards, and his bets mean what they say."):
    replace(
        _AMATEUR, looseness=0.45, defending=1.7, raising=0.3, limping=0.5, opening_size=1.5,
        naivety=0.85, aggression=0.25, bluffing=0.1, stickiness=-0.04, pair_love=1, chasing=1,
        sizing=0.55,
    ),
    _character("Rio", 2, "Gambler: plays loose, loves a big pot, and tilts after a loss."):
    replace(
        _AMATEUR, looseness=1.9, defending=1.2, raising=1, opening_size=1.3, aggression=1.1,
        bluffing=1.8, stickiness=0.06, sizing=1.05, temper=0.8,
    ),
    _character("Poppy", 2, "Chaser: plays anything suited, and pays too much to draw."):
    replace(
        _AMATEUR, looseness=2.2, defending=1.4, raising=0.4, limping=0.5, aggression=0.5,
        bluffing=0.6, stickiness=0.08, pair_love=0.75, chasing=2.2, sizing=0.8,
    ),
    _character("Priya", 3, "Regular: solid and by the book, but pays off with top pair."):
    replace(
        _REGULAR, looseness=0.85, raising=0.9, aggression=0.9, bluffing=1.5, stickiness=0.035,
        pair_love=0.6, sizing=0.8,
    ),
    _character("Tank", 3, "Bully: bets big and often, and tilts when it goes wrong."):
    replace(
        _REGULAR, looseness=1.4, defending=1.1, raising=1.5, opening_size=1.6, aggression=1.4,
        bluffing=2.4, sizing=1.2, temper=0.5,
    ),
    _character("Yuki", 3, "Trapper: checks and calls with her best hands, then springs."):
    replace(
        _REGULAR, looseness=1.1, raising=0.6, limping=0.25, aggression=0.75, bluffing=1.2,
        stickiness=0.03, trapping=0.7, sizing=0.8,
    ),
    _character("Ines", 4, "Tight-aggressive pro: picks her hands and bets them hard."):
    replace(
        _PRO, looseness=0.7, raising=1.3, aggression=1.6, bluffing=1.25, stickiness=0.05,
        pair_love=0.5, sizing=1.25,
    ),
    _character("Sol", 4, "Loose-aggressive pro: plays many hands and keeps the pressure on."):
    replace(
        _PRO, looseness=1.6, defending=0.9, raising=1.3, aggression=1.25, bluffing=1.9,
        pair_love=0.35,
    ),
    _character("Vera", 5, "The top bot: reads your range, solves the river and adapts to you."):
    replace(
        SOUND, learning=1, runouts=24, solves=True, ponders=True,
    ),
}
# fmt: on
