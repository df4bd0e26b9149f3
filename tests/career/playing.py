"""Plays a career with no window."""

from dataclasses import replace
from random import Random

from bots.cast import Roster
from game.career.rooms import ROOMS
from game.career.standing import Career, may_rebuy
from game.play.sitting import Sitting
from game.play.state import Game
from game.rules.actions import Action
from game.rules.view import view_of
from tests.play.inline import Inline

CAST = Roster()


def always_call(view, characters):
    return Action.call()


def play_session(career, choose, seed, save=None, most_hands=200):
    """Sits where the career says. Leaves when broke, or once able to move up."""
    room = career.room
    config = replace(career.seat(room, "You", CAST), seed=Random(seed).getrandbits(48))
    sitting = Sitting(Game.begin(config), CAST, Inline(), save)
    while True:
        game = sitting.game
        if sitting.human_to_act:
            sitting.act(sitting.turn, choose(view_of(game.hand, 0), config.characters))
        elif not game.hand.finished:
            sitting.poll()
        elif _leaves(career, game, most_hands):
            sitting.leave()
            return career.including(sitting.game)
        else:
            sitting.deal_next()


def _leaves(career, game, most_hands):
    if game.config.tournament:
        return game.over or game.human_is_broke
    after = career.including(replace(game, closed=True))
    moved_up = ROOMS.index(after.room) > ROOMS.index(career.room)
    stuck = game.human_is_broke and not may_rebuy(game)
    return moved_up or stuck or game.number >= most_hands


def play_career(choose, seed, most_hands):
    """Yields the career after each session."""
    career, left = Career(), most_hands
    while left > 0 and not career.finished:
        career = play_session(career, choose, f"{seed} {len(career.games)}", most_hands=left)
        left -= career.games[0].number
        yield career
