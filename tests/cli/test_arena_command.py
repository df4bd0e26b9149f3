"""The `arena` and `bots` commands, and the guide's example bot."""

import json
import re
from pathlib import Path

import pytest

from bots.cast import Roster
from game import api
from game.cli.app import run
from game.records.formats.reading import read_hands

GUIDE = (Path(__file__).parents[2] / "docs/reference/writing-a-bot.md").read_text("utf-8")


@pytest.fixture
def example(home):
    path = home / "bots" / "pairs.py"
    path.parent.mkdir(parents=True)
    path.write_text(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], encoding="utf-8")
    return path


def test_the_guides_bot_is_ranked_without_a_fault(example, tmp_path, capfd):
    export = tmp_path / "hands.phhs"
    options = ["--hands", "25", "--seed", "1", "--stack", "40", "--export", str(export), "--json"]
    assert run(["arena", str(example), "marge", "Marge", *options], Roster()) == 0
    result = json.loads(capfd.readouterr().out)
    pairs, *_ = bots = result["bots"]
    assert (result["hands"], [bot["name"] for bot in bots]) == (25, ["Pairs", "Marge", "Marge"])
    assert pairs["faults"] == 0 and 0 < pairs["pfr"] <= pairs["vpip"] < 1 < pairs["ci95"]
    assert all(0 <= bot[key] <= 1 for bot in bots for key in ("three_bet", "aggression", "wtsd"))
    assert sum(bot["bb_per_100"] for bot in bots) == pytest.approx(0, abs=1e-4)
    records = [loaded.record for loaded in read_hands(export)]
    assert [(record.setup.stacks, record.real) for record in records] == [((4000,) * 3, True)] * 25
    marge = Roster().find("Marge")
    assert {record.characters for record in records} == {(None, marge, marge)}


def test_the_guide_covers_the_whole_api():
    assert [name for name in api.__all__ if f"`{name}" not in GUIDE] == []
    assert [category for category in api.Category if f"`{category.name}`" not in GUIDE] == []


def test_the_table_ranks_the_bots_and_faults_go_to_stderr(example, capfd):
    example.write_text("def decide(view, rng):\n    return None\n")
    assert run(["arena", "pairs", "Dex", "--hands", "10", "--seed", "1"], Roster()) == 0
    printed = capfd.readouterr()
    assert [line.split()[:2] for line in printed.out.splitlines()[-2:]] == [
        ["1", "Dex"],
        ["2", "pairs"],
    ]
    assert f"{example}, line 2: returned None" in printed.err


def test_a_tournament_gives_each_place_once_and_each_seat_its_own_module(example, tmp_path, capfd):
    example.write_text(
        "from game.api import Action\n"
        "names = set()\n"
        "def decide(view, rng):\n"
        "    names.add(view.players[view.seat].name)\n"
        "    assert len(names) == 1\n"
        "    return Action.raise_to(view.max_raise_to) if view.can_raise else Action.call()\n"
    )
    export = tmp_path / "hands.phhs"
    options = ["--entrants", "20", "--seed", "1", "--stack", "5", "--export", str(export), "--json"]
    assert run(["arena", str(example), "Marge", *options], Roster()) == 0
    printed = capfd.readouterr()
    result = json.loads(printed.out)
    places = result["places"]
    assert "Error" not in printed.err
    assert [row["place"] for row in places] == list(range(1, 21))
    assert len({row["name"] for row in places}) == 20
    assert sorted(row["bot"] for row in places) == ["Marge"] * 10 + ["pairs"] * 10
    assert sum(row["prize"] for row in places) == 20 * result["buy_in"]
    *_, last = (loaded.record.final() for loaded in read_hands(export))
    assert last.stacks[last.setup.names.index(places[0]["name"])] == 20 * 500


@pytest.mark.parametrize(
    "arguments",
    [
        *("Dex", "Dex Nobody", "Dex missing.py", "Dex Dex --hands 0", "Dex Dex --jobs 0"),
        *("Dex --entrants 17", "Dex --entrants 18 --hands 5", "Dex Dex --seats 6"),
        "Dex --entrants 18 --stack nan",
    ],
)
def test_bad_usage_is_one_message(arguments, capsys):
    assert run(["arena", *arguments.split()], Roster()) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_bots_lists_plugins_and_characters_weakest_first(example, capsys):
    assert run(["bots", "--json"], Roster()) == 0
    listed = json.loads(capsys.readouterr().out)
    names = [character.name for character in Roster().characters()]
    assert [bot["name"] for bot in listed] == ["Pairs", *names[:6], "Wes", *names[6:]]
    assert listed == sorted(listed, key=lambda bot: bot["level"])
    assert listed[0]["style"].startswith("Raises with big cards")


@pytest.mark.parametrize(
    "options", ["--hands 2 --stack 20", "--entrants 18 --stack 1"], ids=["match", "tournament"]
)
def test_the_coach_takes_a_seat(options, capfd):
    bots = ["coach", *["Marge"] * (17 if "entrants" in options else 1)]
    assert run(["arena", *bots, *options.split(), "--seed", "1", "--json"], Roster()) == 0
    printed = capfd.readouterr()
    assert '"name": "Coach"' in printed.out
