import pytest

from game.coach.exploring.holdings import Draw, holdings
from game.odds.combos import combo_index, unblocked
from game.rules.cards import parse_cards

CASES = """
Kh7h2c AsAd OVERPAIR
Kh7h2c KsQd TOP_PAIR
Kh7h2c 9s9d UNDERPAIR
Kh7h2c 7s6d SECOND_PAIR
Kh7h2c 5s5d WEAK_PAIR
Kh7h2c Ah2h WEAK_PAIR FLUSH
Kh7h2c Ks7d TWO_PAIR
Kh7h2c 2s2d SET
Kh7h2c AhQd ACE_HIGH BACKDOOR_FLUSH
KhKd7c 7s6s SECOND_PAIR
KhKd7c Ks6s TRIPS
KhKd7c 7s7d FULL_HOUSE
KhKd7c AsAh OVERPAIR
9h8h2c JhTh NOTHING COMBO
9h8h2c 7s6d NOTHING OPEN_ENDED
9h8h2c QsJd NOTHING GUTSHOT
7h7d7c KsQs KING_HIGH
9h8h7c6d5s 9s9d BOARD
9h8h7c6d5s Ts2d STRAIGHT
7h7d7c7s2d As2h ACE_HIGH
Ah9h7h4h2h 3h3d FLUSH
- AsKs SUITED_BROADWAY
- 7s6s SUITED_CONNECTOR
- As5d OFFSUIT_ACE
"""


def test_hands_are_called_what_players_call_them():
    for board, hole, *names in map(str.split, CASES.strip().splitlines()):
        kinds, row = holdings(parse_cards(board.strip("-"))), combo_index(*parse_cards(hole))
        assert [kind.name for kind, fits in kinds.items() if fits[row]] == names, (board, hole)


@pytest.mark.parametrize("board", ["", "Kh7h2c", "7h7d7c7s", "AhKhQhJhTh"])
def test_every_hand_is_of_one_kind(board):
    cards = parse_cards(board)
    made = sum(fits for kind, fits in holdings(cards).items() if not isinstance(kind, Draw))
    assert (made == unblocked(cards)).all()
