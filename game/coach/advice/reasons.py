"""Why a choice is right or wrong, as data. `wording` makes the sentences."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Why(StrEnum):
    # Before the flop, in a pot that nobody has raised
    TOO_WEAK = auto()
    TOO_WEAK_LAST = auto()
    FREE_FLOP = auto()
    CHEAP_FLOP = auto()
    LIMP_TRAP = auto()
    OPEN_STRONG = auto()
    OPEN = auto()
    ISOLATE = auto()
    PUSH = auto()
    # Against a raise before the flop
    RERAISE_VALUE = auto()
    RERAISE_BLOCKER = auto()
    RERAISE_PRESSURE = auto()
    SPECULATE = auto()
    DOMINATED = auto()
    # Betting
    NUTS = auto()
    SPLIT = auto()
    VALUE = auto()
    VALUE_FROM_DRAWS = auto()
    STRONG_DRAW = auto()
    RANGE_BET = auto()
    SEMI_BLUFF = auto()
    PROTECTION = auto()
    THIN_BET = auto()
    TAKE_IT_NOW = auto()
    BLOCKER_BLUFF = auto()
    BLUFF = auto()
    # Checking
    RANGE_CHECK = auto()
    CHECK_TO_RAISER = auto()
    TRAP = auto()
    FEW_CALLS = auto()
    FREE_CARD = auto()
    SHOWDOWN_VALUE = auto()
    GIVE_UP = auto()
    # Calling
    PRICE = auto()
    PRICE_WITH_DRAW = auto()
    PRICE_WITH_BLOCKERS = auto()
    KEEP_WORSE_IN = auto()
    IMPLIED_ODDS = auto()
    FLOAT = auto()
    CLOSE = auto()
    # Folding
    BEATS_NOTHING = auto()
    SHORT_OF_PRICE = auto()
    SHORT_OF_PRIZES = auto()
    PLAYERS_BEHIND = auto()
    LATER_BETS = auto()
    NEEDLESS_FOLD = auto()
    # Against a bet or raise
    BAD_BLUFF = auto()
    BAD_RERAISE = auto()
    ONLY_BETTER_CALL = auto()
    OVERSIZED = auto()
    # Errors that need no values
    FOLDED_NUTS = auto()
    CALLED_WITH_NOTHING = auto()
    # Against a character's habits
    PAYS_OFF = auto()
    FOLDS_TOO_MUCH = auto()
    FOLDS_TOO_LITTLE = auto()
    HAS_IT = auto()
    HAS_LESS = auto()
    LET_THEM_BET = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    """The figures are shares from 0 to 1. Those that its sentence does not use may be left out."""

    why: Why
    equity: float = 0.0
    price: float = 0.0
    """The equity that a call needs, if no more is bet."""
    folds: float = 0.0
    """How often a bet takes the pot at once."""
    called: float = 0.0
    """The equity when it does not."""
    range_share: float = 0.0
    """How much of the player's whole range does the same."""
    rival: str = ""
    """The opponent's name, if there is only one."""
    position: str = ""
    behind: int = 0
    """The players still to act."""
    cards: tuple[int, ...] = ()
    """The player's own, then the board."""
