"""The good habits that a player showed in one hand, which the career's goals count.

Each is a decision, told from the player's own cards and the public actions. So the cards that come
afterwards cannot earn one, and earning one says nothing of a hand that was not shown.
"""

from collections.abc import Iterator
from enum import StrEnum

from game.rules.actions import CALL, FOLD, PREFLOP, RIVER
from game.rules.cards import ALL_CARDS, Cards
from game.rules.events import Acted
from game.rules.hand import Hand
from game.rules.ranking import ACE, Category, strength


class Feat(StrEnum):
    """The values are stored with a game."""

    FOLD_WEAK = "fold-weak"
    RAISE_GOOD = "raise-good"
    STEAL = "steal"
    RE_RAISE = "re-raise"
    DEFEND = "defend"
    VALUE = "value"
    CALL_DOWN = "call-down"
    LET_GO = "let-go"
    TAKE_POT = "take-pot"
    BUILD_POT = "build-pot"
    SEMI_BLUFF = "semi-bluff"
    IN_THE_MONEY = "in-the-money"
    FIRST_PLACE = "first-place"


Shown = tuple[Feat, int | None]
"""A feat, and the seat that it was done against if that matters."""


def feats_of(hand: Hand, seat: int) -> Iterator[Shown]:
    for index, (acted, step) in enumerate(zip(hand.history, hand.steps(), strict=False)):
        if acted.seat != seat:
            continue
        if acted.street is PREFLOP:
            yield from _before_flop(step.hand, acted)
        else:
            later = [each for each in hand.history[index + 1 :] if each.street is acted.street]
            yield from _after_flop(step.hand, acted, later)
            if acted.aggressive and hand.round.live == (seat,) and not any(a.added for a in later):
                yield Feat.TAKE_POT, None


def _before_flop(before: Hand, acted: Acted) -> Iterator[Shown]:
    hole, position = before.holes[acted.seat], before.setup.position_name(acted.seat)
    raisers = [each.seat for each in before.history if each.aggressive]
    if _is_weak(hole):
        if acted.kind is FOLD and before.legal_actions().to_call:
            yield Feat.FOLD_WEAK, None
        return
    if acted.added and raisers and _is_good(hole):
        yield Feat.CALL_DOWN, raisers[-1]
    if acted.aggressive and _is_good(hole):
        yield Feat.RAISE_GOOD, None
        if len(raisers) == 1:
            yield Feat.RE_RAISE, None
    if acted.aggressive and not raisers and position in ("CO", "BTN", "SB"):
        yield Feat.STEAL, None
    if acted.added and len(raisers) == 1 and position == "BB":
        yield Feat.DEFEND, None


def _after_flop(before: Hand, acted: Acted, later: list[Acted]) -> Iterator[Shown]:
    hole, board = before.holes[acted.seat], before.board
    made = strength(hole + board).category > strength(board).category
    drawing = not made and acted.street is not RIVER and _has_draw(hole, board)
    bettors = [each.seat for each in before.history if each.aggressive]
    facing = before.legal_actions().to_call > 0
    if facing and acted.added and made:
        yield Feat.CALL_DOWN, bettors[-1]
    if facing and acted.kind is FOLD and not made and not drawing:
        yield Feat.LET_GO, None
    if acted.aggressive and drawing:
        yield Feat.SEMI_BLUFF, None
    if acted.aggressive and made:
        yield from ((Feat.VALUE, seat) for seat in _payers(acted, later))
        large = acted.street is not RIVER and acted.added >= before.round.pot // 2
        if large and _is_top_pair_or_better(hole, board):
            yield Feat.BUILD_POT, None


def _payers(bet: Acted, later: list[Acted]) -> set[int]:
    """Those who put chips in after a bet, up to the bettor's next turn."""
    payers = set()
    for each in later:
        if each.seat == bet.seat:
            break
        if each.kind is CALL or each.aggressive:
            payers.add(each.seat)
    return payers


def _is_good(hole: Cards) -> bool:
    """A pair, two cards of ten or higher, or a suited ace."""
    low, high = sorted(hole)
    return low.rank == high.rank or low.rank >= 10 or (high.rank == ACE and _suited(hole))


def _is_weak(hole: Cards) -> bool:
    """No pair and no ace, in two suits, with a card below nine."""
    low, high = sorted(hole)
    return low.rank < min(9, high.rank) and high.rank != ACE and not _suited(hole)


def _suited(hole: Cards) -> bool:
    return hole[0] & 3 == hole[1] & 3


def _is_top_pair_or_better(hole: Cards, board: Cards) -> bool:
    if strength(hole + board).category >= Category.THREE_OF_A_KIND:
        return True
    ranks = [card.rank for card in hole + board]
    paired = {card.rank for card in hole if ranks.count(card.rank) > 1}
    return len(paired) == 2 or max(paired) >= max(board).rank


def _has_draw(hole: Cards, board: Cards) -> bool:
    """One more card can make a straight or a flush that the board alone would not."""
    wanted = Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH
    return any(
        strength((*hole, *board, card)).category in wanted
        and strength((*board, card)).category not in wanted
        for card in ALL_CARDS
        if card not in hole + board
    )
