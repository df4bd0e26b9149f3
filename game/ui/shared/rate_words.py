"""What each rate is called, and what it means."""

from typing import NamedTuple


class Words(NamedTuple):
    short: str
    name: str
    meaning: str


# By the name of the rate in a tally.
RATES = {
    "vpip": Words(
        "VPIP",
        "Hands played",
        "How often you put chips in by choice before the flop. Blinds do not count.",
    ),
    "pfr": Words(
        "PFR",
        "Raised before the flop",
        "How often you raise before the flop. Good players raise most hands that they play.",
    ),
    "three_bet": Words(
        "3-bet", "Re-raised", "How often you raise again when someone has opened with a raise."
    ),
    "fold_to_three_bet": Words(
        "Fold to 3-bet",
        "Folded to a re-raise",
        "How often you give up when your opening raise is raised again.",
    ),
    "cbet": Words(
        "C-bet",
        "Continuation bet",
        "How often you bet the flop when you made the last raise before it.",
    ),
    "fold_to_cbet": Words(
        "Fold to c-bet",
        "Gave up on the flop",
        "How often you fold on the flop when the last raiser bets again.",
    ),
    "aggression": Words(
        "Aggression",
        "After the flop",
        "The share of your moves after the flop that are bets or raises. Checks do not count.",
    ),
    "wtsd": Words(
        "WTSD", "Went to showdown", "How often you stay to the very end once you have seen a flop."
    ),
    "wsd": Words(
        "W$SD", "Won at showdown", "How often you win chips when the cards are turned over."
    ),
}
MORE_RATES = {
    "rfi": Words(
        "Open", "Raised first in", "How often you raise when everyone before you has folded."
    ),
    "steal": Words(
        "Steal",
        "Went for the blinds",
        "How often you open from the cutoff, the button or the small blind.",
    ),
    "fold_to_steal": Words(
        "Fold to steal",
        "Gave up a blind",
        "How often you fold a blind to a steal that nobody else has answered.",
    ),
    "four_bet": Words(
        "4-bet", "Raised a re-raise", "How often you raise again when you face a 3-bet."
    ),
    "check_raise": Words(
        "Check-raise",
        "After the flop",
        "How often you raise when you have checked and somebody bets.",
    ),
    "wwsf": Words(
        "WWSF", "Won when saw flop", "How often you win some of the pot once you have seen a flop."
    ),
    "turn_bet": Words(
        "Turn bet", "Bet the turn", "How often you bet the turn when nobody has bet it before you."
    ),
    "river_bet": Words(
        "River bet",
        "Bet the river",
        "How often you bet the river when nobody has bet it before you.",
    ),
}
ALL_RATES = RATES | MORE_RATES
