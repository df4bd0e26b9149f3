"""Random tables of every structure, and random legal play at them."""

from game.rules.actions import Action
from game.rules.stakes import Limit, Stakes
from tests.rules.positions import table

FORCED_BETS = {
    "blinds": {"small_blind": 5, "big_blind": 10},
    "blinds and antes": {"small_blind": 5, "big_blind": 10, "ante": 2},
    "antes alone": {"small_blind": 0, "big_blind": 0, "ante": 3, "min_bet": 10},
    "big-blind ante": {"small_blind": 5, "big_blind": 10, "ante": 10, "big_blind_ante": True},
}


def random_stakes(rng, limit=None):
    return Stakes(
        limit=limit or rng.choice(list(Limit)),
        river_bet=rng.choice([0, 0, 40]),
        cap=rng.choice([4, 4, 3, 5, None]),
        dealer_posts_big_blind=rng.random() < 0.2,
        **rng.choice(list(FORCED_BETS.values())),
    )


def random_table(rng, limit=None):
    """Unequal stacks, some of them shorter than a blind. The button is last."""
    tops = [rng.choice([30, 150, 150, 400, 2000]) for _ in range(rng.randint(2, 10))]
    return table([rng.randint(1, top) for top in tops], random_stakes(rng, limit))


def random_action(rng, legal):
    luck = rng.random()
    if luck < 0.2 and legal.to_call:
        return Action.fold()
    if luck < 0.7 or not legal.can_raise:
        return Action.call()
    least, most = legal.min_raise_to, legal.max_raise_to
    return Action.raise_to(rng.choice([least, least, most, rng.randint(least, most)]))
