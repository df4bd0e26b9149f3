"""Writes the fixture of the format that is not yet released, from the one before it.

    python -m tests.records.store.make_fixture

Each new kind of stored thing has a function in `NEW_THINGS`, and a test in `test_format_3.py`.
"""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bots.cast import Roster
from game.career.seasons import Season, choose_season
from game.career.shop import PURCHASES
from game.career.standing import Career
from game.career.story import SEEN
from game.coach.exploring.saved import Bookmark, save_study
from game.coach.training.exercises import save_spot
from game.coach.training.scenario import Scenario
from game.play.background import Inline
from game.play.bot import Mood
from game.play.field.open_event import cast_and_crowd, open_event
from game.play.sitting import Sitting
from game.play.state import Game
from game.play.tracker import Rate
from game.records.characters import Imitation, keep_imitation
from game.records.formats.importing import import_files
from game.records.payouts import Payouts
from game.records.record import HandRecord
from game.records.store import Store
from game.records.store.store import FILE_NAME
from game.rules.actions import TURN, Action
from game.rules.house import HouseRules, Straddle
from game.rules.rake import Rake, RakeTerms
from game.rules.stakes import Stakes
from game.ui.table.life.memory import PLAYER, Memory
from tests.career.rooms_played import left
from tests.coach.exploring.test_locks import facing_a_bet, folding
from tests.play.fields import Gamblers, step
from tests.records.formats.room_samples import GGPOKER
from tests.records.store.games import begin, play
from tests.rules import positions

HERE = Path(__file__).parent
FORMAT = 3


def an_import_that_repeats_another(store):
    import_files(store.history, [HERE / "twice" / "whole.txt"], None)


def a_friends_import(store):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "from-di.txt")).write_text(GGPOKER, "utf-8")
        import_files(store.history, [path], friend="Di")


def a_bot_in_a_mood(store):
    mood = Mood(0.5, 0, (("folds", -1.2), ("bets/river", 0.4)))
    play(store, replace(begin(seats=2), moods=(("Marge", mood),)), 1)


def wishes_and_cards_shown_to_an_imitation(store):
    copy = Imitation(((12, -3), (40,)), "Cy", 60, {}).character("Copy")
    house = HouseRules(Straddle.OPTIONAL, run_it_twice=True)
    game = begin(opponent=copy, house=house).wishing(frozenset({0, 1, 2}), frozenset({1}))
    while not game.hand.finished:
        raises = game.hand.actor == 0
        game, _ = game.act(Action.raise_to(50) if raises else Action.fold())
    store.save(replace(game, hand=game.hand.expose(0).hand, told=True))


def a_real_hand_with_a_bounty_a_rebuy_and_nobodys_cards(store):
    stakes = Stakes(5, 10, short_raise_may_cover=True)
    hand = positions.play(positions.deal([500, 500], stakes), "f")
    extras = {"bounties": [250, 0], "rebuys": [0, 500], "own_cards": "AsKd"}
    told = {"real": True, "tournament": True, "game_key": "Tournament 78", "extras": extras}
    store.history.add([(HandRecord(hand.setup, hand.deal.deck, hand.actions, **told), hand)])


def a_game_with_house_rules_and_a_rake(store):
    house = HouseRules(Straddle.ALWAYS, bomb_pot_every=2, run_it_twice=True)
    stakes = Stakes(5, 10, rake=Rake(0.05, 30))
    play(store, begin(stack=30, stakes=stakes, house=house), 3)


def a_tournament_of_many_tables(store):
    cast = Roster().characters()
    config = open_event("You", cast_and_crowd(cast, 20, seed=1), table_size=6, depth=10, seed=1)
    sitting = Sitting(Game.begin(config), Gamblers(), Inline(), store.save)
    while not (sitting.game.field_after and sitting.game.field_after.finishes):
        step(sitting)


def a_season_a_purchase_and_a_scene(store):
    season = Season(77)
    choose_season(store, season)
    store.save(left(Career(), season.calendar[0], profit=500, hands=36))
    PURCHASES.put(store, "back/gingham", 200)
    SEEN.put(store, "kitchen.arrival", True)


def what_the_characters_remember(store):
    Memory(9, {"Hmph.": 0}, busted_by={"Gus": PLAYER}, saw_bluff={"Gus": "Dex"}).add_to(store)


def the_prizes_of_a_tournament_from_elsewhere(store):
    store.history.put_payouts("Tournament 77", Payouts((5000, 3000, 2000), chips=27_000))


def an_imitation(store):
    keep_imitation(store, "Copy", Imitation(((12, -3), (40,)), "Cy", 60, {"vpip": Rate(20, 58)}))


def a_locked_study_and_a_crowded_spot(store):
    study = folding(facing_a_bet(), 0.7).with_seated(0, Roster().find("Tank"))
    save_study(store, "Timid", "", Bookmark(study.with_rake(RakeTerms(0.05, 3)), study.last, {}))
    script = ("BB", "c"), ("BTN", "c"), ("CO", "r")
    spot = Scenario(6, "BB", street=TURN, script=script, leaving=("BTN",))
    save_spot(store, "Three became two", spot.raked(Rake(0.05, 300)))


NEW_THINGS = [
    a_locked_study_and_a_crowded_spot,
    an_imitation,
    the_prizes_of_a_tournament_from_elsewhere,
    a_season_a_purchase_and_a_scene,
    what_the_characters_remember,
    a_tournament_of_many_tables,
    a_game_with_house_rules_and_a_rake,
    an_import_that_repeats_another,
    a_friends_import,
    a_bot_in_a_mood,
    wishes_and_cards_shown_to_an_imitation,
    a_real_hand_with_a_bounty_a_rebuy_and_nobodys_cards,
]


def main():
    with TemporaryDirectory() as folder:
        path = Path(folder, FILE_NAME)
        shutil.copyfile(HERE / f"format-{FORMAT - 1}.sqlite", path)
        with Store(path.parent) as store:
            for add in NEW_THINGS:
                add(store)
            assert store.take_notices() == []
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("VACUUM")
        shutil.copyfile(path, HERE / f"format-{FORMAT}.sqlite")


if __name__ == "__main__":
    main()
