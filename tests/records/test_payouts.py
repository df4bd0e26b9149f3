"""A tournament from elsewhere is graded in chips until the player gives its prizes."""

import json

import pytest

from bots.cast import Roster
from game.cli.app import run
from game.coach.grades.gradebook import Gradebook
from game.errors import FifthStreetError
from game.odds.icm import icm
from game.records.filters import Filter
from game.records.formats.importing import import_files
from game.records.payouts import MOST_PRIZES, Payouts, read_prizes
from game.records.store import Store
from tests.rules.positions import table

IMPORTED = Filter(real=True)
BUBBLE_CALL = """\
PokerStars Hand #1: Tournament #77, $10+$1 USD Hold'em No Limit - Level V (50/100) - 2024/03/01 12:00:00 ET
Table '77 1' 3-max Seat #1 is the button
Seat 1: Cy (100 in chips)
Seat 2: Bo (2000 in chips)
Seat 3: Al (900 in chips)
Bo: posts small blind 50
Al: posts big blind 100
*** HOLE CARDS ***
Dealt to Al [Kd Qc]
Cy: folds
Bo: raises 1900 to 2000 and is all-in
Al: folds
Uncalled bet (1900) returned to Bo
Bo collected 200 from pot
*** SUMMARY ***
Total pot 200 | Rake 0
"""  # noqa: E501


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "bubble.txt"
    path.write_text(BUBBLE_CALL)
    return path


@pytest.mark.parametrize("text", ["1500 22.5 9", "1500/22.50/9", " $1,500, $22.50, $9 "])
def test_prizes_are_read_as_people_write_them(text):
    assert read_prizes(text) == (150_000, 2250, 900)


@pytest.mark.parametrize(
    "text", ["50,30,20", "65,35", "500,300,200", "20 30", "50 0", "half", "-5", "1e9"]
)
def test_a_list_that_is_wrong_or_ambiguous_is_refused(text):
    with pytest.raises(FifthStreetError, match="prize"):
        read_prizes(text)


def test_chips_that_are_not_at_the_table_are_other_players():
    setup, prizes = table([1000, 2000, 3000]), tuple(range(9, 0, -1))
    alone, among = (Payouts(prizes, chips).applied(setup, 1) for chips in (0, 14_000))
    assert (alone.prizes, alone.elsewhere) == ((9, 8, 7), ())
    assert (among.prizes, among.elsewhere) == (prizes[:7], ((2000, 4),))


@pytest.mark.parametrize("entrants", [600, 50_000])
def test_a_field_of_any_size_can_be_graded(entrants):
    setup = Payouts(tuple(range(MOST_PRIZES, 0, -1)), 2000 * entrants).applied(table([2000] * 3), 1)
    worth = icm(setup.stacks, setup.prizes, setup.elsewhere)
    assert worth == pytest.approx([sum(setup.prizes) / entrants] * 3, rel=0.05)


def test_a_fold_on_the_bubble_is_wrong_only_in_chips(file, capsys):
    def review(*options):
        assert run(["review", str(file), *options], Roster()) == 0
        return capsys.readouterr().out

    assert "graded in chips" in review()
    assert "graded in chips" not in review("--prizes", "65/35")
    in_chips, by_prizes = (json.loads(review("--json", *o)) for o in ([], ["--prizes", "65/35"]))
    assert (in_chips["best"], in_chips["by_prizes"]) == ("call", False)
    assert (by_prizes["grade"], by_prizes["by_prizes"]) == ("best", True)


def test_giving_the_prizes_redoes_the_grades(file):
    with Store() as store:
        book, history, payouts = Gradebook(store, Roster()), store.history, Payouts((65, 35))
        import_files(history, [file], None)
        (hand,) = book.ungraded(IMPORTED)
        book.keep(hand, 2, [])
        assert history.page(IMPORTED, 0, 1)[0].graded_in_chips
        history.put_payouts("Tournament 77", payouts)
        book.keep(hand, 2, [])  # A grade that was under way.
        assert book.ungraded(IMPORTED) == [hand]
        assert history.record(hand).as_graded().setup.prizes == (65, 35)
        assert not history.page(IMPORTED, 0, 1)[0].graded_in_chips
        book.keep(hand, 2, [], history.record(hand))
        assert not book.ungraded(IMPORTED)
        history.put_payouts("Tournament 77", None)
        assert history.record(hand).graded_in_chips
