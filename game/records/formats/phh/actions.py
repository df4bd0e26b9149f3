"""Reads the `actions` of a PHH hand: the cards that they give, and the moves."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from game.language import marked, tr
from game.records.formats.amounts import Amount, checked
from game.records.formats.errors import HistoryError, quoted
from game.records.formats.moves import CALL, DEAL, FOLD, RAISE, SHOW, Move, Verb
from game.rules.actions import BOARD_SIZES, Street
from game.rules.cards import UNKNOWN, CardError, Cards, parse_cards
from game.rules.seating import MAX_SEATS

_NUMBER = re.compile(r"\d[\d,_]{0,30}(?:\.\d{0,30})?(?:[eE][+-]?\d{1,2})?|\.\d{1,30}", re.ASCII)
_PLAYERS = {f"p{player + 1}": player for player in range(MAX_SEATS)}
MAX_ACTION = 1_000
"""Characters in one action, with its comment."""
_HOLE = 2
_REMEMBERED = 32_768


class Said(NamedTuple):
    """One action. Dealing hole cards is no move, and mucking has no cards."""

    player: int
    move: Move | None
    cards: Cards | None = None


class Actions:
    def __init__(self, texts: list[Any], players: int) -> None:
        if not set(map(type, texts)) <= {str}:
            raise HistoryError(tr("each of the actions must be a string"))
        self.holes: dict[int, Cards] = {}
        self.board: Cards = ()
        self.shows: set[int] = set()
        self.mucks: set[int] = set()
        self.withheld: set[int] = set()
        """Players whose last word, with the board complete, was to keep their cards face down."""
        self.moves: list[Move] = []
        self.bets: list[Amount] = []
        for text in texts:
            try:
                player, move, cards = _understand(text)
                if player >= players:
                    raise HistoryError(tr("there are only {players} players", players=players))
                if move:
                    self.moves.append(move)
                    if move.verb is RAISE:
                        self.bets.append(move.amount or 0)
                    elif move.verb is DEAL:
                        self.board += cards or ()
                    elif move.verb is SHOW:
                        self._show(player, cards)
                elif cards is not None:
                    self._learn(player, cards)
            except (HistoryError, CardError) as error:
                raise HistoryError(
                    tr("the action {text} cannot be read: {cause}", text=quoted(text), cause=error)
                ) from None

    def _show(self, player: int, cards: Cards | None) -> None:
        self.withheld.discard(player)
        if cards is None:
            self.mucks.add(player)
        elif cards and (UNKNOWN in cards or len(cards) < _HOLE):
            if len(self.board) >= BOARD_SIZES[Street.RIVER] and player not in self.shows:
                self.withheld.add(player)
        else:
            self.shows.add(player)
        self._learn(player, cards or ())

    def _learn(self, player: int, cards: Cards) -> None:
        if player in self.holes:
            cards = tuple(card for card in dict.fromkeys(self.holes[player] + cards) if card.known)
            if len(cards) > _HOLE:
                raise HistoryError(tr("these are not the cards that the player was dealt"))
        self.holes[player] = cards


@lru_cache(_REMEMBERED)
def _understand(text: str) -> Said:
    """Most actions recur from hand to hand, so they are remembered."""
    if len(text) > MAX_ACTION:
        raise HistoryError(
            tr("it is longer than the limit of {limit:,} characters", limit=MAX_ACTION)
        )
    match text.partition("#")[0].split():
        case ["d", "dh", player, *cards] if cards:
            return Said(_player(player), None, _hole(" ".join(cards)))
        case ["d", "db", *cards] if cards:
            board = parse_cards(" ".join(cards), allow_unknown=True)
            return Said(0, Move(DEAL, 0, len(board), text), board)
        case [player, "cbr", amount]:
            return _move(text, player, RAISE, _amount(amount))
        case [player, "f"]:
            return _move(text, player, FOLD)
        case [player, "cc"]:
            return _move(text, player, CALL)
        case [player, "sm"]:
            return _move(text, player, SHOW)
        case [player, "sm", "-"]:
            return _move(text, player, SHOW, cards=())
        case [player, "sm", *cards]:
            return _move(text, player, SHOW, cards=_hole(" ".join(cards)))
        case []:
            return Said(0, None)
    raise HistoryError(tr("hold'em has f, cc, cbr AMOUNT, sm, d dh and d db"))


def _move(
    text: str, player: str, verb: Verb, amount: Amount | None = None, cards: Cards | None = None
) -> Said:
    seat = _player(player)
    return Said(seat, Move(verb, seat, amount, text), cards)


def _player(word: str) -> int:
    if word in _PLAYERS:
        return _PLAYERS[word]
    raise HistoryError(tr("players are p1 to p{most}", most=MAX_SEATS))


def _amount(word: str) -> Amount:
    if not _NUMBER.fullmatch(word):
        raise HistoryError(tr("the amount is not a number"))
    digits = word.replace("_", "")
    whole, _, _ = digits.partition(".")
    if any(len(group) != len("000") for group in whole.split(",")[1:]):
        raise HistoryError(tr("decimals follow a point, not a comma"))
    digits = digits.replace(",", "")
    return checked(int(digits) if digits.isdigit() else Decimal(digits), marked("the amount"))


def _hole(text: str) -> Cards:
    cards = parse_cards(text, allow_unknown=True)
    if len(cards) > _HOLE:
        raise HistoryError(tr("a hold'em hand has two cards"))
    return cards
