import pytest

from game.play.feats import feats_of
from tests.rules.positions import check_down, deal, play

# Three seats. Seat 0 is the small blind, seat 1 the big blind, and seat 2 the button.
LIMPED = "c c c"


def feats(hole, actions, seat=0, board="Kh9h4c2s3d", others=("QcQd", "JcJd")):
    holes = [*others]
    holes.insert(seat, hole)
    hand = check_down(play(deal([1000] * 3, holes=" ".join(holes), board=board), actions))
    return {feat if rival is None else f"{feat} {rival}" for feat, rival in feats_of(hand, seat)}


@pytest.mark.parametrize(
    ("hole", "actions", "seat", "expected"),
    [
        ("7s2d", "f", 2, {"fold-weak"}),
        ("7s2d", "30 f f", 2, set()),
        ("7s2d", "c c f", 1, set()),
        ("AsAd", "f", 2, set()),
        ("7s6s", "f", 2, set()),
        ("As5s", "30 f f", 2, {"raise-good", "steal"}),
        ("7s6s", "30 f f", 2, {"steal"}),
        ("AsAd", "30 90 f f", 0, {"raise-good", "re-raise", "call-down 2"}),
        ("7s6s", "30 f c", 1, {"defend"}),
        ("Ks7d", f"{LIMPED} 10 f c", 0, {"value 2"}),
        ("Ks7d", f"{LIMPED} 15 f f", 0, {"build-pot", "take-pot"}),
        ("9s7d", f"{LIMPED} 30 c c", 0, {"value 1", "value 2"}),
        ("8h7h", f"{LIMPED} 30 c c", 0, {"semi-bluff"}),
        ("QsTs", f"{LIMPED} 30 c c", 0, {"semi-bluff"}),
        ("8s7d", f"{LIMPED} 30 c c", 0, set()),
        ("8s7d", f"{LIMPED} c 20 c f", 0, {"let-go"}),
        ("8h7h", f"{LIMPED} c 20 c f", 0, set()),
        ("9s7d", f"{LIMPED} c 20 c c", 0, {"call-down 1"}),
    ],
)
def test_what_a_decision_counts_as(hole, actions, seat, expected):
    assert feats(hole, actions, seat) == expected


def test_a_pair_on_the_board_is_nobodys_own():
    assert feats("8s7d", f"{LIMPED} 30 c c", board="KhKd2c3s4d") == set()


def test_a_bet_counts_the_same_whether_or_not_it_was_ahead():
    ahead, behind = ("QcQd", "JcJd"), ("KcKd", "9c9d")
    bet = "Ks7d", f"{LIMPED} 30 c c"
    assert feats(*bet, others=ahead) == feats(*bet, others=behind) != set()
