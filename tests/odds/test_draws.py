import pytest

from game.odds.combos import combo_index
from game.odds.draws import draw_names, draws, outs
from game.rules.cards import parse_cards, spell


@pytest.mark.parametrize(
    ("hole", "board", "names", "count"),
    [
        ("AhKh", "9h8h2s", ("flush draw",), 9),
        ("7h6h", "9h8h2s", ("flush draw", "open-ended straight draw"), 15),
        ("7c5d", "9h8h2s", ("gutshot",), 4),
        ("Jc7d", "9h8h5s", ("double gutshot",), 8),
        ("AcKd", "QhJh2s", ("gutshot",), 4),
        ("Ac2d", "3h4h9s", ("gutshot",), 4),
        ("AsKs", "9h8h2s", ("backdoor flush draw",), 0),
        ("2c2d", "9h8h7h6h", (), 0),
        ("JcTd", "9h8h7s", (), 0),
        ("AhKh", "9h8h2s3c3d", (), 0),
    ],
)
def test_draws(hole, board, names, count):
    hole, board = parse_cards(hole), parse_cards(board)
    assert draw_names(hole, board) == names
    assert draws(board).outs[combo_index(*hole)] == count


@pytest.mark.parametrize(
    ("hole", "board", "cards"),
    [
        ("AcKd", "9h7h2s", "KcKhKsAdAhAs"),
        ("4c4d", "Kh9h2s", "4h4s"),
        ("7c5d", "9h8h2s", "6c6d6h6s"),
        ("9cKd", "9h7h2s", "9d9sKcKhKs"),
        ("9c9d", "9h7h2s", "2c2d2h7c7d7s9s"),
        ("AcKd", "9h7h2s3c3d", ""),
    ],
)
def test_outs_leave_out_cards_that_help_everyone(hole, board, cards):
    assert spell(outs(parse_cards(hole), parse_cards(board))) == cards
