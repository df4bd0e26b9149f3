import pytest

from bots.cast import Roster
from game.coach.grades.ledger import Ledger
from game.coach.grades.review import review_hand
from game.coach.progress.rating import LEVEL_RATINGS, WINDOW, Rating, history, rate
from game.rules.actions import Kind
from tests.coach.progress.verdicts import verdict
from tests.coach.spots import record_of
from tests.rules.positions import deal, play

SOUND, SLIP = [verdict()], [verdict(loss=1)]


def points(hands):
    return rate(Ledger.of_verdicts(hands)).points


def test_more_given_up_rates_lower():
    ratings = [points([SLIP] * slips + [SOUND] * (100 - slips)) for slips in (0, 5, 20, 100)]
    assert ratings == sorted(set(ratings), reverse=True)


def test_folding_everything_rates_below_every_level_though_most_folds_are_right():
    right, wrong = verdict(Kind.FOLD, worth_bb=0), verdict(Kind.FOLD, loss=0.5, worth_bb=0.5)
    assert points([[right]] * 85 + [[wrong]] * 15) < LEVEL_RATINGS[0]


def test_the_cards_that_fall_do_not_move_it():
    def rated(board):
        hand = play(deal([200] * 3, holes="Ah5d KsKd 7c2d", board=board, button=0), "200 c f")
        return hand.net(0) > 0, points([review_hand(record_of(hand), 0, Roster())])

    (won, lucky), (won_again, unlucky) = rated("Ac9h4s3c8d"), rated("Qc9h4s3c8d")
    assert (won, won_again, lucky) == (True, False, unlucky)


def test_decisions_with_the_coach_showing_do_not_count():
    hand = play(deal([1000] * 3, holes="AhAd KsKd 7c2d", button=0), "30 90 f f")
    verdicts = review_hand(record_of(hand, coached=frozenset({3})), 0, Roster())
    assert [each.coached for each in verdicts] == [False, True]
    assert rate(Ledger.of_verdicts([verdicts])) == rate(Ledger.of_verdicts([verdicts[:1]]))
    assert rate(Ledger.of_verdicts([verdicts[1:]])) is None


def test_old_hands_drop_out_and_the_history_ends_at_the_rating():
    ledger = Ledger.of_verdicts([SLIP] * 200 + [SOUND] * WINDOW)
    after, then = history(ledger)
    assert (after[0], after[-1]) == (100, 200 + WINDOW)
    assert (then[0], then[-1]) == (points([SLIP]), points([SOUND]))
    assert rate(ledger).points == then[-1] > rate(ledger, window=None).points


@pytest.mark.parametrize("level", range(1, 7))
def test_a_rating_matches_the_nearest_level(level):
    assert Rating(LEVEL_RATINGS[level - 1] - 20, 100, 100, 0).level == level
