from game.coach.progress.bands import band
from game.rules.stakes import Limit


def test_bands_widen_with_position_and_follow_the_structure():
    assert band("vpip", 9, "UTG+1").high < band("vpip", 9, "BTN").high < band("vpip", 2, "BTN").low
    assert band("wtsd", 6, limit=Limit.FIXED).low > band("wtsd", 6).low
    assert band("cbet", 6, "BTN") is None
    assert band("hands", 6) is None
