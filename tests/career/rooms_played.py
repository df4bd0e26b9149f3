"""Career games with a chosen outcome."""

from dataclasses import replace

from game.career.rooms import ROOMS
from game.career.standing import Career
from game.play.state import Game
from game.rules.actions import Action
from game.rules.tournament import Finish
from tests.career.playing import CAST


def begun(career, room):
    return Game.begin(replace(career.seat(room, "You", CAST), seed=1))


def left(career, room, *, profit=0, cleared=False, place=None):
    game = begun(career, room)
    while not game.hand.finished:
        game, _ = game.act(Action.fold())
    feats = tuple((goal.key, goal.times) for goal in room.goals if cleared)
    if room.tournament:
        prize = sum(game.hand.setup.prizes[place - 1 : place])
        return replace(game, closed=True, finishes=(Finish(0, place, prize),))
    return replace(
        game, closed=True, feats=feats, bought=(game.hand.stacks[0] - profit, *game.bought[1:])
    )


def climbed(rooms):
    career = Career()
    for room in ROOMS[:rooms]:
        career = career.including(left(career, room, cleared=True, place=1))
    return career
