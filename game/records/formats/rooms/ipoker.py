"""iPoker, whose rooms write a session as XML. Each game in it is parsed by itself."""

import html
import re
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from game.language import tr
from game.records.formats.amounts import Amount, currency_of, decimal_mark_in, read_amount
from game.records.formats.blocks import Block, Format, Parts, sections
from game.records.formats.decode import Lines
from game.records.formats.errors import MAX_NESTING, CutShortError, HistoryError, quoted, too_deep
from game.records.formats.moves import ADD, CALL, FOLD, RAISE
from game.records.formats.parse.header import limit_of, read_date, read_stakes
from game.records.formats.parse.phrases import read_cards
from game.records.formats.parse.unwritten import seat_newcomers
from game.records.formats.sheet import Sheet
from game.records.formats.strays import stray_after
from game.records.record import CURRENCY_SIGNS
from game.rules.setup import ANTE, BIG_BLIND, SMALL_BLIND
from game.rules.stakes import Limit

_START = re.compile(r"<session\s+sessioncode=|<game\s+gamecode=")
_SECTION = re.compile(r"<(?:session|game)[\s>]|<(?:session|game)$")
_FACT = re.compile(r"<(\w++)>([^<]{0,200}+)")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,8};)")
_CARD = re.compile(r"(?i)\b([cdhs])(10|\w)\b")
_TOURNAMENT_NUMBER = re.compile(r"\d{6,}")
_STAKES = re.compile(r" \S*\d\S* ?/.*")
_FIXED_LIMIT = re.compile(r" (?:L|LZ|Л)\b|Limit")
_POT_LIMIT = re.compile(r" (?:LP|ПЛ)\b")
_POSTS = {"1": SMALL_BLIND, "2": BIG_BLIND, "15": ANTE}
_MOVES = {"0": FOLD, "3": CALL, "4": CALL, "5": ADD, "6": ADD, "7": ADD, "23": RAISE}
_SITTING_OUT_OR_IN = ("8", "9")
_BOARD_SIZES = {"Flop": 3, "Turn": 4, "River": 5}
_END = "</game>"


def split(lines: Lines) -> Parts:
    session = ""
    for block in sections(lines, _SECTION):
        text = "\n".join(block.lines)
        if text.startswith("<game") or block.too_long:
            yield block._replace(context=session), parse
            yield from stray_after(block, text.find(_END))
        else:
            session = text if text.startswith("<session") else session
            yield from stray_after(block, 0)


def parse(block: Block) -> Sheet:
    game = _parse("\n".join(block.lines))
    facts = {name: html.unescape(text).strip() for name, text in _FACT.findall(block.context)}
    sheet = _read_session(facts, game.get("gamecode", ""))
    read_date(sheet, game.findtext("general/startdate", ""))
    sheet.line, sheet.decimal_mark = block.line, decimal_mark_in("\n".join(block.lines))
    for seat in game.iter("player"):
        if name := seat.get("name"):
            number = _number(seat, "seat")
            player = sheet.seat(number, name, _amount(sheet, seat, "chips"))
            player.payments += filter(None, [_amount(sheet, seat, "win")])
            sheet.button = number if seat.get("dealer") == "1" else sheet.button
    sheet.hero = sheet.players.get(facts.get("nickname", ""))
    for street in sorted(game.iter("round"), key=lambda street: _number(street, "no")):
        for cards in street.iter("cards"):
            _read_cards(sheet, cards)
        for action in sorted(street.iter("action"), key=lambda action: _number(action, "no")):
            _read_action(sheet, action, forced=street.get("no") == "0")
    seat_newcomers(sheet)
    folded = {move.seat for move in sheet.moves if move.verb is FOLD}
    for player in sheet.players.values():
        player.shows = len(player.hole) == 2 and player.place not in folded
    return sheet


def _parse(text: str) -> Element:
    """No document type comes with a game, so it has no entities that could swell."""
    game, end, _ = text.partition(_END)
    parser: XMLPullParser[Element] = XMLPullParser(["start", "end"])
    depth, root = 0, Element("game")
    try:
        parser.feed(_BARE_AMPERSAND.sub("&amp;", game) + end)
        for event in parser.read_events():
            depth += 1 if event[0] == "start" else -1
            if depth > MAX_NESTING:
                raise too_deep()
            root = event[-1] if isinstance(event[-1], Element) else root
    except (ParseError, ValueError) as error:
        raise HistoryError(
            tr("not valid XML: {cause}", cause=str(error).partition(":")[0])
        ) from None
    if not end or depth:
        raise CutShortError(tr("its XML is not closed"))
    return root


def _read_session(facts: dict[str, str], number: str) -> Sheet:
    if not (kind := facts.get("gametype")):
        raise HistoryError(tr("no session says which game this is"))
    sheet = Sheet("iPoker", number, table=facts.get("tablename", ""))
    game = _STAKES.sub("", kind)
    unsaid = Limit.FIXED if _FIXED_LIMIT.search(game) else Limit.NO
    sheet.limit = limit_of(game, Limit.POT if _POT_LIMIT.search(game) else unsaid)
    read_stakes(sheet, kind)
    code = facts.get("tablecurrency") or facts.get("currency", "")
    sheet.currency = currency_of(kind) or (code if code in CURRENCY_SIGNS else "")
    if "tournamentname" in facts or "tournamentcode" in facts:
        numbers = [facts.get("tournamentcode"), *_TOURNAMENT_NUMBER.findall(sheet.table)]
        sheet.tournament = next(filter(None, numbers), facts.get("tournamentname", ""))
        sheet.buy_in, sheet.stakes = facts.get("buyin", ""), None
    if facts.get("mode", "real") != "real":
        sheet.use_play_money()
    sheet.returns_paid = facts.get("uncalled_bet_enabled") != "true"
    return sheet


def _read_cards(sheet: Sheet, element: Element) -> None:
    sheet.text = element.text or ""
    cards = read_cards(_CARD.sub(r"\2\1", sheet.text))
    if (kind := element.get("type")) in _BOARD_SIZES:
        sheet.deal(_BOARD_SIZES[kind], cards, run=element.get("board") == "2")
    elif player := sheet.players.get(element.get("player", "")):
        player.see(cards)


def _read_action(sheet: Sheet, action: Element, *, forced: bool) -> None:
    if action.get("sum") == "DP":
        raise HistoryError(tr("a player who lost their connection stays in without paying"))
    kind, amount = action.get("type", ""), _amount(sheet, action, "sum")
    if kind in _SITTING_OUT_OR_IN:
        return
    player = sheet.player(action.get("player", ""))
    sheet.text = f"action {action.get('no')}"
    if kind in _POSTS:
        sheet.post(player, _POSTS[kind], amount)
    elif kind not in _MOVES:
        raise HistoryError(tr("an action has the unknown type {text}", text=quoted(kind)))
    elif not forced:
        sheet.move(player, _MOVES[kind], amount)
    elif amount:
        has_small = any(posted is SMALL_BLIND for _, posted, _ in sheet.posts)
        sheet.post(player, BIG_BLIND if has_small else SMALL_BLIND, amount)


def _amount(sheet: Sheet, element: Element, name: str) -> Amount:
    return sheet.amount(element.get(name) or "0")


def _number(element: Element, name: str) -> int:
    return int(read_amount(element.get(name) or "0"))


FORMAT = Format(_START, parse, split)
