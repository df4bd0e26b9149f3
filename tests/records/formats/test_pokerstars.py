"""Reading PokerStars text."""

import re
from datetime import datetime

import pytest

from game.records.formats.reading import Loaded
from game.rules.cards import parse_cards
from game.rules.stakes import Limit
from tests.records.formats.samples import (
    CAP_RUN_TWICE,
    CASH,
    CASH_STACKS,
    MISSED_BLINDS,
    TOURNAMENT,
    loaded,
    read,
    refusal,
    stacks,
)


def with_first_line(text, line):
    return f"{line} - 2024/03/09 9:00:00 ET\n{text.partition(chr(10))[2]}"


def test_a_cash_hand_keeps_its_winnings_rake_and_details():
    entry = loaded(CASH)
    record = entry.record
    assert (entry.finishing_stacks, record.fees) == (CASH_STACKS, (275, 0, 0))
    assert (record.hero, record.number, record.game_key) == (0, "501", "Larch II")
    assert (record.currency, record.scale, record.tournament) == ("USD", 100, False)
    assert record.played_at == datetime(2024, 3, 9, 8, 5, 11)
    assert record.setup.posts is None


def test_mucked_cards_come_from_the_summary():
    assert loaded(CASH).hand.holes[1] == parse_cards("KsKd")


def test_a_tournament_with_antes_bounties_and_a_short_big_blind():
    entry = loaded(TOURNAMENT)
    assert (entry.finishing_stacks, entry.dispute) == ([3130, 840, 0, 1500], "")
    assert (entry.record.tournament, entry.record.game_key) == (True, "Tournament 77")
    assert (entry.record.currency, entry.record.setup.stakes.big_blind) == ("", 100)


@pytest.mark.parametrize(
    "game",
    [
        "Hand #1: Tournament #77, Freeroll  Hold'em No Limit - Level IV (50/100)",
        "Game #1: Tournament #77, 300+20 Hold'em No Limit - Match Round I, Level IV (50/100)",
        "Hand #1: Zoom Tournament #77, €9+€1 EUR Hold'em No Limit - Level IV (50/100)",
        "Hand #1: Tournament #77, 10FPP Hold'em No Limit - Level IV (50/100/10)",
        "Hand #1: Tournament #77, $5+$1 USD 8-Game (Hold'em No Limit) - Level IV (50/100)",
        "Home Game Hand #1: {Omaha (1/2)} Tournament #77, 9+1 Hold'em Limit - Level I (100/200)",
    ],
)
def test_tournament_headers(game):
    assert stacks(with_first_line(TOURNAMENT, f"PokerStars {game}")) == [3130, 840, 0, 1500]


@pytest.mark.parametrize(
    "game",
    [
        "Zoom Hand #1:  Hold'em No Limit ($5/$10)",
        "Home Game Hand #1: {Club #4}  Hold'em No Limit ($5.00/$10.00 USD)",
        "Game #1:  8-Game (Hold'em No Limit, $5/$10 USD)",
    ],
)
def test_cash_headers(game):
    assert stacks(with_first_line(CASH, f"PokerStars {game}")) == CASH_STACKS


@pytest.mark.parametrize(
    "game", ["Omaha Hi/Lo Pot Limit", "6+ Hold'em No Limit", "7 Card Stud Limit"]
)
def test_another_game_is_refused_by_name(game):
    assert f"the game is {game}," in refusal(CASH.replace("Hold'em No Limit", game))
    assert f"the game is {game}," in refusal(TOURNAMENT.replace("Hold'em No Limit", game))


def test_a_cap_table_and_a_board_run_twice():
    assert stacks(CAP_RUN_TWICE) == [6000, 9401]


def test_each_board_has_its_own_winner():
    text = CAP_RUN_TWICE.replace("Kc", "Ac").replace("Bo collected €39.50", "Ann collected €39.50")
    assert stacks(text) == [9950, 5451]


def test_a_straddle_missed_blinds_and_a_button_on_an_empty_seat():
    assert stacks(MISSED_BLINDS) == [9900, 9800, 9600, 9500, 11400, 9800, 10000]
    assert loaded(MISSED_BLINDS).record.setup.stakes.limit is Limit.POT


@pytest.mark.parametrize("summary", ["", "Seat 6: Di is sitting out\n"])
def test_a_listed_player_who_was_not_dealt_in_keeps_their_stack(summary):
    text = CASH.replace("Ann: posts", "Seat 6: Di ($9 in chips)\nAnn: posts") + summary
    assert stacks(text) == [*CASH_STACKS, 900]


def test_a_dead_small_blind():
    text = CASH.replace("Ann: posts small blind $5\n", "")
    assert stacks(text) == CASH_STACKS


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Ann collected $2057.25 from pot", "Ann cashed out the hand for $1800", [197050, 47000]),
        ("Bo: mucks hand", "Bo: mucks hand\nBo cashed out the hand for $200", [222775, 67000]),
    ],
)
def test_a_cash_out_is_what_the_player_got(old, new, expected):
    assert stacks(CASH.replace(old, f"{new} | Cash Out Fee $18"))[:2] == expected


def test_a_raise_that_nobody_could_match_is_a_call():
    text = TOURNAMENT.replace("Bo (900", "Bo (90").replace("calls 100", "raises 400 to 500")
    assert stacks(text) == [3130, 30, 0, 1500]


@pytest.mark.parametrize(
    "name", ["a: b :D", "Seat 2: x", "Ann (2)", "王 小明", "x: folds", "[Kh] collected $5", "C"]
)
def test_awkward_names(name):
    entry = loaded(CASH.replace("Bo ", f"{name} ").replace("Bo:", f"{name}:"))
    assert (entry.finishing_stacks, entry.record.setup.names[1]) == (CASH_STACKS, name)


@pytest.mark.parametrize(
    "line",
    [
        'Bo said, "Ann: folds"',
        'Zed [observer] said, "Bo collected $5 from pot"',
        'Bo said, "PokerStars Hand #9: lol"',
        'Bo said, "Seat 9: Zed ($5 in chips)"',
        "Zed: sits out",
        "Bo: is sitting out",
        "Zed joins the table at seat #3",
        "Bo has timed out",
    ],
)
def test_chat_and_comings_and_goings_change_nothing(line):
    assert stacks(CASH.replace("Cy: folds\n", f"Cy: folds\n{line}\n")) == CASH_STACKS


@pytest.mark.parametrize(
    "style", ["€1,234.56", "£1 234,56", "1.234,56", "1'234.56", "1\u202f234.56"]
)
def test_currencies_and_thousands(style):
    sign, thousands, point = re.fullmatch(r"(\D?)1(.)234(.)56", style).groups()

    def restyle(found):
        return (
            sign
            + f"{int(found[1]):,}".replace(",", thousands)
            + (found[2] or "").replace(".", point)
        )

    assert stacks(re.sub(r"\$(\d+)(\.\d\d)?", restyle, CASH)) == CASH_STACKS


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("$20 to $30", "$2 to $12", "line 11: 'raises $2 to $12' by Ann is illegal: the minimum"),
        ("Bo: calls $20", "Bo: calls $25", "line 12: 'calls $25' by Bo is illegal: the price of a"),
        ("Cy: folds\n", "", "out of turn: it is Cy's turn"),
        ("Cy: folds", "Zed: folds", "line 10: 'Zed: folds' cannot be read: 'Zed' has no seat"),
        ("bets $1000", "bets lots", "line 14: 'Ann: bets lots' cannot be read"),
        ("9h] [Jc]", "8h] [Jc]", "earlier cards have changed"),
        ("[Ks Kd]", "[Ks 5d]", "5d appears twice"),
        ("Seat 2: Bo ($", "Seat 2: Ann ($", "a name of its own"),
        (" Seat #5 is the button", "", "which seat is the button"),
    ],
)
def test_a_bad_hand_is_refused_with_its_line_and_cause(old, new, message):
    assert message in refusal(CASH.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "dispute"),
    [
        ("Ann collected", "Bo collected", "pays 'Bo' 2057.25, and the rules award 0.00"),
        ("collected $2057.25", "collected $2059", "do not add up"),
        ("collected $2057.25", "collected $57", "pays 'Ann' 57.00"),
    ],
)
def test_the_rules_overrule_a_stated_result(old, new, dispute):
    entry = loaded(CASH.replace(old, new))
    assert entry.finishing_stacks == CASH_STACKS
    assert dispute in entry.dispute


def test_a_last_hand_cut_short_costs_only_itself():
    first, last = read(CASH + "\n\n" + CASH.partition("*** TURN")[0])
    assert isinstance(first, Loaded)
    assert str(last) == "hand 2, line 34: the hand is cut short: it has no summary"
