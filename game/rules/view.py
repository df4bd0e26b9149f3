"""What one seat may know of a hand. Nothing here leads back to the deck."""

from dataclasses import dataclass
from functools import lru_cache

from game.rules.actions import Street
from game.rules.betting import Legal, Round
from game.rules.cards import FACE_DOWN, Cards
from game.rules.deck import stacked
from game.rules.events import Acted
from game.rules.hand import Hand, replay
from game.rules.setup import Setup
from game.rules.stakes import Stakes

_NOT_MY_TURN = Legal(0, False, 0, 0)


@dataclass(frozen=True, slots=True)
class PlayerView:
    """A seat that was not dealt in counts as folded."""

    name: str
    stack: int
    bet: int
    folded: bool
    all_in: bool
    shown: Cards
    """The cards that this player turned up at the showdown, if any."""
    won: int
    """What this player took from the pots, once the hand is finished."""


# Most players are unchanged from one turn to the next, and finding a view is faster than making it.
_player_view = lru_cache(maxsize=256)(PlayerView)


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int
    button: int
    street: Street
    hole: Cards
    board: Cards
    big_blind: int
    """With no blinds, the smallest bet."""
    pot: int
    """All chips in, this round's too."""
    to_call: int
    can_raise: bool
    min_raise_to: int
    max_raise_to: int
    players: tuple[PlayerView, ...]
    history: tuple[Acted, ...]
    setup: Setup
    round: Round

    @property
    def stakes(self) -> Stakes:
        return self.setup.stakes

    def public_hand(self) -> Hand:
        """An unfinished hand with all hole cards and future cards unknown, for looking ahead."""
        deck = stacked(self.setup, {}, self.board)
        *_, step = replay(self.setup, deck, (a.action for a in self.history))
        return step.hand


def view_of(hand: Hand, seat: int) -> SeatView:
    """The one place where secrets are taken out."""
    setup, now, finished = hand.setup, hand.round, hand.finished
    players = tuple(
        [
            _player_view(
                name,
                now.stacks[other],
                now.bets[other],
                other not in now.live,
                other in now.live and not now.stacks[other],
                hand.holes[other] if other in hand.shown else (),
                hand.won(other) if finished else 0,
            )
            for other, name in enumerate(setup.names)
        ]
    )
    return SeatView(
        seat,
        setup.positions.button,
        now.street,
        hand.holes[seat] or FACE_DOWN,
        hand.board,
        setup.stakes.unit,
        sum(player.won for player in players) if finished else now.pot,
        *(now.legal() if hand.actor == seat else _NOT_MY_TURN),
        players,
        hand.history,
        setup,
        now,
    )
