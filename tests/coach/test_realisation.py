"""What later betting adds to a hand's share of the pot."""

from game.coach.advice.prospects import Prospects
from game.coach.advice.realisation import later_gain
from game.odds.ranges import parse_range
from game.rules.actions import Street
from game.rules.betting import open_round
from game.rules.cards import parse_cards
from game.rules.stakes import Limit, Stakes

WIDE = parse_range("22+,A2s+,K2s+,A2o+,K9o+,QTo+,T9s")
FIRST, LAST = 0, 1


def gain(hole, board="", seat=LAST, behind=1000, limit=Limit.NO):
    prospects = Prospects(parse_cards(hole), parse_cards(board))
    street = list(Street)[max(len(prospects.board) - 2, 0)]
    ended = open_round(Stakes(5, 10, limit), street, (behind, behind), 60, (FIRST, LAST))
    return later_gain(prospects, ended, seat, [prospects.range(WIDE)]).mean


def test_a_draw_gains_and_a_weak_pair_loses():
    assert gain("Ah5h", "Kh9h4c") > 0 > gain("6s6d", "Kh9h4c")


def test_acting_last_is_worth_more():
    assert gain("9s8s", "Kh9h4c") > gain("9s8s", "Kh9h4c", FIRST)
    assert gain("9s8s") > gain("9s8s", seat=FIRST)


def test_suited_connectors_keep_more_of_their_equity_than_a_weak_king():
    assert gain("AsAd") > gain("7s6s") > gain("Ks2d")


def test_short_stacks_and_fixed_bets_leave_less_to_win():
    deep = gain("KsKd", "Kh9h4c")
    assert deep > gain("KsKd", "Kh9h4c", behind=30) > gain("KsKd", "Kh9h4c", behind=0) == 0
    assert deep > gain("KsKd", "Kh9h4c", limit=Limit.FIXED)


def test_nothing_follows_the_river():
    assert gain("KsKd", "Kh9h4c2s2d") == 0
