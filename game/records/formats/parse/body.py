"""Reads the lines below a hand's header, in the layout that most rooms share."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.language import tr
from game.records.formats.amounts import AMOUNT, SIGN, decimal_mark_in
from game.records.formats.blocks import Block
from game.records.formats.errors import CutShortError, HistoryError, quoted
from game.records.formats.parse.phrases import all_cards_in, cards_in, read_deed
from game.records.formats.sheet import Player, Sheet
from game.rules.cards import CardError

MAX_LINE = 1_000
BOARD_SIZES = {"flop": 3, "turn": 4, "river": 5}

OwnLine = Callable[[Sheet, str], bool]
"""Reads a line that only one room writes, and tells whether it was such a line."""

_CHAT = ' said, "'
_RUNS = {"first": 0, "second": 1, "third": 2}
_SUMMARY = re.compile(r"(?i)[*-]++ ?summary")
_TABLE = re.compile(r"Table(?: ID|:)? '(.*)'")
_SIZE = re.compile(r"(?i)\b(\d\d?)[- ]max\b(?!.*')")
_BUTTON = re.compile(r"Seat #?0*(\d\d?) is the button")
_SEAT = re.compile(r"(?i)seat (\d{1,6}): ")
_IN_CHIPS = re.compile(r"(?i)(.*) \((.*?) in chips(.*)")
_IN_BRACKETS = re.compile(
    rf"(.*?) ?\( ?({AMOUNT})(?: ?{SIGN}| [A-Z]{{3}})? ?(?:, [^()]*)?\)(?! \()(.*)"
)
_STREET = re.compile(r"(?i)\*++ ?(?:(first|second|third) |dealing )?(flop|turn|river) ?\*")
_UNCALLED = re.compile(r"Uncalled bet (?:of )?(.+?) returned to (.*)")
_ADDED = re.compile(rf"(?:[\w -]+ to Pot ?: total|STP added:|(?:MEGA )?SPLASH dropped) ({AMOUNT})")
_PLAY = re.compile(
    r"(.*?):? (?:folds|checks|calls|bets|raises|posts|allin|has \w+ blind)\b(?!.*: )"
)
_FEE = re.compile(rf"\b(Rake|Jackpot|Bingo|Fortune|Tax|(?:JP|Splash) [Ff]ee):? \(?({AMOUNT})")
_LAST_SIGHT = re.compile(r"(showed|mucked)( \[[^\[\]]*+\])?")
_WON = re.compile(rf"\b(?:won|collected) \(?({AMOUNT})")
_THREE_DIGITS = re.compile(r"[.,]\d{3}")
_NEXT_HAND = re.compile(r"#Game No|Game #\d")
_ENDS_IN_A_SUM = re.compile(r"(?i)(?:wins|collected|rake|result).*\d[.,]?$")


def read_lines(sheet: Sheet, block: Block, own: OwnLine | None = None, *, colon: bool) -> None:
    """With `colon`, one follows the name of a player who acts. Without, it marks chat."""
    in_summary = False
    if _THREE_DIGITS.search("\n".join(block.lines)):
        unspoken = [line[:MAX_LINE] for line in block.lines if _CHAT not in line]
        sheet.decimal_mark = decimal_mark_in("\n".join(unspoken)) or sheet.decimal_mark
    for number, line in enumerate(block.lines[1:], block.line + 1):
        text = line.strip()
        # Only chat, and our own closing line, can be longer.
        if not 0 < len(text) <= MAX_LINE:
            continue
        with reading(sheet, number, text):
            in_summary = in_summary or _SUMMARY.match(text) is not None
            if own and own(sheet, text):
                continue
            if in_summary:
                _read_summary(sheet, text, colon)
            else:
                _read_play(sheet, text, colon)
    unchecked = sheet.rake is None or any(p.cashed_out is not None for p in sheet.players.values())
    if unchecked and _ENDS_IN_A_SUM.search(block.lines[-1][:MAX_LINE].rstrip()):
        raise CutShortError(tr("it ends in the middle of an amount"))


def require_summary(block: Block, start: str) -> None:
    """Refuses a hand in which no line has the `start` of the room's summary."""
    if not any(line.lstrip().startswith(start) for line in block.lines):
        raise CutShortError(tr("it has no summary"))


def ends_abruptly(block: Block) -> bool:
    """Whether neither a blank line nor the next hand's number follows the last of a hand."""
    return any(block.lines[-2:]) and not any(map(_NEXT_HAND.search, block.lines[-3:]))


@contextmanager
def reading(sheet: Sheet, line: int, text: str) -> Iterator[None]:
    """Puts the line's number and text on any fault that is found in it."""
    sheet.line, sheet.text = line, text
    try:
        yield
    except (HistoryError, CardError) as error:
        raise HistoryError(
            tr("{text} cannot be read: {cause}", text=quoted(text), cause=error), line
        ) from None


def speakers(sheet: Sheet, text: str, *, colon: bool = False) -> list[tuple[Player, str]]:
    """Who may be the subject of a line, each with the rest of it. One name can start another."""
    found = []
    for name, player in sheet.players.items():
        if text.startswith(name):
            rest = text[len(name) :]
            if colon and rest.lstrip().startswith(": "):
                found.append((player, rest.lstrip()[1:].lstrip()))
            elif rest.startswith(" "):
                found.append((player, rest.lstrip()))
    return sorted(found, key=lambda each: len(each[1]))


def read_seat(sheet: Sheet, text: str) -> Player | None:
    if not (seat := _SEAT.match(text)):
        return None
    rest = text[seat.end() :]
    if not (found := _IN_CHIPS.match(rest) or _IN_BRACKETS.match(rest)):
        return None
    if sheet.moves:
        raise HistoryError(tr("the seats are listed before the play"))
    player = sheet.seat(int(seat[1]), found[1].strip(), sheet.amount(found[2]))
    if "[hero]" in found[3]:
        sheet.hero = player
    return player


def read_fees(sheet: Sheet, text: str) -> None:
    """All that a line of the summary says that the room took."""
    if fees := _FEE.findall(text):
        sheet.rake = sum(sheet.amount(amount) for _, amount in fees)
        sheet.tax = sum(sheet.amount(amount) for name, amount in fees if name == "Tax")


def _read_play(sheet: Sheet, text: str, colon: bool) -> None:
    subjects = speakers(sheet, text, colon=colon)
    if any(read_deed(sheet, player, deed) for player, deed in subjects):
        return
    sheet.text = text
    if (_CHAT in text and text.endswith('"')) or read_seat(sheet, text):
        return
    if street := _STREET.match(text):
        run = _RUNS[street[1].lower()] if street[1] else sheet.run
        sheet.deal(BOARD_SIZES[street[2].lower()], all_cards_in(text), run)
    elif not sheet.players:
        _read_table(sheet, text)
    elif text.startswith("Dealt to "):
        for player, cards in speakers(sheet, text.removeprefix("Dealt to "))[:1]:
            sheet.deal_to(player, cards_in(cards))
    elif uncalled := _UNCALLED.match(text):
        if uncalled[2] in sheet.players:
            sheet.players[uncalled[2]].returned += sheet.amount(uncalled[1])
    elif text == "Hand cancelled":
        raise HistoryError(tr("the room called the hand off"))
    elif added := _ADDED.match(text):
        sheet.house_money += sheet.amount(added[1])
    elif not subjects and (play := _PLAY.match(text)) and colon == (": " in text):
        sheet.player(play[1])


def _read_table(sheet: Sheet, text: str) -> None:
    if table := _TABLE.match(text):
        sheet.table = table[1]
    if size := _SIZE.search(text):
        sheet.size = int(size[1])
    if button := _BUTTON.search(text):
        sheet.button = int(button[1])


def _read_summary(sheet: Sheet, text: str, colon: bool) -> None:
    if seat := _SEAT.match(text):
        for player in sheet.players.values():
            if player.number == int(seat[1]):
                _read_fate(sheet, player, text[seat.end() :].removeprefix(player.name))
    elif text.lower().startswith(("total pot", "pot: ", "main pot")):
        if sheet.rake is None:
            read_fees(sheet, text)
    elif not colon:
        any(read_deed(sheet, player, deed) for player, deed in speakers(sheet, text))


def _read_fate(sheet: Sheet, player: Player, text: str) -> None:
    player.dealt_in = player.dealt_in or " folded" in text
    player.won += map(sheet.amount, _WON.findall(text))
    if sight := _LAST_SIGHT.search(text):
        player.see(cards_in(sight[0]))
        if sight[1] == "mucked":
            player.muck()
