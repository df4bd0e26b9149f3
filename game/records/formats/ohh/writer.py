"""Writes a hand as Open Hand History."""

import re
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from typing import Any

import msgspec

from game import __version__
from game.records.formats.amounts import AMOUNT, CENTS, Amount, in_units, iso_currency, read_amount
from game.records.formats.attachment import FIELD, behind, write_attachment
from game.records.formats.ohh.reader import POSTS
from game.records.formats.outside import hand_id, payout, tournament_id, unique_names
from game.records.formats.times import utc_time
from game.records.record import HandRecord
from game.rules.actions import BOARD_SIZES, Street
from game.rules.cards import UNKNOWN, Cards
from game.rules.events import Acted, BoardDealt, Exposed, HolesDealt, Posted
from game.rules.setup import PostKind
from game.rules.stakes import Limit

SPEC_VERSION = "1.4.6"
NAME = "Fifth Street"

Json = dict[str, Any]

_LIMITS = {Limit.NO: "NL", Limit.POT: "PL", Limit.FIXED: "FL"}
_POST_NAMES = {kind: name for name, kind in POSTS.items()} | {PostKind.BIG_BLIND_ANTE: "Post Ante"}
_ENCODER = msgspec.json.Encoder(decimal_format="number")
_UNDATED = datetime(1970, 1, 1)


def write_hand(record: HandRecord) -> str:
    """On one line. A player's id is their seat, from 0."""
    return _ENCODER.encode({"ohh": _Writer(record).hand()}).decode() + "\n"


class _Writer:
    def __init__(self, record: HandRecord) -> None:
        self._record, self._steps = record, list(record.steps())
        self._hand = self._steps[-1].hand
        self._actions = 0

    def hand(self) -> Json:
        record, setup, extras = self._record, self._record.setup, self._record.extras
        chips = [stack + rest for stack, rest in zip(setup.stacks, behind(record), strict=True)]
        seats = tuple(seat for seat, stack in enumerate(chips) if stack)
        numbers = extras.get("seat_numbers") or range(1, len(chips) + 1)
        names = unique_names(setup.names)
        flags = {"Run_It_Twice": record.terms.second_board, "Anonymous": record.anonymous}
        return {
            "spec_version": SPEC_VERSION,
            "site_name": record.room or NAME,
            "network_name": record.room or NAME,
            "internal_version": __version__,
            "tournament": record.tournament,
            **({"tournament_info": self._tournament()} if record.tournament else {}),
            "game_number": record.number if record.room else hand_id(record),
            "start_date_utc": self._time(),
            "table_name": str(extras.get("table", NAME)),
            "game_type": "Holdem",
            "bet_limit": {
                "bet_type": _LIMITS[setup.stakes.limit],
                "bet_cap": self._money(extras.get("cap", 0)),
            },
            "table_size": extras.get("table_size") or max(numbers),
            "currency": iso_currency(record.currency or record.buy_in_currency),
            "dealer_seat": numbers[setup.positions.button],
            "small_blind_amount": self._money(setup.stakes.small_blind),
            "big_blind_amount": self._money(setup.stakes.unit),
            "ante_amount": self._money(setup.bomb_pot or setup.stakes.ante),
            **({} if record.hero is None else {"hero_player_id": record.hero}),
            "flags": [
                flag for flag, holds in (flags | {"Cap": extras.get("cap")}).items() if holds
            ],
            "players": [
                {
                    "id": seat,
                    "seat": numbers[seat],
                    "name": names[seat],
                    "starting_stack": self._money(chips[seat]),
                    "is_sitting_out": not setup.stacks[seat],
                }
                for seat in seats
            ],
            "rounds": [{"id": at, **betting} for at, betting in enumerate(self._rounds())],
            "pots": self._pots(),
            FIELD: write_attachment(record, seats),
        }

    def _money(self, chips: int) -> Amount:
        return in_units(chips, self._record.scale)

    def _time(self) -> str:
        return (utc_time(self._record) or _UNDATED).isoformat(timespec="seconds") + "Z"

    def _tournament(self) -> Json:
        """Every field is required. A hand tells little of its event, so it stands in for that."""
        record, setup = self._record, self._record.setup
        parts = [read_amount(part) for part in re.findall(AMOUNT, record.extras.get("buy_in", ""))]
        fee = parts[-1] if len(parts) > 1 else 0
        bounty = parts[1] if len(parts) > 2 else 0
        table = str(record.extras.get("table", ""))
        several = setup.elsewhere or re.search(r"(?:^|[ #])0*(?:[2-9]|[1-9]\d{1,3})$", table)
        return {
            "tournament_number": str(tournament_id(record)),
            "name": record.game_key,
            "start_date_utc": self._time(),
            "currency": iso_currency(record.buy_in_currency),
            "buyin_amount": Decimal(record.buy_in) / CENTS - fee - bounty,
            "fee_amount": fee,
            "bounty_fee_amount": bounty,
            "initial_stack": sum(setup.stacks) // len(setup.order) // record.scale,
            "type": "MTT" if several else "STT",
            "flags": ["Bounty"] if bounty else [],
            "speed": {"type": "Normal", "round_time": 0},
        }

    def _rounds(self) -> list[Json]:
        hand, rounds = self._hand, [_round(Street.PREFLOP)]
        for event in (event for step in self._steps for event in step.events):
            if isinstance(event, BoardDealt):
                rounds.append(_round(event.street, event.cards))
            else:
                rounds[-1]["actions"] += self._actions_of(event)
        if hand.went_to_showdown:
            for board in self._record.terms.later_boards:
                rounds += _further_streets(hand.board, board)
            shows = [self._act(seat, "Shows Cards", hand.holes[seat]) for seat in hand.shown]
            mucks = [
                self._act(seat, "Mucks Cards")
                for seat in hand.round.live
                if seat not in hand.shown and not hand.won(seat)
            ]
            rounds.append({"street": "Showdown", "actions": shows + mucks})
        return rounds

    def _actions_of(self, event: object) -> Iterator[Json]:
        match event:
            case Posted(seat, kind, amount, all_in):
                yield self._act(seat, _POST_NAMES[kind], chips=amount, all_in=all_in)
            case Acted(seat, _, kind, _, added, all_in):
                yield self._act(seat, str(kind).title(), chips=added, all_in=all_in)
            case Exposed(seat, cards):
                yield self._act(seat, "Shows Cards", cards)
            case HolesDealt(holes, order):
                for seat in order:
                    if self._record.hero in (None, seat) and UNKNOWN not in holes[seat]:
                        yield self._act(seat, "Dealt Cards", holes[seat])

    def _act(
        self, seat: int, action: str, cards: Cards = (), chips: int = 0, all_in: bool = False
    ) -> Json:
        self._actions += 1
        act = {"action_number": self._actions, "player_id": seat, "action": action}
        act |= {"amount": self._money(chips), "is_allin": all_in}
        return act | ({"cards": list(map(str, cards))} if cards else {})

    def _pots(self) -> list[Json]:
        """The room's share is known only by player, so it comes out of the first pot they win."""
        record, hand = self._record, self._hand
        total, fees, cashed_out = payout(record, hand)
        pots: list[Json] = []
        for number, pot in enumerate(hand.pots):
            awards = [award for award in hand.awards if award.pot == number]
            wins, rake = [], sum(award.rake for award in awards)
            for seat, chips in (share for award in awards for share in award.shares):
                if seat not in cashed_out:
                    fee = min(chips, fees[seat])
                    fees[seat], rake = fees[seat] - fee, rake + fee
                    wins.append({"player_id": seat, "win_amount": self._money(chips - fee)})
            if record.rake is not None:
                rake = 0 if number else total
            paid = {"amount": self._money(pot.amount), "rake": self._money(max(rake, 0))}
            pots.append({"number": number, **paid, "player_wins": wins})
        for seat, chips in cashed_out.items():
            pots[0]["player_wins"] += [
                {"player_id": seat, "win_amount": 0, "cashout_amount": self._money(chips)}
            ]
        return pots


def _round(street: Street, cards: Cards = ()) -> Json:
    dealt = {"cards": list(map(str, cards))} if cards else {}
    return {"street": str(street).title(), **dealt, "actions": []}


def _further_streets(first: Cards, board: Cards) -> Iterator[Json]:
    before = 0
    for street in (Street.FLOP, Street.TURN, Street.RIVER):
        size = BOARD_SIZES[street]
        if board[:size] != first[:size]:
            yield _round(street, board[before:size])
        before = size
