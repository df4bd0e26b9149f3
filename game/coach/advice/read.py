"""A turn against characters whose habits are known, and the one move to make with each hand."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Lock

from cachetools import LRUCache, cached

from game.coach.advice.choices import soundest
from game.coach.advice.opponents import by_interest
from game.odds.combos import Integers
from game.play.bot import Cast, Character, as_strangers
from game.rules.actions import Action
from game.rules.stakes import Limit
from game.rules.view import SeatView, view_of
from game.strategy.edges import edge_over
from game.strategy.exploiting import advised, best_answer
from game.strategy.moments import Moment, following, past
from game.strategy.plan import Plan, ValuedPlan
from game.strategy.preflop.flops import Edge
from game.strategy.sound import SoundPlay, sound_play

SOUND_LEVEL = 5
"""From this level up, characters have no habits by design."""

Characters = Sequence[Character | None]
"""By seat, where known."""


class Read:
    """It has nobody's cards and no size that was tried, so the advice and the review share it."""

    def __init__(self, turn: Moment, cast: Cast, known: Characters) -> None:
        self._turn, view = turn, turn.view
        self.seats = [seat for seat in by_interest(view) if known[seat]]
        self._readers = cast.reader(known), as_strangers(cast, len(known))
        self.sound, self.ranges = sound_play(view), self._readers[0].ranges(view)
        self._edges = {
            seat: _edge(replace(who, mood=None), cast, view.stakes.limit)
            for seat, who in enumerate(known)
            if who and not view.board
        }
        self.play = self.trying(None)
        self.advised = advised(view, self.sound.plan, self.play.plan)
        self._plans: dict[tuple[Action, int], list[Plan]] = {}

    def trying(self, action: Action | None) -> SoundPlay:
        policies = dict.fromkeys(self.seats, self._readers[0].plan)
        return best_answer(self._turn.view, self.sound, self.ranges, policies, action, self._edges)

    def plans_after(self, action: Action, seat: int) -> list[Plan]:
        """The seat's own plan and a sound player's, once those before it have checked or folded.
        There are none if the action leaves it no turn."""
        hand = self._turn.hand
        if seat in hand.round.apply(action)[0].waiting and (action, seat) not in self._plans:
            hand = hand.apply(action).hand
            while hand.actor != seat:
                hand = hand.apply(Action.check_or_fold(hand.round.legal().to_call)).hand
            self._plans[action, seat] = [each.plan(view_of(hand, seat)) for each in self._readers]
        return self._plans.get((action, seat), [])


def read_of(view: SeatView, cast: Cast, characters: Characters) -> Read | None:
    """None if no opponent who is still in has known habits."""
    live = set(view.round.live) - {view.seat}
    known = tuple(
        c if seat in live and has_habits(c) else None for seat, c in enumerate(characters)
    )
    if not any(known):
        return None
    return _read(following(past(view), view.setup, view.board), cast, known)


def one_move(view: SeatView, cast: Cast, characters: Characters) -> tuple[ValuedPlan, Integers]:
    """A plan, and for each hand the place in it of the move that the plain coach gives."""
    if read := read_of(view, cast, characters):
        return read.play.plan, read.advised
    plan = sound_play(view).plan
    return plan, soundest(view, plan)


# Each job brings its own copy of the cast.
@cached(LRUCache(24), key=lambda turn, cast, known: (turn, type(cast), known), lock=Lock())
def _read(turn: Moment, cast: Cast, known: Characters) -> Read:
    return Read(turn, cast, known)


@cached(LRUCache(64), key=lambda who, cast, limit: (who, type(cast), limit), lock=Lock())
def _edge(who: Character, cast: Cast, limit: Limit) -> Edge:
    return edge_over(cast.reader([None, who]).plan, limit)


def has_habits(character: Character | None) -> bool:
    """A plug-in has no level and no sliders. Its path is no sign, as an export leaves that out."""
    made = character and (character.sliders or character.habits)
    return bool(character and (made or 0 < character.level < SOUND_LEVEL))
