"""A sitting in brief: the result, how much of it was luck, and the costliest decisions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from game.coach.advice.scale import Grade
from game.coach.grades.review import Verdict
from game.language import marked, tr, tr_n
from game.odds.allin import pot_shares
from game.records.record import HandRecord
from game.rules.actions import BOARD_SIZES
from game.rules.cards import UNKNOWN, Cards
from game.rules.events import BoardDealt, Gathered
from game.rules.hand import Hand
from game.rules.pots import Pot

COSTLIEST = 3
_LUCK_RUNOUTS = 2000
_NOTABLE = 1.0


@dataclass(frozen=True, slots=True)
class Costly:
    key: int
    record: HandRecord
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Summary:
    hands: int
    net: int
    net_bb: float
    luck: float
    """What the flops, turns and rivers added to the player's share of the pots, in chips."""
    luck_bb: float
    decisions: int
    loss_bb: float
    grades: Mapping[Grade, int]
    costliest: tuple[Costly, ...]
    in_chips: bool = False
    """For a tournament. As blinds rise, chips won and big blinds won can differ even in sign."""
    left_bb: float = 0.0
    """What was left on the table against known habits."""

    @property
    def sentence(self) -> str:
        if not self.hands:
            return tr("No hand was played to its end.")
        exact = (self.net, self.luck) if self.in_chips else (self.net_bb, self.luck_bb)
        net, luck = map(round, exact)
        parts = [self._result(net)]
        if abs(exact[1]) < _NOTABLE:
            parts.append(tr("The board ran close to its odds."))
        else:
            board = (
                marked("The board gave you {luck:,}.")
                if luck > 0
                else marked("The board cost you {luck:,}.")
            )
            even = (
                marked("With even luck you would have won {amount:,}.")
                if net > luck
                else marked("With even luck you would have lost {amount:,}.")
            )
            even = even if net != luck else marked("With even luck you would have finished level.")
            parts += tr(board, luck=abs(luck)), tr(even, amount=abs(net - luck))
        return " ".join(parts)

    def _result(self, net: int) -> str:
        if not net:
            return tr("You finished level.")
        if self.in_chips and net > 0:
            return tr_n("You won {count:,} chip.", "You won {count:,} chips.", net)
        if self.in_chips:
            return tr_n("You lost {count:,} chip.", "You lost {count:,} chips.", -net)
        if net > 0:
            return tr_n("You won {count:,} big blind.", "You won {count:,} big blinds.", net)
        return tr_n("You lost {count:,} big blind.", "You lost {count:,} big blinds.", -net)


def summarise(hands: Iterable[tuple[int, HandRecord, Sequence[Verdict]]]) -> Summary:
    """Each hand comes with the caller's key for it, and the verdicts on its `hero`."""
    count = net = 0
    net_bb = luck = luck_bb = 0.0
    graded: list[Costly] = []
    in_chips = False
    for key, record, verdicts in hands:
        if record.hero is None:
            continue
        final, unit = record.final(), record.setup.stakes.unit
        won, lucky = (
            final.net(record.hero) - record.fee(record.hero),
            board_luck(final, record.hero),
        )
        count, net, net_bb = count + 1, net + won, net_bb + won / unit
        luck, luck_bb = luck + lucky, luck_bb + lucky / unit
        in_chips |= record.tournament
        graded += [Costly(key, record, verdict) for verdict in verdicts]
    grades = Counter(costly.verdict.grade for costly in graded)
    faults = [
        costly for costly in graded if costly.verdict.grade.is_fault or costly.verdict.left_bb
    ]
    faults.sort(key=lambda costly: -costly.verdict.cost_bb)
    return Summary(
        count,
        net,
        net_bb,
        luck,
        luck_bb,
        len(graded),
        sum(costly.verdict.loss_bb for costly in graded),
        {grade: grades[grade] for grade in Grade},
        tuple(faults[:COSTLIEST]),
        in_chips,
        sum(costly.verdict.left_bb for costly in graded),
    )


def board_luck(final: Hand, seat: int) -> float:
    """The chips that each deal of board cards moved to the seat. On average they come to 0.

    A deal counts if the cards of everyone still in are known.
    """
    luck = 0.0
    pots: tuple[Pot, ...] = ()
    for step in final.steps():
        for event in step.events:
            if isinstance(event, Gathered):
                pots = event.pots
            elif isinstance(event, BoardDealt):
                # Someone who folds when they could check leaves the pots without a new gathering.
                live = step.hand.round.live
                mine = [
                    Pot(pot.amount, tuple(s for s in pot.seats if s in live))
                    for pot in pots
                    if seat in pot.seats and seat in live
                ]
                after = final.board[: BOARD_SIZES[event.street]]
                if mine and not any(UNKNOWN in final.holes[s] + after for s in live):
                    before = after[: -len(event.cards)]
                    luck += _claim(final, seat, mine, after) - _claim(final, seat, mine, before)
    return luck


def _claim(final: Hand, seat: int, pots: Sequence[Pot], board: Cards) -> float:
    seats = pots[0].seats
    contests = [[seats.index(other) for other in pot.seats] for pot in pots]
    shares = pot_shares([final.holes[s] for s in seats], board, contests, _LUCK_RUNOUTS)
    return float(shares[:, seats.index(seat)] @ [pot.amount for pot in pots])
