"""Career games with a chosen outcome."""

from dataclasses import replace

from game.career.goals import Tally
from game.career.rooms import ROOMS
from game.career.standing import Career
from game.play.state import Game, feat_key
from game.rules.actions import Action
from game.rules.tournament import Finish
from tests.career.playing import CAST


def begun(career, event):
    return Game.begin(replace(event.config("You", CAST, career.bankroll), seed=1))


def left(career, event, *, profit=0, goals=(), place=None, hands=1):
    """`goals` are tallies that the game has met."""
    game = begun(career, event)
    while not game.hand.finished:
        game, _ = game.act(Action.fold())
    feats = tuple((feat_key(g.feat, g.against), g.times) for g in goals if isinstance(g, Tally))
    game = replace(game, closed=True, feats=feats, number=hands)
    if event.tournament:
        prize = sum(game.config.prizes[place - 1 : place])
        return replace(game, finishes=(Finish(0, place, prize),))
    return replace(game, bought=(game.hand.stacks[0] - profit, *game.bought[1:]))


def after(career, event, **outcome):
    return career.including(left(career, event, **outcome))


def with_match_earned(career, room):
    for event in room.games:
        career = after(career, event, goals=room.goals, place=1)
    return career


def climbed(rooms):
    """Only the matches have been won."""
    career = Career()
    for room in ROOMS[:rooms]:
        career = after(career, room.match, place=1)
    return career
