"""The twelve built-in characters, weakest first."""

from bots.traits import Traits
from game.play.bot import Character
from game.rules.actions import Street


def _character(name: str, level: int, style: str) -> Character:
    return Character(name, level, style, portrait=name.lower())


ROSTER: dict[Character, Traits] = {
    _character("Marge", 1, "Calling station: came to see cards, and hates to fold a pair."): Traits(
        looseness=6,
        defending=2,
        raising=0.15,
        limping=0.9,
        naivety=1,
        reads_hands=False,
    ),
    _character("Dex", 1, "Maniac: raises most hands, and bluffs far too often."): Traits(
        looseness=6,
        raising=5,
        naivety=1,
        bluffing=3,
        reads_hands=False,
    ),
    _character("Walt", 1, "Timid: limps in, then folds unless the flop hits him."): Traits(
        looseness=3,
        raising=0.15,
        limping=1,
        naivety=1,
        bluffing=0,
        reads_hands=False,
    ),
    _character("Gus", 2, "Rock: waits for big cards, and his bets mean what they say."): Traits(
        looseness=0.4,
        bluffing=0.1,
        reads_hands=False,
    ),
    _character("Rio", 2, "Gambler: plays loose, loves a big pot, and tilts after a loss."): Traits(
        looseness=2.5,
        naivety=0.6,
        bluffing=1.6,
        temper=1,
        reads_hands=False,
    ),
    _character("Poppy", 2, "Chaser: plays anything suited, and pays too much to draw."): Traits(
        looseness=2.5,
        raising=0.4,
        limping=0.5,
        naivety=0.6,
        chasing=1.8,
        reads_hands=False,
    ),
    _character("Priya", 3, "Regular: solid and by the book, but pays off with top pair."): Traits(
        learning=0.7,
    ),
    _character("Tank", 3, "Bully: bets big and often, and tilts when it goes wrong."): Traits(
        looseness=1.4,
        raising=1.5,
        bluffing=1.5,
        temper=0.7,
        learning=0.7,
    ),
    _character("Yuki", 3, "Trapper: checks and calls with her best hands, then springs."): Traits(
        trapping=0.6,
        learning=0.7,
    ),
    _character("Ines", 4, "Tight-aggressive pro: picks her hands and bets them hard."): Traits(
        looseness=0.9,
        learning=0.8,
    ),
    _character(
        "Sol", 4, "Loose-aggressive pro: plays many hands and keeps the pressure on."
    ): Traits(
        looseness=1.5,
        raising=1.4,
        learning=0.8,
    ),
    _character(
        "Vera", 5, "The top bot: reads your range, solves the river and adapts to you."
    ): Traits(
        learning=1,
        runouts=24,
        solves=(Street.RIVER,),
    ),
}
