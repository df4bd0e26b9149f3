"""Writes a hand as PHH that pokerkit, whose rules differ in places, plays to the same stacks."""

from collections.abc import Iterator
from datetime import time
from itertools import pairwise
from typing import Any

import tomli_w

from game.records.formats.amounts import in_units, iso_currency, written
from game.records.formats.attachment import FIELD, behind, unlimited, write_attachment
from game.records.formats.blinds import paid
from game.records.formats.outside import payout
from game.records.formats.phh.reader import CREDITS
from game.records.formats.phh.setup import UNLIMITED
from game.records.formats.times import local_time
from game.records.record import HandRecord
from game.rules.actions import Kind, Street
from game.rules.betting import Round
from game.rules.cards import spell
from game.rules.events import Acted, BoardDealt, Shown
from game.rules.hand import Hand, Step
from game.rules.seating import MIN_SEATS
from game.rules.setup import LIVE_POSTS, PostKind
from game.rules.stakes import Limit

_POKERKIT_CAP = 4
"""Bets and raises in a fixed-limit round, not counting the big blind."""


def write_hand(record: HandRecord) -> str:
    setup, scale, order = record.setup, record.scale, record.setup.order
    steps = list(record.steps())
    antes, blinds, trimmed = _forced_bets(steps)
    variant, sizes = _structure(steps)
    aside, deep, final = behind(record), unlimited(record), steps[-1].hand

    def by_player(stacks: list[int]) -> list[Any]:
        return [UNLIMITED if deep[s] else in_units(stacks[s] + aside[s], scale) for s in order]

    fields: dict[str, Any] = {
        "variant": variant,
        "ante_trimming_status": trimmed,
        "antes": [in_units(ante, scale) for ante in antes],
        "blinds_or_straddles": [in_units(blind, scale) for blind in blinds],
        **{name: in_units(size, scale) for name, size in sizes.items()},
        "starting_stacks": by_player(list(setup.stacks)),
        "actions": list(_actions(record, steps)),
        **_occasion(record),
        "players": [setup.names[seat] for seat in order],
        "finishing_stacks": by_player([n - record.fee(s) for s, n in enumerate(final.stacks)]),
    }
    rake, fees, cashed_out = payout(record, final)
    if rake or record.terms.later_boards:
        # pokerkit's replay knows of neither, so what was really collected is stated.
        won = [cashed_out.get(seat, final.won(seat) - fees[seat]) for seat in order]
        fields["winnings"] = [in_units(chips, scale) for chips in won]
    lines = [f"{name} = {_toml(value)}" for name, value in fields.items()]
    attachment = write_attachment(record, order, escape="'")
    # Near the top, so that a hand that is cut short cannot pass for somebody else's.
    return "\n".join([lines[0], f"{FIELD} = '{attachment}'", *lines[1:], ""])


def _toml(value: object) -> str:
    """Arrays stay on one line, as in other PHH files."""
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if type(value) is int:
        return str(value)
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def _occasion(record: HandRecord) -> dict[str, Any]:
    fields = {name: str(record.extras[name]) for name in CREDITS if name in record.extras}
    details: dict[str, Any] = {}
    if record.currency:
        details["currency"] = iso_currency(record.currency)
    at, zone = local_time(record)
    if at:
        details |= {"year": at.year, "month": at.month, "day": at.day}
        details["time"] = time(at.hour, at.minute, at.second)
        if zone:
            details["time_zone"] = zone
        elif "zone" in record.extras:
            details["time_zone_abbreviation"] = str(record.extras["zone"])
    if record.number.isdecimal() and len(record.number) < len(str(2**63)):
        details["hand"] = int(record.number)
    return fields | details


def _forced_bets(steps: list[Step]) -> tuple[list[int], list[int], bool]:
    """The antes, the blinds and whether antes are trimmed, in PHH's order."""
    setup = steps[0].hand.setup
    posts = setup.forced_bets()
    antes, blinds = dict.fromkeys(setup.order, 0), dict.fromkeys(setup.order, 0)
    for post in posts:
        if post.kind in LIVE_POSTS and post.seat in blinds:
            blinds[post.seat] += -post.amount if post.kind is PostKind.ENTRY else post.amount
    if stand_in := _price_setter(steps):
        seat, price = stand_in
        blinds[seat] = price if blinds[seat] > 0 else -price
    # PHH takes antes first, so giving what was really paid lets a short stack pay its blind.
    trimmed = True
    for (seat, kind), chips in paid(posts, setup.stacks).items():
        if kind not in LIVE_POSTS:
            antes[seat] += chips
            trimmed = trimmed and kind is PostKind.ANTE
    if len(blinds) > MIN_SEATS:
        return list(antes.values()), list(blinds.values()), trimmed
    first, button = setup.order
    if blinds[first] == blinds[button] and setup.positions.big_blind == first:
        # Of equal blinds pokerkit takes the button's for the big one, unless it is negative.
        blinds[button] = -blinds[button]
    return [antes[button], antes[first]], [blinds[button], blinds[first]], trimmed


def _price_setter(steps: list[Step]) -> tuple[int, int] | None:
    """Behind a short big blind, pokerkit's price is the largest bet and not the full blind.

    A player who goes on to pay the price anyway can post it, as (seat, chips), and so set it.
    """
    opening, history = steps[0].hand.round, steps[-1].hand.history
    totals = {a.seat: a.amount for a in history if a.street is Street.PREFLOP and a.added}
    if not totals:
        return None
    chips = {seat: opening.stacks[seat] + opening.bets[seat] for seat in totals}
    seat = max(totals, key=lambda seat: (totals[seat], chips[seat]))
    price = min(opening.price, totals[seat])
    keeps_turn = price < min(chips[seat], _deepest_rival(opening, seat))
    return (seat, price) if price > max(opening.bets) and keeps_turn else None


def _deepest_rival(betting: Round, seat: int) -> int:
    """pokerkit gives no turn to a player whose bet already covers this."""
    return max(betting.stacks[s] + betting.bets[s] for s in betting.live if s != seat)


def _structure(steps: list[Step]) -> tuple[str, dict[str, int]]:
    """FT where pokerkit's fixed limit allows every bet. NT holds any other hand."""
    stakes = steps[0].hand.setup.stakes
    smallest = stakes.bet_size(Street.PREFLOP)
    fits_fixed, fits_minimum = stakes.limit is Limit.FIXED, True
    counts = dict.fromkeys(Street, 0)
    for before, step in pairwise(steps):
        acted, betting = step.hand.history[-1], before.hand.round
        if acted.aggressive:
            increase = acted.amount - betting.price
            size = stakes.bet_size(Street.TURN if acted.street is Street.RIVER else acted.street)
            counts[acted.street] += 1
            fits_fixed &= increase == size or (acted.all_in and increase < size)
            fits_minimum &= increase >= smallest or acted.all_in
    if fits_fixed and max(counts.values()) <= _POKERKIT_CAP:
        return "FT", {"small_bet": smallest, "big_bet": stakes.bet_size(Street.TURN)}
    return "NT", {"min_bet": smallest if fits_minimum else 1}


def _actions(record: HandRecord, steps: list[Step]) -> Iterator[str]:
    final = steps[-1].hand
    label = {seat: f"p{place}" for place, seat in enumerate(record.setup.order, 1)}
    for seat, player in label.items():
        yield f"d dh {player} {spell(final.holes[seat])}"
    if record.setup.bomb_pot:
        yield from (f"{label[seat]} cc" for seat in _bomb_pot_checks(record))
    # Players at a table's cap still have chips, so for pokerkit they show only at the end.
    show_early = not record.extras.get("cap")
    opening = steps[0].hand.round
    for before, step in pairwise([steps[0], *steps]):
        betting = before.hand.round
        if betting.street is not opening.street:
            opening = betting
        for event in step.events:
            if isinstance(event, Acted):
                yield f"{label[event.seat]} {_deed(event, record.scale)}"
                if (spare := _spare_turn(opening, betting, step.hand)) is not None:
                    yield f"{label[spare]} cc"
            elif isinstance(event, BoardDealt):
                yield f"d db {spell(event.cards)}"
            elif isinstance(event, Shown) and show_early:
                yield f"{label[event.seat]} sm {spell(event.cards)}"
    if not show_early:
        yield from (f"{label[seat]} sm {spell(final.holes[seat])}" for seat in final.shown)
    if final.went_to_showdown:
        for seat in final.round.live:
            if seat not in final.shown and not final.won(seat):
                yield f"{label[seat]} sm"


def _bomb_pot_checks(record: HandRecord) -> list[int]:
    """PHH has no bomb pots, so all who have chips left check before the flop."""
    setup = record.setup
    able = [seat for seat in setup.order if setup.stacks[seat] > setup.bomb_pot]
    return able if len(able) > 1 else []


def _deed(acted: Acted, scale: int) -> str:
    if acted.aggressive:
        return f"cbr {written(acted.amount, scale)}"
    return "f" if acted.kind is Kind.FOLD else "cc"


def _spare_turn(opening: Round, betting: Round, after: Hand) -> int | None:
    """A last player with nobody left to bet against: the rules skip them, and pokerkit asks."""
    if not after.went_to_showdown or len(betting.waiting) < MIN_SEATS:
        return None
    seat = betting.waiting[1]
    return seat if _deepest_rival(opening, seat) > opening.bets[seat] else None
