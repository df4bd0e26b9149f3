import pytest

from game.odds.icm import icm
from game.rules.actions import RIVER
from game.rules.betting import open_round
from game.rules.pots import Pot
from game.rules.rake import NO_RAKE, Rake
from game.rules.stakes import Stakes
from game.strategy.cfr.tree import FOLD, played
from game.strategy.payoffs import Claim, Payoffs, Prizes

STACKS = (500, 100, 300)


def end(*line, rake=NO_RAKE):
    now = open_round(Stakes(1, 2, rake=rake), RIVER, STACKS, 60, (0, 1, 2))
    for total in line:
        now = played(now, total)
    return now


def payoffs(prizes=None):
    return Payoffs(STACKS, (Pot(60, (0, 1, 2)),), prizes)


def test_each_player_claims_only_the_pots_that_they_matched():
    all_in = end(500, 100, 300)
    side_pot = Claim((2,), 400, 400, 400)
    assert payoffs().at(all_in, 0) == (-300, (Claim((1, 2), 360, 360, 360), side_pot))
    assert payoffs().at(all_in, 1) == (-100, (Claim((0, 2), 360, 360, 360),))


def test_rake_comes_from_the_matched_pot_and_from_the_main_pot_first():
    rake = Rake(0.1, 50)
    assert payoffs().at(end(200, FOLD, FOLD, rake=rake), 0) == (54, ())
    assert [c.gain for c in payoffs().at(end(500, 100, 300, rake=rake), 2).claims] == [324, 386]


def test_prizes_value_a_win_a_split_and_a_loss_by_the_chip_model():
    prizes = Prizes((50, 30, 20), others=(200,))
    sure, (claim,) = payoffs(prizes).at(end(300, FOLD, 300), 2)
    lose, split, win = (icm((860 - n, 100, n, 200), prizes.payouts)[2] for n in (0, 330, 660))
    assert claim.split / claim.gain == pytest.approx(2 * (split - lose) / (win - lose))
    folded, rate = payoffs(prizes).in_chips(end(300, FOLD))
    assert (sure - folded) * rate == pytest.approx(-300)
