"""A store of format 3 opens whole. `make_fixture.py` writes it, until it is released."""

import shutil
from pathlib import Path

import pytest

from game.career.seasons import PLAYER, chosen_season
from game.career.standing import Career
from game.career.story import SEEN
from game.coach.exploring.saved import open_study
from game.coach.training.exercises import saved_spots
from game.odds.ranges import parse_range
from game.play.bot import Mood
from game.play.standings import standings
from game.records.characters import IMITATIONS
from game.records.codec import write_game, write_record
from game.records.filters import Filter
from game.records.identity import hand_id
from game.records.payouts import Payouts
from game.records.store import Store
from game.records.store.store import FILE_NAME
from game.ui.table.life.memory import Memory
from tests.records.store.released import holds, opened, stored

RELEASED = Path(__file__).with_name("format-3.sqlite")


@pytest.fixture
def store(home):
    yield from opened(RELEASED, home)


@pytest.mark.parametrize("earlier", [1, 2])
def test_an_earlier_format_is_upgraded_with_all_its_games(home, earlier):
    home.mkdir()
    fixture = RELEASED.with_stem(f"format-{earlier}")
    path = shutil.copyfile(fixture, home / FILE_NAME)
    with Store() as store:
        assert store.take_notices() == []
    assert stored(path, "SELECT 0, '' || user_version FROM pragma_user_version") == {0: 3}
    games = "SELECT key, game FROM games"
    assert holds(stored(path, games), stored(fixture, games))


def test_every_game_hand_and_setting_is_read_without_loss(store):
    games = {s.game.key: write_game(s.game) for s in store.open_games() + store.closed_games()}
    assert holds(games, stored(RELEASED, "SELECT key, game FROM games"))
    hands = {hand_id(record): write_record(record) for record in store.history.records()}
    records = stored(RELEASED, "SELECT id, json_remove(record, '$.hero') FROM hands")
    assert len(hands) >= 23 and holds(hands, records)
    kept = stored(RELEASED, "SELECT * FROM kept")
    assert {key: store.get(key) for key in kept} == kept


def test_a_game_keeps_its_house_rules_and_its_hands_what_they_made_of_them(store):
    (game,) = (saved.game for saved in store.open_games() if saved.game.config.house.bomb_pot_every)
    hands = [record.final() for record in store.history.records(Filter(game_key=game.key))]
    assert [hand.setup.bomb_pot for hand in hands] == [0, 30, 0]
    assert hands[0].setup.forced_bets()[-1].kind == "straddle"
    assert any(hand.deal.terms.second_board for hand in hands) and hands[1].rake


def test_a_study_keeps_its_locks_and_a_spot_its_crowd(store):
    study, at, _ = open_study(store, "Timid")
    assert study.lock_at(at).chances[parse_range("9h9d").argmax()] == pytest.approx([0.7, 0.3])
    assert (study.seated[0].name, study.setup.stakes.rake.cap) == ("Tank", 30)
    spot = saved_spots(store)["Three became two"]
    assert (len(spot.script), spot.leaving, spot.conditions.rake.cap) == (3, ("BTN",), 300)


def test_a_repeated_import_holds_its_hand_when_the_earlier_ones_are_undone(store):
    past = store.history.imports.past()
    repeat = next(made for made in past if made.source == "whole.txt")
    for made in past:
        if made != repeat:
            store.history.imports.undo(made.key)
    assert store.history.imports.undo(repeat.key) == 1


def test_a_tournament_of_many_tables_has_its_whole_field(store):
    (game,) = [saved.game for saved in store.open_games() if saved.game.config.field_size == 20]
    rows = standings(game)
    assert sum(row.chips for row in rows) == 20 * 1000
    assert (rows[-1].place, rows[-1].finished) == (20, True)
    assert sum(bool(row.character and row.character.model) for row in rows) == 13


def test_a_season_a_purchase_and_a_scene_are_kept(store):
    career = Career.of(store)
    season = chosen_season(store, career)
    assert (season.code, season.results(career)[0][PLAYER]) == ("N1HGG-GGGGM-DV4AG", 25)
    assert (career.spent, SEEN.read(store)) == (200, {"kitchen.arrival": True})


def test_an_imitation_is_kept(store):
    made = IMITATIONS.read(store)["Copy"]
    assert (made.habits, made.player, made.rates["vpip"].times) == (((12, -3), (40,)), "Cy", 20)


def test_the_characters_remember(store):
    memory = Memory.restore(store.get("talk"))
    assert memory == Memory(9, {"Hmph.": 9}, {"Gus": ""}, {"Gus": "Dex"})


def test_the_prizes_of_a_tournament_from_elsewhere_are_kept(store):
    assert store.history.payouts("Tournament 77") == Payouts((5000, 3000, 2000), chips=27_000)


def test_a_friends_import_is_theirs_and_can_be_taken_back(store):
    (made,) = (each for each in store.history.imports.past() if each.friend == "Di")
    (theirs,) = store.history.records(Filter(real=True, player="Di"))
    store.history.imports.give(made.key, "")
    (own,) = store.history.records(Filter(real=True, player="Hero", game_key=theirs.game_key))
    assert (theirs.setup.names[theirs.hero], own.number) == ("Di", theirs.number)


def test_a_bots_mood_is_kept_with_its_game_and_its_hand(store):
    (game,) = (saved.game for saved in store.open_games() if saved.game.moods)
    (hand,) = store.history.records(Filter(game_key=game.key))
    mood = Mood(0.5, 0, (("folds", -1.2), ("bets/river", 0.4)))
    assert game.characters[1].mood == hand.characters[1].mood == mood


def test_wishes_shown_cards_and_an_imitations_habits_are_kept(store):
    (game,) = (saved.game for saved in store.open_games() if saved.game.told)
    (hand,) = store.history.records(Filter(game_key=game.key))
    assert (game.straddlers, game.once, hand.terms.exposes) == ({0, 1, 2}, {1}, {0})
    assert game.characters[1].habits == hand.characters[1].habits == ((12, -3), (40,))


def test_a_real_hand_keeps_its_bounty_its_rebuy_and_its_rooms_custom(store):
    (hand,) = (each for each in store.history.records() if each.game_key == "Tournament 78")
    assert hand.extras == {"bounties": [250, 0], "rebuys": [0, 500], "own_cards": "AsKd"}
    assert hand.setup.stakes.short_raise_may_cover
