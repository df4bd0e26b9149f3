"""Why a choice is right or wrong, as data. `explaining` and `habits` say when each is true."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Why(StrEnum):
    WINS_MOST = auto()
    CLOSE = auto()
    MIXED = auto()
    """For a choice that is only explained because sound play often takes it."""
    SAFER = auto()
    """For the answer to habits, where it passes over a move that stakes too much on the read."""
    # Folding
    NEEDLESS_FOLD = auto()
    TOO_WEAK = auto()
    BEATS_NOTHING = auto()
    SHORT_OF_PRICE = auto()
    SHORT_OF_PRIZES = auto()
    TOO_DEAR = auto()
    PLAYERS_BEHIND = auto()
    DOMINATED = auto()
    LATER_BETS = auto()
    # Checking
    RANGE_CHECK = auto()
    CHECK_TO_RAISER = auto()
    TRAP = auto()
    FEW_CALLS = auto()
    FREE_CARD = auto()
    SHOWDOWN_VALUE = auto()
    GIVE_UP = auto()
    SMALL_POT = auto()
    # Calling
    CHEAP_FLOP = auto()
    PRICE = auto()
    PRICE_WITH_BLOCKERS = auto()
    KEEP_WORSE_IN = auto()
    DISGUISE = auto()
    DRAW = auto()
    IMPLIED_ODDS = auto()
    GOOD_ENOUGH = auto()
    FLOAT = auto()
    # Raising before the flop
    PUSH = auto()
    OPEN_STRONG = auto()
    OPEN = auto()
    ISOLATE = auto()
    RERAISE_VALUE = auto()
    RERAISE_BLOCKER = auto()
    PRESSURE = auto()
    # Betting and raising after it
    SPLIT = auto()
    NUTS = auto()
    VALUE_FROM_DRAWS = auto()
    VALUE = auto()
    THIN_BET = auto()
    STRONG_DRAW = auto()
    MORE_THAN_A_SHARE = auto()
    SEMI_BLUFF = auto()
    BET_AGAIN = auto()
    RANGE_BET = auto()
    PROTECTION = auto()
    BLOCK_BET = auto()
    BLOCKER_BLUFF = auto()
    BLUFF = auto()
    TAKE_IT_NOW = auto()
    BETTER_FOLD = auto()
    # Against a choice
    OVERSIZED = auto()
    BAD_RERAISE = auto()
    ONLY_BETTER_CALL = auto()
    BAD_BLUFF = auto()
    FOLDED_NUTS = auto()
    CALLED_WITH_NOTHING = auto()
    # A character's habits
    KEEPS_PAIRS = auto()
    CHASES = auto()
    PAYS_OFF = auto()
    FOLDS_TOO_MUCH = auto()
    HAS_MISSED = auto()
    FOLDS_TOO_LITTLE = auto()
    BLUFFS = auto()
    RAISE_THE_BLUFF = auto()
    HAS_LESS = auto()
    HONEST = auto()
    HAS_IT = auto()
    HAS_MORE = auto()
    LET_THEM_BET = auto()
    PASSIVE = auto()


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
    share: float = 0.0
    """How much of the player's range does the same or, for a habit, how often the rival does it."""
    usual: float = 0.0
    """For a habit, how often a sound player does."""
    name: str = ""
    """Whose habit it is."""
