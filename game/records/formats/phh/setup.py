"""Makes a `Setup` from a PHH hand's stacks, bet sizes, antes and blinds."""

from decimal import Decimal
from typing import Any, NamedTuple

from game.language import marked, tr
from game.records.formats.amounts import MAX_CHIPS, Amount, checked, scale_for, to_chips
from game.records.formats.blinds import with_posts
from game.records.formats.errors import HistoryError
from game.rules.betting import Chips
from game.rules.seating import MIN_SEATS, Positions
from game.rules.setup import Post, PostKind, Setup
from game.rules.stakes import Limit, Stakes

UNLIMITED = Decimal("inf")
_SPARE_BETS = 100
"""How many smallest bets an unlimited stack has beyond all that the hand could cost."""


class Written(NamedTuple):
    """A hand's amounts as its file gives them. Not all are yet known to be numbers."""

    stacks: list[Any]
    sizes: list[Any]
    antes: list[Any]
    blinds: list[Any]
    bets: list[Amount]


class Counted(NamedTuple):
    stacks: Chips
    sizes: Chips
    antes: Chips
    blinds: Chips
    scale: int = 1
    unlimited: Chips = ()
    """If any stack is `inf`: by seat, the chips that stand in for it, or 0."""


def count_chips(written: Written, scale: int) -> Counted:
    """With no `scale`, the amounts decide it."""
    stacks, sizes, antes, blinds, bets = written
    if scale <= 1 and _are_chips(stacks + sizes + antes + blinds + bets):
        counted = Counted(tuple(stacks), tuple(sizes), tuple(antes), tuple(blinds))
    else:
        counted = _convert(written, scale)
    if min(counted.stacks + counted.sizes) <= 0 or min(counted.antes) < 0:
        raise HistoryError(tr("stacks and bet sizes must be above 0, and antes cannot be negative"))
    return counted


def _are_chips(values: list[Any]) -> bool:
    return set(map(type, values)) == {int} and max(map(abs, values)) <= MAX_CHIPS


def _convert(written: Written, scale: int) -> Counted:
    sizes = written.sizes
    finite = [checked(stack, marked("a stack")) for stack in written.stacks if stack != UNLIMITED]
    antes = [checked(ante, marked("each of the antes")) for ante in written.antes]
    blinds = [checked(blind, marked("each of the blinds_or_straddles")) for blind in written.blinds]
    scale = scale or scale_for([*sizes, *finite, *antes, *blinds, *written.bets])

    def chips(amounts: list[Amount]) -> Chips:
        return tuple([to_chips(amount, scale) for amount in amounts])

    if len(finite) == len(written.stacks):
        return Counted(chips(finite), chips(sizes), chips(antes), chips(blinds), scale)
    cost = sum([max(amount, -amount) for amount in (*written.bets, *antes, *blinds)])
    deep, rest = max([*finite, cost + _SPARE_BETS * sizes[0]]), iter(finite)
    stacks = chips([deep if stack == UNLIMITED else next(rest) for stack in written.stacks])
    unlimited = chips([deep if stack == UNLIMITED else 0 for stack in written.stacks])
    return Counted(stacks, chips(sizes), chips(antes), chips(blinds), scale, unlimited)


def make_setup(names: tuple[str, ...], counted: Counted, *, trimmed: bool) -> Setup:
    stacks, sizes, antes, blinds, _, _ = counted
    live = _live_posts(blinds)
    by_kind = {post.kind: post for post in live}
    big = by_kind.get(PostKind.BIG_BLIND, Post(1, PostKind.BIG_BLIND, 0))
    nobody = big.seat if big.amount else 0
    small = by_kind.get(PostKind.SMALL_BLIND, Post(nobody, PostKind.SMALL_BLIND, 0))
    button = len(stacks) - 1
    for_all = bool(big.amount) and not trimmed and 0 < antes[big.seat] == sum(antes)
    if for_all:
        posts = [*live, Post(big.seat, PostKind.BIG_BLIND_ANTE, antes[big.seat])]
    else:
        posts = [*_ante_posts(antes, stacks, trimmed), *live]
    fixed = len(sizes) > 1
    stakes = Stakes(
        small.amount,
        big.amount,
        Limit.FIXED if fixed else Limit.NO,
        ante=max(antes),
        big_blind_ante=for_all,
        min_bet=0 if sizes[0] == big.amount else sizes[0],
        big_bet=sizes[1] if fixed and sizes[1] != 2 * sizes[0] else 0,
        cap=None,
        dealer_posts_big_blind=len(stacks) == MIN_SEATS and bool(big.amount) and big.seat == button,
    )
    usual = Setup(stakes, names, stacks, Positions(button, small.seat, big.seat))
    return with_posts(usual, posts)


def _live_posts(blinds: Chips) -> list[Post]:
    """The first two are the blinds. A negative amount is a post by a player who joins late."""
    owed = [(amount, seat) for seat, amount in enumerate(blinds) if amount > 0]
    first = sorted(owed[:2])
    kinds = (PostKind.SMALL_BLIND, PostKind.BIG_BLIND)[2 - len(first) :]
    posts = [Post(seat, kind, amount) for kind, (amount, seat) in zip(kinds, first, strict=True)]
    for amount, seat in sorted(owed[2:]):
        straddles = amount >= posts[1].amount
        posts.append(Post(seat, PostKind.STRADDLE if straddles else PostKind.ENTRY, amount))
    return posts + [Post(seat, PostKind.ENTRY, -n) for seat, n in enumerate(blinds) if n < 0]


def _ante_posts(antes: Chips, stacks: Chips, trimmed: bool) -> list[Post]:
    """Trimmed antes count like bets, so an unmatched part goes back. Others are dead money."""
    if not any(antes):
        return []
    due = [min(ante, stack) for ante, stack in zip(antes, stacks, strict=True)]
    kind = PostKind.ANTE if trimmed or len(set(due)) == 1 else PostKind.DEAD
    if trimmed and len(set(antes)) > 1:
        matched = sorted(due)[-2]
        antes = tuple(min(ante, matched) for ante in antes)
    return [Post(seat, kind, ante) for seat, ante in enumerate(antes) if ante]
