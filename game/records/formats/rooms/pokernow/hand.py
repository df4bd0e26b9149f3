"""Reads one hand of the log. Every amount is the player's total for the round."""

import re

import msgspec

from game.language import tr
from game.records.formats.amounts import Amount
from game.records.formats.blocks import Block
from game.records.formats.errors import CutShortError, HistoryError
from game.records.formats.moves import MATCH, RAISE
from game.records.formats.parse.body import BOARD_SIZES, reading
from game.records.formats.parse.header import header, limit_of
from game.records.formats.parse.phrases import all_cards_in, read_cards, read_deed
from game.records.formats.rooms.pokernow.log import OWN_CARDS, PLAYER, Context, rows
from game.records.formats.sheet import Player, Sheet
from game.records.formats.times import read_iso_time
from game.rules.setup import ANTE, BIG_BLIND, DEAD, ENTRY, SMALL_BLIND
from game.rules.stakes import Limit

_FIRST = re.compile(
    r"-- starting hand #(?P<count>\d+) +(?:\(id: (?P<id>\w+)\) +)?(?:\(?(?P<game>.*?)\)? +)??"
    r'\((?:dealer: (?P<dealer>".*")|dead button)\) --'
)
_PLAYER = re.compile(PLAYER)
_SEAT = re.compile(rf"(?:#(?P<number>\d\d?) )?{PLAYER} \((?P<chips>[\d.]+)\)")
_STREET = re.compile(r"(?i)(flop|turn|river)( \(second (?:run|board)\))?:")
_UNCALLED = re.compile(r"Uncalled bet of (\S+) returned to (.*)")
_NUMBER = re.compile(r"\d[\d.,]*")
_PAID = re.compile(rf'{PLAYER} paid (?P<each>\S+) (?:each|for .*?) to (?P<payees>".*")')
_HELD = re.compile(r"\(hand: ([^()]*)\)")
_OWED = {"missing small blind": DEAD, "missed small blind": DEAD, "missed big blind": ENTRY}


def parse(block: Block) -> Sheet:
    entries = rows(block)
    if not entries or not entries[0].entry.startswith("-- starting hand"):
        raise CutShortError(tr("it has no start"))
    first, time = header(_FIRST, entries[0].entry), read_iso_time(entries[0].time)
    # Older logs give a hand no id, but all the players' logs have the same time for it.
    name = first["id"] or f"{time.year}{time:%m%d%H%M%S%f}-{first['count']}"
    sheet = Sheet("PokerNow", name, limit_of(first["game"] or "Hold'em"), played_at=time)
    if not any(row.entry.startswith("-- ending hand") for row in entries):
        raise CutShortError(tr("it has no end"))
    sheet.table, sheet.zone, sheet.rake, sheet.decimal_mark = "PokerNow", "UTC", 0, "."
    table, known = _Table(sheet), msgspec.json.decode(block.context, type=Context)
    for number, entry, _ in entries:
        with reading(sheet, number, entry):
            table.read(entry)
    if dealer := table.player(first["dealer"] or ""):
        sheet.button = dealer.number
    table.find_owner(known.owners)
    _use_blinds(sheet, known.blinds)
    table.finish()
    return sheet


def _use_blinds(sheet: Sheet, blinds: dict[str, str]) -> None:
    """A bomb pot, or a hand whose big blind is all in, is at the stakes of the hands around it."""
    if len(blinds) < 2 or sheet.limit is Limit.FIXED:
        return
    usual = {SMALL_BLIND: sheet.amount(blinds["small"]), BIG_BLIND: sheet.amount(blinds["big"])}
    # More than the usual is a sign that a tournament's blinds have just gone up.
    posted = [amount <= usual[kind] for _, kind, amount in sheet.posts if kind in usual]
    if all(posted) and usual[SMALL_BLIND] <= usual[BIG_BLIND]:
        sheet.stakes = usual[SMALL_BLIND], usual[BIG_BLIND]


class _Table:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._seated: dict[tuple[str, str], Player] = {}
        """By name and id."""
        self._won_aside: dict[Player, Amount] = {}
        """What the lines that sum up a side bet give, which count if no payer's line does."""

    def read(self, entry: str) -> None:
        sheet = self._sheet
        if entry.startswith(("Player stacks:", "Players stacks:")):
            # Until July 2020, seats had no numbers.
            for place, seat in enumerate(_SEAT.finditer(entry), 1):
                label, chips = f"{seat['name']} @ {seat['id']}", sheet.amount(seat["chips"])
                player = sheet.seat(int(seat["number"] or place), label, chips)
                self._seated[seat["name"], seat["id"]] = player
        elif entry.startswith(OWN_CARDS):
            sheet.own_cards = read_cards(entry.removeprefix(OWN_CARDS))
        elif street := _STREET.match(entry):
            sheet.deal(BOARD_SIZES[street[1].lower()], all_cards_in(entry), run=bool(street[2]))
        elif uncalled := _UNCALLED.match(entry):
            if not (owner := self.player(uncalled[2])):
                raise HistoryError(tr("that player has no seat"))
            owner.returned += sheet.amount(uncalled[1])
        elif paid := _PAID.match(entry):
            self._pay(self.player(entry), sheet.amount(paid["each"]), paid["payees"])
        elif (subject := _PLAYER.match(entry)) and (actor := self.player(entry)):
            self._read_deed(actor, entry[subject.end() :].strip())

    def player(self, text: str) -> Player | None:
        """The one who is named at the start of the text."""
        named = _PLAYER.match(text)
        return self._find(named["name"], named["id"]) if named else None

    def find_owner(self, owners: list[tuple[str, str]]) -> None:
        sheet = self._sheet
        by_id = [who for key, who in self._seated.items() if key[1] in {id for _, id in owners}]
        for player in by_id or filter(None, (self._find(*owner) for owner in owners)):
            if sheet.own_cards and {*player.hole} <= {*sheet.own_cards}:
                sheet.deal_to(player, sheet.own_cards)
                sheet.own_cards = ()

    def finish(self) -> None:
        for player, amount in self._won_aside.items():
            player.on_the_side = player.on_the_side or amount
        names = [name for name, _ in self._seated]
        for (name, _), player in self._seated.items():
            player.name = name if names.count(name) == 1 else player.name

    def _find(self, name: str, id: str) -> Player | None:
        """The id holds when a player takes a new name, and the name when they log in."""
        same_id = [who for key, who in self._seated.items() if key[1] == id]
        found = same_id or [who for key, who in self._seated.items() if key[0] == name]
        return found[0] if len(found) == 1 else self._seated.get((name, id))

    def _pay(self, payer: Player | None, each: Amount, payees: str) -> None:
        """A bounty or the nit game's penalty. Either side may have sat the hand out."""
        for named in _PLAYER.finditer(payees):
            if payer:
                payer.on_the_side -= each
            if payee := self._find(named["name"], named["id"]):
                payee.on_the_side += each

    def _read_deed(self, player: Player, deed: str) -> None:
        sheet, (verb, _, rest) = self._sheet, deed.partition(" ")
        sheet.text = deed
        if verb == "shows":
            player.show(read_cards(rest.removeprefix("a ").rstrip(".")))
        elif not (number := _NUMBER.search(rest)):
            read_deed(sheet, player, deed)
        elif "bomb pot" in rest:
            sheet.post(player, ANTE, sheet.amount(number[0]))
        elif verb in ("calls", "bets", "raises"):
            sheet.move(player, MATCH if verb == "calls" else RAISE, sheet.amount(number[0]))
        elif verb == "collected" and "bounty" in rest:
            self._won_aside[player] = self._won_aside.get(player, 0) + sheet.amount(number[0])
        elif verb in ("collected", "wins", "gained"):
            player.payments.append(sheet.amount(number[0]))
            if held := _HELD.search(rest):
                player.show(read_cards(held[1]))
        elif owed := next((kind for words, kind in _OWED.items() if words in rest), None):
            sheet.post(player, owed, sheet.amount(number[0]))
        else:
            read_deed(sheet, player, deed)
