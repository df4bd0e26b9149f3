"""PokerNow's log of a home game: CSV, with the newest line first."""

import re
from collections.abc import Iterator

from game.records.formats.amounts import read_amount
from game.records.formats.errors import CutShortError, HistoryError
from game.records.formats.reader import Parts, Reader
from game.records.formats.script import MATCH, Script
from game.records.formats.sheets.headers import header, limit_of, read_date
from game.records.formats.sheets.lines import BOARD_SIZES, MAX_LINE, reading, speakers
from game.records.formats.sheets.phrases import all_cards_in, read_cards, read_deed
from game.records.formats.sheets.scripting import script_of
from game.records.formats.sheets.sheet import Player, Sheet
from game.records.formats.source import Block, BlockBuilder, Lines
from game.records.formats.spool import backwards

_START = re.compile(r'^\s*+"?entry"?[,;\t]"?at\b|^\s*+"?-- (?:starting|ending) hand #\d')
_TIME = re.compile(r'[,;\t]"?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,6})?Z)')
_FIRST = re.compile(
    r"-- starting hand #(?P<count>\d+) +(?:\(id: (?P<id>\w+)\) +)?\(?(?P<game>.*?)\)? "
    r'\((?:dealer: (?P<dealer>".*")|dead button)\) --'
)
_SEAT = re.compile(r'#(\d\d?) (".*? @ [\w-]*") \(([\d.]+)\)')
_STREET = re.compile(r"(?i)(flop|turn|river)( \(second (?:run|board)\))?:")
_UNCALLED = re.compile(r"Uncalled bet of (\S+) returned to (.*)")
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
        yield block._replace(context=owner), read


def _newest_first(lines: Lines) -> Iterator[Block]:
    hand, has_play = BlockBuilder(1), False
    for number, text in lines:
        hand.add(text)
        has_play = has_play or "-- ending hand" in text or " posts a" in text
        if text.lstrip(' "').startswith("-- starting hand"):
            yield hand.block()
            hand, has_play = BlockBuilder(number + 1), False
    if has_play:
        yield hand.block()


def _entries(block: Block) -> list[tuple[int, str, str]]:
    """Each line's number, entry and time, oldest first."""
    entries = []
    for number, line in enumerate(block.lines, block.line):
        if time := _TIME.search(line):
            entry = line[: time.start()].strip()
            quoted = entry.startswith('"') and entry.endswith('"')
            entries.append((number, entry[1:-1].replace('""', '"') if quoted else entry, time[1]))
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


def read(block: Block) -> Script:
    entries = _entries(block)
    if not entries or not entries[0][1].startswith("-- starting hand"):
        raise CutShortError("it has no start")
    first, time = header(_FIRST, entries[0][1]), entries[0][2]
    sheet = Sheet("PokerNow", first["id"] or re.sub(r"\D", "", time), limit_of(first["game"]))
    if not any(entry.startswith("-- ending hand") for _, entry, _ in entries):
        raise CutShortError("it has no end")
    sheet.table, sheet.rake, sheet.raises_give_total = "PokerNow", 0, True
    read_date(sheet, time)
    own = ""
    for number, entry, _ in entries:
        own = entry.removeprefix(_OWN_CARDS) if entry.startswith(_OWN_CARDS) else own
        if len(entry) <= MAX_LINE:
            with reading(sheet, number, entry):
                _read_entry(sheet, entry)
    if dealer := sheet.players.get(first["dealer"]):
        sheet.button = dealer.number
    for player in sheet.players.values():
        # The id goes with a device, so it holds when the name changes.
        if own and player.name.rpartition(" @ ")[2] == block.context.rpartition(" @ ")[2]:
            sheet.deal_to(player, read_cards(own))
    _drop_ids(list(sheet.players.values()))
    return script_of(sheet)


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


READER = Reader(_START, read, split)
