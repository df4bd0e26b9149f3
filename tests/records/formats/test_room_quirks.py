"""What only some rooms do, or only some hands."""

import json
import re

import pytest

from game.play.tracker import tally
from game.records.formats.reading import Loaded
from game.records.formats.writing import FORMATS, write_file
from game.rules.cards import parse_cards
from game.rules.stakes import Limit
from game.rules.tournament import Finish
from tests.records.formats import room_samples as rooms
from tests.records.formats.room_samples import STACKS
from tests.records.formats.samples import TOURNAMENT, loaded, read, refusal, stacks


def edited(text, *changes):
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def pokerstars(play, result, seats="Ann 100, Bo 100, Cy 100", game="No Limit ($0.50/$1)"):
    """Ann and Bo have the blinds, and the last seat has the button."""
    players = [seat.split() for seat in seats.split(", ")]
    return "\n".join(
        [
            f"PokerStars Hand #9:  Hold'em {game} - 2025/03/04 20:15:09 ET",
            f"Table 'Larch' 6-max Seat #{len(players)} is the button",
            *(
                f"Seat {n}: {name} (${chips} in chips)"
                for n, (name, chips) in enumerate(players, 1)
            ),
            "Ann: posts small blind $0.50",
            *play.split(", "),
            "*** SUMMARY ***",
            *result.split(", "),
            "",
        ]
    )


CASHED_OUT = edited(rooms.GGPOKER, ("*** SHOW DOWN", "Bo: Receives Cashout ($6.50)\n*** SHOW DOWN"))
RUN_THREE_TIMES = edited(
    rooms.GGPOKER,
    ("*** TURN", "*** FIRST TURN"),
    ("*** RIVER", "*** FIRST RIVER"),
    (
        "*** SHOW DOWN ***",
        "*** SECOND TURN *** [2c 5d 9h] [Kc]\n*** SECOND RIVER *** [2c 5d 9h Kc] [4s]\n"
        "*** THIRD TURN *** [2c 5d 9h] [7c]\n*** THIRD RIVER *** [2c 5d 9h 7c] [8s]",
    ),
    ("Hero collected $80", "Bo collected $26.67 from pot\nHero collected $53.33"),
)
SMALL_RAISE_OVER_STRADDLE = pokerstars(
    "Bo: posts big blind $1, Cy: posts big blind $2, Ann: raises $1 to $3, Bo: folds, Cy: folds, "
    "Uncalled bet ($1) returned to Ann, Ann collected $5 from pot",
    "Total pot $5 | Rake $0",
)


@pytest.mark.parametrize(
    "changes",
    [
        [("PokerStars Hand", "POKERSTARS GAME"), ("Hold'em No Limit", "HOLD'EM NO LIMIT")],
        [("Hold'em No Limit", "No Limit Texas Hold'em"), ("in chips", "in Chips")],
        [("Total pot", "Total pot:"), ("raises $2 to", "raises to")],
        [("Cy collected $80 from pot\n", "")],
        [("Uncalled bet ($32) returned to Cy\n", "")],
        [("Uncalled bet ($32) returned to Cy\n", ""), ("collected $80", "collected $112")],
        [("Ann: folds", "Ann: folds [XX 7h]")],
        [("Seat #4", "Seat #1")],
    ],
)
def test_converters_spellings(changes):
    assert stacks(edited(rooms.POKERSTARS, *changes)) == STACKS


def test_pokerstars_text_keeps_the_name_of_another_room():
    assert loaded(rooms.POKERSTARS.replace("PokerStars", "Elm Club")).record.room == "Elm Club"


def test_seats_out_of_order_are_given_as_the_file_lists_them():
    ann, bo = "Seat 1: Ann ($100 in chips)\n", "Seat 2: Bo ($40 in chips)\n"
    assert stacks(edited(rooms.POKERSTARS, (ann + bo, bo + ann))) == [0, 9700, 14000]


@pytest.mark.parametrize(
    "end",
    [
        "Uncalled bet ($0.50) returned to Bo, Bo collected $1 from pot",
        "Uncalled bet ($1) returned to Bo, Bo collected $0.50 from pot",
        "Bo collected $1.50 from pot",
    ],
)
def test_every_way_to_write_a_walk(end):
    play = f"Bo: posts big blind $1, Cy: folds, Ann: folds, {end}"
    assert stacks(pokerstars(play, "Total pot $1 | Rake $0")) == [9950, 10050, 10000]


@pytest.mark.parametrize("shown", ["", " [As Ad]"])
def test_a_player_all_in_on_a_blind_who_is_folded_forfeits_the_pot(shown):
    play = (
        f"Bo: posts big blind $0.80, Cy: calls $1, Ann: calls $0.50, Bo: folds{shown}, "
        "*** FLOP *** [2c 5d 9h], Ann: bets $2, Cy: folds, Ann collected $2.80 from pot"
    )
    text = pokerstars(play, "Total pot $2.80 | Rake $0", "Ann 100, Bo 0.80, Cy 100")
    assert stacks(text) == [10180, 0, 9900]
    assert not any(counts.showdowns for counts in tally(loaded(text).hand).values())


def test_a_raise_to_three_big_blinds_over_a_straddle():
    assert stacks(SMALL_RAISE_OVER_STRADDLE) == [10300, 9900, 9800]
    assert "minimum raise" in refusal(SMALL_RAISE_OVER_STRADDLE.replace("to $3", "to $2.50"))


def test_a_fixed_limit_raise_that_counts_from_a_whole_bet():
    play = (
        "Bo: posts big blind $1, Cy: calls $1, Ann: calls $0.50, Bo: checks, "
        "*** FLOP *** [2c 5d 9h], Ann: bets $0.70, Bo: raises $1.30 to $2, Cy: folds, "
        "Ann: mucks hand, Bo collected $4.40 from pot"
    )
    text = pokerstars(play, "Total pot $4.40 | Rake $0", "Ann 1.70, Bo 9, Cy 9", "Limit ($1/$2)")
    assert stacks(text) == [0, 1170, 800]


@pytest.mark.parametrize("hidden", [["[Ks Kd]"], ["[As Ad]"], ["[Ks Kd]", "[As Ad]"]])
def test_a_stated_winner_settles_a_showdown_with_unknown_cards(hidden):
    assert stacks(edited(rooms.POKERSTARS, *[(cards, "[XX XX]") for cards in hidden])) == STACKS


def test_a_split_pot_with_unknown_cards_goes_as_the_file_says():
    split = ("Cy collected $80", "Bo collected $40 from pot\nCy collected $40")
    assert stacks(edited(rooms.POKERSTARS, ("[Ks Kd]", "[XX XX]"), split)) == [9700, 4000, 10000]


def test_a_player_who_folded_is_never_the_stated_winner():
    text = edited(rooms.POKERSTARS, ("[Ks Kd]", "[XX XX]"), ("Cy collected", "Ann collected"))
    assert "pays 'Ann' 80.00" in loaded(text).dispute


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CASHED_OUT, [9700, 650, 14000]),
        (CASHED_OUT.replace("Bo: Receives Cashout", "Hero: Pays Cashout Risk"), [9700, 0, 13350]),
        (
            rooms.PARTYPOKER_EXPORT.replace(
                "balance $0, lost $40",
                "Cashed out balance $6.50, bet $40, collected $6.50, net -$9",
            ),
            [9700, 650, 14000],
        ),
    ],
)
def test_a_cash_out_is_kept_apart_from_the_rake(text, expected):
    assert (stacks(text), loaded(text).record.rake) == (expected, 300)


def test_a_board_run_three_times():
    assert stacks(RUN_THREE_TIMES) == [9700, 2667, 11333]


def test_money_that_the_room_drops_into_the_pot():
    drop = ("Ann: posts", "Cash Drop to Pot : total $5\nAnn: posts")
    assert stacks(edited(rooms.GGPOKER, drop, ("collected $80", "collected $85")))[2] == 14500


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("text", [CASHED_OUT, RUN_THREE_TIMES, SMALL_RAISE_OVER_STRADDLE])
def test_these_survive_an_export(tmp_path, text, format):
    record = loaded(text).record
    write_file(tmp_path / "out", [record], format)
    written = (tmp_path / "out").read_text("utf-8")
    assert loaded(written).record == record
    if format != "phh":
        bare = re.sub(r'Hand #Fifth.*|,"_fifth_street":".*(?=\}\})', "", written)
        assert stacks(bare) == stacks(text)


def test_a_tournament_has_its_buy_in_and_who_left():
    record = loaded(TOURNAMENT.replace("9th place", "3rd place and received $12.50.")).record
    assert (record.buy_in, record.buy_in_currency) == (1000, "USD")
    assert record.finishes == (Finish(2, 3, 1250),)


def test_ignition_gives_folded_cards_and_may_repeat_a_line():
    hand = loaded(re.sub(r"(.*(Raises|result).*\n)", r"\1\1\1", rooms.IGNITION))
    assert (hand.finishing_stacks, hand.hand.holes[0]) == (STACKS, parse_cards("7h6h"))


def test_ignition_once_marked_no_streets_and_gave_a_raise_as_its_total():
    text = re.sub(r"\*\*\* (FLOP|TURN|RIVER).*\n|\$\d+ to ", "", rooms.IGNITION)
    assert stacks(text) == STACKS


def test_ignition_seat_numbers_need_not_run_clockwise():
    assert stacks(edited(rooms.IGNITION, ("Seat 1:", "Seat 3:"))) == STACKS


def test_wpn_tells_a_cap_only_by_who_reaches_it():
    text = edited(
        rooms.WPN,
        ("Bo ($40.00)", "Bo ($90.00)"),
        ("raises $60.00 to $60.00", "caps $28.00"),
        ("Uncalled bet ($32.00) returned to Cy\n", ""),
    )
    assert stacks(text) == [9700, 5000, 14000]


def test_wpn_once_told_fixed_limit_only_by_its_stakes():
    play = "Player Cy raises (2)\nPlayer Ann folds\nPlayer Bo folds\n------ Summary ------\n"
    start = rooms.WPN_2016.partition("Player Cy raises")[0].replace("0.50/1", "1/2")
    hand = loaded(f"{start}{play}Pot: 2.50\n*Player Cy mucks. Collects: 2.50. Wins.\nGame ended")
    assert (hand.record.setup.stakes.limit, hand.finishing_stacks[2]) == (Limit.FIXED, 10150)


@pytest.mark.parametrize(
    "text",
    [
        edited(rooms.PARTYPOKER, ("Seat 1: Ann ( $100 USD )\n", "")),
        edited(rooms.WPN_2016, ("Seat 1: Ann (100).\n", ""), ("Player Ann", "Player ")),
    ],
)
def test_a_player_with_no_seat_sits_where_the_play_shows_with_an_unknown_stack(text):
    assert stacks(text) == [0, 14000, None]


def test_a_partypoker_tournament_may_have_no_lines_for_its_blinds():
    text = re.sub(r".* posts .*\n|\$| USD", "", rooms.PARTYPOKER).replace("wins 80", "wins 83")
    hand = loaded(edited(text, ("Hold'em -", "Hold'em Trny:55 Level:1 Blinds(0.50/1) -")))
    assert (hand.finishing_stacks, hand.record.game_key) == ([9700, 0, 14300], "Tournament 55")


def test_a_small_pot_that_is_cut_off_does_not_pass_for_rake():
    text = edited(
        rooms.PARTYPOKER,
        ("raises [$60", "raises [$29"),
        ("$32 USD from the side pot 1", "$80 USD from the main pot"),
    )
    assert "cut short" in refusal(text.rpartition("Cy wins")[0])


@pytest.mark.parametrize(
    "cards",
    [
        "Ap, Ad|2t, 5d, 9c|Dt|3p|Kp, Kd",
        "Ae, Ao|2p, 5o, 9c|Dp|3e|Ke, Ko",
        "As, Ad|2c, 5d, 9h|10c|3s|Hs, Hd",
    ],
    ids=["Spanish", "Portuguese", "Dutch"],
)
def test_888_writes_cards_in_the_clients_language(cards):
    english = ["As, Ad", "2c, 5d, 9h", "Tc", "3s", "Ks, Kd"]
    text = edited(rooms.POKER888, *zip(english, cards.split("|"), strict=True))
    assert loaded(text).record == loaded(rooms.POKER888).record


@pytest.mark.parametrize(
    "changes",
    [
        [("T20:15", " 21:15"), ("Z,", "+01:00,")],
        [(",20", ", 20"), ("Z,", "Z, ")],
        [(",20", ";20"), ("Z,", "Z;"), ("entry,at,", "entry;at;")],
    ],
)
def test_a_pokernow_log_may_have_been_through_a_spreadsheet(changes):
    text = edited(rooms.POKERNOW, *changes)
    assert loaded(text).record == loaded(rooms.POKERNOW).record


def test_pokernow_hands_come_oldest_first_and_one_show_names_the_owner():
    second = edited(
        rooms.POKERNOW_ENTRIES.partition('"Cy @ c3" raises')[0],
        ("x70001", "y2"),
        ("A♠, A♦", "7♠, 2♦"),
    )
    second += '"Cy @ c3" folds\n"Ann @ a1" folds\n"Bo @ b2" collected 1.00 from pot\n'
    log = rooms.pokernow_log(f"{rooms.POKERNOW_ENTRIES}{second}-- ending hand #2 --\n{second}")
    first, later, in_progress = read(log)
    assert (first.record.number, later.record.number) == ("x70001", "y2")
    assert (later.record.hero, later.hand.holes[2]) == (2, parse_cards("7s2d"))
    assert in_progress.unfinished


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([{"ohh": rooms.OPEN_HAND}] * 300),
        rooms.IPOKER.replace("\n", "") * 300,
    ],
    ids=["JSON", "XML"],
)
def test_a_file_on_one_line_may_be_longer_than_any_hand(text):
    assert [hand.finishing_stacks for hand in read(text)] == [STACKS] * 300


@pytest.mark.parametrize(
    ("sample", "old", "new", "message"),
    [
        (rooms.OHH, '"1.4.6"', "[" * 500 + "]" * 500, "nested deeper"),
        (rooms.OHH, '"1.4.6"', f'"{"x" * 900_000}"', "longer than the limit"),
        (rooms.OHH, '"1.4.6"', "9" * 5_000, "a number is too large"),
        (rooms.OHH, '"amount": 60', '"amount": NaN', "must be a number"),
        (rooms.OHH, '"seat": 2', '"seat": []', "`$.players[1].seat`"),
        (rooms.OHH, '"Fold"', '"Passe"', "'Passe' is not an action"),
        (rooms.OHH, "2025-03-04T", "3/4/2025 ", "is not a date"),
        (rooms.IPOKER, "<players>", "<a>" * 500, "nested deeper"),
        (rooms.IPOKER, "<players>", "<a/>" * 200_000, "longer than the limit"),
        (rooms.IPOKER, "<players>", '<!DOCTYPE a [<!ENTITY b "c">]>', "not valid XML"),
        (rooms.IPOKER, '"Ann"', '"&swell;"', "not valid XML: undefined entity"),
    ],
    ids=range(11),
)
def test_bad_json_and_xml_cost_one_hand(sample, old, new, message):
    bad, good = read(edited(sample, (old, new)) + sample)
    assert message in bad.cause
    assert isinstance(good, Loaded)
