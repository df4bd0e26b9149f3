"""The `check`, `import` and `export` commands."""

import json
import os
import sys
from contextlib import ExitStack

import pytest

from bots.cast import Roster
from game.cli.app import run
from game.records.filters import Filter
from game.records.note import Note
from game.records.store import Store
from game.rules.cards import spell
from tests.records.formats.played import record_of
from tests.records.formats.room_samples import UNOWNED_LOG
from tests.records.formats.samples import CASH, TOURNAMENT, phh, phhs
from tests.rules.positions import deal, play


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cash.txt").write_text(CASH + TOURNAMENT)
    (tmp_path / "mixed.phhs").write_text(phhs(phh("p3 cbr 15"), phh(players=["A", "B", "C"])))
    (tmp_path / "deep.phh").write_text(phh(starting_stacks="[inf, 200, 200]"))
    return lambda line: (run(line.split(), Roster()), *capsys.readouterr())


def lines(out):
    return [json.loads(line, parse_constant=pytest.fail) for line in out.splitlines()]


def test_check_goes_on_after_an_illegal_action(command):
    status, out, _ = command("check mixed.phhs --json")
    error = "hand 1, line 1: 'p3 cbr 15' by p3 is illegal: the minimum raise is to 20"
    assert status == 1
    assert lines(out) == [
        {"hand": 1, "ok": False, "error": error},
        {"hand": 2, "ok": True, "finishing_stacks": [270, 130, 200]},
    ]


def test_check_gives_amounts_in_the_file_s_unit_as_valid_json(command):
    status, out, _ = command("check cash.txt deep.phh --json")
    assert status == 0
    assert [(line["file"], line["finishing_stacks"]) for line in lines(out)] == [
        ("cash.txt", [2227.75, 470, 800]),
        ("cash.txt", [3130, 840, 0, 1500]),
        ("deep.phh", [None, 130, 200]),
    ]


def test_check_reads_the_other_files_when_one_is_missing(command):
    status, out, err = command("check nowhere.phh deep.phh")
    assert (status, out) == (2, "deep.phh: hand 1: p1 inf, p2 130, p3 200\n")
    assert "nowhere.phh" in err


def test_importing_twice_adds_nothing(command):
    status, out, err = command("import cash.txt mixed.phhs --json")
    assert (status, lines(out)) == (1, [{"added": 3, "duplicates": 0, "skipped": 1}])
    assert "Importing" in err
    assert "mixed.phhs: skipped hand 1, line 1" in err
    assert command("import cash.txt")[:2] == (0, "0 added, 2 already there, 0 skipped\n")
    assert command("import nowhere.txt")[0] == 2


@pytest.mark.parametrize("name", ["nowhere.txt", "notes.txt"])
def test_a_file_that_cannot_be_imported_gets_one_message_and_no_bar(command, tmp_path, name):
    (tmp_path / "notes.txt").write_text("Not a hand.")
    status, _, err = command(f"import {name}")
    assert (status, len(err.splitlines())) == (2, 1)


@pytest.mark.parametrize(("typed", "owner"), [("яна", "Яна"), ("bo", "bo"), ("Bo", "Bo")])
def test_a_player_is_found_in_any_case_and_script(command, tmp_path, typed, owner):
    (tmp_path / "names.phh").write_text(phh(players=["Bo", "bo", "Яна"]), encoding="utf-8")
    command(f"import names.phh --player {typed}")
    with Store() as store:
        assert store.statistics.names(Filter(real=True)) == [owner]


def test_import_takes_the_player_s_name(command):
    assert "a player named 'Z'" in command("import mixed.phhs --player Z")[2]
    assert "named" not in command("import mixed.phhs --player B")[2]
    with Store() as store:
        assert [row.net for row in store.history.page(Filter(real=True), 0, 9)] == [-70]


@pytest.mark.parametrize("format", ["phh", "pokerstars"])
def test_an_export_imports_to_the_same_history(command, format, tmp_path, monkeypatch):
    hand = play(deal([50, 50]), "f")
    with Store() as store:
        store.history.add([(record_of(hand), hand)])
    command("import cash.txt deep.phh")
    assert command(f"export out --format {format}")[0] == 0
    assert lines(command("import out --json")[1]) == [{"added": 0, "duplicates": 4, "skipped": 0}]
    with Store() as store:
        before = list(store.history.records())

    monkeypatch.setenv("FIFTH_STREET_HOME", str(tmp_path / "elsewhere"))
    command("import out")
    with Store() as store:
        assert list(store.history.records()) == before
    assert "Wrote 1 hand " in command("export bots.phhs --against bots")[2]


def test_an_empty_history_overwrites_nothing(command, tmp_path):
    status, _, err = command("export cash.txt --format pokerstars")
    assert (status, (tmp_path / "cash.txt").read_text()) == (1, CASH + TOURNAMENT)
    assert "no hands" in err


def test_an_import_is_listed_and_undone(command):
    command("import cash.txt")
    command("import deep.phh")
    listed = json.loads(command("import --list --json")[1])
    assert [(row["source"], row["hands"]) for row in listed] == [("deep.phh", 1), ("cash.txt", 2)]
    assert command("import --undo 2")[:2] == (0, "Undid cash.txt: 2 hands removed\n")
    assert lines(command("import --undo --json")[1]) == [{"removed": 1}]
    assert [command(f"import {words}")[0] for words in ("--undo", "", "cash.txt --list")] == [
        1,
        2,
        2,
    ]


def test_a_friends_import_is_not_the_players_until_it_is_changed(command):
    def hands():
        return json.loads(command("stats --against people --json")[1])["hands"]

    assert command("import cash.txt --friend Di")[0] == 0
    assert (hands(), json.loads(command("import --list --json")[1])[0]["friend"]) == (0, "Di")
    assert command("import --change")[:2] == (0, "cash.txt is now yours: 2 hands\n")
    assert hands() > 0
    assert lines(command("import --change 1 --friend Di --json")[1]) == [{"changed": 2}]
    assert hands() == 0


def test_a_friends_import_says_which_hands_stay_the_players(command):
    command("import cash.txt")
    assert "Still yours: 2 hands" in command("import cash.txt --friend Di")[2]
    assert "Still yours" not in command("import --change 2 --friend Di")[2]


@pytest.mark.parametrize("rest", ["--undo --friend Di", "--change --friend marge"])
def test_a_friend_that_would_be_ignored_or_mistaken_changes_nothing(command, rest):
    command("import cash.txt")
    before = command("import --list")
    assert (command(f"import {rest}")[0], command("import --list")) == (2, before)


@pytest.mark.parametrize("line", ["import mixed.phhs cash.txt", "export out.txt"])
def test_a_reader_that_leaves_early_stops_no_work(command, tmp_path, monkeypatch, line):
    command("import deep.phh")
    with ExitStack() as stack, monkeypatch.context() as patch:
        for name in ("stdout", "stderr"):
            reader, writer = os.pipe()
            os.close(reader)
            patch.setattr(sys, name, stack.enter_context(os.fdopen(writer, "w")))
        status = run(line.split(), Roster())
    with Store() as store:
        done = status, store.history.count(Filter(real=True)), (tmp_path / "out.txt").exists()
    assert done == ((0, 1, True) if "export" in line else (1, 4, False))


def test_no_name_can_steer_the_terminal(command, tmp_path):
    name = "\x1b]0;x\x07\x9b2J\u202e"
    hand = phh(players=json.dumps([name, "B\n", "C"]))
    (tmp_path / "odd.phh").write_text(hand)
    printed = [command(line)[1:] for line in ("import odd.phh", "stats", "stats --player Z")]
    text = "".join(out + err for out, err in printed)
    assert text.count(r"\x1b]0;x\x07\x9b2J\u202e") == 2
    assert text.replace("\n", "").isprintable()


def test_wildcards_are_expanded_where_the_shell_leaves_them(command, tmp_path):
    (tmp_path / "[a]1.txt").write_text(CASH)
    assert len(lines(command("check *.txt --json")[1])) == 3
    assert lines(command("import [a]?.txt --json")[1])[0]["added"] == 1
    assert command("check *.xml")[0] == 2


@pytest.mark.parametrize("name", ["all.phhs", "all.txt", "all.ohh"])
def test_notes_travel_with_an_export_and_join_those_that_are_there(
    command, name, monkeypatch, tmp_path
):
    command("import cash.txt")
    on_hand = Note(("bluff",), "Too 'big'?\nBo: folds")
    with Store() as store:
        hand = store.history.page(Filter(real=True), 0, 1)[0].id
        store.notes.put(hand, on_hand)
        store.notes.put("Bo", Note(("fish",), "Calls."))
    command(f"export {name}")
    monkeypatch.setenv("FIFTH_STREET_HOME", str(tmp_path / "elsewhere"))
    with Store() as store:
        store.notes.put("Bo", Note(("slow",), "Tanks."))
    for _ in range(2):
        command(f"import {name}")
    with Store() as store:
        assert store.notes.all() == {hand: on_hand, "Bo": Note(("slow", "fish"), "Tanks. Calls.")}
        assert "notes" not in store.history.record(hand).extras


def test_a_log_that_does_not_show_its_owner_is_nobodys_until_they_say(command, tmp_path):
    (tmp_path / "log.csv").write_text(UNOWNED_LOG, "utf-8")
    assert "--player NAME" in command("import log.csv")[2]
    assert "None of these hands is known to be yours" in command("stats --against people")[1]
    for name, seat in (("Ann", 0), ("Cy", 2)):
        command(f"import log.csv --player {name}")
        with Store() as store:
            [record] = store.history.records()
            assert store.statistics.names(Filter(real=True)) == [name]
        assert (record.hero, spell(record.final().holes[seat])) == (seat, "AsAd")
