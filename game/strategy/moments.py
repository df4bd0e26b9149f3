"""A hand as a chain of public moments. Equal moments are one object, so caches are cheap to ask."""

from dataclasses import dataclass
from functools import lru_cache

from game.rules.actions import BOARD_SIZES
from game.rules.cards import Cards
from game.rules.deck import stacked
from game.rules.events import Acted
from game.rules.hand import Hand, replay
from game.rules.setup import Setup
from game.rules.view import SeatView, view_of


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """Somebody's turn, with nobody's cards."""

    hand: Hand
    view: SeatView


def past(view: SeatView) -> list[tuple[Moment, Acted]]:
    """Each action so far, with the moment at which it was taken."""
    steps: list[tuple[Moment, Acted]] = []
    for acted in view.history:
        steps.append((following(steps, view.setup, view.board[: BOARD_SIZES[acted.street]]), acted))
    return steps


def following(steps: list[tuple[Moment, Acted]], setup: Setup, board: Cards) -> Moment:
    """The moment after these steps. Somebody must still have to act."""
    return _after(*steps[-1], board) if steps else _first(setup, board)


@lru_cache(maxsize=16)
def _first(setup: Setup, board: Cards) -> Moment:
    return _moment(Hand.start(setup, stacked(setup, {}, board)).hand)


@lru_cache(maxsize=256)
def _after(moment: Moment, acted: Acted, board: Cards) -> Moment:
    hand = moment.hand
    if board != hand.board:
        *_, step = replay(hand.setup, stacked(hand.setup, {}, board), hand.actions)
        hand = step.hand
    return _moment(hand.apply(acted.action).hand)


def _moment(hand: Hand) -> Moment:
    return Moment(hand, view_of(hand, hand.round.waiting[0]))
