"""Reads Open Hand History's account of a hand into a sheet."""

import re
from decimal import Decimal

from game.language import marked, tr
from game.records.formats.amounts import Amount, checked
from game.records.formats.blocks import Block, Format, Parts
from game.records.formats.decode import Lines
from game.records.formats.errors import HistoryError, quoted
from game.records.formats.moves import ADD, CALL, FOLD
from game.records.formats.ohh.parsing import read_json, split_hands
from game.records.formats.ohh.schema import Act, OpenHand
from game.records.formats.parse.body import BOARD_SIZES
from game.records.formats.parse.header import limit_of
from game.records.formats.parse.phrases import read_cards
from game.records.formats.sheet import Owed, Player, Sheet
from game.records.formats.times import read_iso_time
from game.records.record import CURRENCY_SIGNS, POKERSTARS
from game.rules.cards import Cards
from game.rules.setup import PostKind
from game.rules.stakes import Limit

POSTS: dict[str, PostKind | Owed] = {
    "Post Ante": PostKind.ANTE,
    "Post SB": PostKind.SMALL_BLIND,
    "Post BB": PostKind.BIG_BLIND,
    "Straddle": PostKind.STRADDLE,
    "Post Dead": PostKind.DEAD,
    "Post Extra Blind": PostKind.ENTRY,
}
_START = re.compile(r'(?:^|\{)\s*+"ohh"\s*+:')
_POSTS = {name.lower(): kind for name, kind in POSTS.items()}
_NO_PART_OF_PLAY = ("added chips", "sits down", "stands up", "player adjustment", "payout")
# The names that the rooms' own readers give, so that a hand is one hand in both formats.
_ROOMS = {
    "pokerstars": POKERSTARS,
    "888": "888poker",
    "pacific": "888poker",
    "ipoker": "iPoker",
    "party": "partypoker",
    "winamax": "Winamax",
    "winning": "WPN",
    "wpn": "WPN",
    "gg": "GGPoker",
    "ignition": "Ignition",
    "bovada": "Ignition",
    "bodog": "Ignition",
    "coinpoker": "CoinPoker",
}


def split(lines: Lines) -> Parts:
    return split_hands(lines, parse)


def parse(block: Block) -> Sheet:
    hand = read_json(block)
    sheet = _read_table(hand)
    sheet.line = block.line
    players = {
        each.id: sheet.seat(_whole(each.seat), str(each.name), _amount(each.starting_stack))
        for each in hand.players
    }
    for player in players.values():
        player.anonymous = "Anonymous" in (hand.flags or ())
    sheet.hero = players.get(-1 if hand.hero_player_id is None else hand.hero_player_id)
    _read_rounds(sheet, hand, players)
    _read_pots(sheet, hand, players)
    sheet.attachment = hand._fifth_street
    sheet.states_result = any(pot.player_wins for pot in hand.pots)
    return sheet


def _read_table(hand: OpenHand) -> Sheet:
    site = hand.site_name or hand.network_name or ""
    names = f"{hand.network_name} {site}".lower()
    room = next((room for word, room in _ROOMS.items() if re.search(rf"\b{word}", names)), site)
    sheet = Sheet(room if hand.game_number != "" else "", str(hand.game_number))
    sheet.limit = limit_of(f"{hand.game_type} {hand.bet_limit.bet_type}")
    small, big = _amount(hand.small_blind_amount), _amount(hand.big_blind_amount)
    if big:
        sheet.stakes = (big, 2 * big) if sheet.limit is Limit.FIXED else (small, big)
    sheet.cap, sheet.button = _amount(hand.bet_limit.bet_cap), hand.dealer_seat
    sheet.table, sheet.size = str(hand.table_name or ""), _whole(hand.table_size or 0)
    sheet.currency = hand.currency if hand.currency and hand.currency in CURRENCY_SIGNS else ""
    if hand.start_date_utc:
        sheet.played_at, sheet.zone = read_iso_time(hand.start_date_utc), "UTC"
    if hand.tournament:
        sheet.tournament = ""
        if info := hand.tournament_info:
            sheet.tournament = str(info.tournament_number or info.name or "")
            parts = (info.buyin_amount, info.bounty_fee_amount, info.fee_amount)
            sign = CURRENCY_SIGNS.get(info.currency or "", "")
            sheet.buy_in = "+".join(f"{sign}{_amount(part):.2f}" for part in parts if part)
    return sheet


def _read_rounds(sheet: Sheet, hand: OpenHand, players: dict[int, Player]) -> None:
    dealt: list[str] = []
    for betting in hand.rounds:
        street, cards = betting.street.strip().lower(), _cards(betting.cards)
        if street in BOARD_SIZES and cards:
            # A street that comes again belongs to a further board.
            sheet.text = street
            sheet.deal(BOARD_SIZES[street], cards, run=min(dealt.count(street), 2))
            dealt.append(street)
        for act in betting.actions:
            sheet.text = f"{act.action} {act.amount or ''}".strip()
            if act.action.lower() in ("add to pot", "added to pot"):
                sheet.house_money += _amount(act.amount)
            else:
                _read_act(sheet, _player(players, act.player_id), act)


def _read_act(sheet: Sheet, player: Player, act: Act) -> None:
    amount, cards = _amount(act.amount), _cards(act.cards)
    match action := act.action.strip().lower():
        case "dealt cards":
            sheet.deal_to(player, cards)
        case "shows cards":
            player.show(cards)
        case "mucks cards":
            player.muck(cards)
        case "fold":
            sheet.move(player, FOLD)
        case "check":
            sheet.move(player, CALL, 0)
        case "call":
            sheet.move(player, CALL, amount)
        case "bet" | "raise":
            sheet.move(player, ADD, None if act.is_allin and not sheet.cap else amount)
        case _ if action in _POSTS:
            sheet.post(player, _POSTS[action], amount)
        case _ if action not in _NO_PART_OF_PLAY:
            raise HistoryError(
                tr("{text} is not an action of Open Hand History", text=quoted(act.action))
            )


def _read_pots(sheet: Sheet, hand: OpenHand, players: dict[int, Player]) -> None:
    if any(pot.rake is not None for pot in hand.pots):
        sheet.rake = sum(_amount(pot.rake) + _amount(pot.jackpot) for pot in hand.pots)
    for bounty in hand.tournament_bounties or ():
        _player(players, bounty.player_id).bounties += _amount(bounty.bounty_won)
    for win in (win for pot in hand.pots for win in pot.player_wins):
        player = _player(players, win.player_id)
        if sheet.tournament is None:
            player.on_the_side += _amount(win.bonus_amount)
        if win.cashout_amount:
            player.cashed_out = (player.cashed_out or 0) + _amount(win.cashout_amount)
        elif win.win_amount:
            player.payments.append(_amount(win.win_amount))


def _player(players: dict[int, Player], number: int | None) -> Player:
    if number is None or number not in players:
        raise HistoryError(tr("no player has the id {text}", text=quoted(number)))
    return players[number]


def _cards(cards: list[str] | str | None) -> Cards:
    return read_cards(" ".join(cards) if isinstance(cards, list) else cards or "")


def _amount(value: Decimal | None) -> Amount:
    if (amount := checked(0 if value is None else value, marked("an amount"))) < 0:
        raise HistoryError(tr("an amount cannot be negative"))
    return amount


def _whole(number: int) -> int:
    return int(_amount(Decimal(number)))


FORMAT = Format(_START, parse, split)
