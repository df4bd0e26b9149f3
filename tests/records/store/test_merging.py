"""One hand, however many files show it, and one owner in each room."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import count, permutations
from pathlib import Path

import pytest

from game.records.codec import write_record
from game.records.filters import Filter
from game.records.formats.importing import import_files
from game.records.identity import hand_id
from game.records.store import Store, schema
from game.records.store.store import FILE_NAME
from game.rules.cards import spell
from tests.records.formats.samples import CASH, TOURNAMENT, loaded, phh, phhs

REAL = Filter(real=True)
CUT, OTHER, WHOLE = (p.read_text() for p in sorted(Path(__file__).with_name("twice").iterdir()))
NAMED = phhs(*(phh(hand=n, players=["Ann", "Bo", "Cy"], min_bet=n // 2) for n in (10, 12)))


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


@pytest.fixture
def take(store, tmp_path):
    names = count()

    def run(text, player=None):
        path = tmp_path / f"{next(names)}.txt"
        path.write_bytes(text.encode())
        return import_files(store.history, [path], player)

    return run


def add(store, text, **changes):
    record = replace(loaded(text).record, **changes)
    return store.history.add([(record, record.final())])


def net(store, player=None):
    return store.statistics.report(replace(REAL, player=player)).overall.net_bb


def holes(store):
    return [list(map(spell, record.final().holes)) for record in store.history.records()]


def undo_all(store):
    for made in store.history.imports.past():
        store.history.imports.undo(made.key)


@pytest.mark.parametrize("views", list(permutations([CUT, OTHER, WHOLE])), ids=count())
def test_three_views_are_one_hand_that_knows_every_card(store, take, views):
    assert [take(view).added for view in views] == [1, 0, 0]
    assert holes(store) == [["7c2d", "Qh9s", "Ad8c"]]
    assert (net(store, "Birch"), net(store, "Alder")) == (8, -0.5)
    (you,) = store.statistics.names(REAL)
    (record,) = store.history.records()
    assert (net(store), record.setup.names[record.hero]) == (net(store, you), you)


@pytest.mark.parametrize(
    ("text", "step"), [(CASH + "\n\n" + TOURNAMENT, 19), (NAMED, 3)], ids=["text", "phh"]
)
def test_a_file_cut_anywhere_leaves_no_trace_beside_the_whole(store, take, text, step):
    def history():
        return (
            list(store.history.records()),
            store.statistics.report(REAL),
            store.statistics.players(),
        )

    take(text)
    whole = history()
    undo_all(store)
    for end in range(len(text) - 1 - 15 * step, len(text), step):
        for first, second in permutations([text[:end], text]):
            take(first)
            take(second)
            assert history() == whole, end
            undo_all(store)


def test_two_players_phh_of_one_numbered_hand_are_merged(store, take):
    for cards in ("d dh p1 AsAd, d dh p2 ????", "d dh p1 ????, d dh p2 KsKd"):
        take(phh(f"{cards}, d dh p3 ????, p3 f, p1 f", hand=7, players=["A", "B", "C"]))
    assert holes(store) == [["AsAd", "KsKd", "????"]]


@pytest.mark.parametrize(
    "other",
    [
        WHOLE.replace("Qh 9s", "Kh 9s"),
        WHOLE.replace("[3s]", "[4s]").replace("2c 3s", "2c 4s"),
        WHOLE.replace("Cedar ($10", "Cedar ($12"),
        WHOLE.replace("#7101", "#7102"),
    ],
    ids=["cards", "board", "stack", "number"],
)
def test_a_different_hand_is_never_taken_for_a_view(take, other):
    assert (take(WHOLE).added, take(other).added, take(other).added) == (1, 1, 0)


def test_two_rooms_may_use_one_number(store):
    assert [add(store, WHOLE, room=room).added for room in ("A", "B", "A")] == [1, 1, 0]


def test_undoing_an_import_takes_back_only_what_it_told(store, take):
    take(CUT)
    take(OTHER + CASH)
    second, first = store.history.imports.past()
    assert (first.hands, second.hands) == (1, 2)
    assert store.history.imports.undo(second.key) == 1
    assert (holes(store), store.statistics.names(REAL)) == ([["????", "Qh9s", "????"]], ["Birch"])
    assert store.history.imports.undo(first.key) == 1
    assert (holes(store), store.statistics.players(), store.history.imports.past()) == ([], [], [])


@pytest.mark.parametrize("undone", [0, 1])
def test_undoing_an_import_leaves_the_hands_that_another_also_had(store, take, undone):
    files = [WHOLE, WHOLE + CASH]
    for text in files:
        take(text)
    assert store.history.imports.undo(store.history.imports.past()[1 - undone].key) == undone
    assert store.history.count(REAL) == 2 - undone
    undo_all(store)
    assert holes(store) == []


@pytest.mark.parametrize("views", list(permutations([CUT, OTHER, WHOLE])), ids=count())
def test_an_undone_import_leaves_what_the_others_alone_would_have_made(store, take, views):
    for view in views[1:]:
        take(view)
    expected = holes(store)
    undo_all(store)
    for view in (views[0], *views):
        take(view)
    *_, repeat, first = store.history.imports.past()
    assert [store.history.imports.undo(made.key) for made in (first, repeat)] == [0, 0]
    assert holes(store) == expected


def test_two_owners_are_never_added_up(store, take):
    take(WHOLE + WHOLE.replace("#7101", "#7102"))
    accounts = take(CASH).accounts
    assert (store.statistics.names(REAL), net(store)) == (["Birch"], 16)
    assert store.history.rival_heroes(accounts) == {"Birch": 2, "Ann": 1}
    take(CASH, player="ann")
    assert (store.statistics.names(REAL), net(store)) == (["Ann"], 102.725)
    store.history.choose_player("Cedar")
    assert store.statistics.names(REAL) == ["Ann"]


def test_the_player_has_a_name_in_each_room(store):
    add(store, WHOLE)
    add(store, CASH, room="Another")
    assert store.statistics.names(REAL) == ["Ann", "Birch"]


def test_anonymous_seats_add_up_to_nobody(store):
    add(store, WHOLE, anonymous=frozenset({0, 2}))
    add(store, CASH, anonymous=frozenset({0, 1, 2}), hero=None)
    assert store.statistics.players() == [("Birch", 1)]
    assert store.history.count(replace(REAL, player="Cedar")) == 0


def test_another_hero_at_an_anonymous_table_does_not_take_the_hand(store):
    add(store, CUT.replace("Birch", "Hero"), anonymous=frozenset({0, 2}))
    add(store, OTHER.replace("Alder", "Hero"), anonymous=frozenset({1, 2}))
    assert (holes(store), net(store)) == ([["7c2d", "Qh9s", "Ad8c"]], 8)


def test_hands_with_no_hero_can_be_seen_before_their_import_ends(store):
    def hands():
        for number in range(201):
            record = replace(loaded(phh(players=["A", "B", "C"])).record, number=f"{number:03}")
            yield record, record.final()
        with Store() as other:
            assert other.statistics.report(REAL).overall.hands == 200

    assert store.history.add(hands()).added == 201


def test_an_upgrade_merges_the_views_that_format_1_stored_apart(home):
    records = [replace(loaded(text).record, room="") for text in (CUT, CASH, OTHER, WHOLE)]
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as old:
        schema.STEPS[0](old)
        old.execute("PRAGMA user_version = 1")
        for record in records:
            stored = {key: value for key, value in write_record(record).items() if key != "room"}
            old.execute(
                "INSERT INTO hands VALUES (NULL, ?, ?)", (hand_id(record), json.dumps(stored))
            )
        solved = json.dumps([[hand_id(records[3]), 2]])
        old.execute("INSERT INTO kept VALUES ('solved mistakes', ?)", (solved,))
    with Store() as store:
        assert holes(store) == [["AsAd", "KsKd", "????"], ["7c2d", "Qh9s", "Ad8c"]]
        ((identity, action),) = store.get("solved mistakes")
        assert (store.history.record(identity).number, action) == ("7101", 2)
        assert add(store, WHOLE) == (0, 1)
        assert store.take_notices() == []
