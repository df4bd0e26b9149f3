"""The table as the coach reads it: each character by its own policy, and others as sound."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from bots.mind import Mind
from bots.plans import SURPRISE, column
from bots.policy import think
from bots.reading.tracking import strangers_ranges
from bots.traits import SOUND, Traits
from game.odds.combos import Floats, unblocked
from game.play.bot import Mood
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy.moments import Moment, past
from game.strategy.plan import Plan
from game.strategy.tracker import Beliefs, at_the_deal, follow

_DRIFT = SURPRISE / 3
"""A character strays a little, since its mood is known roughly, and only towards one player."""


@dataclass(frozen=True, slots=True)
class _InCharacter:
    mind: Mind

    def __call__(self, moment: Moment, acted: Acted, beliefs: Beliefs) -> Floats:
        chances = column(think(moment.view, self.mind).plan, acted.action)
        held = beliefs.ranges[acted.seat]
        return chances + _DRIFT * float(held @ chances / held.sum())


def mind_of(traits: Traits, mood: Mood | None, seats: int) -> Mind:
    # The coach asks about dozens of lines at a time, so nobody solves.
    return Mind.in_mood(replace(traits, solves_river=False, solves_all=False), mood, seats)


class TableReader:
    def __init__(self, minds: Mapping[int, Mind]) -> None:
        self._minds = minds

    def plan(self, view: SeatView) -> Plan:
        return think(view, self._minds.get(view.seat, Mind(SOUND))).plan

    def ranges(self, view: SeatView) -> dict[int, Floats]:
        known = [seat for seat in view.round.live if seat in self._minds]
        ranges = strangers_ranges(view) if len(known) < len(view.round.live) else {}
        for seat in known:
            beliefs = follow(past(view), _InCharacter(self._minds[seat]), at_the_deal((seat,)))
            held = beliefs.ranges[seat] * unblocked(view.board)
            ranges[seat] = np.asarray(held / held.max(), np.float32)
        return ranges
