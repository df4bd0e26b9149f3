"""PokerNow's log of a home game: CSV, with the newest line first."""

import csv
import re
from collections.abc import Iterator

from game.records.formats.amounts import read_amount
from game.records.formats.blocks import Block, BlockBuilder, Format, Parts, backwards
from game.records.formats.decode import Lines, plain_spaces
from game.records.formats.errors import CutShortError, HistoryError
from game.records.formats.moves import MATCH
from game.records.formats.parse.body import BOARD_SIZES, reading, speakers
from game.records.formats.parse.header import header, limit_of
from game.records.formats.parse.phrases import all_cards_in, read_cards, read_deed
from game.records.formats.sheet import Player, Sheet
from game.records.formats.strays import stray_in
from game.records.formats.times import read_iso_time

_START = re.compile(
    r'^\s*+"?entry"?[,;\t] ?"?at\b|(?:^|[,;\t])\s*+"?-- (?:starting|ending) hand #\d'
)
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ][\d:.]{8,15}(?:Z|[+-]\d\d:?\d\d)")
_SEPARATOR = re.compile(r'([,;\t]) ?"?\d{4}-\d\d-')
_FIRST = re.compile(
    r"-- starting hand #(?P<count>\d+) +(?:\(id: (?P<id>\w+)\) +)?\(?(?P<game>.*?)\)? "
    r'\((?:dealer: (?P<dealer>".*")|dead button)\) --'
)
_SEAT = re.compile(r'#(\d\d?) (".*? @ [\w-]*") \(([\d.]+)\)')
_STREET = re.compile(r"(?i)(flop|turn|river)( \(second (?:run|board)\))?:")
_UNCALLED = re.compile(r"Uncalled bet of (\S+) returned to (.*)")
_LONGEST_ROW = 2_000
_PLAY = re.compile(r"(?:starting|ending)\shand| posts a")
_OWN_CARDS = "Your hand is "
_SHOWS = " shows a "


def split(lines: Lines) -> Parts:
    """Oldest first. The log never names its owner, who is known by showing their cards."""
    owner = ""

    def hands() -> Iterator[Block]:
        nonlocal owner
        for block in _newest_first(lines):
            owner = owner or _owner(block)
            yield block

    for block in backwards(hands()):
        rows = [line for line in block.lines if _SEPARATOR.search(line)]
        if block.too_long or any(map(_PLAY.search, rows)):
            yield block._replace(context=owner), parse
        yield from stray_in(block, [line for line in block.lines if not _SEPARATOR.search(line)])


def _newest_first(lines: Lines) -> Iterator[Block]:
    hand = BlockBuilder(1)
    for number, text in lines:
        hand.add(text)
        if "-- starting hand #" in text:
            yield hand.block()
            hand = BlockBuilder(number + 1)
    yield hand.block()


def _entries(block: Block) -> list[tuple[int, str, str]]:
    """Each line's number, entry and time, oldest first."""
    entries = []
    for number, line in enumerate(block.lines, block.line):
        if len(line) <= _LONGEST_ROW and (separator := _SEPARATOR.search(line)):
            [row] = csv.reader([plain_spaces(line)], delimiter=separator[1], skipinitialspace=True)
            cells = [cell.strip() for cell in row]
            time = next(filter(_TIME.fullmatch, cells), "")
            if time and (words := [cell for cell in cells if " " in cell and cell != time]):
                entries.append((number, words[0], time))
    return entries[::-1]


def _owner(block: Block) -> str:
    own: set[str] = set()
    for _, entry, _ in _entries(block):
        if entry.startswith(_OWN_CARDS):
            own = set(entry.removeprefix(_OWN_CARDS).split(", "))
        name, shows, cards = entry.rpartition(_SHOWS)
        if shows and own & set(cards.rstrip(".").split(", ")):
            return name
    return ""


def parse(block: Block) -> Sheet:
    entries = _entries(block)
    if not entries or not entries[0][1].startswith("-- starting hand"):
        raise CutShortError("it has no start")
    first, time = header(_FIRST, entries[0][1]), read_iso_time(entries[0][2])
    # Older logs give a hand no id, but all the players' logs have the same time for it.
    name = first["id"] or f"{time.year}{time:%m%d%H%M%S%f}-{first['count']}"
    sheet = Sheet("PokerNow", name, limit_of(first["game"]), played_at=time, zone="UTC")
    if not any(entry.startswith("-- ending hand") for _, entry, _ in entries):
        raise CutShortError("it has no end")
    sheet.table, sheet.rake, sheet.raises_give_total = "PokerNow", 0, True
    own = ""
    for number, entry, _ in entries:
        own = entry.removeprefix(_OWN_CARDS) if entry.startswith(_OWN_CARDS) else own
        with reading(sheet, number, entry):
            _read_entry(sheet, entry)
    if dealer := sheet.players.get(first["dealer"]):
        sheet.button = dealer.number
    for player in sheet.players.values():
        # The id goes with a device, so it holds when the name changes.
        if own and player.name.rpartition(" @ ")[2] == block.context.rpartition(" @ ")[2]:
            sheet.deal_to(player, read_cards(own))
    _drop_ids(list(sheet.players.values()))
    return sheet


def _read_entry(sheet: Sheet, entry: str) -> None:
    if entry.startswith("Player stacks:"):
        for number, name, chips in _SEAT.findall(entry):
            sheet.seat(int(number), name, read_amount(chips))
    elif street := _STREET.match(entry):
        sheet.deal(BOARD_SIZES[street[1].lower()], all_cards_in(entry), run=bool(street[2]))
    elif uncalled := _UNCALLED.match(entry):
        sheet.player(uncalled[2]).returned += read_amount(uncalled[1])
    for player, deed in speakers(sheet, entry)[:1]:
        verb, _, rest = deed.partition(" ")
        if verb == "calls":
            sheet.move(player, MATCH, read_amount(rest))
        elif verb == "shows":
            player.show(read_cards(rest.removeprefix("a ").rstrip(".")))
        elif "bomb pot" in rest:
            raise HistoryError("this is a bomb pot, which has no betting before the flop")
        elif verb in ("wins", "gained"):
            player.payments.append(read_amount(rest))
        elif verb != "collected" or "bounty" not in rest:
            read_deed(sheet, player, deed)


def _drop_ids(players: list[Player]) -> None:
    names = [player.name[1:].rpartition(" @ ")[0] for player in players]
    for player, name in zip(players, names, strict=True):
        player.name = name if names.count(name) == 1 else player.name[1:-1]


FORMAT = Format(_START, parse, split)
