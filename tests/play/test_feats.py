import pytest

from game.play.feats import Feat, feats_of
from tests.rules.positions import check_down, deal, play

# Three seats. Seat 0 is the small blind, seat 1 the big blind, and seat 2 the button.
LIMPED = "c c c"


def deeds(hole, actions, seat=0, board="Kh9h4c2s3d", others=("QcQd", "JcJd"), stack=1000):
    holes = [*others]
    holes.insert(seat, hole)
    hand = check_down(play(deal([stack] * 3, holes=" ".join(holes), board=board), actions))
    return feats_of(hand, seat)


def feats(*position, **more):
    return {
        feat if rival is None else f"{feat} {rival}"
        for feat, rival, _ in deeds(*position, **more)
        if feat != Feat.WIN_FROM
    }


@pytest.mark.parametrize(
    ("hole", "actions", "seat", "expected"),
    [
        ("7s2d", "f", 2, {"fold_rags"}),
        ("7s2d", "30 f f", 1, set()),
        ("Ks8d", "f", 2, set()),
        ("7s6s", "f", 2, set()),
        ("7s2d", "30 f f", 2, {"win_blinds"}),
        ("8s7d", "f", 2, set()),
        ("AsQh", "30 f f", 2, {"raise_strong", "win_blinds"}),
        ("AsTd", "30 c f", 2, set()),
        ("AsAd", "30 90 f f", 0, {"win_re_raised"}),
        ("7s6s", "30 90 f c", 0, set()),
        ("Ks6s", "30 f c", 1, {"win_defending"}),
        ("7s6s", "30 f c", 1, set()),
        ("Ks7d", f"{LIMPED} 10 f c", 0, {"value_bet 2"}),
        ("9s7d", f"{LIMPED} 30 c c", 0, {"value_bet 1", "value_bet 2"}),
        ("8s7d", f"{LIMPED} 30 c c", 0, set()),
        ("8s7d", f"{LIMPED} 15 f f", 0, {"win_with_bet"}),
        ("8h7h", f"{LIMPED} 30 f f", 0, {"win_with_bet", "win_with_draw"}),
        ("8h7h", f"{LIMPED} 30 c c", 0, set()),
        ("Ks7d", f"{LIMPED} c 20 c c", 0, {"catch_bet 1"}),
        ("9s7d", f"{LIMPED} c 20 c c", 0, set()),
        ("Ks7d", f"{LIMPED} c 200 f c", 0, {"catch_bet 1", "win_big_pot"}),
    ],
)
def test_what_a_hand_counts_as(hole, actions, seat, expected):
    assert feats(hole, actions, seat) == expected


def test_a_pair_on_the_board_is_nobodys_own():
    assert feats("8s7d", f"{LIMPED} 30 c c", board="KhKd2c3s4d") == set()


def test_a_pot_that_is_not_shown_counts_the_same_whatever_was_folded():
    ahead, behind = ("QcQd", "JcJd"), ("KcKd", "9c9d")
    bet = "Ks7d", f"{LIMPED} 30 c c 90 f f"
    assert deeds(*bet, others=ahead) == deeds(*bet, others=behind) != set()


def test_chips_won_are_counted_in_big_blinds_against_whoever_lost_them():
    won = deeds("AsAd", "30 90 c c 110 c f")
    assert {(rival, n) for feat, rival, n in won if feat == Feat.WIN_FROM} == {(1, 20), (2, 9)}


def test_a_huge_all_in_earns_nothing_but_a_short_stacks_does():
    assert deeds("AsAd", "1000 c c", 2) == set()
    assert (Feat.KNOCKOUT, None, 2) in deeds("AsAd", "150 c c", 2, stack=150)
