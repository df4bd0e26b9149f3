"""The `review` command."""

import json

import pytest

from bots.cast import Roster
from game.cli.app import run

HAND = """
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.05, 0.10]
min_bet = 0.10
starting_stacks = [10, 10]
players = ['Ann', 'Bo']
actions = ['d dh p1 ????', 'd dh p2 AsAd', 'p2 cbr 0.25', 'p1 cbr 10', 'p2 f']
"""


@pytest.fixture
def review(tmp_path, capsys):
    def reviewed(*options, text=HAND):
        path = tmp_path / "hands.phhs"
        path.write_text(text)
        return run(["review", str(path), *options], Roster()), *capsys.readouterr()

    return reviewed


def test_json_has_a_line_for_each_decision(review):
    status, out, _ = review("--player", "Bo", "--json")
    opened, folded = map(json.loads, out.splitlines())
    assert status == 0
    assert (opened["action"], opened["amount"]) == ("raise", 0.25)
    assert folded.pop("loss_bb") > 50
    assert "best possible hand" in folded.pop("why")
    expected = {
        "hand": 1,
        "street": "preflop",
        "action": "fold",
        "best": "call",
        "grade": "blunder",
        "by_prizes": False,
    }
    assert folded == expected | {"amount": None, "best_amount": None, "basis": "charts"}


def test_text_ends_with_the_costliest_decisions(review):
    status, out, _ = review("--player", "bo")
    assert status == 0
    assert "Raise to 0.25" in out
    assert out.splitlines()[-1].startswith("  Hand 1, preflop: fold gave up")


@pytest.mark.parametrize("options", [("--player", "Cy"), ()])
def test_a_missing_player_lists_those_there_are(review, options):
    status, out, err = review(*options)
    assert (status, out) == (2, "")
    assert "Ann, Bo" in err


def test_unknown_cards_cannot_be_graded(review):
    status, _, err = review("--player", "Ann")
    assert status == 1
    assert "never shows Ann's cards" in err


def test_a_bad_hand_is_skipped_and_the_rest_are_graded(review):
    text = f"[1]{HAND.replace('cbr 0.25', 'cbr 0.11')}\n[2]{HAND}"
    status, out, err = review("--player", "Bo", "--json", text=text)
    assert status == 1
    assert "hand 1" in err
    assert [json.loads(line)["hand"] for line in out.splitlines()] == [2, 2]
