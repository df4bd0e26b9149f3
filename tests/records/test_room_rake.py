"""The rake of a room and stake is worked out from its hands, and reaches the coach alone."""

from collections import Counter
from random import Random

import pytest

from bots.cast import Roster
from game.cli.app import run
from game.cli.graded_player import players_hands
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.review import decisions
from game.play.background import Inline
from game.records.filters import Filter
from game.records.formats.importing import import_files
from game.records.playlist import FileHands
from game.records.room_rake import Drop, fit
from game.records.store import Store
from game.rules.errors import SetupError
from game.rules.rake import NO_RAKE, Rake, RakeTerms

IMPORTED = Filter(real=True)
HAND = """\
PokerStars Hand #{number}:  Hold'em No Limit ($0.50/${blind} USD) - 2026/03/01 20:00:00 ET
Table 'Oak' 2-max Seat #1 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Bo ($100 in chips)
Ann: posts small blind $0.50
Bo: posts big blind ${blind}
*** HOLE CARDS ***
Dealt to Ann [As Ad]
Ann: raises ${more} to ${each}
Bo: calls ${more}
*** FLOP *** [2c 7h 9d]
Bo: folds
Ann collected ${won:.2f} from pot
*** SUMMARY ***
Total pot ${pot} | Rake ${rake:.2f}
Board [2c 7h 9d]

"""


@pytest.fixture
def file_of(tmp_path):
    """Takes (pot, rake) in dollars for each hand."""

    def write(*drops, blind=1):
        first = 100 * (1 + len(list(tmp_path.glob("*.txt"))))
        hands = (
            HAND.format(
                number=number, blind=blind, each=pot // 2, more=pot // 2 - blind,
                pot=pot, rake=rake, won=pot - rake,
            )
            for number, (pot, rake) in enumerate(drops, first)
        )  # fmt: skip
        path = tmp_path / f"{first}.txt"
        path.write_text("".join(hands))
        return path

    return write


def rake_seen(record):
    return next(decisions(record, record.hero))[0].stakes.rake


@pytest.mark.parametrize("rounded", [int, round])
@pytest.mark.parametrize("terms", [RakeTerms(0.045, 0.3), RakeTerms(0.05, 8), RakeTerms(0.1, 4)])
def test_the_share_and_the_cap_are_found_despite_rounding_and_odd_hands(terms, rounded):
    rng = Random(1)
    pots = [round(200 * 150 ** rng.random()) for _ in range(200)]
    drops = Counter(Drop(pot, rounded(terms.at(100).of(pot)), 100) for pot in pots)
    drops.update([Drop(40_000, 2500, 100), Drop(9000, 50, 100), Drop(700, 0, 100)])
    assert fit(drops) == pytest.approx(terms)


@pytest.mark.parametrize(
    ("pot", "rake", "terms"),
    [
        (1000, 45, (0.045, 3)),
        (9000, 405, (0.045, 4.05)),
        (20_000, 200, (0.05, 2)),
        (900, 0, (0, 0)),
    ],
)
def test_what_one_hand_leaves_open_is_taken_to_be_as_usual(pot, rake, terms):
    assert fit({Drop(pot, rake, 100): 1}) == pytest.approx(terms)


def test_a_file_is_graded_with_its_rake_and_keeps_its_results(file_of):
    path = file_of((10, 0.4), (20, 0.8), (100, 2), (160, 2))
    (read, _), *_ = players_hands(path, None)[0]
    replayed = FileHands(path, Inline()).entry(0).record
    assert rake_seen(read.record) == rake_seen(replayed) == Rake(0.04, 200)
    assert replayed.final().net(0) - replayed.fee(0) == 460


def test_each_stake_in_the_history_has_its_own_rake(file_of):
    with Store() as store:
        paths = [file_of((10, 0.4), (100, 2), (160, 2)), file_of((10, 0), blind=2)]
        import_files(store.history, paths, None)
        rows = store.history.page(IMPORTED, 0, 9)
        seen = {row.big_blind: rake_seen(store.history.record(row.id)) for row in rows}
        assert seen == {100: Rake(0.04, 200), 200: NO_RAKE}
        assert sorted(row.net for row in rows) == [460, 500, 4800, 7800]


def test_grades_are_redone_only_when_their_rake_changes_materially(file_of):
    with Store() as store:
        book = Gradebook(store, Roster())
        import_files(store.history, [file_of((10, 0.5))], None)
        (first,) = book.ungraded(IMPORTED)
        graded = store.history.record(first)
        assert graded.assumed_rake == Rake(0.05, 300)
        book.keep(first, 0, [], graded)
        import_files(store.history, [file_of((62, 3.1))], None)
        assert first not in book.ungraded(IMPORTED)
        import_files(store.history, [file_of((80, 1), (120, 1), (160, 1))], None)
        assert first in book.ungraded(IMPORTED)
        book.keep(first, 0, [], graded)  # A grade that was under way.
        assert first in book.ungraded(IMPORTED)
        store.history.imports.undo(store.history.imports.past()[0].key)
        assert store.history.record(first).assumed_rake == Rake(0.05, 310)


@pytest.mark.parametrize(
    ("options", "said"),
    [([], "4%, up to $3.00."), (["--rake", "2.5%/0.5"], "2.5%, up to $0.50."), (["--rake=0"], "")],
)
def test_review_says_which_rake_it_assumed(file_of, capsys, options, said):
    assert run(["review", str(file_of((10, 0.4))), *options], Roster()) == 0
    assert capsys.readouterr().out.partition("Rake at PokerStars $0.50/$1: ")[2].strip() == said


@pytest.mark.parametrize("text", ["5/3", "5%", "100%/3", "-5%/3", "5%/inf", "nan%/3", ""])
def test_a_rake_that_is_not_a_share_and_a_cap_is_refused(text):
    with pytest.raises(SetupError, match="such as 5%/3"):
        RakeTerms.parse(text)
