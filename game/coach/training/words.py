"""The trainer's names and sentences in English."""

from game.coach.training.scenario import Pot, Scenario
from game.rules.actions import PREFLOP

YOUR_NAME = "You"
SEAT_NAMES = {
    "BTN": "Button",
    "SB": "Small blind",
    "BB": "Big blind",
    "CO": "Cutoff",
    "HJ": "Hijack",
    "LJ": "Lojack",
}

EXERCISES = {
    "big_blind": ("Big blind against a button raise", "Fold, call or three-bet"),
    "opening": ("Opening by position", "Everyone has folded to you"),
    "against_open": ("Facing a raise", "Outside the big blind"),
    "against_three_bet": ("Facing a three-bet", "You opened, and were re-raised"),
    "blinds": ("Blind against blind", "Raises and limps, from both sides"),
    "push_fold": ("Push or fold", "With 5 to 10 big blinds"),
    "continuation": ("Continuation bets", "You raised, and were called"),
    "against_continuation": ("Facing a continuation bet", "You called the raise"),
    "three_bet_pots": ("Three-bet pots", "The flop, as raiser and as caller"),
    "turn": ("Betting the turn", "Keep on, or slow down"),
    "river_calls": ("River calls", "Catch the bluff, or let it go"),
    "river_bets": ("River bets and bluffs", "Thin value, sizes and blockers"),
}
"""A title and a line about it."""

TOO_SHORT = "With {depth} big blinds, sound play is all in before this spot. Choose deeper stacks."
HANDS_NEVER_HERE = "Sound play never gets here with these hands. Add others, or change the spot."
NO_SUCH_POSITION = "A table of {seats} has no such position."
SAME_POSITION = "You and your opponent cannot have the same position."

_ANY_POT = "These positions and this role do not meet in any pot. Set one of them to Any."
_BEFORE_THE_FLOP = {
    Pot.UNOPENED: "An unopened pot has no opponent yet, and never reaches the big blind.",
    Pot.LIMPED: "To face a limp, you must act after your opponent.",
    Pot.RAISED: "To face a raise, you must act after your opponent.",
    Pot.THREE_BET: "To face a three-bet, you must open before your opponent acts.",
    Pot.FOUR_BET: "To face a four-bet, you must act after your opponent, who opens.",
}
_AFTER_THE_FLOP = {
    Pot.UNOPENED: "An unopened pot has no flop. Start before the flop, or choose another pot.",
    Pot.LIMPED: "A limped pot has no raiser, and one of its two players is the big blind.",
    Pot.RAISED: "In a raised pot, the raiser acts before the caller. Swap the positions or"
    " the role.",
    Pot.THREE_BET: "In a three-bet pot, the caller opens and the raiser acts later. Swap the"
    " positions or the role.",
    Pot.FOUR_BET: "In a four-bet pot, the raiser acts before the caller. Swap the positions or"
    " the role.",
}


def no_such_pot(scenario: Scenario) -> str:
    reasons = _BEFORE_THE_FLOP if scenario.street is PREFLOP else _AFTER_THE_FLOP
    return reasons[scenario.pot] if scenario.pot else _ANY_POT
