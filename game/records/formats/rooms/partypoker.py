"""partypoker, as its client saves hands and as its site exports them. Trackers imitate it."""

import re
from contextlib import suppress

from game.records.formats.amounts import AMOUNT, currency_of, read_amount
from game.records.formats.errors import CutShortError
from game.records.formats.reader import Reader
from game.records.formats.script import ADD, DEAL, RAISE, Script
from game.records.formats.sheets.headers import header, limit_of, read_date, read_stakes
from game.records.formats.sheets.lines import ends_abruptly, read_lines, speakers
from game.records.formats.sheets.phrases import cards_in, read_deed
from game.records.formats.sheets.scripting import script_of
from game.records.formats.sheets.sheet import Player, Sheet
from game.records.formats.sheets.unwritten import make_lone_posts_live, post_blinds, seat_newcomers
from game.records.formats.source import Block
from game.rules.stakes import Limit

_START = re.compile(r"(?i)\*{5} Hand History for Game (?P<number>\w{1,40})")
_GAME = re.compile(r"(?P<game>.*?) +- +(?P<time>[A-Za-z]{3}.*)")
_NOT_THE_GAME = re.compile(r"\(\w+ .*|Trny.*|[$€£] ?[\d.,]+|[\d.,]+/\S*|\b(?:USD|EUR|GBP|Buy-in)\b")
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #)(\d+)")
_BUY_IN = re.compile(r"Buyin ([^)]*)|([$€£] ?[\d.,]+ (?:[A-Z]{3} )?Buy-in(?: +\+ \S+)?)")
_LEVEL = re.compile(r"Level: ?(\d+)")
_BLINDS = re.compile(r"(?:Blinds|Stakes)(?:-Antes)?\((.*)")
_TABLE = re.compile(r"Table (.*?) *\( ?(\w+) Money")
_SIZE = re.compile(r"Total number of players : \d+/(\d\d?)")
_RUN_ON = re.compile(r"(?:is sitting out|does not show cards\.)(?=\S)")
_ACTS = re.compile(r"([^:]+?) (?:posts|folds|checks|calls|bets|raises|is all-In)\b")
_BALANCE = re.compile(rf"balance .*?(?:collected ({AMOUNT}), )?(?:net|lost|didn|sits)")
_FINISH = re.compile(
    rf"Player (.*) finished in (\d{{1,7}})(?: place)?(?:\.$| and received ({AMOUNT}) \w)"
)
_CONVERTED = "1111111111"
"""The number that a tracker gives every hand."""
_EXACT = 2**24
"""The site's exports round larger amounts."""


def read(block: Block) -> Script:
    lines = [line.strip() for line in block.lines if line.strip()]
    if not any(" wins " in line or " balance " in line for line in lines[2:]):
        raise CutShortError("nobody wins it")
    sheet = _read_header(lines)
    sheet.may_lack_a_pot = ends_abruptly(block)
    read_lines(sheet, block, _read_own_line, colon=False)
    make_lone_posts_live(sheet)
    seat_newcomers(sheet)
    post_blinds(sheet)
    most = max([player.chips or 0 for player in sheet.players.values()], default=0)
    if not sheet.number.isdigit():
        sheet.rounding = int(most * len(sheet.players) // (_EXACT // 4))
        for player in sheet.players.values():
            player.anonymous = bool(re.fullmatch(r"Player\d\d?", player.name))
    return script_of(sheet)


def _read_header(lines: list[str]) -> Sheet:
    number, second = header(_START, lines[0])["number"], header(_GAME, lines[1])
    game, top = second["game"], "\n".join(line[:300] for line in lines[1:20])
    sheet = Sheet("" if number == _CONVERTED else "partypoker", number, returns_paid=True)
    sheet.limit = limit_of(" ".join(_NOT_THE_GAME.sub("", game).split()), unsaid=Limit.FIXED)
    read_stakes(sheet, blinds[1] if (blinds := _BLINDS.search(top)) else game)
    read_date(sheet, second["time"])
    sheet.currency = currency_of(top.partition("**")[0])
    if tournament := _TOURNAMENT.search(top):
        sheet.tournament = tournament[1]
        sheet.level = "".join(_LEVEL.findall(top)[:1])
        sheet.buy_in = (price[1] or price[2]) if (price := _BUY_IN.search(game)) else ""
    if table := _TABLE.match(lines[2]):
        sheet.table = table[1]
        sheet.currency = sheet.currency if table[2] == "Real" else ""
    if size := _SIZE.search(top):
        sheet.size = int(size[1])
    return sheet


def _read_own_line(sheet: Sheet, text: str) -> bool:
    if ran_on := _RUN_ON.search(text):  # The Mac client drops some line ends.
        text = _RUN_ON.split(text)[-1]
    if finish := _FINISH.match(text):
        if player := sheet.players.get(finish[1]):
            player.finish, player.prize = int(finish[2]), read_amount(finish[3] or "0")
        return True
    subjects = speakers(sheet, text)
    acts = _ACTS.match(text)
    if acts and not subjects and sheet.players:
        # Somebody who has just sat down is not in the list of seats.
        subjects = [(sheet.newcomer(acts[1]), text[acts.end(1) + 1 :])]
    for player, deed in subjects:
        if _read_deed(sheet, player, deed):
            return True
        # The list of seats can cut a name at its first space.
        with suppress(ValueError):
            rest = (
                deed[len(acts[1]) - len(player.name) :] if acts else deed[deed.index("balance") :]
            )
            if _read_deed(sheet, player, rest):
                return True
    return bool(ran_on)


def _read_deed(sheet: Sheet, player: Player, deed: str) -> bool:
    sheet.text = deed
    if deed.startswith("is all-In"):
        _go_all_in(sheet, player, deed.removeprefix("is all-In").strip(" ."))
    elif deed.startswith(("doesn't show", "does not show")):
        player.see(cards_in(deed))
        player.mucks = player.mucks or "[" in deed
    elif balance := _BALANCE.match(deed):
        if "[" in deed:
            player.show(cards_in(deed))
        if balance[1]:
            player.payments.append(read_amount(balance[1]))
    elif not read_deed(sheet, player, deed):
        return False
    elif deed.startswith("calls") and (sheet.moves[-1].amount or 0) > _EXACT // 4:
        sheet.moves[-1] = sheet.moves[-1]._replace(amount=None)
    player.dealt_in = player.dealt_in or bool(player.payments or player.hole)
    return True


def _go_all_in(sheet: Sheet, player: Player, amount: str) -> None:
    """With no amount, the line is about the player's last move."""
    last = sheet.moves[-1] if sheet.moves else None
    if amount:
        sheet.move(player, ADD, read_amount(amount))
    elif last and last.seat == player.place and last.verb in (ADD, RAISE) and player.chips:
        sheet.moves[-1] = last._replace(verb=ADD, amount=None)
    if amount and not player.chips:
        put_in = [
            move.amount or 0
            for move in sheet.moves
            if move.seat == player.place and move.verb is not DEAL
        ]
        player.chips = sum(put_in + [paid for who, _, paid in sheet.posts if who is player])


READER = Reader(_START, read)
