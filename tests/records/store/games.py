"""Games of random play, for the store's tests."""

from random import Random

from game.play.bot import Character
from game.play.config import GameConfig, seat_players
from game.play.state import Game
from game.rules.actions import Action
from game.rules.stakes import Stakes

STAKES = Stakes(5, 10)
BOT = Character("Marge", 1, "Calls too much.", "marge")


def begin(seats=3, stack=1000, stakes=STAKES, seed=1, opponent=BOT, **options):
    players = seat_players("You", [opponent] * (seats - 1), [stack] * seats)
    return Game.begin(GameConfig(stakes, players, seed=seed, **options))


def random_action(hand, rng):
    legal, roll = hand.legal_actions(), rng.random()
    if legal.can_raise and roll < 0.25:
        return Action.raise_to(legal.max_raise_to if roll < 0.02 else legal.min_raise_to)
    return Action.fold() if legal.to_call and roll > 0.6 else Action.call()


def states(game, hands, seed=0):
    """The game, then every state up to the end of hand number `hands`."""
    rng = Random(seed)
    yield game
    while not (game.hand.finished and (game.over or game.number >= hands)):
        game, _ = (
            game.next_hand() if game.hand.finished else game.act(random_action(game.hand, rng))
        )
        yield game


def play(store, game, hands, seed=0):
    for state in states(game, hands, seed):
        store.save(state)
    return state
