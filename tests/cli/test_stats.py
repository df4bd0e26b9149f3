"""The `stats` command."""

import json

import pytest

from game.cli.app import run
from game.records.store import Store
from tests.records.formats.samples import CASH, TOURNAMENT
from tests.records.store.games import begin, play

HANDS = """
[{number}]
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 200, 200]
players = {players}
actions = ["d dh p1 2c3d", "d dh p2 7h8h", "d dh p3 AsAd", "p3 cbr 6", "p1 f", "p2 f"]
"""


@pytest.fixture
def imported(tmp_path):
    path = tmp_path / "hands.phhs"
    tables = [["Ann", "Bo", "Cy"], ["Cy", "Di", "Ed"]]
    path.write_text("".join(HANDS.format(number=n, players=p) for n, p in enumerate(tables, 1)))
    assert run(["import", str(path)], None) == 0


def stats(capsys, *arguments):
    capsys.readouterr()
    assert run(["stats", "--json", *arguments], None) == 0
    return json.loads(capsys.readouterr().out)


def test_an_empty_history_has_statistics_of_nothing(capsys):
    assert [stats(capsys)[key] for key in ("hands", "bb_per_100", "vpip", "pfr")] == [0] * 4


def test_imported_hands_are_those_of_the_commonest_player(imported, capsys):
    found = stats(capsys)
    assert (found["player"], found["against"], found["hands"]) == ("Cy", "people", 2)
    assert (found["bb_per_100"], found["vpip"], found["pfr"]) == (50, 0.5, 0.5)
    assert found["by_position"]["BTN"]["net_bb"] == 1.5


def test_any_player_can_be_asked_for(imported, capsys):
    assert stats(capsys, "--player", "bo")["bb_per_100"] == -100
    assert run(["stats", "--player", "Zed"], None) == 1
    assert "most hands are Cy, Ann" in capsys.readouterr().err


def test_hands_against_bots_come_first_and_stay_apart(imported, capsys):
    with Store() as store:
        play(store, begin(), 3)
    assert (stats(capsys)["hands"], stats(capsys, "--against", "people")["hands"]) == (3, 2)
    assert run(["stats"], None) == 0
    printed = capsys.readouterr()
    assert printed.out.splitlines()[3].split()[:2] == ["All", "3"]
    assert "--against people" in printed.err


def test_the_player_is_told_of_a_damaged_store(home, capsys):
    home.mkdir()
    (home / "player.sqlite").write_text("damaged" * 99)
    assert run(["stats"], None) == 0
    assert str(next(home.glob("*damaged*"))) in capsys.readouterr().err


@pytest.fixture
def session(tmp_path):
    """Ann wins a cash hand as the raiser, out of position, and a tournament hand that she limps."""
    won = TOURNAMENT.replace(
        "*** SUMMARY", "Ann wins the tournament and receives $45.00 - congratulations!\n*** SUMMARY"
    )
    for_fun = CASH.replace("#501", "#505").replace("$", "").replace(" USD", "")
    (tmp_path / "a.txt").write_text(CASH + won.replace("2024/03/09", "2024/03/10") + for_fun)
    assert run(["import", str(tmp_path / "a.txt")], None) == 0


@pytest.mark.parametrize(
    ("options", "hands"),
    [
        ("", 2),
        ("--money play", 1),
        ("--game cash", 1),
        ("--since 2024-03-10", 1),
        ("--until 2024-03-09", 1),
        ("--since 2024-03-09 --until 2024-03-10", 2),
        ("--stake $5/$10", 1),
        ("--pot raised --role raiser --position out", 1),
        ("--pot limped --position in", 1),
        ("--pot three-bet", 0),
        ("--seats 3-6", 2),
        ("--seats 2", 0),
        ("--role caller", 0),
        ("--player Bo --role caller --position in", 1),
        ("--player Bo --street flop", 1),
        ("--opponent cy", 2),
        ("--opponent cy --street flop", 1),
        ("--opponent Ann", 0),
        ("--tag Bluff", 0),
    ],
)
def test_filters_count_exactly_their_hands(session, capsys, options, hands):
    assert stats(capsys, *options.split())["hands"] == hands


def test_further_figures_and_tournament_returns(session, capsys):
    found = stats(capsys)
    assert (found["counts"]["rfi"], found["counts"]["wwsf"]) == ([1, 2], [2, 2])
    assert (found["showdown_bb"], found["no_showdown_bb"]) == (found["net_bb"], 0)
    assert [(row["place"], row["prize"]) for row in found["tournaments"]] == [(1, 45 + 2.25)]
    assert found["returns"] == {
        "USD": {"played": 1, "paid": 1, "buy_ins": 10, "prizes": 47.25, "roi": 3.725}
    }
    run(["stats"], None)
    printed = capsys.readouterr()
    assert "too few" in printed.out and "a return of +372%" in printed.out
    assert "--money play" in printed.err and "--game" in printed.err


def test_a_rebuy_is_part_of_what_a_tournament_cost(tmp_path, capsys):
    rebuy = "Ann re-buys and receives 1500 chips for $5.00\n*** SUMMARY"
    (tmp_path / "hand.txt").write_text(TOURNAMENT.replace("*** SUMMARY", rebuy))
    run(["import", str(tmp_path / "hand.txt"), "--player", "Ann"], None)
    capsys.readouterr()
    assert [row["buy_in"] for row in stats(capsys)["tournaments"]] == [15]
