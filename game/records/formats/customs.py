"""What card rooms do in different ways, and no file spells out. The hand's own figures decide."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from game.records.formats.amounts import in_units
from game.records.formats.blinds import paid
from game.records.formats.moves import DEAL, RAISE, Move, Script
from game.records.record import POKERSTARS
from game.rules.actions import FLOP
from game.rules.setup import DEAD, ENTRY, LIVE_POSTS, STRADDLE, Post, Setup
from game.rules.stakes import Limit, Stakes


def other_readings(script: Script) -> Iterator[Script]:
    """The script under each custom that could bear on it, the likeliest first."""
    setup = script.draft.setup
    for stakes in _other_raise_sizes(setup, script.from_room):
        yield _at(script, replace(setup, stakes=stakes))
    if script.from_room and (short := _at_short_big_blind(setup)):
        yield _at(script, short)
    if script.from_room and setup.posts:
        if (moves := _without_dead_blinds(script)) != script.moves:
            yield script._replace(moves=moves)
        if (posts := _lone_posts_turned(setup)) != setup.posts:
            yield _at(script, replace(setup, posts=posts))
    if script.from_room and script.draft.room != POKERSTARS:  # It always keeps to the order.
        yield script._replace(early_folds=True)


def _at(script: Script, setup: Setup) -> Script:
    return script._replace(draft=replace(script.draft, setup=setup))


def _other_raise_sizes(setup: Setup, from_room: bool) -> Iterator[Stakes]:
    stakes = setup.stakes
    if stakes.limit is Limit.FIXED:
        if from_room:
            yield replace(stakes, rounds_up_short_bets=True)
        return
    if from_room:
        yield replace(stakes, short_raise_may_cover=True)
    if any(post.kind is STRADDLE for post in setup.forced_bets()):
        yield replace(stakes, straddle_sets_raise=False)
        yield replace(stakes, straddle_sets_raise=False, short_raise_may_cover=from_room)


def _at_short_big_blind(setup: Setup) -> Setup | None:
    """A room may lower the price of a call to what a big blind who is all in has paid."""
    posts, stakes = setup.forced_bets(), setup.stakes
    live = [n for (_, kind), n in paid(posts, setup.stacks).items() if kind in LIVE_POSTS]
    if not 0 < (price := max(live, default=0)) < stakes.big_blind:
        return None
    small, least = min(stakes.small_blind, price), stakes.bet_size(FLOP)
    return replace(setup, stakes=replace(stakes, small_blind=small, big_blind=price, min_bet=least))


def _without_dead_blinds(script: Script) -> list[Move]:
    """A room may count a player's dead blind in the total that they raise to before the flop."""
    posts, scale = script.draft.setup.forced_bets(), script.draft.scale
    dead = {post.seat: in_units(post.amount, scale) for post in posts if post.kind is DEAD}
    early = [
        move._replace(amount=move.amount - dead.get(move.seat, 0))
        if move.verb is RAISE and move.amount
        else move
        for move in takewhile(lambda move: move.verb is not DEAL, script.moves)
    ]
    return early + script.moves[len(early) :]


def _lone_posts_turned(setup: Setup) -> tuple[Post, ...]:
    """A small blind that is posted out of turn, and by itself, is live in some rooms only."""
    posts, other = setup.forced_bets(), {DEAD: ENTRY, ENTRY: DEAD}
    posters = [post.seat for post in posts if post.kind in other]
    return tuple(
        post._replace(kind=other.get(post.kind, post.kind))
        if posters.count(post.seat) == 1 and post.amount < setup.stakes.big_blind
        else post
        for post in posts
    )
