"""What each rate is called, and what it means."""

from typing import NamedTuple

from game.language import marked, marked_in


class Words(NamedTuple):
    short: str
    name: str
    meaning: str


# By the name of the rate in a tally.
RATES = {
    "vpip": Words(
        marked("VPIP"),
        marked("Hands played"),
        marked("How often you put chips in by choice before the flop. Blinds do not count."),
    ),
    "pfr": Words(
        marked("PFR"),
        marked("Raised before the flop"),
        marked(
            "How often you raise before the flop. Good players raise most hands that they play."
        ),
    ),
    "three_bet": Words(
        marked("3-bet"),
        marked("Re-raised"),
        marked("How often you raise again when someone has opened with a raise."),
    ),
    "fold_to_three_bet": Words(
        marked("Fold to 3-bet"),
        marked("Folded to a re-raise"),
        marked("How often you give up when your opening raise is raised again."),
    ),
    "cbet": Words(
        marked("C-bet"),
        marked("Continuation bet"),
        marked("How often you bet the flop when you made the last raise before it."),
    ),
    "fold_to_cbet": Words(
        marked("Fold to c-bet"),
        marked("Gave up on the flop"),
        marked("How often you fold on the flop when the last raiser bets again."),
    ),
    "aggression": Words(
        marked("Aggression"),
        marked("After the flop"),
        marked(
            "The share of your moves after the flop that are bets or raises. Checks do not count."
        ),
    ),
    "wtsd": Words(
        marked("WTSD"),
        marked("Went to showdown"),
        marked("How often you stay to the very end once you have seen a flop."),
    ),
    "wsd": Words(
        marked("W$SD"),
        marked("Won at showdown"),
        marked("How often you win chips when the cards are turned over."),
    ),
}
MORE_RATES = {
    "rfi": Words(
        marked_in("statistic: raised first in", "Open"),
        marked("Raised first in"),
        marked("How often you raise when everyone before you has folded."),
    ),
    "steal": Words(
        marked("Steal"),
        marked("Went for the blinds"),
        marked("How often you open from the cutoff, the button or the small blind."),
    ),
    "fold_to_steal": Words(
        marked("Fold to steal"),
        marked("Gave up a blind"),
        marked("How often you fold a blind to a steal that nobody else has answered."),
    ),
    "four_bet": Words(
        marked("4-bet"),
        marked("Raised a re-raise"),
        marked("How often you raise again when you face a 3-bet."),
    ),
    "check_raise": Words(
        marked("Check-raise"),
        marked("After the flop"),
        marked("How often you raise when you have checked and somebody bets."),
    ),
    "wwsf": Words(
        marked("WWSF"),
        marked("Won when saw flop"),
        marked("How often you win some of the pot once you have seen a flop."),
    ),
    "turn_bet": Words(
        marked("Turn bet"),
        marked("Bet the turn"),
        marked("How often you bet the turn when nobody has bet it before you."),
    ),
    "river_bet": Words(
        marked("River bet"),
        marked("Bet the river"),
        marked("How often you bet the river when nobody has bet it before you."),
    ),
}
ALL_RATES = RATES | MORE_RATES
