"""A cast of one bot that plays at random, for testing what is around the bots."""

from game.play.background import Inline
from game.play.bot import Character, Decision
from game.play.config import GameConfig, seat_players
from game.play.sitting import Sitting
from game.play.state import Game
from game.rules.stakes import Stakes
from tests.rules.random_play import random_action


class RandomBot:
    portable = True

    def __init__(self):
        self.seen = []

    def decide(self, view, rng):
        return Decision(random_action(rng, view), f"at random, after {len(self.seen)} hands")

    def observe(self, result):
        self.seen.append(result)

    def close(self):
        pass


class RandomCast:
    version = 1

    def __init__(self, kind=RandomBot):
        self.kind, self.seated = kind, []

    def gambling(self, character):
        return 0.5

    def mood(self, bot, seat, name):
        return None

    def seat(self, character, hurried=False):
        self.seated.append(self.kind())
        return self.seated[-1]


def config(stacks, name=None, stakes=None, **options):
    bots = [Character("Bot")] * (len(stacks) - (name is not None))
    return GameConfig(stakes or Stakes(5, 10), seat_players(name, bots, stacks), **options)


def sit(game_config, cast=None, **options):
    return Sitting(Game.begin(game_config), cast or RandomCast(), Inline(), **options)


def play_hand(sitting):
    while sitting.bot_to_act:
        sitting.poll()
