"""Ignition, Bovada and Bodog. Players go by their positions, and every hole card is given."""

import re
from decimal import Decimal
from itertools import pairwise

from game.language import tr
from game.records.formats.amounts import Amount, currency_of, read_amount
from game.records.formats.blocks import Block, Format
from game.records.formats.errors import CutShortError
from game.records.formats.moves import ADD, CALL, FOLD, RAISE
from game.records.formats.parse.body import read_fees, read_lines, read_seat, require_summary
from game.records.formats.parse.header import header, limit_of, read_date, read_stakes
from game.records.formats.parse.phrases import cards_in
from game.records.formats.parse.unwritten import make_lone_posts_live
from game.records.formats.sheet import Owed, Player, Sheet
from game.rules.seating import MAX_SEATS
from game.rules.setup import PostKind

_START = re.compile(r"(?:Ignition|Bovada|Bodog)[\w. ]{0,10} Hand #(?P<number>\w{1,30})")
_HEADER = re.compile(
    rf"{_START.pattern}:? +(?:Zone Poker ID#(?P<pool>\d+) |TBL#(?P<table>\w+) )?(?P<game>.+?)"
    r"(?:- Level (?P<level>\d+) (?P<stakes>\(.*?\))(?: \[\w+\])?)? ?- (?P<time>\d{4}-.*)"
)
_TOURNAMENT = re.compile(r" Tournament #(?:M-)?(\d+) TBL#(\w+),")
_TABLE = re.compile(r"(?:ID|TBL)#(\w+)")
_ME = re.compile(r" *\[ME\]")
_DEED = re.compile(r"(.+?) : ([A-Za-z/& -]*[A-Za-z])(?: ?\([A-Za-z -]*\))?(.*)")
_SIDE_POT = re.compile(r"(?i)result-side pot")
_BLINDS = re.compile(
    r"(?is) : (?:Ante/)?Small blind (\S+).{1,500}? : Big blind(?:/Bring in)? (\S+)"
)
_POSTS: dict[str, PostKind | Owed] = {
    "ante chip": PostKind.ANTE,
    "small blind": PostKind.SMALL_BLIND,
    "ante/small blind": PostKind.SMALL_BLIND,
    "big blind": PostKind.BIG_BLIND,
    "big blind/bring in": PostKind.BIG_BLIND,
    "posts": Owed.MISSED,
    "posts chip": PostKind.ENTRY,
    "posts dead chip": Owed.MISSED,
}
_UNEVEN_BLINDS: dict[Amount, Amount] = {
    Decimal("0.02"): Decimal("0.05"),
    Decimal("0.10"): Decimal("0.25"),
}
"""The room's two stakes whose big blind is not twice the small."""


def parse(block: Block) -> Sheet:
    first = header(_HEADER, block.lines[0])
    sheet = Sheet("Ignition", first["number"], listed_clockwise=True, raises_give_total=True)
    sheet.table = f"Zone {first['pool']}" if first["pool"] else first["table"] or ""
    if tournament := _TOURNAMENT.search(first["game"]):
        sheet.tournament, sheet.table = tournament.groups()
    sheet.limit = limit_of(_TOURNAMENT.sub("", first["game"]))
    table, _, blinds = block.context.partition(" ")
    read_stakes(sheet, first["stakes"] or (blinds if table == _table_of(block) else ""))
    read_date(sheet, first["time"])
    sheet.level = first["level"] or ""
    require_summary(block, "*** SUMMARY")
    # Until 2012 no line marked a street, and the board was only in the summary.
    sheet.silent_deal = not any("*** FLOP" in line for line in block.lines)
    read_lines(sheet, block, _Lines(block).read, colon=True)
    if not sheet.boards[0] and any(" : Showdown [" in line for line in block.lines):
        raise CutShortError(tr("it has no board"))
    sheet.stakes = sheet.stakes or _uneven_stakes(sheet)
    make_lone_posts_live(sheet)
    _number_seats(sheet)
    for player in sheet.players.values():
        player.anonymous = True
    if sheet.hero:
        sheet.hero.name = "Hero"
    return sheet


def _learn_blinds(known: str, block: Block) -> str:
    """A cash hand does not state its stakes, and may lack a blind or have one that is all in."""
    posted = _BLINDS.search("\n".join(block.lines))
    return f"{_table_of(block)} {posted[1]}/{posted[2]}" if posted else known


def _uneven_stakes(sheet: Sheet) -> tuple[Amount, Amount] | None:
    """With no earlier hand at the table, a small blind that is paid in full tells them."""
    for player, kind, amount in sheet.posts:
        if kind is PostKind.SMALL_BLIND and amount in _UNEVEN_BLINDS and amount != player.chips:
            return amount, _UNEVEN_BLINDS[amount]
    return None


def _table_of(block: Block) -> str:
    found = _TABLE.search(block.lines[0])
    return found[1] if found else ""


def _number_seats(sheet: Sheet) -> None:
    """A tournament gives each player their number among its entrants, in place of a seat's."""
    players = sheet.clockwise()
    numbers = [player.number for player in players]
    if numbers != sorted(numbers) or max(numbers, default=0) > MAX_SEATS:
        for player in players:
            player.number = player.place + 1
    sheet.button = next((player.number for player in players if player.name == "Dealer"), None)


class _Lines:
    def __init__(self, block: Block) -> None:
        self._has_antes = any("Ante chip" in line for line in block.lines)
        self._dealt, self._last = False, ""
        others = [line for line in block.lines if line.strip() and not _SIDE_POT.search(line)]
        self._repeats = any(line == after for line, after in pairwise(others))

    def read(self, sheet: Sheet, line: str) -> bool:
        text = _ME.sub("", line)
        if text == self._last and not self._may_come_twice(sheet, text):
            return True
        self._last = text
        if " in chips" in text and (player := read_seat(sheet, text)):
            sheet.currency = currency_of(text)
            sheet.hero = player if text != line else sheet.hero
        elif deed := _DEED.match(text):
            if deed[1] in sheet.players:
                sheet.text = text.partition(" : ")[2]
                verb = deed[2].lower().removesuffix(" chip info")
                self._read_deed(sheet, sheet.players[deed[1]], verb, deed[3].strip())
        elif text.startswith("Board") and sheet.silent_deal:
            sheet.boards[0] = cards_in(text)
        elif text.startswith("Total Pot") and text.endswith(")"):
            read_fees(sheet, text)
        elif text.startswith("Table Info"):
            read_stakes(sheet, text.partition("Stakes: ")[2].replace("-", "/", 1))
            sheet.buy_in = text.partition("Buyin: ")[2].partition(", ")[0]
        self._dealt = self._dealt or "HOLE CARDS" in text
        return not text.startswith("***")

    def _may_come_twice(self, sheet: Sheet, text: str) -> bool:
        """The client can write a line many times, but streets go unmarked and pots can be equal."""
        if _SIDE_POT.search(text):
            return not self._repeats
        return sheet.silent_deal and "Checks" in text

    def _read_deed(self, sheet: Sheet, player: Player, verb: str, rest: str) -> None:
        match verb:
            case "card dealt to a spot":
                player.dealt_in = True
                player.see(cards_in(rest))
            case "fold" | "folds" | "folds & shows":
                sheet.move(player, FOLD)
            case "check" | "checks":
                sheet.move(player, CALL, 0)
            case "call" | "calls":
                sheet.move(player, CALL, sheet.amount(rest))
            case "bet" | "bets" | "raise" | "raises":
                sheet.move(player, RAISE, sheet.amount(rest.rpartition("to ")[2]))
            case "all-in" if self._dealt:
                sheet.move(player, ADD)
            case "all-in":
                sheet.post(player, self._short_post(sheet, player), sheet.amount(rest))
            case "showdown":
                player.shows = len(player.hole) == 2
            case "mucks":
                player.muck(cards_in(rest))
            case "return uncalled portion of bet" | "return uncalled blind":
                player.returned += sheet.amount(rest)
            case "hand result" | "hand result-side pot":
                player.payments.append(sheet.amount(rest))
            case "ranking":
                player.finish = int(read_amount(rest))
            case "prize cash":
                player.prize = read_amount(rest)
            case "bounty prize":
                player.bounties += read_amount(rest)
            case _ if verb in _POSTS:
                sheet.post(player, _POSTS[verb], sheet.amount(rest))

    def _short_post(self, sheet: Sheet, player: Player) -> PostKind:
        """A forced bet that takes a player's last chip is not named."""
        if self._has_antes and all(who is not player for who, _, _ in sheet.posts):
            return PostKind.ANTE
        if player.name == "Big Blind":
            return PostKind.BIG_BLIND
        heads_up_button = player.name == "Dealer" and "Small Blind" not in sheet.players
        is_small = player.name == "Small Blind" or heads_up_button
        return PostKind.SMALL_BLIND if is_small else PostKind.ENTRY


FORMAT = Format(_START, parse, learn=_learn_blinds)
