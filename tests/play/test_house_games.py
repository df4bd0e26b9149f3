"""Whole games under house rules: the deal, the players' choices, and what is stored."""

from dataclasses import replace

import pytest

from bots.cast import Roster
from game.play.bot import Decision
from game.play.state import Game
from game.records.challenge import new_challenge, read_challenge
from game.records.codec import dumps, loads, read_game, write_game
from game.records.filters import Filter
from game.records.store import Store
from game.rules.actions import Action
from game.rules.errors import SetupError
from game.rules.house import HouseRules, Straddle
from game.rules.rake import Rake
from game.rules.stakes import Stakes
from game.rules.tournament import Tournament
from tests.play.random_cast import RandomCast, config, play_hand, sit

EVERY_RULE = HouseRules(Straddle.OPTIONAL, bomb_pot_every=4, bomb_pot_ante=2, run_it_twice=True)
RAKED = Stakes(5, 10, rake=Rake(0.045, 30))


def hands(sitting, count):
    for _ in range(count):
        play_hand(sitting)
        yield sitting.game.hand
        if sitting.game.over:
            return
        sitting.deal_next()


def test_a_bomb_pot_lets_nobody_skip_a_big_blind():
    played = list(hands(sit(config([200] * 4, house=EVERY_RULE, seed=1)), 16))
    assert [n for n, hand in enumerate(played, 1) if hand.setup.bomb_pot == 20] == [4, 8, 12, 16]
    paid = [hand.setup.positions.big_blind for hand in played if not hand.setup.bomb_pot]
    assert paid == [(paid[0] + turn) % 4 for turn in range(12)]


def test_the_button_moves_when_every_hand_is_a_bomb_pot():
    played = hands(sit(config([200] * 3, house=HouseRules(bomb_pot_every=1), seed=1)), 3)
    assert {hand.setup.positions.button for hand in played} == {0, 1, 2}


@pytest.mark.parametrize("seed", range(5))
def test_a_tournament_under_house_rules_ends_with_one_player_holding_every_chip(seed):
    house = replace(EVERY_RULE, bomb_pot_every=2)
    *_, last = hands(sit(config([100] * 5, tournament=Tournament(), house=house, seed=seed)), 500)
    assert sorted(last.stacks) == [0, 0, 0, 0, 500]


def test_every_state_is_saved_whole_and_the_history_has_the_results_after_rake():
    with Store() as store:

        def save(game):
            assert read_game(loads(dumps(write_game(game)))) == game
            store.save(game)

        table = config([150] * 4, stakes=RAKED, house=EVERY_RULE, seed=2)
        played = list(hands(sit(table, save=save), 12))
        assert [record.final() for record in store.history.records()][:12] == played
        rows = store.history.page(Filter(player="Bot"), 0, 12, "oldest")
        assert [row.net for row in rows] == [hand.net(0) for hand in played]
    assert any(hand.deal.terms.second_board for hand in played)
    assert any(hand.setup.posts for hand in played) and any(hand.rake for hand in played)


class Caller:
    """Calls, or with `folds` gives up."""

    portable, folds = True, False

    def decide(self, view, rng):
        return Decision(Action.fold() if self.folds else Action.call())

    def observe(self, result):
        self.seen = getattr(self, "seen", 0) + 1

    def close(self):
        pass


class Folder(Caller):
    folds = True


def finish(sitting, action):
    while not sitting.game.hand.finished:
        sitting.poll()
        sitting.act(sitting.turn, action)
    return sitting.game.hand


@pytest.mark.parametrize(("twice", "boards"), [(True, 2), (False, 1)])
def test_the_person_may_refuse_to_run_it_twice_until_the_chips_go_in(twice, boards):
    sitting = sit(config([100, 100], "You", house=EVERY_RULE), RandomCast(Caller))
    sitting.wish(straddle=False, twice=twice)
    assert len(finish(sitting, Action.raise_to(100)).awards) == boards


@pytest.mark.parametrize("straddle", [True, False])
def test_the_person_straddles_only_by_choice(straddle):
    sitting = sit(config([500] * 4, "You", house=HouseRules(Straddle.OPTIONAL)), RandomCast(Folder))
    sitting.wish(straddle=straddle, twice=True)
    posts = []
    for _ in range(5):
        posts += finish(sitting, Action.fold()).setup.forced_bets()
        sitting.deal_next()
    assert ((0, "straddle", 20) in posts) == straddle


def test_cards_shown_after_winning_reach_the_stored_hand_and_pay_nothing_twice():
    with Store() as store:
        cast = RandomCast(Folder)
        sitting = sit(config([100, 100], "You"), cast, save=store.save)
        assert sitting.expose() == ()
        finish(sitting, Action.raise_to(30))
        chips = store.bankroll()
        assert len(sitting.expose()) == 1 and sitting.expose() == ()
        (record,) = store.history.records()
        assert record.terms.exposes == {0} and store.bankroll() == chips
        assert store.resume(sitting.game.key)[0] == sitting.game
        assert cast.seated[0].seen == 1


def test_a_challenge_code_carries_the_house_rules_and_the_rake():
    cast = Roster()
    code = new_challenge(cast, cast.characters()[:3], 20, RAKED, 1000, EVERY_RULE)
    table = read_challenge(code, cast, "You")
    assert (table.stakes, table.house) == (RAKED, EVERY_RULE)
    assert Game.begin(table).hand.deal.terms.twice


def test_the_wild_characters_gamble_and_the_tight_ones_do_not():
    cast = Roster()
    taste = {who.name: cast.gambling(who) for who in cast.characters()}
    assert taste["Dex"] > taste["Rio"] > taste["Walt"] > taste["Gus"] == taste["Nash"] == 0


def test_rules_that_do_not_fit_the_game_are_refused():
    with pytest.raises(SetupError, match="not raked"):
        config([100] * 3, stakes=RAKED, tournament=Tournament())
    with pytest.raises(SetupError, match="needs a big blind"):
        config([100] * 3, stakes=Stakes(0, 0, ante=1, min_bet=2), house=EVERY_RULE)
