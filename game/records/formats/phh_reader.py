"""Reads one PHH hand into a script."""

from contextlib import suppress
from datetime import datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any

from game.records.formats.amounts import (
    CURRENCIES,
    Amount,
    all_checked,
    all_to_chips,
    checked,
    scale_for,
    to_chips,
)
from game.records.formats.errors import HistoryError, other_game, quoted
from game.records.formats.forced_bets import with_posts
from game.records.formats.phh_actions import Actions
from game.records.formats.phh_fields import Fields
from game.records.formats.script import Move, Script, Verb
from game.records.record import HandRecord
from game.rules.betting import Chips
from game.rules.deck import stacked
from game.rules.seating import MAX_SEATS, MIN_SEATS, Positions
from game.rules.setup import Post, PostKind, Setup
from game.rules.showdown import Terms
from game.rules.stakes import Limit, Stakes

_BET_SIZES = {"NT": ("min_bet",), "FT": ("small_bet", "big_bet")}
_OTHER_GAMES = {
    "NS": "no-limit short-deck hold'em",
    "PO": "pot-limit Omaha",
    "FO/8": "fixed-limit Omaha hi-lo",
    "F7S": "seven-card stud",
    "F7S/8": "seven-card stud hi-lo",
    "FR": "razz",
    "N2L1D": "no-limit deuce-to-seven single draw",
    "F2L3D": "deuce-to-seven triple draw",
    "FB": "badugi",
}
CREDITS = ("author", "event", "url", "venue", "address", "city", "region", "country", "table")
UNLIMITED = Decimal("inf")
_REMEMBERED = 64
_SPARE_BETS = 100
"""How many smallest bets an unlimited stack has beyond all that the hand could cost."""


def read_script(fields: Fields, scale: int = 0) -> Script:
    """With no `scale`, the amounts decide it."""
    sizes = [_amount(fields, name) for name in _bet_size_names(fields)]
    given = _array(fields, "starting_stacks")
    players = len(given)
    if not MIN_SEATS <= players <= MAX_SEATS:
        raise HistoryError(f"a table has {MIN_SEATS} to {MAX_SEATS} players, not {players}")
    finite = all_checked([stack for stack in given if stack != UNLIMITED], "a stack")
    antes = _forced(fields, "antes", players)
    blinds = _forced(fields, "blinds_or_straddles", players)
    texts = _array(fields, "actions")
    if not set(map(type, texts)) <= {str}:
        raise HistoryError("each of the actions must be a string")
    actions = Actions(texts, players)
    if min([*finite, *sizes]) <= 0 or min(antes) < 0:
        raise HistoryError("stacks and bet sizes must be above 0, and antes cannot be negative")

    bets = [said.amount for said, _ in actions.moves if said.amount]
    scale = scale or scale_for([*sizes, *finite, *antes, *blinds, *bets])
    extras = {name: fields[name] for name in CREDITS if type(fields.get(name)) is str}
    stacks = finite
    if len(finite) < players:
        cost = sum([max(amount, -amount) for amount in (*bets, *antes, *blinds)])
        deep = max([*finite, cost + _SPARE_BETS * sizes[0]])
        extras["unlimited"] = [to_chips(deep, scale) if n == UNLIMITED else 0 for n in given]
        stacks = [min(stack, deep) for stack in given]

    setup = _setup(
        _names(fields, players),
        all_to_chips(stacks, scale),
        all_to_chips(sizes, scale),
        all_to_chips(antes, scale),
        all_to_chips(blinds, scale),
        trimmed=fields.get("ante_trimming_status") is True,
    )
    # Cards kept face down cannot win, but somebody has to show for the pot to be settled.
    withheld = frozenset(actions.withheld if actions.shows else ())
    mucks = actions.mucks | withheld
    draft = HandRecord(
        setup,
        stacked(setup, actions.holes, actions.board),
        (),
        Terms(frozenset(actions.shows - mucks), frozenset(mucks)),
        real=True,
        game_key=_label(fields, "event") or _label(fields, "table"),
        number=_label(fields, "hand"),
        played_at=_played_at(fields),
        tournament="level" in fields,
        scale=scale,
        currency=_currency(fields),
        extras=extras,
    )
    return Script(draft, _moves(actions, scale), tuple(range(players)), withheld)


def _bet_size_names(fields: Fields) -> tuple[str, ...]:
    variant = str(_required(fields, "variant"))
    if variant in _OTHER_GAMES:
        raise other_game(f"{_OTHER_GAMES[variant]} ({variant})")
    if variant not in _BET_SIZES:
        raise other_game(f"the unknown variant {quoted(variant)}")
    return _BET_SIZES[variant]


@lru_cache(_REMEMBERED)
def _setup(
    names: tuple[str, ...],
    stacks: Chips,
    sizes: Chips,
    antes: Chips,
    blinds: Chips,
    *,
    trimmed: bool,
) -> Setup:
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


def _moves(actions: Actions, scale: int) -> list[Move]:
    moves = []
    for (verb, player, amount, cards), text in actions.moves:
        assert verb is not None
        if verb is Verb.DEAL:
            moves.append(Move(verb, player, len(cards or ()), text))
        else:
            moves.append(Move(verb, player, to_chips(amount, scale) if amount else None, text))
    return moves


def _required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise HistoryError(f"the field {name} is missing")
    return fields[name]


def _amount(fields: Fields, name: str) -> Amount:
    return checked(_required(fields, name), name)


def _array(fields: Fields, name: str) -> list[Any]:
    value = _required(fields, name)
    if not isinstance(value, list):
        raise HistoryError(f"{name} must be an array")
    return value


def _forced(fields: Fields, name: str, players: int) -> list[Amount]:
    """One amount a player. A lone number stands for all, and missing ones are 0."""
    value = _required(fields, name)
    values = value if isinstance(value, list) else [value] * players
    if len(values) > players:
        raise HistoryError(f"{name} has {len(values)} amounts for {players} players")
    amounts = all_checked(values, f"each of the {name}") + [0] * (players - len(values))
    return amounts[::-1] if players == MIN_SEATS else amounts


def _names(fields: Fields, players: int) -> tuple[str, ...]:
    given = fields.get("players")
    if not isinstance(given, list) or len(given) != players:
        given = [""] * players
    return tuple([str(name) or f"p{place}" for place, name in enumerate(given, 1)])


def _label(fields: Fields, name: str) -> str:
    value = fields.get(name)
    return str(value) if isinstance(value, str | int) else ""


def _currency(fields: Fields) -> str:
    code = _label(fields, "currency") or CURRENCIES.get(_label(fields, "currency_symbol"), "")
    return code if code in CURRENCIES.values() else ""


def _played_at(fields: Fields) -> datetime | None:
    if "day" in fields:
        clock = fields.get("time")
        with suppress(KeyError, TypeError, ValueError, OverflowError):
            day = datetime(fields["year"], fields["month"], fields["day"])
            return datetime.combine(day, clock) if isinstance(clock, time) else day
    return None
