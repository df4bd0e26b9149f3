"""A store of format 2 opens whole. Once it is released, never regenerate `format-2.sqlite`."""

from datetime import date
from pathlib import Path

import pytest

from game.coach.advice.scale import Grade
from game.coach.exploring.saved import open_study
from game.coach.training.daily import standing
from game.coach.training.exercises import saved_spots
from game.coach.training.misses import misses
from game.records.codec import write_game, write_record
from game.records.filters import Filter
from game.records.identity import hand_id
from game.records.note import Note
from game.records.store import Store
from game.records.store.store import FILE_NAME
from game.rules.actions import Action
from game.rules.cards import spell
from game.rules.stakes import Limit
from tests.records.store.released import holds, opened, stored

RELEASED = Path(__file__).with_name("format-2.sqlite")
MERGED = 6477960503615641702


@pytest.fixture
def store(home):
    yield from opened(RELEASED, home)


def test_every_game_hand_and_setting_is_read_without_loss(store):
    games = {s.game.key: write_game(s.game) for s in store.open_games() + store.closed_games()}
    hands = {hand_id(record): write_record(record) for record in store.history.records()}
    assert (len(games), len(hands)) == (6, 23)
    assert holds(games, stored(RELEASED, "SELECT key, game FROM games"))
    records = stored(RELEASED, "SELECT id, record FROM hands")
    records[MERGED]["hero"] = 1  # Of its two heroes, the one whom the player chose.
    assert holds(hands, records)
    assert all(
        store.get(key) == value for key, value in stored(RELEASED, "SELECT * FROM kept").items()
    )


def test_owners_notes_tournaments_and_watched_files_are_kept(store):
    assert set(store.statistics.names(Filter(real=True))) == {"Birch", "Hero", "Ann", "健"}
    assert store.notes.get("Cedar") == Note(("Loose", "Régulier"), "Calls any river")
    assert [row.id for row in store.history.page(Filter(True, tag="Review"), 0, 9)] == [MERGED]
    (played,) = store.statistics.tournaments(Filter(True, player="Ann"))
    assert (played.buy_in, played.place, played.prize) == (10, 1, 45)
    assert [size for size, _ in store.history.imports.files_read().values()] == [892]


def test_an_import_can_still_be_undone_and_a_note_follows_its_hand(store):
    _, other_owner, _ = store.history.imports.past()
    assert store.history.imports.undo(other_owner.key) == 0
    (row,) = store.history.page(Filter(True, tag="Review"), 0, 9)
    holes = store.history.record(row.id).final().holes
    assert (list(map(spell, holes)), row.text) == (["????", "Qh9s", "????"], "Thin value")


def test_notes_and_both_owners_outlast_a_salvage(home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(bytes(16) + RELEASED.read_bytes()[16:])
    with Store() as store:
        assert (
            store.notes.get(MERGED).text
            == store.history.page(Filter(True, tag="Review"), 0, 1)[0].text
        )
        assert store.history.rival_heroes(["room PokerStars"]) == {"Birch": 1, "Alder": 2, "Ann": 1}


def test_what_the_study_room_keeps_is_there(store):
    study, at, _ = open_study(store, "Blinds")
    assert (study.table.stacks, study.actions, at) == ((40,) * 3, (Action.fold(),), 1)
    spot = saved_spots(store)["Limit blinds"]
    assert (spot.position, spot.conditions.limit) == ("BB", Limit.FIXED)
    (miss,) = misses(store)
    assert (miss.case.hole, len(miss.case.hand().history)) == ("Ks9s", 1)
    assert standing(store, date(2026, 3, 14)).answers == ((Grade.MISTAKE, 1.5),)
