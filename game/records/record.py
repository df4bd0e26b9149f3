"""One hand as facts: where it started, the deck, the actions, and where it came from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice
from typing import Any, Self

from game.play.bot import Character
from game.play.state import Game
from game.records.payouts import Payouts
from game.rules.actions import Action
from game.rules.cards import Cards
from game.rules.hand import Hand, Step, replay
from game.rules.rake import Rake
from game.rules.setup import Setup
from game.rules.showdown import DEFAULT_TERMS, Terms
from game.rules.tournament import Finish

POKERSTARS = "PokerStars"
CURRENCY_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "CNY": "¥", "INR": "₹", "USDT": "₮"}


@dataclass(frozen=True, slots=True)
class HandRecord:
    setup: Setup
    deck: Cards
    actions: tuple[Action, ...]
    terms: Terms = DEFAULT_TERMS
    hero: int | None = None
    """The seat of the player whose history this is, if known."""
    real: bool = False
    """Played against people, and so kept apart from hands against bots."""
    game_key: str = ""
    """The game, table or tournament that the hand belongs to."""
    number: str = ""
    """The hand's number in that game, or the card room's id for it."""
    played_at: datetime | None = None
    tournament: bool = False
    scale: int = 1
    """Chips to one unit of the file: 100 when its amounts have cents."""
    currency: str = ""
    """One of `CURRENCY_SIGNS`; empty for chips."""
    fees: tuple[int, ...] = ()
    """By seat, the rake taken from what the rules award. Empty when there is none."""
    rake: int | None = None
    """What the room took from the pot, where `fees` also hold what a cash-out won or lost."""
    room: str = ""
    """The card room, if `number` is its id for the hand. Stored, so a spelling never changes."""
    anonymous: frozenset[int] = frozenset()
    """Seats whose name stands for nobody beyond this hand or table. Never the hero's."""
    buy_in: int = 0
    """What a real tournament cost to enter, fee and bounty included, in hundredths."""
    buy_in_currency: str = ""
    """That of the buy-in and the prizes; empty for play money."""
    finishes: tuple[Finish, ...] = ()
    """Who left a real tournament with this hand. Prizes are in hundredths; place 0 is unknown."""
    characters: tuple[Character | None, ...] = ()
    """By seat, where the bots are known."""
    reasons: tuple[str, ...] = ()
    """By action, for a hand against bots."""
    extras: Mapping[str, Any] = field(default_factory=dict)
    """Facts that only a file format needs, as plain JSON values."""
    bot_version: int = 1
    """The `Cast.version` of the bots in a hand against them."""
    absent: frozenset[int] = frozenset()
    """Which actions the game took for a player who had left. They are nobody's decisions."""
    coached: frozenset[int] = frozenset()
    """Which actions the player chose with the coach showing."""
    assumed_rake: Rake | None = field(default=None, compare=False)
    """What the room usually takes, for grading. It is no fact of this hand, and is not stored."""
    payouts: Payouts | None = field(default=None, compare=False)
    """What the player says that a real tournament pays. Like the rake, it is only for grading."""

    @classmethod
    def of(cls, game: Game, played_at: datetime | None = None) -> Self:
        """The record of a game's current hand."""
        hand = game.hand
        return cls(
            hand.setup,
            hand.deal.deck,
            hand.actions,
            hand.deal.terms,
            hero=game.config.human,
            game_key=game.key,
            number=str(game.number),
            played_at=played_at,
            tournament=game.config.tournament is not None,
            characters=game.characters,
            reasons=game.reasons,
            bot_version=game.bot_versions[-1] if game.bot_versions else 1,
            absent=game.absent,
            coached=game.coached,
        )

    def as_graded(self) -> Self:
        """With the assumed rake or prizes in its setup, for the coach. Not for results."""
        if self.payouts:
            return replace(self, setup=self.payouts.applied(self.setup, self.scale))
        if self.assumed_rake is None:
            return self
        stakes = replace(self.setup.stakes, rake=self.assumed_rake)
        return replace(self, setup=replace(self.setup, stakes=stakes))

    @property
    def assumed(self) -> Rake | Payouts | None:
        """What its grades rest on, besides the hand itself."""
        return self.payouts or self.assumed_rake

    @property
    def takes_prizes(self) -> bool:
        """Whether it is from a tournament whose prizes only the player can give."""
        return self.real and self.tournament and not self.setup.prizes

    @property
    def graded_in_chips(self) -> bool:
        return self.takes_prizes and not self.payouts

    def steps(self) -> Iterator[Step]:
        """The step that starts the hand, then one for each action."""
        return replay(self.setup, self.deck, self.actions, self.terms)

    def before(self, index: int) -> Hand:
        """The hand as it stood for the action at `index`."""
        return next(islice(self.steps(), index, None)).hand

    def final(self) -> Hand:
        *_, last = self.steps()
        return last.hand

    def fee(self, seat: int) -> int:
        return self.fees[seat] if self.fees else 0

    @property
    def cashed_out(self) -> list[int]:
        """The seats whose result is not their share of the pot less rake."""
        rake = self.rake
        return (
            [] if rake is None else [s for s, fee in enumerate(self.fees) if not 0 <= fee <= rake]
        )
