"""The `solve` command."""

import json

import pytest

from bots.cast import Roster
from game.cli import solve as command
from game.cli.app import run

SPOT = {
    "board": "Kd9s7h4c2d",
    "pot": 100,
    "stack": 100,
    "ranges": ["KsKh,6s5s:0.5", "AsAh"],
    "bets": {"river": [[0.5], []]},
    "raises": {"river": [[], []]},
    "all_in": 0,
}


@pytest.fixture
def solve(tmp_path, capsys):
    def solved(*options, text=None, encoding="utf-8", **changes):
        path = tmp_path / "spot.json"
        path.write_text(json.dumps(SPOT | changes) if text is None else text, encoding)
        return run(["solve", str(path), *options], Roster()), *capsys.readouterr()

    return solved


def test_json_has_every_decision_and_hand(solve):
    status, out, err = solve("--json")
    answer = json.loads(out)
    assert (status, "100%" in err) == (0, True)
    assert sum(answer["ev"]) == pytest.approx(100)
    assert [(node["line"], node["player"], node["actions"]) for node in answer["nodes"]] == [
        ([], 0, ["check", 50]),
        (["check"], 1, ["check"]),
        ([50], 1, ["fold", "call"]),
    ]
    first, _, last = (node["hands"] for node in answer["nodes"])
    assert first["6s5s"]["frequency"][1] == pytest.approx(2 / 3, abs=0.03)
    assert last["AsAh"]["ev"] == pytest.approx([0, 0], abs=1.5)


def test_flags_say_the_same_as_a_file(solve, capsys):
    flags = "--board Kd9s7h4c2d --pot 100 --stack 100 --ranges KsKh,6s5s:0.5 AsAh --all-in 0 --json"
    sizes = ["--bets", json.dumps(SPOT["bets"]), "--raises", ""]
    assert run(["solve", *flags.split(), *sizes], Roster()) == 0
    assert capsys.readouterr().out == solve("--json")[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_alike(solve, encoding):
    assert solve("--json", encoding=encoding)[:2] == solve("--json")[:2]


def test_amounts_with_decimals_keep_their_unit(solve):
    answer = json.loads(solve("--json", pot=5.5, stack=97.5)[1])
    assert answer["nodes"][0]["actions"] == ["check", 2.75]
    assert sum(answer["ev"]) == pytest.approx(5.5)


def test_the_table_shows_the_hands_at_the_end_of_the_line(solve):
    status, out, _ = solve("--line", "70")
    assert status == 0
    assert "Second player after bet 70" in out
    assert out.splitlines()[-1].startswith("AA")


def test_three_players_with_unequal_stacks_rake_and_a_lock(solve):
    ranges, lock = ["KsKh,6s5s", "AsAh", "QQ"], {"line": [50], "hands": {"AsAh": [0.25, 0.75]}}
    changes = {"bets": {"river": [[0.5], [], []]}, "raises": {"river": [[]]}, "locks": [lock]}
    rake = {"rate": 0.05, "cap": 3}
    answer = json.loads(
        solve("--json", ranges=ranges, stack=[300, 30, 200], rake=rake, **changes)[1]
    )
    nodes = {tuple(node["line"]): node for node in answer["nodes"]}
    assert sum(answer["ev"]) == pytest.approx(97, abs=0.01)
    assert nodes[50,]["hands"]["AsAh"]["frequency"] == [0.25, 0.75]
    assert nodes[50, "fold"]["player"] == 2


def test_the_answer_says_what_a_crowd_leaves_out(solve):
    crowd = {"board": "Kd9s7h4c", "ranges": ["22+,AJ+"] * 7, "bets": {}, "raises": {}}
    game = json.loads(solve("--json", **crowd)[1])["measured_in"]
    assert "no betting on the river" in game
    assert "2 callers" in game


def test_sizes_may_be_percentages_and_a_file_may_follow_any_flag(solve, tmp_path, capsys):
    expected = solve("--json", "--bets", "0.33,0.75")[1]
    flags = ["--json", "--bets", "33%,75%", "--stack", "100", str(tmp_path / "spot.json")]
    assert run(["solve", *flags], Roster()) == 0
    assert capsys.readouterr().out == expected


HANDS = """[1]
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [0.5, 1, 0]
min_bet = 1
starting_stacks = [20, 20, 20]
actions = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????", "p3 cbr 2.5", "p1 f", {}]
"""


def test_an_unfinished_hand_is_solved_where_it_stops_in_its_own_unit(solve):
    text = HANDS.format('"p2 cc", "d db Kd9s7h", "p2 cc", "p3 cbr 17.5"')
    plain, raked = (
        json.loads(solve("--json", *rake, text=text)[1]) for rake in ([], ["--rake", "5%/3"])
    )
    assert (plain["player"], plain["actions"], len(plain["hands"])) == (1, ["fold", "call"], 1176)
    assert plain["hands"]["KsKh"]["frequency"][1] > 0.99
    # Top set nearly always wins a pot that pays 2.
    assert plain["hands"]["KsKh"]["ev"][1] - raked["hands"]["KsKh"]["ev"][1] > 1.5


def test_a_finished_hand_is_reported_and_the_others_are_solved(solve):
    text = HANDS.format('"p2 f"') + HANDS.format("").replace("[1]", "[2]", 1)
    status, out, err = solve("--json", text=text)
    first, second = map(json.loads, out.splitlines())
    assert (status, "finished" in first["error"], "finished" in err) == (1, True, True)
    assert second["actions"][:2] == ["fold", "call"]


def test_deep_stops_at_the_accuracy_and_names_the_game(solve):
    answer = json.loads(solve("--deep", "--accuracy", "0.05", "--json")[1])
    assert answer["exploitability"] <= 0.0005
    assert "exact game" in answer["measured_in"]


def test_a_deep_solve_that_is_stopped_gives_what_it_has(solve, monkeypatch):
    def interrupted(spot, refine=command.refine):
        yield next(refine(spot))
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "refine", interrupted)
    status, out, err = solve("--deep", "--accuracy", "0.00001")
    assert (status, "Stopped" in err, "Distance from equilibrium" in out) == (0, True, True)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"pot": -1}, "`pot`"),
        ({"pot": float("nan")}, "`pot`"),
        ({"stak": 5}, "stak"),
        ({"board": "Kd9sXx"}, "Xx"),
        ({"ranges": ["AA"]}, "`ranges`"),
        ({"ranges": ["AA", "QQ:7"]}, "second range"),
        ({"bets": {"fifth": [[1], [1]]}}, "fifth"),
        ({"line": [500]}, "bet of 500"),
        ({"line": ["check", "check"]}, "ends the betting"),
        ({"bets": {"river": [[33, 75]]}}, "For 75% of the pot, give 0.75"),
        ({"bets": {"river": [[1], [1], [1]]}}, "3 lists of sizes for 2 players"),
        ({"stack": [100, 50, 20]}, "2 ranges, but 3 stacks"),
        ({"line": [50, "check"]}, "faces a bet"),
        ({"locks": [{"line": [60], "hands": {"AA": [1, 0]}}]}, "choices: check, 50"),
        ({"locks": [{"line": [50], "hands": {"AA": [0.5, 0.2]}}]}, "add up to 1"),
        ({"ranges": ["random"] * 9, "bets": {}, "raises": {}, "cap": 3, "callers": 9}, "too many"),
        ({"limit": "fixed"}, "min_bet"),
        ({"prizes": [65, 35]}, "stacks"),
    ],
)
def test_a_wrong_spot_is_refused_with_its_cause(solve, changes, cause):
    status, out, err = solve("--json", **changes)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, " " * 1_100_000], ids=len)
def test_a_file_that_is_no_json_cannot_be_read(solve, text):
    assert solve(text=text)[0] == 2


def test_a_player_with_no_chips_outside_the_pot_is_already_out(solve):
    tables = ([100, 200, 300], [100, 200, 300, 0])
    three, four = (solve("--json", prizes=[50, 30, 20], stacks=stacks)[1] for stacks in tables)
    assert three == four


def test_prizes_that_pay_every_place_alike_are_solved_in_chips(solve):
    assert solve("--json", prizes=[30] * 3, stacks=[100, 200, 300])[1] == solve("--json")[1]


def test_a_flag_for_spots_is_refused_with_hands_even_at_zero(solve):
    status, _, err = solve("--cap", "0", text=HANDS.format(""))
    assert (status, "--cap is for a spot" in err) == (2, True)
