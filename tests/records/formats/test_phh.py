"""Reading PHH."""

import tomllib
from datetime import datetime
from decimal import Decimal

import pytest

from game.records.formats.blocks import Block
from game.records.formats.phh.fields import read_fields
from game.records.formats.reading import Loaded
from tests.records.formats.samples import SHOWDOWN, loaded, phh, phhs, read, refusal, stacks

HOLES = "d dh p1 AsAd, d dh p2 KsKd, d dh p3 QsQd"
BOARD = "d db 2c5d9h, d db Jc, d db 3s"
HIDDEN = SHOWDOWN.replace("p2 KsKd", "p2 ????")
HEADS_UP = {"antes": [0, 0], "blinds_or_straddles": [5, 10], "starting_stacks": [200, 200]}


def test_the_result_is_worked_out_and_a_stated_one_ignored():
    assert stacks(phh(finishing_stacks=[0, 600, 0])) == [270, 130, 200]


def test_the_details_of_the_occasion_are_kept():
    details = {"players": ["A", "B", "C"], "hand": 0, "event": "'Club night'", "currency": "'EUR'"}
    record = loaded(phh(**details, year=2024, month=2, day=29, time="20:15:00")).record
    assert record.setup.names == ("A", "B", "C")
    assert (record.number, record.game_key, record.currency) == ("0", "Club night", "EUR")
    assert (record.played_at, record.real, record.hero) == (
        datetime(2024, 2, 29, 20, 15),
        True,
        None,
    )


def test_cents_are_exact():
    money = {"blinds_or_straddles": [0.1, 0.2, 0], "min_bet": 0.2}
    entry = loaded(phh("p3 cbr 0.7, p1 f, p2 f", **money, starting_stacks=[0.1 + 0.2, 9.99, 5]))
    assert (entry.finishing_stacks, entry.record.scale) == ([20, 979, 530], 100)


def test_an_unlimited_stack_is_never_all_in():
    text = phh("p3 cbr 90000, p1 cbr 500000, p2 f, p3 f", starting_stacks="[inf, 200, inf]")
    entry = loaded(text)
    assert entry.finishing_stacks == [None, 190, None]
    assert not any(acted.all_in for acted in entry.hand.history)


def test_heads_up_the_arrays_apply_in_reverse():
    assert stacks(phh("p2 f", **HEADS_UP | {"antes": [0, 3]})) == [205, 195]


def test_heads_up_with_the_big_blind_on_the_button():
    entry = loaded(phh("p1 f", **HEADS_UP | {"blinds_or_straddles": [10, 5]}))
    assert entry.finishing_stacks == [195, 205]
    assert entry.record.setup.stakes.dealer_posts_big_blind


@pytest.mark.parametrize(
    ("blinds", "actions", "expected"),
    [
        ([5, 10, 20], "p1 f, p2 f", [195, 190, 215]),
        ([5, 10, -10], "p3 cc, p1 f, p2 cbr 30, p3 f", [195, 215, 190]),
        ([10, 0, 0], "p2 f, p3 cbr 20, p1 f", [190, 200, 210]),
    ],
    ids=["straddle", "late post", "dead small blind"],
)
def test_unusual_blinds(blinds, actions, expected):
    assert stacks(phh(actions, blinds_or_straddles=blinds)) == expected


@pytest.mark.parametrize(
    ("trimmed", "expected"), [("true", [6, 199, 197]), ("false", [8, 197, 197])]
)
def test_trimming_decides_what_a_player_short_of_the_ante_wins(trimmed, expected):
    checks = "p2 cc, p3 cc"
    actions = f"{HOLES}, {checks}, d db 2c5d9h, {checks}, d db Jc, {checks}, d db 3s, {checks}"
    table = {"antes": 3, "blinds_or_straddles": [0, 0, 0], "starting_stacks": [2, 200, 200]}
    assert stacks(phh(actions, **table, ante_trimming_status=trimmed)) == expected


def test_a_short_big_blind_pays_the_blind_before_the_big_blind_ante():
    table = {"antes": [0, 10, 0], "starting_stacks": [200, 14, 200]}
    assert stacks(phh(f"{HOLES}, p3 cc, p1 f, {BOARD}", **table)) == [195, 29, 190]


def test_fixed_limit_has_no_cap():
    raises = "p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50, p1 cbr 60, p2 cbr 70, p3 f, p1 f"
    text = phh(raises, variant="'FT'", min_bet=None, small_bet=10, big_bet=20)
    assert stacks(text) == [140, 310, 150]


def test_comments_are_skipped():
    assert stacks("# Friday\n" + phh("# Before the flop, p3 f # too weak, , p1 f")) == [
        195,
        205,
        200,
    ]


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        (SHOWDOWN.replace("sm AsAd", "sm -"), [270, 130, 200]),
        (SHOWDOWN.replace("sm AsAd", "sm AdAs"), [270, 130, 200]),
        (SHOWDOWN.replace("sm AsAd", "sm"), [130, 270, 200]),
        (SHOWDOWN.partition(", p1 sm")[0], [270, 130, 200]),
        (HIDDEN, [270, 130, 200]),
        (HIDDEN.replace("sm KsKd", "sm"), [270, 130, 200]),
        (HIDDEN.replace("sm KsKd", "sm ????"), [270, 130, 200]),
        (HIDDEN.replace("sm KsKd", "sm 9s9d"), [130, 270, 200]),
    ],
)
def test_every_way_to_show_or_muck(actions, expected):
    assert stacks(phh(actions)) == expected


@pytest.mark.parametrize("spare", ["", "p2 cc, "])
def test_a_check_with_nobody_left_to_bet_against_may_be_there_or_not(spare):
    text = phh(f"{HOLES}, p3 f, p1 cc, {spare}{BOARD}", starting_stacks=[8, 200, 200])
    assert stacks(text) == [16, 192, 200]


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ("p3 cbr 15", "'p3 cbr 15' by p3 is illegal: the minimum raise is to 20"),
        ("p3 cbr 15.50", "the minimum raise is to 20.00"),
        ("p3 cbr 201", "cannot bet more than their stack"),
        ("p1 f", "'p1 f' by p1 is illegal: out of turn: it is p3's turn"),
        ("p3 cc, d db 2c5d9h", "the betting round is not over: it is p1's turn"),
        ("p3 f, p1 cc, p2 cc, p1 cc", "the flop is not dealt yet"),
        ("p3 f, p1 cc, p2 cc, d db 2c5d9hJc", "too many cards for the flop"),
        ("p3 f, p1 f, p2 cc", "the hand is over"),
        ("p3 cc, p3 sm AsAd", "cards are shown after the betting"),
        ("p3 f, p1 cc", "stops before its end, with p2 to act before the flop"),
        (HIDDEN.partition(", p1 sm")[0], "cannot be settled: p2's cards are unknown"),
        (f"d dh p1 AsAd, p3 f, p1 cbr 200, p2 cc, p2 sm ????, {BOARD}", "cannot be settled"),
        (f"{HOLES}, p3 f, p1 cbr 200, p2 cc", "the board is unknown"),
        (SHOWDOWN.replace("db Jc", "db As"), "As appears twice"),
        (SHOWDOWN.replace("sm KsKd", "sm QsQd"), "not the cards that the player was dealt"),
        ("d dh p1 AsAdKs", "two cards"),
        ("d dh p1 AsXx", "'Xx' is not a card"),
        ("p4 f", "only 3 players"),
        ("p3 sd", "the action 'p3 sd' cannot be read"),
        ("p3 cbr 20,50", "decimals follow a point"),
    ],
)
def test_a_refusal_names_the_hand_and_the_cause(actions, message):
    assert refusal(phh(actions)).startswith("hand 1, line 1: ")
    assert message in refusal(phh(actions))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"variant": "'PO'"}, "pot-limit Omaha"),
        ({"variant": "'ZZ'"}, "unknown variant 'ZZ'"),
        ({"min_bet": None}, "min_bet is missing"),
        ({"min_bet": "nan"}, "min_bet must be a number"),
        ({"starting_stacks": [200]}, "2 to 10 players"),
        ({"starting_stacks": [200, 0, 200]}, "above 0"),
        ({"starting_stacks": "[200, true, 1e999]"}, "a stack must be a number"),
        ({"antes": [0] * 4}, "4 amounts for 3 players"),
        ({"_deep": "[" * 500 + "]" * 500}, "nested deeper"),
        ({"a" + ".a" * 5000: 1}, "nested deeper"),
        ({"min_bet": "'10'"}, "'10' is text in quotes"),
        ({"hand": "0x" + "f" * 5000}, "over 30 digits"),
        ({"players": f"[0x{'f' * 5000}, 2, 3]"}, "over 30 digits"),
        ({"min_bet": "0x" + "f" * 5000}, "thousands of digits"),
        ({"_long": repr("x" * 300_000)}, "longer than the limit"),
    ],
)
def test_bad_fields(change, message):
    assert message in refusal(phh(**change))


@pytest.mark.parametrize(
    "result", [{"winnings": [0, 140, 0]}, {"finishing_stacks": [130, 270, 200]}]
)
def test_a_stated_result_counts_when_the_cards_cannot_decide(result):
    assert stacks(phh(HIDDEN.partition(", p1 sm")[0], **result)) == [130, 270, 200]


def test_a_raise_over_a_straddle_need_add_only_a_big_blind():
    assert stacks(phh("p1 cbr 30, p2 f, p3 f", blinds_or_straddles=[5, 10, 20])) == [230, 190, 180]


def test_broken_toml_costs_one_hand():
    first, second, third = read(phhs(phh(), phh(min_bet="'ten"), phh()))
    assert isinstance(first, Loaded)
    assert str(second).startswith("hand 2, line 13: not valid TOML")
    assert (third.place, third.finishing_stacks) == (3, [270, 130, 200])


def test_a_header_inside_a_string_or_an_inner_table_starts_no_hand():
    assert len(read(phhs(phh(_note="'''\n[9]\n'''") + "[1._more]\nx = 1\n", phh()))) == 2


@pytest.mark.parametrize(
    "value",
    [
        "['a', \"b's\"]",
        "['a\", \"b']",
        "['a\\n']",
        '["\\u00e9"]',
        "'it' # so",
        "[1_0, 2.50,]",
        "''",
    ],
)
def test_fields_read_as_in_pythons_own_toml(value):
    line = f"x = {value}"
    assert read_fields(Block(1, [line], 0)) == tomllib.loads(line, parse_float=Decimal)


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"winnings": [137, 0, 0]}, [267, 130, 200]),
        ({"winnings": [137.25, 0, 0]}, [26725, 13000, 20000]),
        ({"finishing_stacks": [267, 130, 200]}, [267, 130, 200]),
        ({"finishing_stacks": [130, 270, 200]}, [270, 130, 200]),
    ],
)
def test_a_rake_that_the_stated_result_shows_is_taken(result, expected):
    assert stacks(phh(**result)) == expected


def test_winnings_that_rake_cannot_explain_are_announced():
    assert "the file pays" in loaded(phh(winnings=[0, 140, 0])).dispute
