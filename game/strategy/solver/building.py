"""Sets a spot up as a chain of stages, one for each street."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

import numpy as np

from game.odds.combos import FULL_BOARD, Floats, Integers
from game.odds.matchups import Matchups
from game.strategy.solver.contests import GroupContest, HandContest, RiverContest
from game.strategy.solver.grouping import Deal, Detail
from game.strategy.solver.layout import Layout
from game.strategy.solver.spot import Spot, SpotError
from game.strategy.solver.stage import Side, Stage

_WIDE = 350_000
"""Pairs of hands."""
MOST_LINES = 1000
"""On the street being solved, each of which is reported for every hand."""
MOST_NUMBERS = 20_000_000
"""Lines times groups, over the later streets. Each takes about 30 bytes."""


def check_size(spot: Spot, detail: Detail) -> None:
    """Refuses a spot that is too large, before any work is done on it."""
    to_come = FULL_BOARD - len(spot.board)
    rivers = detail.river_classes * detail.bands
    widths = [detail.turn_classes * detail.turn_groups, detail.turn_classes * rivers]
    arrivals, numbers = Counter({0: 1}), 0
    for ahead, width in enumerate([0, *(widths if to_come == 2 else [rivers] * to_come)]):
        later: Counter[int] = Counter()
        for paid, ways in arrivals.items():
            tree = spot.betting(ahead, paid)
            lines = list(islice(tree.lines(), MOST_LINES + 1))
            numbers += ways * width * len(lines)
            if len(lines) > MOST_LINES or numbers > MOST_NUMBERS:
                raise SpotError(
                    "the spot has too many lines of betting to solve: "
                    "give fewer bet and raise sizes, or a lower cap"
                )
            for line in lines:
                if not tree.choices(line) and 0 <= line[-1] < tree.stack:
                    later[paid + line[-1]] += ways
        arrivals = later


def hand_side(
    table: Matchups, deals: list[Deal], player: int, own: Integers, other: Integers
) -> Side:
    """The first street for some of the player's hands, against some of the opponent's."""
    onward = _transposed(deals[0].moves[player][:, own]) if deals else None
    contest = HandContest if deals or len(own) * len(other) < _WIDE else RiverContest
    return Side(contest(table, own, other), onward)


def first_stage(spot: Spot, table: Matchups, deals: list[Deal], held: Sequence[Integers]) -> Stage:
    """`held` has each player's hands, as columns of the table."""
    sides = [hand_side(table, deals, p, held[p], held[1 - p]) for p in (0, 1)]
    first = stage = Stage(spot, Layout([spot.betting()], spot.stack), sides)
    for ahead, deal in enumerate(deals, 1):
        paid = stage.layout.calls.paid[: stage.layout.going_on]
        if not paid:
            break
        stage.deals = [moves / deal.chances for moves in deal.moves]
        if stage is first:
            stage.deals = [stage.deals[player][:, held[player]] for player in (0, 1)]
        layout = Layout([spot.betting(ahead, chips) for chips in paid], spot.stack)
        after = deals[ahead] if ahead < len(deals) else None
        stage.next = Stage(spot, layout, [_group_side(deal, after, player) for player in (0, 1)])
        stage = stage.next
    return first


def _group_side(deal: Deal, after: Deal | None, player: int) -> Side:
    if after is None:
        return Side(GroupContest(_ahead(deal.groups)[None], deal.chances.size), None)
    onward = _transposed(after.moves[player])
    arriving = after.moves[1 - player] / after.chances
    margins = (arriving.reshape(-1, after.groups) @ _ahead(after.groups)).reshape(arriving.shape)
    return Side(GroupContest(margins @ onward, deal.chances.size), onward)


def _ahead(bands: int) -> Floats:
    """By the opponent's band and the player's: 1 for a win, and -1 for a loss."""
    return np.asarray(np.sign(np.arange(bands) - np.arange(bands)[:, None]), dtype=np.float32)


def _transposed(tables: Floats) -> Floats:
    return np.ascontiguousarray(tables.swapaxes(1, 2))
