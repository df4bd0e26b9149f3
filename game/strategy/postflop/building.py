"""Sets a spot up as a chain of stages: one for its own street, and one for each that has bets."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import count
from typing import NamedTuple

import numpy as np

from game.language import marked, tr
from game.odds.combos import Floats
from game.rules.actions import RIVER, Street
from game.rules.betting import Round, open_round
from game.strategy.cfr.layout import Layout
from game.strategy.cfr.regrets import Learner
from game.strategy.cfr.tree import Line, Tree, grow
from game.strategy.postflop.betting import Betting
from game.strategy.postflop.cards import Cards
from game.strategy.postflop.ends import Ends, centre, goes_on
from game.strategy.postflop.every_deal import EveryDeal, is_worth_counting
from game.strategy.postflop.grouping import Deal, Detail
from game.strategy.postflop.habits import locked_by_hand, locked_by_strength
from game.strategy.postflop.meetings import Meeting, TableMeeting
from game.strategy.postflop.sizes import STREETS
from game.strategy.postflop.spot import Spot, SpotError
from game.strategy.postflop.stage import Side, Stage

MOST_LINES = 3000
"""On the street being solved, each of which is reported for every hand."""
MOST_LATER_LINES = 60_000
MOST_NUMBERS = 20_000_000
"""Lines times groups, over the later streets. Each takes about 30 bytes."""


class Forest(NamedTuple):
    street: Street
    trees: list[Tree]


def forests(spot: Spot, detail: Detail) -> list[Forest]:
    """The trees of each stage. A spot that is too large is refused before any work is done."""
    # The menu bounds its own trees, and a table must get its answer.
    betting, start = spot.betting, spot.start
    first = _grown(betting, start) if spot.sizes else grow(start, betting.choices)
    found = [Forest(spot.street, [first])]
    lines = numbers = 0
    for street, sizes in zip(STREETS[STREETS.index(spot.street) :], spot.menu, strict=True):
        if street is spot.street or not (sizes.cap or street is RIVER):
            continue
        tree_from, trees = cache(partial(_grown, Betting(sizes, spot.chip))), []
        width = detail.width(street, after_turn=len(found) > 1)
        for end in (end for tree in found[-1].trees for end in tree.ends() if goes_on(end)):
            trees.append(tree_from(open_round(end.stakes, street, end.stacks, end.pot, end.live)))
            lines, numbers = lines + trees[-1].size, numbers + trees[-1].size * width
            if lines > MOST_LATER_LINES or numbers > MOST_NUMBERS:
                raise _too_large(tr("the later streets have too many lines of betting to solve"))
        if trees:
            found.append(Forest(street, trees))
    return found


def _grown(betting: Betting, start: Round) -> Tree:
    lines = count()

    def counted(now: Round, line: Line) -> tuple[int, ...]:
        choices = betting.choices(now, line)
        if len(choices) > 1 and max(next(lines) for _ in choices) > MOST_LINES:
            problem = marked(
                "a street has too many lines of betting to solve (the most is {most:,})"
            )
            raise _too_large(tr(problem, most=MOST_LINES))
        return choices

    return grow(start, counted)


def _too_large(problem: str) -> SpotError:
    return SpotError(
        tr(
            "{problem}: give fewer bet and raise sizes, a lower cap or fewer callers",
            problem=problem,
        )
    )


def first_stage(spot: Spot, cards: Cards, streets: Sequence[Forest]) -> Stage:
    seats, layout = range(spot.players), Layout(streets[0].trees)
    ends = Ends(spot, layout, first=True, last=len(streets) == 1)
    side = partial(hand_side, cards, ends)
    sides = [side(0), side(1)] if spot.players == 2 else [side(0)] * spot.players
    learners = [
        Learner(layout, seat, held.size, locked_by_hand(spot, cards, layout, seat))
        for seat, held in enumerate(cards.held)
    ]
    first = stage = Stage(layout, ends, sides, learners)
    if is_worth_counting(spot, layout):
        return EveryDeal(first, spot, cards.table)
    for ahead, (forest, deal) in enumerate(zip(streets[1:], cards.deals, strict=True), 1):
        moves = map(cards.first_moves, cards.held) if stage is first else deal.moves
        stage.deals = [own / deal.chances for own in moves]
        layout, width = Layout(forest.trees), deal.chances.size
        ends = Ends(spot, layout, first=False, last=ahead == len(cards.deals))
        after = cards.deals[ahead] if ahead < len(cards.deals) else None
        sides = _group_sides(spot, deal, after, np.empty((ends.height, width), dtype=np.float32))
        locks = [locked_by_strength(spot, deal, layout, seat) for seat in seats]
        learners = [Learner(layout, seat, width, locks[seat]) for seat in seats]
        stage.next = Stage(layout, ends, sides, learners)
        stage = stage.next
    return first


def hand_side(cards: Cards, ends: Ends, seat: int | None) -> Side:
    """The first street for a seat's holdings or, with no seat, for every hand."""
    own = cards.holdings(seat)
    onward = _transposed(cards.first_moves(own)) if cards.deals else None
    measures = np.empty((ends.height, own.size), dtype=np.float32)
    return Side(cards.meetings(seat), measures, onward, own.hands)


def _group_sides(spot: Spot, deal: Deal, after: Deal | None, measures: Floats) -> list[Side]:
    if after is None:
        meetings = [_group_meeting(_beaten(spot, deal.groups)[None])] * len(deal.moves)
        return [Side(meetings, measures, None)] * len(deal.moves)
    onwards, meetings = [_transposed(moves) for moves in after.moves], []
    for moves, onward in zip(after.moves, [*onwards[1:], onwards[0]], strict=True):
        arriving = moves / after.chances
        beaten = arriving.reshape(-1, after.groups) @ _beaten(spot, after.groups)
        meetings.append(_group_meeting(beaten.reshape(arriving.shape) @ onward))
    return [Side(meetings, measures, onward) for onward in onwards]


def _group_meeting(shares: Floats) -> Meeting:
    """Card removal and ties are left to the first street."""
    return TableMeeting(np.ones_like(shares[:1]), {0.5: shares})


def _beaten(spot: Spot, bands: int) -> Floats:
    """By the opponent's band and the player's: the player's share of the pot, from the centre."""
    shares = np.heaviside(np.arange(bands) - np.arange(bands)[:, None], 0.5) - centre(spot)
    return np.asarray(shares, dtype=np.float32)


def _transposed(tables: Floats) -> Floats:
    return np.ascontiguousarray(tables.swapaxes(1, 2))
