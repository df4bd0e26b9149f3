"""The table as the coach reads it: each character by its own policy, and others as sound."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bots.mind import Mind
from bots.plans import column
from bots.reading.likelihood import SURPRISE
from bots.reading.tracking import follow, think
from bots.traits import SOUND, Traits
from game.odds.combos import Floats, Weights, unblocked
from game.rules.actions import Kind
from game.rules.view import SeatView
from game.strategy.moments import past
from game.strategy.plan import Plan

_SPECTATOR = Mind(SOUND)
_CAREFUL = Mind(replace(SOUND, runouts=24))
_DRIFT = SURPRISE / 5
"""A character strays from its plain policy when it has learned something, or is on tilt."""


class TableReader:
    def __init__(self, traits: Sequence[Traits | None]) -> None:
        # The coach asks about dozens of lines at a time, so it does without solving the turn.
        self._minds = {
            seat: Mind(replace(known, ponders=False)) for seat, known in enumerate(traits) if known
        }

    def plan(self, view: SeatView) -> Plan:
        return think(view, self._minds.get(view.seat, _CAREFUL)).plan

    def ranges(self, view: SeatView) -> dict[int, Weights]:
        steps, possible = past(view), unblocked(view.board).astype(np.float32)
        ranges: dict[int, Floats] = dict.fromkeys(view.round.live, possible)
        if strangers := [seat for seat in ranges if seat not in self._minds]:
            guessed = follow(steps, _SPECTATOR, None, view.setup.order).ranges
            ranges |= {seat: possible * guessed[seat] for seat in strangers}
        for moment, acted in steps:
            if acted.seat in self._minds and acted.seat in ranges and acted.kind is not Kind.FOLD:
                plan, held = self.plan(moment.view), ranges[acted.seat]
                chances = column(plan, acted.action)
                held = held * (chances + _DRIFT * float(held @ chances) / held.sum())
                ranges[acted.seat] = held / held.max()
        return {seat: np.asarray(held / held.max(), np.float32) for seat, held in ranges.items()}
