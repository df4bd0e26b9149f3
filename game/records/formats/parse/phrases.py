"""What a player does, in the English that the rooms share."""

import re

from game.language import tr
from game.records.formats.amounts import AMOUNT, read_amount
from game.records.formats.errors import HistoryError
from game.records.formats.moves import ADD, CALL, CAP, FOLD, RAISE
from game.records.formats.sheet import Owed, Player, Sheet
from game.rules.cards import Cards, parse_cards
from game.rules.setup import PostKind

# The first name that is found in a post decides.
_POSTS: dict[str, PostKind | Owed] = {
    "small & big": Owed.BOTH_BLINDS,
    "+": Owed.BOTH_BLINDS,
    "out of position": Owed.MISSED,
    "missed": Owed.MISSED,
    "missing": Owed.MISSED,
    "dead blind": PostKind.DEAD,
    "dead": Owed.MISSED,
    "auto big blind": PostKind.ENTRY,
    "ante": PostKind.ANTE,
    "bomb": PostKind.ANTE,
    "small blind": PostKind.SMALL_BLIND,
    "big blind": PostKind.BIG_BLIND,
    "straddle": PostKind.STRADDLE,
}
_AMOUNT = re.compile(AMOUNT, re.ASCII)
_BARE_AMOUNT = re.compile(rf"[\[( ]*+{AMOUNT}", re.ASCII)
_CARDS = re.compile(r"\[([^\[\]]*+)\]")
_FACE_DOWN = re.compile(r"(?i)\bxx?\b")
_BOUNTY = re.compile(rf"(?:the )?({AMOUNT}) (?:bounty )?for (?:eliminating|splitting the elim)")
_PRICE = re.compile(rf"and receives .* chips for ({AMOUNT})")
_FINISH = re.compile(
    r"(?:finished the tournament(?: in (\d{1,7})\w\w place)?|(wins) the tournament)"
    rf"(?: and receive[sd] ({AMOUNT}))?"
)


def read_deed(sheet: Sheet, player: Player, deed: str) -> bool:
    """Whether the words after a player's name were understood. Many others do not matter."""
    verb, _, rest = deed.partition(" ")
    sheet.text = deed
    match verb.lower().rstrip("."):
        case "folds":
            sheet.move(player, FOLD)
            player.see(cards_in(rest))
        case "checks":
            sheet.move(player, CALL, 0)
        case "calls":
            sheet.move(player, CALL, sheet.amount(rest))
        case "bets" | "allin" | "all-in":
            sheet.move(player, ADD, sheet.amount(rest))
        case "cap" | "caps":
            sheet.move(player, CAP, sheet.amount(rest.rpartition("to ")[2]))
        case "raises":
            _, to, total = rest.rpartition("to ")
            sheet.move(player, RAISE if to or sheet.raises_give_total else ADD, sheet.amount(total))
        case "posts" | "straddle" | "straddles" | "ante":
            read_post(sheet, player, rest if verb == "posts" else deed)
        case "shows":
            player.show(cards_in(rest))
        case "mucks":
            player.muck(cards_in(rest))
        case "collected" | "wins" if _is_from_the_pot(sheet, verb, rest):
            player.payments.append(sheet.amount(rest))
        case "cashed" if rest.startswith("out the hand for "):
            player.cashed_out = sheet.amount(rest.removeprefix("out the hand for "))
        case "re-buys" | "takes" if price := _PRICE.search(rest):
            player.rebuys += read_amount(price[1])
        case "wins" if bounty := _BOUNTY.match(rest):
            player.bounties += read_amount(bounty[1])
        case "finished" | "wins" if finish := _FINISH.match(deed):
            player.finish = 1 if finish[2] else int(finish[1] or 0)
            player.prize = read_amount(finish[3] or "0")
        case _:
            return False
    return True


def read_post(sheet: Sheet, player: Player, words: str) -> None:
    kind = next((kind for name, kind in _POSTS.items() if name in words.lower()), None)
    amounts = [sheet.amount(amount) for amount in _AMOUNT.findall(words)]
    if not amounts or not (kind or _BARE_AMOUNT.match(words)):
        raise HistoryError(tr("that is not a blind, a straddle or an ante"))
    if kind is Owed.BOTH_BLINDS and len(amounts) > 1:
        # The dead part comes first, and the live one may be nothing.
        for part, amount in zip((PostKind.DEAD, PostKind.ENTRY), amounts, strict=False):
            if amount:
                sheet.post(player, part, amount)
    else:
        sheet.post(player, kind or Owed.MISSED, amounts[0])


def cards_in(text: str) -> Cards:
    """Those in the first brackets, if there are any."""
    found = _CARDS.search(text)
    return read_cards(found[1]) if found else ()


def all_cards_in(text: str) -> Cards:
    return read_cards(" ".join(_CARDS.findall(text)))


def read_cards(text: str) -> Cards:
    return parse_cards(_FACE_DOWN.sub("??", text), allow_unknown=True)


def _is_from_the_pot(sheet: Sheet, verb: str, rest: str) -> bool:
    """A player also wins bounties, tickets and prizes."""
    if verb == "collected":
        return True
    return bool(_BARE_AMOUNT.match(rest)) and not re.search("eliminat|bount|ticket|jackpot", rest)
