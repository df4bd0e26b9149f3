"""One round of betting as a tree. The rules say what follows an action, and a menu which exist."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.rules.actions import Action, Kind
from game.rules.betting import Round

FOLD = -1
Line = tuple[int, ...]
"""For each action in turn, FOLD or the player's total for the round: 0 is a check."""
Menu = Callable[[Round, Line], Sequence[int]]
"""The totals open to the next player, lowest first. With none, the tree stops there."""


class Tree(NamedTuple):
    round: Round
    after: Mapping[int, "Tree"]
    """What follows each total."""
    size: int
    """Its places, this one included."""

    def ends(self) -> Iterator[Round]:
        if not self.after:
            yield self.round
        for following in self.after.values():
            yield from following.ends()


def grow(now: Round, menu: Menu, line: Line = ()) -> Tree:
    totals = menu(now, line) if now.waiting else ()
    after = {total: grow(played(now, total), menu, (*line, total)) for total in totals}
    return Tree(now, after, 1 + sum(tree.size for tree in after.values()))


def played(now: Round, total: int) -> Round:
    return now.apply(action_of(now, total))[0]


def action_of(now: Round, total: int) -> Action:
    if total > now.price:
        return Action.raise_to(total)
    return Action.fold() if total == FOLD else Action.call()


def total_of(now: Round, action: Action) -> int:
    if action.kind is Kind.RAISE:
        return action.amount
    return FOLD if action.kind is Kind.FOLD else now.bets[now.waiting[0]] + now.legal().to_call
