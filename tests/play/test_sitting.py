from random import Random

import pytest

from game.play.background import Inline
from game.play.bot import Character, Decision
from game.play.sitting import Sitting
from game.play.state import Game
from game.rules.actions import Action
from game.rules.errors import IllegalActionError, SetupError
from game.rules.tournament import Pace, Tournament
from tests.play.inline import Held
from tests.play.random_cast import RandomBot, RandomCast, config, play_hand, sit
from tests.play.tournaments import play_tournament


def at_the_persons_turn(**options):
    sitting = sit(config([500, 500], "Ann", seed=1), **options)
    play_hand(sitting)
    while not sitting.human_to_act:
        sitting.deal_next()
        play_hand(sitting)
    return sitting


def test_the_high_card_of_the_draw_has_the_first_button():
    game = Game.begin(config([500] * 6))
    assert game.button_draw[game.hand.setup.positions.button] == max(game.button_draw)


def test_a_seed_repeats_a_game_and_no_seed_does_not():
    def final_hand(seed):
        sitting = sit(config([500] * 6, seed=seed))
        play_hand(sitting)
        return sitting.game.hand

    assert final_hand(3) == final_hand(3) != final_hand(4)
    assert final_hand(None).deal.deck != final_hand(None).deal.deck


def test_a_resumed_game_gets_the_same_answers_from_the_bots():
    game = Game.begin(config([500] * 6))
    first, second = (Sitting(game, RandomCast(), Inline()) for _ in range(2))
    play_hand(first)
    play_hand(second)
    assert first.game == second.game


def test_a_second_answer_to_the_same_turn_is_dropped():
    sitting = at_the_persons_turn()
    turn = sitting.turn
    assert sitting.act(turn, Action.call())
    play_hand(sitting)
    before = sitting.game
    assert sitting.act(turn, Action.call()) == ()
    assert sitting.game is before


def test_every_action_is_saved_as_it_happens():
    saved = []
    sitting = sit(config([500] * 6, seed=1), save=saved.append)
    play_hand(sitting)
    actions = len(sitting.game.hand.history)
    assert [len(game.hand.history) for game in saved] == list(range(actions + 1))


def test_a_bots_illegal_action_is_a_fault_and_the_game_goes_on():
    class Greedy(RandomBot):
        def decide(self, view, rng):
            return Decision(Action.raise_to(10**6))

    sitting = sit(config([500, 500]), RandomCast(Greedy))
    play_hand(sitting)
    assert sitting.game.hand.actions == (Action.fold(),)
    assert "more than their stack" in sitting.faults[0].message


def test_bots_see_each_finished_hand_once_and_past_hands_on_resuming():
    cast = RandomCast()
    sitting = sit(config([500] * 3, seed=1), cast)
    play_hand(sitting)
    assert [len(bot.seen) for bot in cast.seated] == [1, 1, 1]
    finished, again = sitting.game, RandomCast()
    Sitting(finished, again, Inline(), past=[finished.hand])
    assert [bot.seen for bot in again.seated] == [bot.seen for bot in cast.seated]


def test_the_broke_buy_in_again_and_every_chip_is_accounted_for():
    sitting = sit(config([40] * 4, seed=2))
    for _ in range(30):
        play_hand(sitting)
        assert sum(sitting.game.hand.stacks) == sum(sitting.game.bought)
        sitting.deal_next()
        assert all(sitting.game.hand.setup.stacks)
    assert sum(sitting.game.bought) > 160


def test_a_set_number_of_hands_is_played_from_the_starting_stacks():
    sitting = sit(config([300, 200], seed=2, hands=3))
    play_hand(sitting)
    net = sitting.game.hand.net(0)
    while not sitting.game.over:
        sitting.deal_next()
        play_hand(sitting)
        assert sitting.game.hand.setup.stacks == (300, 200)
        net += sitting.game.hand.net(0)
    assert (sitting.game.number, sitting.game.payout(0) - sitting.game.cost(0)) == (3, net)
    with pytest.raises(IllegalActionError):
        sitting.deal_next()


def test_blinds_rise_between_hands_and_only_time_played_counts():
    timed = Tournament(pace=Pace.TURBO, by_minutes=True)
    sitting = sit(config([10**6] * 10, tournament=timed, seed=1))
    sitting.pass_time(180)
    play_hand(sitting)
    assert sitting.game.hand.setup.stakes.big_blind == 10
    sitting.deal_next()
    assert (sitting.game.level, sitting.game.hand.setup.stakes.big_blind) == (2, 15)


def test_giving_up_a_tournament_takes_the_last_place_still_open():
    game = Game.begin(config([500] * 6, "Ann", tournament=Tournament(100)))
    assert (game.cost(0), game.payout(0)) == (100, 0)


def test_tournaments_end_with_one_winner_and_prizes_that_add_up():
    games = [play_tournament(Random(n), RandomCast(), [Character("Bot")]) for n in range(40)]
    assert len({len(game.config.seats) for game in games}) > 6


def test_namesakes_get_a_number():
    assert config([9] * 4, "Bot").names == ("Bot", "Bot 2", "Bot 3", "Bot 4")


@pytest.mark.parametrize("stacks", [[100], [100] * 11, [100, 0], [100, 10**10]])
def test_an_impossible_table_is_refused(stacks):
    with pytest.raises(SetupError):
        config(stacks)


def test_a_long_past_is_recalled_in_steps_before_any_bot_decides():
    played = sit(config([500] * 2, seed=1))
    play_hand(played)
    past, cast, held = [played.game.hand] * 100, RandomCast(), Held()
    played.deal_next()
    sitting, shares = Sitting(played.game, cast, held, past=past), []
    while not sitting.poll():
        shares.append(sitting.recalled)
        held.run()
    assert shares == [0, 0.25, 0.5, 0.75, 1]
    assert sitting.game.reasons == ("at random, after 100 hands",)


def test_a_game_knows_each_version_of_the_bots_that_has_played_it():
    game, later = sit(config([500] * 2)).game, RandomCast()
    later.version = 2
    assert Sitting(game, RandomCast(), Inline()).game.bot_versions == (1,)
    assert Sitting(game, later, Inline()).game.bot_versions == (1, 2)


def test_actions_for_an_absent_player_and_with_the_coach_are_marked_for_that_hand_alone():
    saved = []
    sitting = at_the_persons_turn(save=saved.append)
    turn = sitting.turn
    sitting.note_coach(turn)
    assert saved[-1].coached == {turn.actions}
    sitting.act(turn, Action.fold(), absent=True)
    assert saved[-1].hand.finished
    assert saved[-1].absent == saved[-1].coached == {turn.actions}
    sitting.deal_next()
    sitting.note_coach(turn)
    assert sitting.game.absent == sitting.game.coached == set()
