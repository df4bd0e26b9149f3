import pickle

import pytest

from game.play.rehearsal import rehearse
from game.rules.actions import Action
from game.rules.house import HouseRules
from tests.play.random_cast import RandomBot, RandomCast, config, play_hand, sit


class Mindful(RandomBot):
    """What it has learned changes what it does."""

    def decide(self, view, rng):
        rng.randbytes(len(self.seen))
        return super().decide(view, rng)


@pytest.mark.parametrize("folds", [True, False])
def test_a_rehearsal_finds_the_next_turn_of_an_unseeded_game_and_changes_nothing(folds):
    saved, found = [], 0
    table = config([5000] * 4, "Ann", house=HouseRules(run_it_twice=True))
    sitting = sit(table, RandomCast(Mindful), save=saved.append)
    play_hand(sitting)
    for _ in range(20):
        while sitting.human_to_act and not folds:
            sitting.act(sitting.turn, Action.call())
            play_hand(sitting)
        before, saves, understudy = sitting.game, len(saved), sitting.understudy()
        pickle.dumps(understudy)
        has_turn = rehearse(understudy, top_up=True)
        assert sitting.game is before and len(saved) == saves
        sitting.act(sitting.turn, Action.fold())
        play_hand(sitting)
        sitting.deal_next(top_up=True)
        play_hand(sitting)
        assert has_turn == sitting.human_to_act and understudy.game == sitting.game
        assert sitting.game.hand.deal.deck != before.hand.deal.deck
        found += has_turn
    assert found


def test_a_plug_in_is_never_asked_twice():
    class PlugIn(RandomBot):
        portable = False

    assert sit(config([500] * 3, "Ann"), RandomCast(PlugIn)).understudy() is None
