"""The `imitate` command, and the commands that take its characters."""

import json
from zipfile import ZipFile

import pytest

from bots.cast import Roster
from game.cli.app import run
from game.coach.grades.gradebook import Gradebook
from game.records.characters import IMITATIONS, delete_imitation, keep_imitation
from game.records.filters import Filter
from game.records.store import Store

HAND = """
[{number}]
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [{stack}, 200, 200]
players = ["Ann", "Bo", "Cy"]
actions = ["d dh p1 2c3d", "d dh p2 7h8h", "d dh p3 ????", "p3 cbr 6", "p1 f", "p2 f"]
"""


@pytest.fixture
def hands(tmp_path):
    path = tmp_path / "hands.phhs"
    path.write_text("".join(HAND.format(number=n, stack=200 + n) for n in range(1, 61)))
    return str(path)


@pytest.fixture
def command(capsys):
    def as_json(*arguments):
        capsys.readouterr()
        assert run([*arguments, "--json"], Roster()) == 0
        return json.loads(capsys.readouterr().out)

    return as_json


def kept():
    with Store() as store:
        return IMITATIONS.read(store)


def test_the_arena_takes_the_name_of_a_player_s_imitation(command, hands):
    made = command("imitate", "Raiser", hands, "--player", "cy")
    assert (made["name"], made["hands"], kept()["Raiser"].player) == ("Raiser", 60, "Cy")
    assert "leans on the pool" in made["read"]
    command("imitate", "Folder", hands, "--player", "Ann")
    bots = command(
        "arena", "raiser", "Folder", "Wes", "--hands", "60", "--seed", "1", "--jobs", "1"
    )
    assert bots["bots"][0]["pfr"] > bots["bots"][1]["pfr"]
    assert [bot["name"] for bot in command("bots")[:2]] == ["Raiser", "Folder"]


def test_files_zips_repeats_and_the_history_give_the_same_character(command, hands, tmp_path):
    with ZipFile(tmp_path / "hands.zip", "w") as packed:
        packed.write(hands, "hands.phhs")
    command("import", hands)
    command("imitate", "File", hands, "--player", "Cy")
    command("imitate", "Twice", hands, str(tmp_path / "hands.zip"), "--player", "Cy")
    command("imitate", "Stored", "--player", "Cy")
    assert len({(each.habits, each.hands) for each in kept().values()}) == 1


def test_a_pool_leaves_out_the_owner(command, hands):
    command("import", hands, "--player", "Cy")
    command("imitate", "Pool")
    assert kept()["Pool"].rates["vpip"] == (0, 120)


def test_the_same_name_again_replaces_the_imitation(command, hands):
    command("imitate", "Copy", hands, "--player", "Cy")
    face = kept()["Copy"].portrait
    command("imitate", "copy", hands, "--player", "Bo")
    assert kept()["copy"].portrait == face
    assert {name: each.player for name, each in kept().items()} == {"copy": "Bo"}


def test_real_hands_are_reviewed_against_the_opponent_or_else_the_pool(command, hands):
    command("import", hands, "--player", "Bo")
    command("imitate", "Pool")
    command("imitate", "Raiser", "--player", "Cy")
    with Store() as store:
        book = Gradebook(store, Roster())
        record, _ = book.to_grade(book.ungraded(Filter(True))[0], Filter(True))
    read_as = dict(zip(record.setup.names, record.characters, strict=True))
    assert (read_as["Ann"].name, read_as["Bo"], read_as["Cy"].name) == ("Pool", None, "Raiser")


def test_a_changed_read_has_the_hands_that_it_bears_on_graded_again(command, hands, tmp_path):
    other = tmp_path / "other.phhs"
    other.write_text(HAND.format(number=1, stack=900).replace("Cy", "Di"))
    command("import", hands, str(other), "--player", "Bo")
    real = Filter(True)

    def regraded():
        with Store() as store:
            book = Gradebook(store, Roster())
            waiting = {each: book.to_grade(each, real) for each in book.ungraded(real)}
            assert not waiting or book.ledger(real).left_out >= len(waiting)
            for identity, (record, seat) in waiting.items():
                book.keep(identity, seat, [], record)
        return len(waiting)

    assert (regraded(), regraded()) == (61, 0)
    command("imitate", "One", "--player", "Di")
    assert regraded() == 1
    command("imitate", "One", "--player", "Cy")
    assert regraded() == 61
    with Store() as store:
        keep_imitation(store, "Renamed", kept()["One"], replacing="One")
    assert regraded() == 0
    command("imitate", "Pool")
    assert regraded() == 61
    with Store() as store:
        book = Gradebook(store, Roster())
        identity = store.history.page(Filter(True, opponent="Cy"), 0, 1)[0].id
        under_way, seat = book.to_grade(identity, real)
        delete_imitation(store, "Renamed")
        book.keep(identity, seat, [], under_way)
    assert regraded() == 60


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["marge", "HANDS"], 2, "Another opponent has that name"),
        (["a,b", "HANDS"], 2, "comma"),
        ([" ", "HANDS"], 2, "1 to 24"),
        (["Copy", "HANDS", "--player", "Zed"], 1, "Nobody called Zed"),
        (["Copy", "HANDS", "missing.txt"], 2, "missing.txt"),
        (["Copy"], 1, "no hands against people"),
    ],
)
def test_nothing_is_saved_after_a_mistake(arguments, status, message, hands, capsys):
    given = [hands if each == "HANDS" else each for each in arguments]
    assert run(["imitate", *given], Roster()) == status
    assert message in capsys.readouterr().err
    assert kept() == {}
