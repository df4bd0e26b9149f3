"""Seeded games of the whole cast, kept so that play cannot change without `Roster.version`.

After raising the version, run `python -m tests.bots.pinned` and delete the older file.
"""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from game.play.bot import Character
from game.rules.actions import Kind
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from tests.bots.seats import CAST
from tests.rules.positions import play, table

FILE = Path(__file__).with_name(f"pinned-{CAST.version}.json")
MINE = Character("Mine", sliders=(("looseness", 0.8), ("skill", 0.45), ("trapping", 0.5)))
# Players, big blinds each, limit, prizes and hands.
GAMES = {
    "beginners": ("Marge Dex Walt Gus Rio Poppy", 100, Limit.NO, (), 10),
    "regulars": ("Priya Tank Yuki Mine Marge", 100, Limit.NO, (), 14),
    "fixed limit": ("Ines Sol Dex", 100, Limit.FIXED, (), 8),
    "bubble": ("Ines Sol Tank Poppy", 25, Limit.POT, (50, 30, 20), 8),
    "level 5": ("Vera Marge", 100, Limit.NO, (), 5),
    "level 6": ("Nash Marge", 30, Limit.NO, (), 2),
}


def decisions(game, script=None):
    """Each seeded action, with how many hands in a thousand would fold and would raise.

    A script's actions are played in place of the bots' own, so that one difference stays one.
    """
    names, depth, limit, prizes, hands = GAMES[game]
    bots = [CAST.seat(MINE if name == "Mine" else CAST.find(name)) for name in names.split()]
    for number in range(hands):
        setup = table((10 * depth,) * len(bots), Stakes(5, 10, limit), number % len(bots))
        hand = Hand.start(replace(setup, prizes=prizes), shuffled(Random(f"{game} {number}"))).hand
        while (seat := hand.actor) is not None:
            view, dice = view_of(hand, seat), Random(f"{game} {number} {len(hand.history)}")
            plan, action = bots[seat].plan(view), bots[seat].decide(view, dice).action
            word = str(action.amount or action.kind[0])
            shares = (round(1000 * plan.chance_of(kind).mean()) for kind in (Kind.FOLD, Kind.RAISE))
            yield [word, *shares]
            hand = play(hand, next(script) if script else word)
        for seat, bot in enumerate(bots):
            bot.observe(view_of(hand, seat))


if __name__ == "__main__":
    lines = [f"{json.dumps(game)}: {json.dumps(list(decisions(game)))}" for game in GAMES]
    with FILE.open("x") as file:
        file.write("{\n" + ",\n".join(lines) + "\n}\n")
