"""The end of a contested hand: who shows, who mucks, and who wins each pot."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import tr
from game.rules.cards import UNKNOWN, Cards
from game.rules.errors import UnknownCardsError
from game.rules.events import Awarded, Mucked, Shown
from game.rules.pots import Pot, split
from game.rules.ranking import Strength, strength


class Terms(NamedTuple):
    """Choices about the showdown. By default a hand shows unless it is already beaten."""

    shows: frozenset[int] = frozenset()
    """Seats that show even when beaten."""
    mucks: frozenset[int] = frozenset()
    """Seats that give up their hand unseen, whatever it is. Only recorded hands have any."""
    second_board: Cards = ()
    """All five cards of the second board, once it is settled that the hand is run twice."""
    third_board: Cards = ()
    twice: frozenset[int] = frozenset()
    """Seats that agree to run it twice, should they be all in with cards to come."""
    exposes: frozenset[int] = frozenset()
    """Seats that show their cards if everyone else folds."""

    @property
    def later_boards(self) -> tuple[Cards, ...]:
        return tuple(board for board in (self.second_board, self.third_board) if board)

    def running(self, second: Cards = (), third: Cards = ()) -> "Terms":
        return self._replace(second_board=second, third_board=third)


DEFAULT_TERMS = Terms()


class Showdown:
    """Settles one hand. `order` is the order of showing."""

    def __init__(
        self,
        order: Sequence[int],
        holes: Sequence[Cards],
        board: Cards,
        pots: Sequence[Pot],
        terms: Terms,
    ) -> None:
        self._order, self._holes, self._pots, self._terms = order, holes, pots, terms
        self._boards = (board, *terms.later_boards)
        self._strengths = [
            {
                seat: strength(holes[seat] + cards)
                for seat in order
                if seat not in terms.mucks and UNKNOWN not in holes[seat] + cards
            }
            for cards in self._boards
        ]

    def reveals(self) -> list[Shown | Mucked]:
        """Each player in turn shows or mucks."""
        shown: list[int] = []
        for seat in self._order:
            if seat in self._strengths[0] and (
                seat in self._terms.shows or self._could_win(seat, shown)
            ):
                shown.append(seat)
        return [Shown(s, self._holes[s]) if s in shown else Mucked(s) for s in self._order]

    def awards(
        self, shown: Sequence[int], names: Sequence[str], rakes: Sequence[int]
    ) -> list[Awarded]:
        """Each pot by itself, the last side pot first. Several boards share each equally."""
        awards = []
        for number, pot in reversed(list(enumerate(self._pots))):
            claimants = self._claimants(pot)
            parts = split(pot.amount - rakes[number], len(self._boards))
            fees = split(rakes[number], len(self._boards))
            runs = zip(self._boards, self._strengths, parts, fees, strict=True)
            for board, strengths, amount, rake in runs:
                winners, beaten = self._compare(claimants, strengths, board, names)
                shares = tuple(zip(winners, split(amount, len(winners)), strict=True))
                seen = tuple(seat for seat in beaten if seat in shown)
                awards.append(Awarded(number, shares, seen, board, rake))
        return awards

    def _claimants(self, pot: Pot) -> list[int]:
        """Who contests a pot. If all muck, the last to hold cards had nobody left to beat."""
        holding = [seat for seat in pot.seats if seat not in self._terms.mucks]
        return holding or [max(pot.seats, key=self._order.index)]

    def _could_win(self, seat: int, shown: list[int]) -> bool:
        return any(
            all(strengths[seat] >= strengths[rival] for rival in shown if rival in pot.seats)
            for pot in self._pots
            if seat in pot.seats
            for strengths in self._strengths
        )

    @staticmethod
    def _compare(
        claimants: list[int], strengths: dict[int, Strength], board: Cards, names: Sequence[str]
    ) -> tuple[list[int], list[int]]:
        """The winners, from the left of the button, and the losers, best first."""
        if len(claimants) == 1:
            return claimants, []
        for seat in claimants:
            if seat not in strengths:
                if UNKNOWN in board:
                    raise UnknownCardsError(
                        tr("the showdown cannot be settled: the board is unknown")
                    )
                raise UnknownCardsError(
                    tr(
                        "the showdown cannot be settled: {name}'s cards are unknown",
                        name=names[seat],
                    )
                )
        ranked = sorted(claimants, key=strengths.__getitem__, reverse=True)
        winners = [seat for seat in claimants if strengths[seat] == strengths[ranked[0]]]
        return winners, ranked[len(winners) :]
