"""Whole tournaments between bots, and what must hold at the end of each."""

from game.play.background import Inline
from game.play.config import GameConfig, seat_players
from game.play.sitting import Sitting
from game.play.state import Game
from game.rules.tournament import Pace, Tournament
from tests.play.random_cast import play_hand
from tests.rules.random_play import random_stakes

SECONDS_A_HAND = 30


def play_tournament(rng, cast, characters):
    """One of random size and structure. Asserts the outcome, and returns the finished game."""
    bots = rng.choices(characters, k=rng.randint(2, 10))
    stacks = [rng.choice([150, 300, 300, 750]) for _ in bots]
    tournament = Tournament(
        rng.choice([7, 100]), rng.choice(list(Pace)), rng.random() < 0.3, rng.randint(1, 4)
    )
    seats = seat_players(None, bots, stacks)
    config = GameConfig(random_stakes(rng), seats, tournament, seed=rng.getrandbits(32))
    sitting = Sitting(Game.begin(config), cast, Inline())
    play_hand(sitting)
    while not sitting.game.over:
        sitting.pass_time(SECONDS_A_HAND)
        sitting.deal_next()
        play_hand(sitting)
    game = sitting.game
    winner, *others = game.finishes
    assert (winner.place, game.hand.stacks[winner.seat]) == (1, sum(stacks))
    assert all(other.place > 1 for other in others)
    assert sorted(finish.seat for finish in game.finishes) == list(range(len(bots)))
    assert sum(finish.prize for finish in game.finishes) == tournament.buy_in * len(bots)
    assert not sitting.faults
    return game
