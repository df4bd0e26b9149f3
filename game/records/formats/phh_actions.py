"""Reads the `actions` of a PHH hand: the cards that they give, and the moves."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from game.records.formats.amounts import Amount, checked
from game.records.formats.errors import HistoryError, quoted
from game.records.formats.script import Verb
from game.rules.actions import BOARD_SIZES, Street
from game.rules.cards import FACE_DOWN, UNKNOWN, CardError, Cards, parse_cards
from game.rules.seating import MAX_SEATS

_NUMBER = re.compile(r"\d[\d,_]{0,30}(?:\.\d{0,30})?(?:[eE][+-]?\d{1,2})?|\.\d{1,30}", re.ASCII)
_PLAYERS = {f"p{player + 1}": player for player in range(MAX_SEATS)}
MAX_ACTION = 1_000
"""Characters in one action, with its comment."""
_REMEMBERED = 32_768


class Said(NamedTuple):
    """One action. Dealing hole cards has no verb, and mucking has no cards."""

    verb: Verb | None
    player: int
    amount: Amount | None = None
    cards: Cards | None = None


class Actions:
    def __init__(self, texts: list[str], players: int) -> None:
        self.holes: dict[int, Cards] = {}
        self.board: Cards = ()
        self.shows: set[int] = set()
        self.mucks: set[int] = set()
        self.withheld: set[int] = set()
        """Players whose last word, with the board complete, was to keep their cards face down."""
        self.moves: list[tuple[Said, str]] = []
        if max(map(len, texts), default=0) > MAX_ACTION:
            raise HistoryError(f"an action is longer than the limit of {MAX_ACTION:,} characters")
        for text in texts:
            try:
                if said := _understand(text):
                    self._note(said, text, players)
            except (HistoryError, CardError) as error:
                raise HistoryError(f"the action {quoted(text)} cannot be read: {error}") from None

    def _note(self, said: Said, text: str, players: int) -> None:
        verb, player, _, cards = said
        if player >= players:
            raise HistoryError(f"there are only {players} players")
        if verb is None:
            self._learn(player, cards or ())
            return
        if verb is Verb.DEAL:
            self.board += cards or ()
        elif verb is Verb.SHOW:
            self._show(player, cards)
        self.moves.append((said, text))

    def _show(self, player: int, cards: Cards | None) -> None:
        self.withheld.discard(player)
        if cards is None:
            self.mucks.add(player)
        elif cards and (UNKNOWN in cards or len(cards) < len(FACE_DOWN)):
            if len(self.board) >= BOARD_SIZES[Street.RIVER] and player not in self.shows:
                self.withheld.add(player)
        else:
            self.shows.add(player)
        self._learn(player, cards or ())

    def _learn(self, player: int, cards: Cards) -> None:
        if len(cards) > len(FACE_DOWN):
            raise HistoryError("a hold'em hand has two cards")
        before = self.holes.get(player)
        if before is not None:
            cards = tuple(card for card in dict.fromkeys(before + cards) if card.known)
            if len(cards) > len(FACE_DOWN):
                raise HistoryError("these are not the cards that the player was dealt")
        self.holes[player] = (cards + FACE_DOWN)[: len(FACE_DOWN)]


@lru_cache(_REMEMBERED)
def _understand(text: str) -> Said | None:
    """None for a comment. Most actions recur from hand to hand, so they are remembered."""
    match text.partition("#")[0].split():
        case []:
            return None
        case [player, "f"]:
            return Said(Verb.FOLD, _player(player))
        case [player, "cc"]:
            return Said(Verb.CALL, _player(player))
        case [player, "cbr", amount]:
            return Said(Verb.RAISE, _player(player), _amount(amount))
        case ["d", "dh", player, *cards] if cards:
            return Said(None, _player(player), cards=_cards(" ".join(cards)))
        case ["d", "db", *cards] if cards:
            return Said(Verb.DEAL, 0, cards=_cards(" ".join(cards)))
        case [player, "sm"]:
            return Said(Verb.SHOW, _player(player))
        case [player, "sm", "-"]:
            return Said(Verb.SHOW, _player(player), cards=())
        case [player, "sm", *cards]:
            return Said(Verb.SHOW, _player(player), cards=_cards(" ".join(cards)))
    raise HistoryError("hold'em has f, cc, cbr AMOUNT, sm, d dh and d db")


def _player(word: str) -> int:
    if word in _PLAYERS:
        return _PLAYERS[word]
    raise HistoryError(f"players are p1 to p{MAX_SEATS}")


def _amount(word: str) -> Amount:
    if not _NUMBER.fullmatch(word):
        raise HistoryError("the amount is not a number")
    digits = word.replace("_", "")
    whole, _, _ = digits.partition(".")
    if any(len(group) != len("000") for group in whole.split(",")[1:]):
        raise HistoryError("decimals follow a point, not a comma")
    digits = digits.replace(",", "")
    return checked(int(digits) if digits.isdigit() else Decimal(digits), "the amount")


@lru_cache(_REMEMBERED)
def _cards(text: str) -> Cards:
    return parse_cards(text, allow_unknown=True)
