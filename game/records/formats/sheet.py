"""What a room says of one hand, in its own unit. A room's reader fills one in."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto

from game.language import tr
from game.records.formats.amounts import SIGN, Amount, read_amount
from game.records.formats.errors import HistoryError, quoted
from game.records.formats.moves import DEAL, Move, Verb
from game.rules.cards import Cards
from game.rules.seating import MAX_SEATS
from game.rules.setup import PostKind
from game.rules.stakes import Limit

NAMELESS = "No name"  # Not translated
"""For a player whose name the room has lost."""


class Owed(Enum):
    """Posts that are only sorted into live and dead once the big blind is known."""

    BOTH_BLINDS = auto()
    MISSED = auto()
    """Less than a big blind is dead, and more is both blinds."""


@dataclass(slots=True, eq=False)
class Player:
    place: int
    """In the file's order, from 0."""
    number: int
    """The seat's, at the room's table."""
    name: str
    chips: Amount | None
    """None if the file does not say."""
    dealt_in: bool = False
    anonymous: bool = False
    hole: Cards = ()
    shown: Cards = ()
    """Those of the cards that they turned up, at once or one by one."""
    shows: bool = False
    mucks: bool = False
    payments: list[Amount] = field(default_factory=list)
    won: list[Amount] = field(default_factory=list)
    """By the summary, which counts when no other line pays anybody."""
    returned: Amount = 0
    cashed_out: Amount | None = None
    on_the_side: Amount = 0
    """What they won or paid apart from the pot: insurance, a side bet or a bonus."""
    bounties: Amount = 0
    """What knocking others out of a tournament paid them, in the buy-in's currency."""
    rebuys: Amount = 0
    """What they paid for more chips in it."""
    finish: int | None = None
    """Their place in a tournament that they leave with this hand; 0 if unknown."""
    prize: Amount = 0

    def see(self, cards: Cards) -> None:
        self.hole = tuple(dict.fromkeys(self.hole + tuple(card for card in cards if card.known)))
        if len(self.hole) > 2:
            raise HistoryError(tr("that gives the player more than two cards"))

    def show(self, cards: Cards) -> None:
        """Showing one card gives up the hand. A card that the file hides was still shown."""
        self.see(cards)
        self.shown = tuple(card for card in self.hole if card in self.shown + cards)
        self.shows = self.shows or len(self.shown) == 2
        self.mucks = not self.shows and len(cards) < 2

    def muck(self, cards: Cards = ()) -> None:
        self.see(cards)
        self.mucks = not self.shows


@dataclass(slots=True)
class Sheet:
    room: str
    number: str
    limit: Limit = Limit.NO
    stakes: tuple[Amount, Amount] | None = None
    """The blinds or, in fixed limit, the two bets. With none, the posts tell."""
    cap: Amount = 0
    """The most that a player can lose in the hand; 0 at a table with no cap."""
    currency: str = ""
    played_at: datetime | None = None
    zone: str = ""
    tournament: str | None = None
    """Its number or name; None in a cash game."""
    buy_in: str = ""
    level: str = ""
    table: str = ""
    size: int = 0
    button: int | None = None
    """A seat's number. With none, the blinds tell."""
    listed_clockwise: bool = False
    """The order of the players counts, and not their seats' numbers."""
    players: dict[str, Player] = field(default_factory=dict)
    hero: Player | None = None
    own_cards: Cards = ()
    """Those of the file's owner, when it does not say who that is."""
    dealt_to: list[Player] = field(default_factory=list)
    """Those whose cards the file gives from the deal. If there is only one, that is the hero."""
    posts: list[tuple[Player, PostKind | Owed, Amount]] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    """Their seats are players' places."""
    boards: list[Cards] = field(default_factory=lambda: [(), (), ()])
    rake: Amount | None = None
    """This and the next five are as in `Stated`."""
    tax: Amount = 0
    house_money: Amount = 0
    returns_paid: bool = False
    rounding: Amount = 0
    may_lack_a_pot: bool = False
    raises_give_total: bool = False
    """In "raises 60", which otherwise gives what the player adds."""
    silent_deal: bool = False
    run: int = 0
    """The board that is being dealt, where only a line above its streets says so."""
    decimal_mark: str = ""
    states_result: bool = True
    attachment: str | None = None
    """What an export of ours adds to the hand."""
    line: int = 0
    text: str = ""
    """The line being read, and what its player does."""

    def amount(self, text: str) -> Amount:
        """The amount at the start of `text`. A tournament's chips never have three decimals."""
        return read_amount(text, self.decimal_mark if self.tournament is None else "")

    def use_play_money(self) -> None:
        """Some rooms give it a dollar sign."""
        self.currency, self.buy_in = "", re.sub(SIGN, "", self.buy_in)

    def seat(self, number: int, name: str, chips: Amount | None) -> Player:
        players = self.players
        if name in players or any(player.number == number for player in players.values()):
            raise HistoryError(tr("each seat is listed once, with a name of its own"))
        if len(players) == MAX_SEATS:
            raise HistoryError(tr("a table has at most {most} seats", most=MAX_SEATS))
        players[name] = Player(len(players), number, name, chips)
        return players[name]

    def newcomer(self, name: str) -> Player:
        """Somebody who plays, and is missing from the list of seats."""
        return self.seat(-1 - len(self.players), name, None)

    def player(self, name: str) -> Player:
        if name not in self.players:
            raise HistoryError(tr("{text} has no seat", text=quoted(name)))
        return self.players[name]

    def clockwise(self) -> list[Player]:
        players = list(self.players.values())
        return players if self.listed_clockwise else sorted(players, key=lambda p: p.number)

    def post(self, player: Player, kind: PostKind | Owed, amount: Amount) -> None:
        player.dealt_in = True
        self.posts.append((player, kind, amount))

    def move(self, player: Player, verb: Verb, amount: Amount | None = None) -> None:
        player.dealt_in = True
        self.moves.append(Move(verb, player.place, amount, self.text, self.line))

    def deal_to(self, player: Player, cards: Cards) -> None:
        """Cards that the file's owner saw as they were dealt."""
        player.see(cards)
        if player.hole and player not in self.dealt_to:
            self.dealt_to.append(player)

    def deal(self, size: int, cards: Cards, run: int = 0) -> None:
        """A street that brings a board to `size` cards. `cards` are all of them, or the new."""
        before = self.boards[run] or self.boards[0]
        board = before[: max(size - len(cards), 0)] + cards
        if not run:
            if board[: len(before)] != before:
                raise HistoryError(tr("the board's earlier cards have changed"))
            self.moves.append(Move(DEAL, 0, len(board) - len(before), self.text, self.line))
        self.boards[run] = board
