"""A turn before the flop, as a value that is the same wherever the button is."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.betting import Round
from game.rules.setup import Setup
from game.rules.view import SeatView
from game.strategy.cfr.tree import FOLD, Line, played, total_of
from game.strategy.moments import following
from game.strategy.payoffs import Payoffs, at_the_table
from game.strategy.preflop.menu import Menu


class Turn(NamedTuple):
    """Only those who were dealt in have seats, which count from the left of the button."""

    first: Round
    """The table when the first player came in, or now if nobody has."""
    line: Line
    """The betting since."""
    payoffs: Payoffs
    menu: Menu

    @property
    def round(self) -> Round:
        now = self.first
        for total in self.line:
            now = played(now, total)
        return now

    def after(self, total: int) -> "Turn":
        if total == FOLD and not self.line:
            return self._replace(first=played(self.first, FOLD))
        return self._replace(line=(*self.line, total))

    def back_to(self, actions: int) -> "Turn":
        return self._replace(line=self.line[:actions])


def turn_of(view: SeatView, menu: Menu) -> Turn:
    now, payoffs = _start(view.setup)
    turn = Turn(now, (), payoffs, menu)
    for acted in view.history:
        turn, now = turn.after(total := total_of(now, acted.action)), played(now, total)
    return turn


@lru_cache(maxsize=16)
def _start(setup: Setup) -> tuple[Round, Payoffs]:
    return at_the_table(following([], setup, ()).hand)
