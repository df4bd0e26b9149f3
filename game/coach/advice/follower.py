"""The arena's `Coach`: a bot that knows the characters, and does what the plain coach says."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from game.coach.advice.read import one_move
from game.odds.combos import combo_index
from game.play.bot import Bot, Cast, Character, Decision
from game.rules.view import SeatView

COACH = Character("Coach")  # Not translated


@dataclass(frozen=True)
class Follower:
    """It also fills the other seats from its cast. It is never in a hurry."""

    cast: Cast
    known: Mapping[str, Character | None]
    """By the name at the table."""
    portable = True

    def seat(self, character: Character, *, hurried: bool = False) -> Bot:
        return self if character == COACH else self.cast.seat(character, hurried=hurried)

    def decide(self, view: SeatView, rng: Random) -> Decision:
        plan, moves = one_move(view, self.cast, [self.known.get(n) for n in view.setup.names])
        return Decision(plan.actions[moves[combo_index(*view.hole)]])

    def observe(self, result: SeatView) -> None:
        pass

    def close(self) -> None:
        pass
