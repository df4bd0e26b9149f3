"""Makes a `Setup` from the forced bets that a file lists, as plain as they allow."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.setup import Post, PostKind, Setup


def with_posts(usual: Setup, posts: Sequence[Post]) -> Setup:
    """`usual`, if its own blinds and antes come to the same; otherwise it with these posts."""
    owed = usual.forced_bets()
    if owed == tuple(posts) or paid(owed, usual.stacks) == paid(posts, usual.stacks):
        return usual
    return replace(usual, posts=tuple(posts))


def paid(posts: Sequence[Post], stacks: Sequence[int]) -> dict[tuple[int, PostKind], int]:
    """What each seat really puts in, of each kind. A short stack pays what it has."""
    left = list(stacks)
    payments: dict[tuple[int, PostKind], int] = {}
    for post in posts:
        if chips := min(post.amount, left[post.seat]):
            left[post.seat] -= chips
            payments[post.seat, post.kind] = payments.get((post.seat, post.kind), 0) + chips
    return payments
