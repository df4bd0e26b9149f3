"""If this fails, the bots play differently: raise `Roster.version`, as `pinned.py` says."""

import json

import pytest

from tests.bots.pinned import FILE, GAMES, decisions

ROUNDING = {"level 5": 50, "level 6": 50}
"""Hands in a thousand. Another processor rounds differently, and a solve magnifies that."""


@pytest.mark.parametrize("game", GAMES)
def test_seeded_decisions_are_those_of_this_version(game):
    pinned = json.loads(FILE.read_text())[game]
    played = decisions(game, iter([action for action, *_ in pinned]))
    changed = [
        (was, now)
        for was, now in zip(pinned, played, strict=True)
        if now[0] != was[0] or now[1:] != pytest.approx(was[1:], abs=ROUNDING.get(game, 2))
    ]
    # One draw may fall so near a boundary that rounding decides it.
    assert len(changed) <= 1
