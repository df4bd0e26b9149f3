"""A leak is named only when the sample supports it."""

from game.coach.leaks import band, find_leaks
from game.play.tracker import Tally
from game.rules.stakes import Limit


def entering(share, hands):
    return Tally(hands, hands, entered=round(share * hands), raised=round(0.2 * hands))


def test_a_small_sample_names_nothing():
    assert find_leaks(entering(0.9, 20), {}, 6) == ()
    assert find_leaks(entering(0.4, 60), {}, 6) == ()


def test_a_large_one_names_the_habit_and_its_cure():
    (leak,) = find_leaks(entering(0.4, 600), {}, 6)
    assert (leak.stat, leak.title) == ("vpip", "Too many hands")
    assert leak.text.startswith("You play 40% of hands; 20% to 32% is healthy.")


def test_the_same_rate_is_too_tight_heads_up():
    assert "Too tight" in [leak.title for leak in find_leaks(entering(0.4, 600), {}, 2)]


def test_one_seat_is_named_when_the_rest_are_healthy():
    by_position = {"UTG": entering(0.45, 100), "BB": entering(0.45, 100)}
    (leak,) = find_leaks(entering(0.28, 600), by_position, 6)
    assert (leak.title, leak.position) == ("Too many hands under the gun", "UTG")


def test_bands_widen_with_position_and_follow_the_structure():
    assert band("vpip", 9, "UTG+1").high < band("vpip", 9, "BTN").high < band("vpip", 2, "BTN").low
    assert band("wtsd", 6, limit=Limit.FIXED).low > band("wtsd", 6).low
    assert band("cbet", 6, "BTN") is None
    assert band("hands", 6) is None
