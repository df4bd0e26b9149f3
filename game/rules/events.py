"""What happens between two states of a hand, in the order that a spectator sees it."""

from typing import NamedTuple

from game.rules.actions import BET, FOLD, RAISE, Action, Kind, Street
from game.rules.cards import Cards
from game.rules.pots import Pot
from game.rules.setup import PostKind


class Posted(NamedTuple):
    seat: int
    kind: PostKind
    amount: int
    all_in: bool


class HolesDealt(NamedTuple):
    """Holds every seat's cards, so it is for the dealer's side only, never for a bot."""

    holes: tuple[Cards, ...]
    order: tuple[int, ...]


class Acted(NamedTuple):
    """A voluntary action. These make up a hand's history."""

    seat: int
    street: Street
    kind: Kind
    amount: int
    """The seat's total for the round."""
    added: int
    all_in: bool

    @property
    def aggressive(self) -> bool:
        return self.kind is BET or self.kind is RAISE

    @property
    def action(self) -> Action:
        """The request that makes this happen again."""
        if self.aggressive:
            return Action.raise_to(self.amount)
        return Action.fold() if self.kind is FOLD else Action.call()


class Returned(NamedTuple):
    """The part of a bet that nobody matched."""

    seat: int
    amount: int


class Gathered(NamedTuple):
    """A betting round is over, and the pots are now these."""

    pots: tuple[Pot, ...]


class BoardDealt(NamedTuple):
    street: Street
    cards: Cards
    """The new cards only."""


class RunsChosen(NamedTuple):
    """Players who are all in have settled how many times the rest of the board is dealt."""

    runs: int
    refused: tuple[int, ...]
    """The seats that would not run it twice."""


class RunDealt(NamedTuple):
    """A street of a later board. These follow the first board's river."""

    run: int
    """1 for the second board."""
    street: Street
    cards: Cards
    """The new cards only."""
    board: Cards
    """This board so far, with the cards that it shares with the first."""


class Shown(NamedTuple):
    seat: int
    cards: Cards


class Mucked(NamedTuple):
    seat: int


class Awarded(NamedTuple):
    """One pot goes to its winners. Side pots go first; `pot` 0 is the main pot."""

    pot: int
    shares: tuple[tuple[int, int], ...]
    """(seat, chips) for each winner."""
    beaten: tuple[int, ...]
    """The seats that showed for this pot and lost it, best first."""
    board: Cards
    """The board that decided it; empty when everyone else folded."""
    rake: int = 0
    """What the house took from it first."""


class Exposed(NamedTuple):
    """A player who won with no showdown turns their cards up all the same."""

    seat: int
    cards: Cards


Event = (
    Posted
    | HolesDealt
    | Acted
    | Returned
    | Gathered
    | BoardDealt
    | RunsChosen
    | RunDealt
    | Shown
    | Mucked
    | Awarded
    | Exposed
)
