"""A friend's file never counts as the player's, even where both are called Hero."""

import pytest

from game.records.filters import Filter
from game.records.formats.importing import import_files
from game.records.formats.notes import with_notes
from game.records.formats.writing import write_file
from game.records.identity import hand_id
from game.records.note import Note
from game.records.store import Store
from tests.records.formats.room_samples import GGPOKER, IGNITION, POKERSTARS, UNOWNED_LOG
from tests.records.formats.samples import loaded, phh
from tests.records.store.games import begin, play

REAL = Filter(real=True)
SEEN_BY_BIG_BLIND = (
    IGNITION.replace("  [ME]", "")
    .replace(" [ME]", "")
    .replace("Seat 2: Big Blind", "Seat 2: Big Blind [ME]")
)


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


def take(store, folder, text, friend=""):
    (path := folder / "hands.txt").write_text(text, "utf-8")
    import_files(store.history, [path], friend=friend)
    return store.history.imports.past()[0]


def result(store, player=None, real=True):
    overall = store.statistics.report(Filter(real=real, player=player)).overall
    return overall.hands, overall.net_bb


@pytest.mark.parametrize(
    "text",
    [GGPOKER, IGNITION, POKERSTARS, UNOWNED_LOG, phh(players=["Ann", "Bo", "Cy"])],
    ids=range(5),
)
def test_an_import_is_given_to_a_friend_and_taken_back_whole(store, tmp_path, text):
    made = take(store, tmp_path, text)
    before = result(store), list(store.history.records()), store.statistics.players()
    store.history.imports.give(made.key, "Di")
    assert (result(store), store.history.imports.past()[0].friend) == ((0, 0), "Di")
    assert not store.statistics.may_be_you("Di")
    store.history.imports.give(made.key, "")
    assert (result(store), list(store.history.records()), store.statistics.players()) == before


def test_a_friend_who_is_called_hero_gets_their_own_name(store, tmp_path):
    take(store, tmp_path, GGPOKER.replace("70001", "70002"))
    made = take(store, tmp_path, GGPOKER, "Di")
    assert result(store) == result(store, "Hero") == result(store, "Di") == (1, 40)
    store.history.imports.give(made.key, "Ed")
    assert store.statistics.players() == [("Ed", 1), ("Hero", 1)]


@pytest.mark.parametrize("order", [1, -1])
def test_a_hand_in_both_files_is_the_players_own(store, tmp_path, order):
    files = [(IGNITION, ""), (SEEN_BY_BIG_BLIND, "Di")][::order]
    mine, _ = [take(store, tmp_path, *file) for file in files][::order]
    assert (result(store), store.history.count(REAL)) == ((1, 40), 1)
    store.history.imports.undo(mine.key)
    assert (result(store), result(store, "Di")) == ((0, 0), (1, -40))


def test_an_export_keeps_whose_a_hand_is(store, tmp_path):
    made = take(store, tmp_path, GGPOKER, "Di")
    write_file(tmp_path / "out", store.history.records(), "phh")
    store.history.imports.undo(made.key)
    import_files(store.history, [tmp_path / "out"])
    assert (result(store), result(store, "Di")) == ((0, 0), (1, 40))


@pytest.mark.parametrize("at_once", [True, False])
def test_a_friends_games_against_bots_are_theirs_too(store, tmp_path, at_once):
    with Store(tmp_path / "theirs") as theirs:
        play(theirs, begin(), 3)
        played, records = result(theirs, real=False), list(theirs.history.records())
    write_file(tmp_path / "out", records, "phh")
    made = take(store, tmp_path, (tmp_path / "out").read_text("utf-8"), "Di" * at_once)
    if not at_once:
        store.history.imports.give(made.key, "Di")
    assert (result(store, real=False), result(store, "Di", real=False)) == ((0, 0), played)
    store.history.imports.give(made.key, "")
    assert (result(store, real=False), list(store.history.records())) == (played, records)


def test_undoing_games_against_bots_leaves_those_that_another_import_had(store, tmp_path):
    with Store(tmp_path / "theirs") as theirs:
        play(theirs, begin(), 3)
        records = list(theirs.history.records())
    made = []
    for some in (records[:2], records):
        write_file(tmp_path / "out", some, "phh")
        made.append(take(store, tmp_path, (tmp_path / "out").read_text("utf-8"), "Di"))
    assert (made[1].hands, store.history.imports.undo(made[0].key)) == (3, 0)
    assert result(store, "Di", real=False)[0] == 3


def test_no_import_takes_away_a_hand_that_was_played_here(store, tmp_path):
    play(store, begin(), 3)
    before = result(store, real=False)
    write_file(tmp_path / "out", store.history.records(), "phh")
    import_files(store.history, [tmp_path / "out"], friend="Di")
    assert (result(store, real=False), store.history.imports.past()) == (before, [])


def test_a_note_stays_with_a_hand_whose_owner_is_renamed(store, tmp_path):
    record, note = loaded(GGPOKER).record, Note(text="Too thin?")
    write_file(tmp_path / "out", with_notes([record], {hand_id(record): note}), "phh")
    import_files(store.history, [tmp_path / "out"], friend="Di")
    [stored] = store.history.records()
    assert store.history.notes.get(hand_id(stored)) == note
