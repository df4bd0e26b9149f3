"""A built-in bot in its seat: it plans for every hand, then looks at its own and draws."""

from random import Random

from bots.learning.image import image_of
from bots.learning.read import Read
from bots.learning.watching import sightings
from bots.mind import Mind
from bots.policy import think
from bots.reasons import explain
from bots.traits import Traits
from game.odds.combos import combo_index
from game.play.bot import Decision, Mood
from game.play.retelling import ON_TILT
from game.rules.stakes import Limit
from game.rules.view import SeatView
from game.strategy.plan import Plan

_BIG_LOSS = 50
"""Big blinds."""
_BIG_LOSS_IN_FIXED_LIMIT = 8
_HANDS_TO_COOL = 12
_STRANGER = Read()


class Player:
    portable = True

    def __init__(self, traits: Traits, stored_mood: Mood | None = None) -> None:
        """With a `stored_mood`, it plays one hand again as it then was."""
        self._traits, self._stored_mood = traits, stored_mood
        self._reads: dict[str, Read] = {}
        """By name, because players may change seats. The name itself tells it nothing."""
        self._hot_hands = 0

    @property
    def _tilt(self) -> float:
        return 1.0 if 2 * self._hot_hands > _HANDS_TO_COOL else 0.5 if self._hot_hands else 0.0

    def mood(self, seat: int, name: str) -> Mood | None:
        tilt = self._tilt if self._traits.temper else 0.0
        image = image_of(self._reads.get(name, _STRANGER))
        return Mood(tilt, seat, image) if tilt or image else None

    def _mind(self, view: SeatView) -> Mind:
        if self._stored_mood:
            return Mind.in_mood(self._traits, self._stored_mood, len(view.setup.names))
        names = view.setup.names if self._reads else ()
        reads = tuple([self._reads.get(name, _STRANGER) for name in names])
        return Mind(self._traits.tilted(self._tilt), reads)

    def plan(self, view: SeatView) -> Plan:
        """What it does here with every hand, given all that it has learned."""
        return think(view, self._mind(view)).plan

    def decide(self, view: SeatView, rng: Random) -> Decision:
        mind = self._mind(view)
        thought = think(view, mind)
        row = thought.plan.chances[combo_index(*view.hole)]
        (action,) = rng.choices(thought.plan.actions, row.tolist())
        reason = explain(view, mind, thought, action)
        tilted = mind.traits is not self._traits
        return Decision(action, ON_TILT.format(reason=reason) if tilted else reason)

    def observe(self, result: SeatView) -> None:
        lost = result.setup.stacks[result.seat] - result.players[result.seat].stack
        big = _BIG_LOSS_IN_FIXED_LIMIT if result.stakes.limit is Limit.FIXED else _BIG_LOSS
        stung = lost >= big * result.big_blind
        self._hot_hands = _HANDS_TO_COOL if stung else max(self._hot_hands - 1, 0)
        if self._traits.learning:
            for seat, seen in sightings(result).items():
                if seat != result.seat:
                    name = result.setup.names[seat]
                    self._reads[name] = self._reads.get(name, _STRANGER).after(seen)

    def close(self) -> None:
        self._reads.clear()
