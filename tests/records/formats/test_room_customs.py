"""What real rooms' files do that the rules would not lead one to expect."""

from pathlib import Path

import pytest

from game.records.formats.writing import FORMATS, write_file
from game.rules.cards import parse_cards
from tests.records.formats import room_samples as rooms
from tests.records.formats.samples import CASH, CASH_STACKS, loaded, read, refusal, stacks
from tests.records.formats.test_room_quirks import edited

CASES = {
    "888-dead-blind-only.txt": [1000, 835, 1234, 915],
    "888-declined-blind.txt": [1015, 835, 1215, 920],
    "gg-insurance-premium.txt": [2500, 3800, 1000],
    "gg-tax-not-taken.txt": [1000, 1369, 750],
    "ignition-entrant-numbers.txt": [18630, 30380, 9755, 21880, 14980],
    "pokernow-bomb-pot.csv": [294, 124, 232],
    "pokernow-cards-shown-singly.csv": [300, 0, 350],
    "pokernow-id-changes.csv": [303, 129, 218],
    "pokernow-raise-that-is-a-call.csv": [170, 262, 218],
    "pokernow-seven-deuce.csv": [323, 119, 208],
    "pokernow-short-raise-to-cover.csv": [432, 0, 218],
    "pokernow-small-blind-owes-blinds.csv": [300, 127, 223],
    "stars-french-header.txt": [9150, 10350, 7150],
    "winamax-dead-blind-in-raise.txt": [1000, 795, 0, 775],
}


def case(name, *changes):
    [path] = (Path(__file__).parent / "cases").glob(f"{name}*")
    return edited(path.read_text("utf-8"), *changes)


def pokernow(*hands):
    """Ann, Bo and Cy have 100 each, and Cy has the button. Each hand is its entries after that."""
    start = "\n".join(rooms.POKERNOW_ENTRIES.splitlines()[:2]).replace("40.00", "100.00")
    text = "".join(f"{start.replace('.00', '')}\n{hand.replace('; ', chr(10))}\n" for hand in hands)
    for short, whole in {"A": '"Ann @ a1"', "B": '"Bo @ b2"', "C": '"Cy @ c3"'}.items():
        text = text.replace(f"<{short}>", whole)
    return rooms.pokernow_log(text.replace("END", "-- ending hand #1 --"))


BLINDS = "<A> posts a small blind of 1; <B> posts a big blind of 2"
WALK = f"{BLINDS}; <C> folds; <A> folds; <B> collected 2 from pot; END"
BOMB = "; ".join(f"<{who}> calls 10 (bomb pot bet)" for who in "ABC")
TWO_FLOPS = "Flop:  [2♣, 5♦, 9♥]; Flop (second board):  [K♣, K♦, 3♥]"


@pytest.mark.parametrize("name", CASES)
def test_each_case_gives_its_stacks_and_survives_every_export(name, tmp_path):
    assert stacks(case(name)) == CASES[name]
    record = loaded(case(name)).record
    for format in FORMATS:
        write_file(tmp_path / "out", [record], format)
        assert loaded((tmp_path / "out").read_bytes()).record == record


def test_a_short_raise_that_puts_nobody_all_in_is_still_refused():
    text = case("pokernow-short-raise", ("raises to 130", "raises to 120"))
    assert "the minimum raise is to 170" in refusal(text)


def test_entrants_numbers_are_not_kept_as_seats():
    assert loaded(case("ignition")).record.extras["seat_numbers"] == [1, 2, 3, 4, 5]


def test_a_side_bet_may_be_paid_after_the_end_of_the_hand_and_is_no_rake():
    hand = loaded(pokernow(f"{WALK}; <A> paid 5 for the 7-2 bounty to <B>"))
    assert (hand.finishing_stacks, hand.record.rake) == ([94, 106, 100], 0)


@pytest.mark.parametrize(
    ("payments", "expected"),
    [
        ("<A> paid 4 each to <B>, <C> as the Nit penalty.", [91, 105, 104]),
        ('<A> paid 4 each to <B>, "Di @ d4" as the Nit penalty.', [91, 105, 100]),
        ('"Di @ d4" paid 4 each to <B>, <C> as the Nit penalty.', [99, 105, 104]),
        ("<A> paid 60 each to <B>, <C> as the Nit penalty.", [-21, 161, 160]),
        (
            '<A> paid 5 for the 7-2 bounty to <B>; "Di @ d4" paid 5 for the 7-2 bounty to <B>',
            [94, 111, 100],
        ),
    ],
)
def test_side_bets_count_for_whoever_is_in_the_hand(payments, expected, tmp_path):
    hand = loaded(pokernow(f"{WALK}; {payments}"))
    assert (hand.finishing_stacks, hand.dispute) == (expected, "")
    for format in FORMATS:
        write_file(tmp_path / "out", [hand.record], format)
        assert loaded((tmp_path / "out").read_bytes()).record == hand.record


def test_a_fold_out_of_turn_counts_when_the_turn_comes_except_at_pokerstars():
    def swapped(text, call, fold):
        return edited(text, (f"{call}\n{fold}\n", f"{fold}\n{call}\n"))

    early = swapped(rooms.POKER888, "Cy calls [$9]", "Ann folds")
    assert loaded(early).record == loaded(rooms.POKER888).record
    assert "out of turn" in refusal(swapped(rooms.POKERSTARS, "Cy: calls $9", "Ann: folds"))


def test_a_bomb_pot_is_at_the_stakes_of_the_hands_around_it_and_may_have_two_boards():
    bomb = f"{BOMB}; {TWO_FLOPS}; <A> bets 20; <B> folds; <C> folds; <A> collected 30 from pot; END"
    for hand in read(pokernow(bomb, WALK, bomb))[::2]:
        setup = hand.record.setup
        assert (hand.finishing_stacks, hand.dispute) == ([120, 90, 90], "")
        assert (setup.bomb_pot, setup.stakes.big_blind) == (10, 2)


def test_a_missing_small_blind_is_dead_even_where_the_blinds_are_equal():
    posts = (
        "<A> posts a small blind of 2; <B> posts a big blind of 2; "
        "<C> posts a missing small blind of 2; <C> posts a missed big blind of 2"
    )
    play = "<C> raises to 6; <A> folds; <B> folds; <C> collected 8 from pot; END"
    assert stacks(pokernow(f"{posts}; {play}")) == [98, 98, 104]


def test_the_earliest_logs_have_words_of_their_own():
    changes = [("raises to", "raises with"), ("calls", "calls with"), ("collected", "wins")]
    changes += [("Player stacks", "Players stacks"), ("(No Limit Texas Hold'em) ", "")]
    changes += [(f'#{seat} ""', '""') for seat in (1, 2, 4)]
    assert stacks(edited(rooms.POKERNOW, *changes)) == [9700, 0, 14300]


def test_a_log_may_be_sorted_oldest_first():
    top, *rows = pokernow(WALK, f"{WALK}; <A> paid 5 for the 7-2 bounty to <B>").splitlines()
    hands = read("\n".join([top, *reversed(rows)]))
    assert [hand.finishing_stacks for hand in hands] == [[99, 101, 100], [94, 106, 100]]


def test_the_owner_of_a_log_is_known_under_a_new_id():
    own = f"Your hand is A♠, A♦; {WALK}"
    log = pokernow(f"{own}; <C> shows a A♠.", own).replace("c3", "z9", 3)
    assert [hand.record.hero for hand in read(log)] == [2, 2]


@pytest.mark.parametrize(
    "changes",
    [
        [("888poker Hand", "LarchPoker.com Hand")],
        [
            ("** Dealing flop", "** First runout **\n** Dealing flop"),
            ("Cy co", "First runout Cy co"),
        ],
        [("Ann", "")],
    ],
    ids=["another room of the network", "one runout", "no name"],
)
def test_other_forms_of_888poker(changes):
    assert stacks(edited(rooms.POKER888, *changes)) == rooms.STACKS


@pytest.mark.parametrize(
    ("event", "buy_in"),
    [
        ("$4.50 + $0.50 - Table #1 9 Max", 500),
        ("4,50 $ + 0,50 $ 10 Max", 500),
        ("$5 - Table #1", 500),
        ("$5 3 Max", 500),
        ("Free 10 Max", 0),
    ],
)
def test_an_888poker_buy_in_need_not_have_a_fee_or_a_table_after_it(event, buy_in):
    text = edited(rooms.POKER888, ("Table Larch 6 Max", f"Tournament #7 {event}"), ("$80", "$83"))
    assert loaded(text).record.buy_in == buy_in


def test_at_888poker_the_last_player_with_chips_may_raise():
    text = edited(rooms.POKER888, ("Bo bets [$10]", "Bo bets [$28]"), ("Bo calls [$18]\n", ""))
    assert stacks(text) == rooms.STACKS


def test_a_newcomers_post_gives_the_stakes_where_the_big_blind_is_all_in():
    top = rooms.IGNITION.partition("Dealer  [ME] : Raises")[0].replace("$40 in", "$0.20 in")
    top = top.replace("Big blind $1", "All-in $0.20\nDealer  [ME] : Posts chip $2")
    play = "Dealer : Checks; Small Blind : Folds; Dealer : Return uncalled portion of bet $1.50; "
    play += "Dealer : Hand result $1.20; *** SUMMARY ***; Board [2c 5d 9h Tc 3s]"
    hand = loaded(top + play.replace("; ", "\n"))
    assert (hand.finishing_stacks, hand.record.setup.stakes.big_blind) == ([9950, 0, 10070], 200)


def test_a_declined_blind_is_known_where_no_line_marks_the_deal():
    text = case("888-declined", ("** Dealing down cards **\n", ""))
    assert stacks(text) == CASES["888-declined-blind.txt"]


@pytest.mark.parametrize(("one", "two"), [("First", "Second"), ("Første", "Anden")])
def test_888poker_runs_it_twice(one, two):
    second = f"** {two} runout **\n** Dealing turn ** [ Kc ]\n** Dealing river ** [ 4s ]\n** Summ"
    paid = f"{one} runout Cy collected [ $40 ]\n{two} runout Bo collected [ $40 ]"
    text = edited(rooms.POKER888, ("** Summ", second), ("Cy collected [ $80 ]", paid))
    assert stacks(text) == [9700, 4000, 10000]


def test_a_card_that_two_languages_share_goes_by_the_hands_before():
    spanish = case("888-declined", ("Ah, Js", "At, Jp"))
    _, hand = read(spanish + case("888-declined", ("Ah, Js", "Dc, 5d")))
    assert hand.hand.holes[0] == parse_cards("Th5d")


@pytest.mark.parametrize(
    "start",
    [
        "Main PokerStars Zoom n°270000111222 :",
        "PokerStars-Hand Nr. 270000111222:",
        "Mano n.º 270000111222 de PokerStars:",
        "Mão PokerStars #270000111222:",
    ],
)
def test_a_pokerstars_header_may_be_in_the_clients_language(start):
    record = loaded(case("stars", ("Main PokerStars n°270000111222\xa0:", start))).record
    assert (record.room, record.number) == ("PokerStars", "270000111222")


def test_a_french_tournament_is_one_and_a_french_body_is_named():
    event = "Tournoi n°77, 0,91 €+0,09 € EUR Hold'em No Limit - Niveau IV"
    record = loaded(case("stars", ("Hold'em No Limit", event))).record
    assert (record.game_key, record.buy_in, record.buy_in_currency) == ("Tournament 77", 100, "EUR")
    assert "another language" in refusal(case("stars", ("Seat", "Siège")))


def test_the_other_amounts_of_a_hand_tell_three_decimals_from_thousands():
    hand = loaded(edited(CASH, ("$800 in", "$1.125 in")))
    assert (hand.record.scale, hand.finishing_stacks[2]) == (1000, 1125)
    assert stacks(edited(CASH, ("$800 in", "$1,125 in"))) == [*CASH_STACKS[:2], 112500]
    with_commas = edited(rooms.POKER888, (".50", ",50"), ("Ann ( $100", "Ann ( $1.125"))
    assert stacks(with_commas)[0] == 112200


@pytest.mark.parametrize("price", [10, 7])
def test_behind_a_short_big_blind_a_room_may_ask_the_whole_blind_or_not(price):
    def blinds(big):
        return f"<A> posts a small blind of 5; <B> posts a big blind of {big}"

    board = "Flop:  [2♣, 5♦, 9♥]; Turn: [K♣]; River: [K♦]"
    walk = f"{blinds(10)}; <C> folds; <A> folds; <B> collected 10 from pot; END"
    short = f"{blinds('7 and go all in')}; <C> calls {price}; <A> folds; {board}"
    log = pokernow(walk, f"{short}; <B> collected 19 from pot; END").replace(
        'b2"" (100', 'b2"" (7', 1
    )
    _, hand = read(log)
    assert (hand.finishing_stacks, hand.dispute) == ([95, 19, 93], "")


@pytest.mark.parametrize("order", [("Alder", "Birch"), ("Birch", "Alder")])
def test_two_players_left_by_declined_blinds_may_act_in_either_order(order):
    top = case("888-declined").partition("Dune posts")[0]
    play = (
        "Dune folds; Alder posts big blind [$0.10]; ** Dealing down cards **; Birch calls [$0.05]"
    )
    play += "; Alder checks; ** Dealing flop ** [ 2h, 7s, Kd ]; {0} checks; {1} checks"
    play += "; ** Dealing turn ** [ 3h ]; {0} checks; {1} bets [$1]; {0} folds; ** Summary **"
    play += "; {1} collected [ $0.19 ]; ; "
    assert sum(stacks(top + play.format(*order).replace("; ", "\n"))) == 3985 - 1


def test_the_stakes_hold_when_the_ante_leaves_nobody_a_blind_to_post():
    antes = "; ".join(f"<{who}> posts an ante of 100 and go all in" for who in "ABC")
    board = "Flop:  [2♣, 5♦, 9♥]; Turn: [K♣]; River: [K♦]"
    _, hand = read(pokernow(WALK, f"{antes}; {board}; <B> collected 300 from pot; END"))
    assert (hand.finishing_stacks, hand.record.setup.stakes.big_blind) == ([0, 300, 0], 2)


@pytest.mark.parametrize(("table", "small"), [(7, 10), (8, 12)])
def test_ignition_takes_a_missing_blind_from_the_same_tables_earlier_hands(table, small):
    def hand(table, small_blind, won):
        return (
            f"Ignition Hand #1 TBL#{table} HOLDEM No Limit - 2025-03-04 20:15:09\n"
            "Seat 1: Dealer ($9 in chips)\nSeat 2: Small Blind ($8 in chips)\n"
            f"Seat 3: Big Blind ($7 in chips)\nSmall Blind : {small_blind}\n"
            "Big Blind : Big blind $0.25\n*** HOLE CARDS ***\nDealer : Folds\n"
            f"{won}\n*** SUMMARY ***\n\n"
        )

    first = hand(7, "Small Blind $0.10", "Small Blind : Folds\nBig Blind : Hand result $0.35")
    _, second = read(first + hand(table, "Seat sit out", "Big Blind : Hand result $0.25"))
    assert second.record.setup.stakes.small_blind == small


def test_a_pot_that_equals_the_unmatched_bet_is_still_a_pot():
    top = case("888-declined", ("$9.30", "$0.10"), ("$8.40", "$2")).partition("Alder raises")[0]
    play = (
        "Alder raises [$1]; Birch calls [$0.95]; ** Dealing flop ** [ 2h, 7s, Kd ]; Birch checks; "
        "Alder bets [$0.30]; Birch folds; ** Dealing turn ** [ Ac ]; ** Dealing river ** [ 3d ]; "
        "** Summary **; Alder shows [ Ah, Js ]; Dune shows [ 9c, 8c ]; "
        "Alder collected [ $1.80 ]; Alder collected [ $0.30 ]; ; "
    )
    assert stacks(top + play.replace("; ", "\n")) == [1110, 100, 1215, 0]


@pytest.mark.parametrize("handed_back", ["", "Bo collected [ $123 ]; "])
def test_a_room_may_hand_back_the_part_of_an_ante_that_nobody_matched(handed_back):
    text = (
        "***** 888poker Hand History for Game 1 *****; "
        "$50/$100 Blinds No Limit Holdem - *** 04 03 2025 20:15:09; "
        "Tournament #7 $1 + $0.10 - Table #1 6 Max (Real Money); Seat 1 is the button; "
        "Seat 1: Ann ( $2 ); Seat 2: Bo ( $500 ); Ann posts ante [$2]; Bo posts ante [$25]; "
        "Bo posts big blind [$100]; ** Dealing down cards **; ** Dealing flop ** [ 6h, Js, 8d ]; "
        "** Dealing turn ** [ 2s ]; ** Dealing river ** [ 9s ]; ** Summary **; "
        f"Ann shows [ Ac, As ]; Bo shows [ 5h, Kh ]; Ann collected [ $4 ]; {handed_back}; "
    )
    hand = loaded(text.replace("; ", "\n"))
    assert (hand.finishing_stacks, hand.dispute) == ([4, 498], "")


def test_ignitions_small_blind_gives_the_stakes_where_the_big_blind_is_all_in():
    top = rooms.IGNITION.partition("Dealer  [ME] : Raises")[0].replace("$40 in", "$0.19 in")
    top = top.replace("Blind $0.50", "Blind $0.10").replace("Big blind $1", "All-in $0.19")
    play = "Dealer : Raises $0.50 to $0.50; Small Blind : Raises $0.65 to $0.75; Dealer : Folds; "
    play += "Small Blind : Return uncalled portion of bet $0.25; Big Blind : Hand result $0.57; "
    play += "Small Blind : Hand result-Side pot $0.62; *** SUMMARY ***; Board [2c 5d 9h Tc 3s]"
    hand = loaded(top + play.replace("; ", "\n"))
    assert (hand.finishing_stacks, hand.record.setup.stakes.big_blind) == ([10012, 57, 9950], 25)
