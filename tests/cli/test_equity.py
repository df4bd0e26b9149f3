import json

import pytest

from game.cli.app import run


def equity(capsys, *arguments):
    status = run(["equity", *arguments], cast=None)
    return status, *capsys.readouterr()


def test_json_holds_the_exact_shares_alone(capsys):
    status, out, _ = equity(capsys, "A♥K♥", "9c 9d", "7s6s", "--board", "9h 8h 2s", "--json")
    known = pytest.approx([0.25471, 0.57254, 0.17276], abs=6e-6)
    assert (status, json.loads(out)) == (0, {"exact": True, "equity": known})


def test_the_table_names_each_hand(capsys):
    assert equity(capsys, "AsAh", "random")[1] == "AsAh     85.20%\nrandom   14.80%\nExact.\n"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("AsKd", 2, "2 to 10 hands"),
        ("AsKd QQ+,AXs", 2, "'AXs' is not a hand"),
        ("AsKd random --board 2c3c", 2, "three, four or five cards"),
        ("AsKd random --board 2c3c4x", 2, "'4x' is not a card"),
        ("AsKd AsQd --json", 1, "As is given twice"),
    ],
)
def test_mistakes_get_one_plain_message(capsys, arguments, status, cause):
    got, out, message = equity(capsys, *arguments.split())
    assert (got, out, message.count("\n")) == (status, "", 1)
    assert cause in message
