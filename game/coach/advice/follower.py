"""The arena's `Coach`: a bot that knows the characters, and does what the plain coach says."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from game.coach.advice.read import one_move
from game.odds.combos import combo_index
from game.play.bot import Bot, Cast, Character, Decision
from game.rules.view import SeatView
from game.strategy.plan import Plan

COACH = Character("Coach")  # Not translated


@dataclass(frozen=True)
class WithCoach:
    """Seats the follower, who is never in a hurry, and everyone else from the cast."""

    cast: Cast
    known: Mapping[str, Character | None]
    """By the name at the table."""

    def seat(self, character: Character, *, hurried: bool = False) -> Bot:
        if character == COACH:
            return Follower(self.cast, self.known)
        return self.cast.seat(character, hurried=hurried)


class Follower:
    portable = True

    def __init__(self, cast: Cast, known: Mapping[str, Character | None]) -> None:
        self._cast, self._known = cast, known
        self._doubles: dict[str, Bot] = {}
        """A bot cannot look into another, so it shows each hand to a copy of every opponent."""
        self._last: SeatView | None = None
        """Held back from them, as the coach in a game knows the moods of the hand before."""

    def plan(self, view: SeatView) -> Plan:
        names, characters = view.setup.names, []
        for name in names:
            who, double = self._known.get(name), self._doubles.get(name)
            mood = self._cast.mood(double, view.seat, names[view.seat]) if double else None
            characters.append(who and replace(who, mood=mood))
        plan, moves = one_move(view, self._cast, characters)
        return Plan(plan.actions, np.eye(len(plan.actions), dtype=np.float32)[moves])

    def decide(self, view: SeatView, rng: Random) -> Decision:
        plan = self.plan(view)
        return Decision(plan.actions[plan.chances[combo_index(*view.hole)].argmax()])

    def observe(self, result: SeatView) -> None:
        shown, self._last = self._last, result
        if shown is None:
            return
        for seat, name in enumerate(shown.setup.names):
            if (who := self._known.get(name)) and who != COACH and not who.plugin:
                if name not in self._doubles:
                    self._doubles[name] = self._cast.seat(who)
                self._doubles[name].observe(replace(shown, seat=seat, hole=()))

    def close(self) -> None:
        self._doubles.clear()
        self._last = None
