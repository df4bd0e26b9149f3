"""The coach reads a character as the game has made it, and the review reads the same."""

from copy import deepcopy
from dataclasses import replace

import numpy as np

from bots.cast import Roster
from game.coach.advice.follower import Follower
from game.play.background import Inline
from game.play.bot import Mood
from game.play.config import GameConfig, seat_players
from game.play.sitting import Sitting
from game.play.state import Game
from game.records import codec
from game.records.record import HandRecord
from game.rules.actions import Action, Kind
from game.rules.stakes import Stakes
from game.rules.view import view_of
from game.ui.replayer.other_line import game_around
from tests.rules.positions import deal, play

CAST = Roster()
PRIYA, RIO = CAST.find("Priya"), CAST.find("Rio")
BARRELS = "25 c 35 c 80 f"


def barrelled(actions=BARRELS):
    return play(deal((1000, 1000), board="Kd9c4h2s7c"), actions)


def taught(who, hand, times):
    bot = CAST.seat(who)
    for _ in range(times):
        bot.observe(view_of(hand, 1))
    return bot


def folds(plan):
    return float(plan.chance_of(Kind.FOLD).mean())


def test_a_regular_is_read_with_what_she_has_learned():
    bot, view = taught(PRIYA, barrelled(), 30), view_of(barrelled("25 c 35 c 80"), 1)
    now = replace(PRIYA, mood=CAST.mood(bot, 0, "A"))
    fresh, read = (folds(CAST.reader([None, who]).plan(view)) for who in (PRIYA, now))
    assert folds(bot.plan(view)) < fresh - 0.1
    assert abs(read - folds(bot.plan(view))) < 0.02


def test_a_gambler_is_read_on_tilt_until_he_has_cooled():
    lost = play(deal((1000, 1000), holes="AhAd 7c2d", board="Kd9c4h3s8c"), "1000 c")
    bot, view = taught(RIO, lost, 1), view_of(barrelled("25 c 35"), 1)
    read = CAST.reader([None, replace(RIO, mood=CAST.mood(bot, 0, "A"))]).plan(view)
    assert np.array_equal(read.chances, bot.plan(view).chances)
    assert folds(read) < folds(CAST.reader([None, RIO]).plan(view))
    for _ in range(12):
        bot.observe(view_of(barrelled("f"), 1))
    assert CAST.mood(bot, 0, "A") is None


def test_the_arenas_coach_bluffs_less_once_it_has_been_noticed():
    follower, river = Follower(CAST, {"B": PRIYA}), view_of(barrelled("25 c 35 c 80 c"), 0)
    before = follower.plan(river).chance_of(Kind.RAISE).mean()
    for _ in range(30):
        follower.observe(view_of(barrelled("25 c 35 c 80 c 200 f"), 0))
    assert follower.plan(river).chance_of(Kind.RAISE).mean() < before - 0.1


def test_the_arenas_coach_knows_of_a_tilt_no_sooner_than_the_coach_in_a_game():
    won = play(deal((1000, 1000), holes="AhAd 7c2d", board="Kd9c4h3s8c"), "1000 c")
    follower, river = Follower(CAST, {"B": RIO}), view_of(barrelled("25 c 35 c 80 c"), 0)
    calm = follower.plan(river).chances
    follower.observe(view_of(won, 0))
    assert np.array_equal(follower.plan(river).chances, calm)
    follower.observe(view_of(barrelled("f"), 0))
    assert not np.array_equal(follower.plan(river).chances, calm)


def test_a_mood_is_known_a_hand_ahead_and_is_stored_with_the_game_and_the_hand():
    config = GameConfig(Stakes(5, 10), seat_players("A", [PRIYA], [1000, 1000]), seed=1, hands=99)
    sitting = Sitting(Game.begin(config), CAST, Inline())
    for _ in range(25):
        ahead = sitting._next_moods()
        while not (hand := sitting.game.hand).finished:
            if sitting.human_to_act:
                sitting.act(
                    sitting.turn,
                    hand.round.nearest_raise(0) if hand.round.legal().can_raise else Action.call(),
                )
            sitting.poll()
        sitting.deal_next()
        assert sitting.game.moods == ahead
    game = sitting.game
    assert dict(game.characters[1].mood.image)["raises early"] > 0
    assert codec.read_game(codec.loads(codec.dumps(codec.write_game(game)))) == game
    stored = codec.dumps(codec.write_record(HandRecord.of(game)))
    assert codec.read_record(codec.loads(stored)).characters == game.characters


def test_a_hand_stores_once_the_image_that_its_bots_share():
    image, other = (("folds", -1.2),), (("bets", 0.4),)
    moods = Mood(0, 0, image), None, Mood(1, 0, image), Mood(0.5, 0, ()), Mood(0, 0, other)
    characters = None, *(replace(PRIYA, mood=mood) for mood in moods)
    hand = deal([1000] * 6)
    record = HandRecord(hand.setup, hand.deal.deck, (), characters=characters)
    stored = codec.dumps(codec.write_record(record))
    assert stored.count("folds") == 1
    assert codec.read_record(codec.loads(stored)) == record


def test_playing_on_from_a_replay_meets_the_bot_in_the_mood_that_the_review_reads():
    priya = replace(PRIYA, mood=CAST.mood(taught(PRIYA, barrelled(), 30), 0, "A"))
    hand, view = barrelled("25 c 35 c"), view_of(barrelled("25 c 35 c 80"), 1)
    record = HandRecord(hand.setup, hand.deal.deck, hand.actions, characters=(None, priya))
    game = game_around(hand, record, CAST)
    assert game.characters == record.characters
    seated, read = CAST.seat(game.config.characters[1]), CAST.reader(record.characters)
    assert np.array_equal(seated.plan(view).chances, read.plan(view).chances)


def test_a_copy_of_a_bot_shares_its_reads_and_learns_apart():
    bot = taught(PRIYA, barrelled(), 30)
    mood, other = CAST.mood(bot, 0, "A"), deepcopy(bot)
    assert other._reads["A"] is bot._reads["A"]
    for _ in range(10):
        other.observe(view_of(barrelled("25 f"), 1))
    assert CAST.mood(bot, 0, "A") == mood != CAST.mood(other, 0, "A")
