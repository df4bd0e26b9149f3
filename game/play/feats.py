"""What a player did well in one hand, which the career's goals count.

A feat is either a choice that is sound against everyone, or a pot that was won in a certain way.
So the play that wins the most also meets the goals. Each is told from the player's own cards and
from what the whole table saw, and says nothing of a hand that was not shown.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.rules.actions import FOLD, PREFLOP, RIVER
from game.rules.cards import ALL_CARDS, Cards
from game.rules.events import Acted
from game.rules.hand import Hand
from game.rules.ranking import ACE, Category, strength

BIG_POT = 20
"""Big blinds of profit."""
_WILD_POTS, _WILD_BLINDS = 5, 25


class Feat(StrEnum):
    """The values are stored with a game."""

    FOLD_RAGS = auto()
    RAISE_STRONG = auto()
    VALUE_BET = auto()
    CATCH_BET = auto()
    WIN_WITH_BET = auto()
    WIN_BLINDS = auto()
    WIN_RE_RAISED = auto()
    WIN_DEFENDING = auto()
    WIN_WITH_DRAW = auto()
    WIN_BOMB_POT = auto()
    WIN_BIG_POT = auto()
    WIN_FROM = auto()
    """It counts big blinds."""
    KNOCKOUT = auto()


class Deed(NamedTuple):
    feat: Feat
    rival: int | None = None
    """The seat that it was done against, if that matters."""
    times: int = 1


def feats_of(hand: Hand, seat: int) -> set[Deed]:
    """A feat counts once in a hand, against each rival."""
    turns = [
        (step.hand, acted)
        for acted, step in zip(hand.history, hand.steps(), strict=False)
        if acted.seat == seat
    ]
    if any(_is_wild(before, acted) for before, acted in turns):
        return set()
    deeds = {deed for before, acted in turns for deed in _choices(hand, before, acted)}
    if hand.holes[seat] and hand.net(seat) > 0:
        deeds.update(deed for before, acted in turns for deed in _ways_won(hand, before, acted))
        deeds.update(_winnings(hand, seat))
    return deeds


def _choices(hand: Hand, before: Hand, acted: Acted) -> Iterator[Deed]:
    hole = before.holes[acted.seat]
    if acted.street is PREFLOP:
        in_a_blind = before.setup.position_name(acted.seat) in ("SB", "BB")
        if acted.kind is FOLD and not in_a_blind and is_rags(hole):
            yield Deed(Feat.FOLD_RAGS)
        first = not any(earlier.aggressive for earlier in before.history)
        if acted.aggressive and first and is_strong(hole):
            yield Deed(Feat.RAISE_STRONG)
    elif acted.aggressive and _has_made(hole, before.board):
        for later in hand.history[len(before.history) + 1 :]:
            if later.seat != acted.seat and later.street is acted.street and later.added:
                yield Deed(Feat.VALUE_BET, later.seat)


def _ways_won(hand: Hand, before: Hand, acted: Acted) -> Iterator[Deed]:
    bettors = [a.seat for a in before.history if a.aggressive and a.street is acted.street]
    last_in = not any(later.added for later in hand.history[len(before.history) + 1 :])
    all_folded = acted.aggressive and last_in and not hand.went_to_showdown
    if acted.street is PREFLOP:
        if all_folded and not bettors:
            yield Deed(Feat.WIN_BLINDS)
        if acted.aggressive and bettors:
            yield Deed(Feat.WIN_RE_RAISED)
        if acted.added and len(bettors) == 1 and before.setup.position_name(acted.seat) == "BB":
            yield Deed(Feat.WIN_DEFENDING)
        return
    hole, board = before.holes[acted.seat], before.board
    if all_folded:
        yield Deed(Feat.WIN_WITH_BET)
    if acted.added and bettors:
        yield Deed(Feat.CATCH_BET, bettors[-1])
    if acted.aggressive and acted.street is not RIVER and _has_only_a_draw(hole, board):
        yield Deed(Feat.WIN_WITH_DRAW)


def _winnings(hand: Hand, seat: int) -> Iterator[Deed]:
    profit, big_blind = hand.net(seat), hand.setup.stakes.unit
    losses = {other: -hand.net(other) for other in hand.setup.order if hand.net(other) < 0}
    if hand.setup.bomb_pot:
        yield Deed(Feat.WIN_BOMB_POT)
    if profit >= BIG_POT * big_blind:
        yield Deed(Feat.WIN_BIG_POT)
    for other, loss in losses.items():
        if taken := round(profit * loss / sum(losses.values()) / big_blind):
            yield Deed(Feat.WIN_FROM, other, taken)
    if out := sum(not hand.stacks[other] for other in losses):
        yield Deed(Feat.KNOCKOUT, None, out)


def _is_wild(before: Hand, acted: Acted) -> bool:
    """A huge all-in for a small pot earns nothing, or shoving every hand would meet the goals."""
    if not (acted.aggressive and acted.all_in):
        return False
    stacks, unit = before.setup.stacks, before.setup.stakes.unit
    at_risk = min(acted.added, max(stacks[s] for s in before.round.live if s != acted.seat))
    return at_risk > max(_WILD_POTS * before.round.pot, _WILD_BLINDS * unit)


def is_strong(hole: Cards) -> bool:
    """A pair of nines or better, or an ace with a queen or a king."""
    low, high = sorted(hole)
    return low.rank >= 9 if low.rank == high.rank else high.rank == ACE and low.rank >= 12


def is_rags(hole: Cards) -> bool:
    """Two suits with a gap between them, and nothing above an eight. Against loose players the
    coach plays a hand such as eight-seven on the button."""
    low, high = sorted(hole)
    return low.rank + 1 < high.rank <= 8 and low & 3 != high & 3


def _has_made(hole: Cards, board: Cards) -> bool:
    return strength(hole + board).category > strength(board).category


def _has_only_a_draw(hole: Cards, board: Cards) -> bool:
    """One more card can make a straight or a flush that the board alone would not."""
    wanted = Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH
    return not _has_made(hole, board) and any(
        strength((*hole, *board, card)).category in wanted
        and strength((*board, card)).category not in wanted
        for card in ALL_CARDS
        if card not in hole + board
    )
