"""partypoker, as its client saves hands and as its site exports them. Trackers imitate it."""

import re

from game.language import tr
from game.records.formats.amounts import AMOUNT, currency_of, read_amount
from game.records.formats.blocks import Block, Format
from game.records.formats.errors import CutShortError
from game.records.formats.moves import ADD, DEAL, RAISE
from game.records.formats.parse import unwritten
from game.records.formats.parse.body import MAX_LINE, ends_abruptly, read_lines, speakers
from game.records.formats.parse.header import header, limit_of, read_date, read_stakes
from game.records.formats.parse.phrases import cards_in, read_deed
from game.records.formats.sheet import Player, Sheet
from game.rules.stakes import Limit

_START = re.compile(r"(?i)\*{5} Hand History for Game (?P<number>\w{1,40})(?P<copy>.*\()?")
_GAME = re.compile(r"(?P<game>.*?) +- +(?P<time>[A-Za-z]{3}.*)")
_LEFT_OVER = re.compile(r" has left the table\.$| finished in \d+ place\.$")
_NOT_THE_GAME = re.compile(r"\(\w+ .*|Trny.*|[$€£] ?[\d.,]+|[\d.,]+/\S*|\b(?:USD|EUR|GBP|Buy-in)\b")
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #)(\d+)|Tourney Hand")
_BUY_IN = re.compile(r"Buyin ([^)]*)|([$€£] ?[\d.,]+ (?:[A-Z]{3} )?Buy-in(?: +\+ \S+)?)")
_LEVEL = re.compile(r"Level: ?(\d+)")
_BLINDS = re.compile(r"(?:Blinds|Stakes)(?:-Antes)?\((.*)")
_TABLE = re.compile(r"Table (.*?) *\( ?(\w+) Money")
_SIZE = re.compile(r"Total number of players : \d+/(\d\d?)")
_RUN_ON = re.compile(r"(?:is sitting out|does not show cards\.)(?=\S)")
_ACTS = re.compile(r"([^:]+?) (?=(?:posts|folds|checks|calls|bets|raises|is all-In|balance)\b)")
_BALANCE = re.compile(
    rf"(Cashed out )?balance .*?(?:collected ({AMOUNT}), )?(?:net|lost|didn|sits)"
)
_FINISH = re.compile(
    rf"Player (.*) finished in (\d{{1,7}})(?: place)?(?:\.$| and received ({AMOUNT}) [A-Z])"
)
_EXACT = 2**22
"""The site's exports can be a chip out for each of these in an amount."""


def parse(block: Block) -> Sheet:
    lines = [line.strip() for line in block.lines if line.strip()]
    lines = [line for line in lines if len(line) <= MAX_LINE and not _LEFT_OVER.search(line)]
    if not any(" wins " in line or " balance " in line for line in lines[2:]):
        raise CutShortError(tr("nobody wins it"))
    sheet = _read_header(lines)
    sheet.may_lack_a_pot = ends_abruptly(block)
    read_lines(sheet, block, _read_own_line, colon=False)
    if sheet.may_lack_a_pot:
        _check_balances(sheet, lines)
    unwritten.make_lone_posts_live(sheet)
    unwritten.seat_newcomers(sheet)
    unwritten.post_blinds(sheet)
    if not sheet.number.isdigit():
        sheet.rounding = sum(player.chips or 0 for player in sheet.players.values()) // _EXACT
        for player in sheet.players.values():
            player.anonymous = bool(re.fullmatch(r"Player\d\d?", player.name))
    return sheet


def _check_balances(sheet: Sheet, lines: list[str]) -> None:
    """An export ends with a line for each player, and at a showdown that ends with their cards."""
    balances = [line for line in lines if _BALANCE.search(line)]
    shown = any("[" in line for line in balances)
    if balances and len(balances) < sum(player.dealt_in for player in sheet.players.values()):
        raise CutShortError(tr("not every player has a balance"))
    if shown and "net" in balances[-1] and "]" not in balances[-1]:
        raise CutShortError(tr("it lacks a winner's cards"))


def _read_header(lines: list[str]) -> Sheet:
    first, second = header(_START, lines[0]), header(_GAME, lines[1])
    game, top = second["game"], "\n".join(lines[1:20]).partition("**")[0]
    # A tracker's copy names the real room in brackets, and gives every hand the same number.
    sheet = Sheet("" if first["copy"] else "partypoker", first["number"], returns_paid=True)
    sheet.limit = limit_of(" ".join(_NOT_THE_GAME.sub("", game).split()), unsaid=Limit.FIXED)
    read_stakes(sheet, blinds[1] if (blinds := _BLINDS.search(top)) else game)
    read_date(sheet, second["time"])
    sheet.currency = currency_of(top)
    if tournament := _TOURNAMENT.search(top):
        sheet.tournament = tournament[1] or ""
        sheet.level = "".join(_LEVEL.findall(top)[:1])
        sheet.buy_in = (price[1] or price[2] or "") if (price := _BUY_IN.search(game)) else ""
    if table := _TABLE.match(lines[2]):
        sheet.table = table[1]
        if table[2] != "Real":
            sheet.use_play_money()
    if size := _SIZE.search(top):
        sheet.size = int(size[1])
    return sheet


def _read_own_line(sheet: Sheet, line: str) -> bool:
    text = _RUN_ON.split(line)[-1]  # The Mac client drops some line ends.
    if finish := _FINISH.match(text):
        if player := sheet.players.get(finish[1]):
            player.finish, player.prize = int(finish[2]), read_amount(finish[3] or "0")
        return True
    subjects = speakers(sheet, text)
    if any(_read_deed(sheet, player, deed) for player, deed in subjects):
        return True
    if sheet.players and (acts := _ACTS.match(text)):
        # The list of seats can cut a name at its first space, and lacks who has just sat down.
        player = subjects[0][0] if subjects else sheet.newcomer(acts[1])
        return _read_deed(sheet, player, text[acts.end() :])
    return text != line


def _read_deed(sheet: Sheet, player: Player, deed: str) -> bool:
    sheet.text = deed
    if deed.startswith("is all-In"):
        _go_all_in(sheet, player, deed.removeprefix("is all-In").strip(" ."))
    elif deed.startswith(("doesn't show", "does not show")):
        if cards := cards_in(deed):
            player.muck(cards)
    elif balance := _BALANCE.match(deed):
        if cards := cards_in(deed):
            player.show(cards)
        if balance[1]:
            player.cashed_out = sheet.amount(balance[2] or "0")
        elif balance[2]:
            player.payments.append(sheet.amount(balance[2]))
    elif not read_deed(sheet, player, deed):
        return False
    elif deed.startswith("calls") and (sheet.moves[-1].amount or 0) > _EXACT:
        sheet.moves[-1] = sheet.moves[-1]._replace(amount=None)
    # A blind that has no line, and no turn, is only seen at the end.
    player.dealt_in = player.dealt_in or bool(player.payments or player.hole)
    return True


def _go_all_in(sheet: Sheet, player: Player, amount: str) -> None:
    if amount:
        sheet.move(player, ADD, sheet.amount(amount))
    own = [move for move in sheet.moves if move.seat == player.place and move.verb is not DEAL]
    if not player.chips:
        posted = sum(paid for who, _, paid in sheet.posts if who is player)
        player.chips = posted + sum(move.amount or 0 for move in own)
    elif not amount and own and own[-1] is sheet.moves[-1] and own[-1].verb in (ADD, RAISE):
        # The line is about the bet before it, whose amount may be rounded.
        sheet.moves[-1] = own[-1]._replace(verb=ADD, amount=None)


FORMAT = Format(_START, parse)
