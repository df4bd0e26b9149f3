"""Adding chips in a cash game."""

import pytest

from game.play.top_up import topped_up
from game.records.store import Store
from game.rules.actions import Action
from game.rules.errors import IllegalActionError
from game.rules.tournament import Tournament
from tests.play.random_cast import config, play_hand, sit

TABLE = config([1000, 1000, 2000], "Ann")


def finish_hand(sitting, action=Action.fold):
    play_hand(sitting)
    while sitting.human_to_act:
        sitting.act(sitting.turn, action())
        play_hand(sitting)


def test_a_bot_tops_up_to_its_own_buy_in_below_three_quarters_of_it():
    assert topped_up(TABLE, (1, 750, 1499), 0, automatic=False) == (1, 750, 2000)
    assert topped_up(TABLE, (1, 0, 5000), 0, automatic=False) == (1, 1000, 5000)


@pytest.mark.parametrize(
    ("stack", "adding", "automatic", "expected"),
    [
        (400, 250, False, 650),
        (1900, 250, False, 2000),
        (2500, 250, False, 2500),
        (995, 0, True, 1000),
        (1200, 0, True, 1200),
        (900, 250, True, 1150),
        (0, 250, False, 1000),
    ],
)
def test_the_person_adds_chips_up_to_the_largest_buy_in(stack, adding, automatic, expected):
    assert topped_up(TABLE, (stack, 1000, 2000), adding, automatic=automatic)[0] == expected


def test_every_added_chip_comes_from_the_bankroll_once():
    with Store() as store:
        sitting = sit(config([100, 100, 300], "Ann", seed=3), save=store.save)
        won = 0
        for number in range(20):
            sitting.add_chips(35 * (number % 3))
            assert store.open_games()[0].game == sitting.game
            finish_hand(sitting, Action.call if number > 15 else Action.fold)
            won += sitting.game.hand.net(0)
            assert sum(sitting.game.hand.stacks) == sum(sitting.game.bought)
            assert store.bankroll() == (10_000 - sitting.game.cost(0), sitting.game.cost(0), 0)
            if number < 19:
                sitting.deal_next(top_up=number % 2 == 0)
                assert sitting.game.adding == 0
        assert sitting.game.cost(0) > 300
        sitting.leave()
        assert store.bankroll() == (10_000 + won, 0, 0)


@pytest.mark.parametrize("options", [{"hands": 5}, {"tournament": Tournament()}])
def test_nobody_adds_chips_in_a_challenge_or_a_tournament(options):
    sitting = sit(config([5000, 5000, 9000], "Ann", seed=1, **options))
    with pytest.raises(IllegalActionError, match="cannot be added"):
        sitting.add_chips(100)
    finish_hand(sitting)
    sitting.deal_next(top_up=True)
    assert sum(sitting.game.hand.setup.stacks) == sum(sitting.game.bought) == 19_000


def test_chips_cannot_be_taken_off_the_table():
    with pytest.raises(IllegalActionError, match="taken off"):
        sit(TABLE).add_chips(-1)
