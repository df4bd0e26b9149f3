"""Sorts the lines of one PokerStars hand into seats, posts, moves, cards and winnings."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from game.records.formats.amounts import Amount
from game.records.formats.errors import HistoryError, quoted
from game.records.formats.script import Move, Verb
from game.records.formats.source import Block, plain_spaces
from game.records.formats.stars_header import CHAT, read_amount
from game.rules.cards import CardError, Cards, parse_cards
from game.rules.seating import MAX_SEATS
from game.rules.setup import PostKind

BOTH_BLINDS = "small & big blinds"
POST_NAMES = {
    "small blind": PostKind.SMALL_BLIND,
    "big blind": PostKind.BIG_BLIND,
    "the ante": PostKind.ANTE,
    "straddle": PostKind.STRADDLE,
    "the straddle": PostKind.STRADDLE,
    "dead blind": PostKind.DEAD,
}
MAX_LINE = 1_000

_TABLE = re.compile(r"Table '(.*)'(?: (\d\d?)-max)?")
_BUTTON = re.compile(r"Seat #(\d\d?) is the button")
_SEAT = re.compile(r"Seat (\d\d?): ")
_POST = re.compile(rf"({'|'.join([BOTH_BLINDS, *POST_NAMES])}) (.+)")
_STREET = re.compile(r"\*\*\* (FIRST |SECOND )?(?:FLOP|TURN|RIVER) \*\*\*")
_CARDS = re.compile(r"\[([^\[\]]*+)\]")
_LAST_SIGHT = re.compile(r"(showed|mucked)(?: \[([^\[\]]*+)\])?")
_PLAYS = frozenset({"folds", "checks", "calls", "bets", "raises", "posts", "shows", "mucks"})
_ABSENT = ("is sitting out", "out of hand")
_CASHED_OUT = " cashed out the hand for "


@dataclass(slots=True)
class Player:
    seat: int
    number: int
    name: str
    chips: Amount
    absent: bool
    """Listed as out of the hand. In a tournament such a player is still dealt in, and acts."""
    acts: bool = False
    in_summary: bool = False
    hole: Cards = ()
    shows: bool = False
    mucks: bool = False


@dataclass(slots=True)
class Sheet:
    """What the lines say, in the file's own unit. Seats count the players listed, from 0."""

    table: str = ""
    size: int = 0
    button: int | None = None
    players: dict[str, Player] = field(default_factory=dict)
    posts: list[tuple[int, str, Amount]] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    dealt_to: list[int] = field(default_factory=list)
    board: Cards = ()
    second_board: Cards = ()
    collected: defaultdict[int, Amount] = field(default_factory=lambda: defaultdict(int))
    cashed_out: dict[int, Amount] = field(default_factory=dict)
    pot: Amount | None = None
    rake: Amount = 0


def read_sheet(block: Block) -> Sheet:
    sheet = Sheet()
    lines = [plain_spaces(line).strip() for line in block.lines]
    summary = next((n for n, line in enumerate(lines) if line.startswith("*** SUMMARY")), 0)
    if not summary:
        raise HistoryError("the hand is cut short: it has no summary")
    for offset, text in enumerate(lines[1:], 1):
        # Only chat, and our own closing line, can be longer.
        if not 0 < len(text) <= MAX_LINE:
            continue
        try:
            if offset < summary:
                _read_line(sheet, text, block.line + offset)
            else:
                _read_summary(sheet, text)
        except (HistoryError, CardError) as error:
            cause = f"{quoted(text)} cannot be read: {error}"
            raise HistoryError(cause, block.line + offset) from None
    if sheet.pot is None:
        raise HistoryError("the hand is cut short: its summary has no total pot and rake")
    return sheet


def _read_line(sheet: Sheet, text: str, line: int) -> None:
    # Names may hold colons, and what a player does never has one.
    name, _, deed = text.rpartition(": ")
    player = sheet.players.get(name.rstrip())
    verb, _, rest = deed.partition(" ")
    if player and verb in _PLAYS:
        _read_play(sheet, player, verb, rest, line)
    elif CHAT in text and text.endswith('"'):
        return
    elif " in chips" in text and (seat := _SEAT.search(text)):
        _read_seat(sheet, int(seat[1]), text[seat.end() :])
    elif street := _STREET.match(text):
        _read_street(sheet, text, line, second=street[1] == "SECOND ")
    elif not sheet.players:
        if table := _TABLE.match(text):
            sheet.table, sheet.size = table[1], int(table[2] or 0)
        if button := _BUTTON.search(text):
            sheet.button = int(button[1])
    elif not _read_about_player(sheet, text) and name and verb in _PLAYS:
        raise HistoryError(f"{quoted(name)} has no seat")


def _read_seat(sheet: Sheet, number: int, text: str) -> None:
    before, _, after = text.rpartition(" in chips")
    name, _, chips = before.rpartition(" (")
    name, players = name.strip(), sheet.players
    if name in players or any(player.number >= number for player in players.values()):
        raise HistoryError("each seat is listed once, in order, with a name of its own")
    if len(players) == MAX_SEATS:
        raise HistoryError(f"a table has at most {MAX_SEATS} seats")
    absent = any(words in after for words in _ABSENT)
    players[name] = Player(len(players), number, name, read_amount(chips), absent)


def _read_play(sheet: Sheet, player: Player, verb: str, rest: str, line: int) -> None:
    def tell(move: Verb, amount: Amount | None = None) -> None:
        sheet.moves.append(Move(move, player.seat, amount, f"{verb} {rest}".rstrip(), line))

    player.acts = True
    match verb:
        case "folds":
            tell(Verb.FOLD)
            _see(player, rest)
        case "checks":
            tell(Verb.CALL, 0)
        case "calls":
            tell(Verb.CALL, read_amount(rest))
        case "bets" | "raises":
            tell(Verb.RAISE, read_amount(rest.rpartition("to ")[2]))
        case "posts":
            if not (post := _POST.match(rest)):
                raise HistoryError("that is not a blind, a straddle or an ante")
            sheet.posts.append((player.seat, post[1], read_amount(post[2])))
        case "shows":
            # Showing one card gives up the hand.
            player.shows = player.shows or len(_see(player, rest)) == 2
            player.mucks = not player.shows
        case "mucks":
            player.mucks = not player.shows


def _read_street(sheet: Sheet, text: str, line: int, *, second: bool) -> None:
    cards = parse_cards(" ".join(_CARDS.findall(text)), allow_unknown=True)
    if second:
        sheet.second_board = cards
        return
    if cards[: len(sheet.board)] != sheet.board:
        raise HistoryError("the board's earlier cards have changed")
    sheet.moves.append(Move(Verb.DEAL, 0, len(cards) - len(sheet.board), text, line))
    sheet.board = cards


def _read_about_player(sheet: Sheet, text: str) -> bool:
    """Whether this was one of the lines with no colon after the name. Most do not matter."""
    players = sheet.players
    name, found, rest = text.rpartition(" collected ")
    if found and name in players:
        sheet.collected[players[name].seat] += read_amount(rest)
        return True
    name, found, rest = text.rpartition(_CASHED_OUT)
    if found and name in players:
        sheet.cashed_out[players[name].seat] = read_amount(rest)
        return True
    name, found, rest = text.removeprefix("Dealt to ").rpartition(" [")
    if text.startswith("Dealt to ") and name in players:
        _see(players[name], found + rest)
        sheet.dealt_to.append(players[name].seat)
        return True
    return any(text.startswith(f"{name} ") or text.endswith(f" {name}") for name in players)


def _read_summary(sheet: Sheet, text: str) -> None:
    if text.startswith("Total pot ") and sheet.pot is None:
        _, found, rake = text.partition("Rake ")
        if found:
            sheet.pot, sheet.rake = read_amount(text.removeprefix("Total pot ")), read_amount(rake)
    elif seat := _SEAT.match(text):
        number = int(seat[1])
        for player in sheet.players.values():
            if player.number == number:
                player.in_summary = not text.endswith(_ABSENT)
                if sight := _LAST_SIGHT.search(text, seat.end() + len(player.name)):
                    _see(player, sight[0])
                    player.mucks = player.mucks or (sight[1] == "mucked" and not player.shows)


def _see(player: Player, text: str) -> Cards:
    """Take note of the cards in brackets, if there are any."""
    found = _CARDS.search(text)
    cards = parse_cards(found[1], allow_unknown=True) if found else ()
    cards = tuple(card for card in cards if card.known)
    player.hole = tuple(dict.fromkeys(player.hole + cards))
    if len(player.hole) > 2:
        raise HistoryError("that gives the player more than two cards")
    return cards
