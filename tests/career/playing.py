"""Plays a career with no window, taking whichever game it offers next."""

from dataclasses import replace
from random import Random

from bots.cast import Roster
from game.career.standing import Career
from game.play.background import Inline
from game.play.sitting import Sitting
from game.play.state import Game
from game.rules.actions import Action
from game.rules.view import view_of

CAST = Roster()
LONGEST_SITTING = 100
"""Hands of a cash game."""


def always_call(view, characters):
    return Action.call()


def always_fold(view, characters):
    return Action.fold() if view.to_call else Action.call()


def always_all_in(view, characters):
    return view.round.nearest_raise(10**9) if view.can_raise else Action.call()


def play_game(config, choose, leaves, save=None, cast=CAST):
    """`leaves` is asked after each hand of a cash game."""
    sitting = Sitting(Game.begin(config), cast, Inline(), save)
    while True:
        game = sitting.game
        if sitting.human_to_act:
            sitting.act(sitting.turn, choose(view_of(game.hand, 0), game.characters))
        elif not game.hand.finished or game.awaits_tables:
            sitting.poll()
        elif game.over or (game.human_is_broke if config.tournament else leaves(game)):
            sitting.leave()
            return sitting.game
        else:
            sitting.deal_next()


def play_session(career, choose, seed, save=None, most_hands=LONGEST_SITTING):
    """Leaves a cash game once it has met a goal, or has opened another game or won its fee."""
    room = career.reached
    event = career.next_event(room)
    config = replace(career.seat(room, event, "You", CAST), seed=Random(seed).getrandbits(48))

    def leaves(game):
        after = career.including(replace(game, closed=True))
        waiting = after.next_event(room)
        ready = not (career.is_open(room, waiting) and career.affords(waiting))
        return ready or after.goals_met(room) > career.goals_met(room) or game.number >= most_hands

    return career.including(play_game(config, choose, leaves, save))


def play_career(choose, seed, most_hands):
    """Yields the career after each game."""
    career, left = Career(), most_hands
    while left > 0 and not career.finished:
        most = min(left, LONGEST_SITTING)
        career = play_session(career, choose, f"{seed} {len(career.games)}", most_hands=most)
        left -= career.games[0].number
        yield career
