"""A place in a recorded hand, and the places that can be reached from it.

Position n is the hand after n actions, so the decision with index n is taken at position n.
"""

from collections.abc import Iterable

from game.coach.grades.review import Verdict
from game.play.retelling import retold
from game.records.record import HandRecord
from game.rules.actions import Street
from game.rules.events import Acted
from game.rules.hand import Hand

RESULT = "result"


class Replay:
    def __init__(self, record: HandRecord, player: str | None = None) -> None:
        """It looks from the seat of `player`, or else the hero's, or else the most telling one."""
        self.record = record
        self.steps = list(record.steps())
        self.position = 0
        self.verdicts: dict[int, Verdict] | None = None
        """By index; None until the hand has been graded."""
        self.seat = max(record.setup.order, key=lambda seat: self._claim(seat, player))
        self.turns = [i for i, acted in enumerate(self.moves) if acted.seat == self.seat]
        self.stops: dict[str, int] = {}
        """Where each street with any betting starts, and then the result."""
        for index, acted in enumerate(self.moves):
            self.stops.setdefault(acted.street, index)
        self.stops[RESULT] = self.end

    @property
    def end(self) -> int:
        return len(self.steps) - 1

    @property
    def hand(self) -> Hand:
        return self.steps[self.position].hand

    @property
    def final(self) -> Hand:
        return self.steps[-1].hand

    @property
    def moves(self) -> tuple[Acted, ...]:
        return self.final.history

    @property
    def stage(self) -> Street | str:
        return RESULT if self.position == self.end else self.hand.street

    @property
    def decision(self) -> int | None:
        """The seat's decision that is about to be taken, or else that has just been."""
        return next((i for i in (self.position, self.position - 1) if i in self.turns), None)

    @property
    def next_decision(self) -> int | None:
        """After the last, it comes round to the first."""
        later = (index for index in self.turns if index > self.position)
        return next(later, self.turns[0] if self.turns else None)

    @property
    def nearest_decision(self) -> int | None:
        """The one in hand, else the one to come, else the last."""
        later = (index for index in self.turns if index >= self.position - 1)
        nearest = next(later, self.turns[-1] if self.turns else None)
        return self.position if self.position in self.turns else nearest

    @property
    def net(self) -> int:
        return self.final.net(self.seat) - self.record.fee(self.seat)

    def stop(self, by: int) -> int:
        """The start of the next street, or with -1 of the one before."""
        ahead = [stop for stop in self.stops.values() if (stop - self.position) * by > 0]
        return min(ahead, key=lambda stop: stop * by, default=self.position)

    def grade(self, verdicts: Iterable[Verdict]) -> None:
        self.verdicts = {verdict.index: verdict for verdict in verdicts}

    def verdict(self, index: int | None) -> Verdict | None:
        return None if index is None else (self.verdicts or {}).get(index)

    def reason(self, index: int) -> str:
        reasons = self.record.reasons
        if index >= len(reasons):
            return ""
        hand = self.steps[index].hand
        return retold(reasons[index], hand.holes[self.moves[index].seat], hand.board)

    def knows_cards(self, seat: int) -> bool:
        return all(card.known for card in self.final.holes[seat])

    def _claim(self, seat: int, player: str | None) -> tuple[bool, bool, bool, int]:
        named, turns = self.record.setup.names[seat] == player, [m.seat for m in self.moves]
        return named, seat == self.record.hero, self.knows_cards(seat), turns.count(seat)
