"""Everything that the progress screen says."""

from game.coach.grades.occasions import Occasion
from game.language import marked
from game.rules.actions import FLOP, PREFLOP, RIVER, TURN, Kind

TITLE = "Progress"
LEAKS_PAGE, RATING_PAGE = "Losses and leaks", "Rating"
ADDING_UP, UNREADABLE = "Adding up your hands…", "The hands could not be read"
NO_HANDS = "No hands of this kind", "Choose another game or player above, or fewer filters."
UNGRADED = (
    "These hands are not graded yet",
    "A hand counts here once the coach has graded it. Still to grade: {hands:,}. The newest go"
    " first, at about a second each, and the figures fill in as they do.",
)
GRADE_ALL = "Grade all"
GRADING = "Grading your hands", "The first figures appear after {hands} hands."
ALL_COUNTED = "Click any figure to list its hands."
BY_PLAY = (
    "These filters pick hands by your own moves, so those moves are judged only by what they cost."
)
SOME_COUNTED = (
    "{counted:,} of {all:,} hands count. Only unbroken runs of graded hands do, so that big pots"
    " cannot skew the figures."
)

GIVEN_UP, PER_100 = "Given up to sound play", "big blinds per 100 hands"
MARGIN = "Give or take {margin}, over {hands:,} hands. Lower is better."
TOO_FEW, TOO_FEW_HANDS = "Too few", "Too few hands"
NEEDS_HANDS = "A figure needs {fewest} graded hands, and you have {hands}."
BY_WEEK, UNDATED = "By week", "These hands have no dates."
WEEK, DAY = "Week of {day}", "{day.day} {day:%b}"
BY_STREET, BY_POSITION, BY_POT = "By street", "By position", "By kind of pot"
STREETS_NOTE = "These add up to the total"
POSITIONS_NOTE, POTS_NOTE = "Per 100 hands in that seat", "Per 100 hands with such a pot"
STREETS = {PREFLOP: "Before the flop", FLOP: "Flop", TURN: "Turn", RIVER: "River"}
POTS = {"limped": "Limped", "raised": "Raised", "three-bet": "3-bet", "four-bet": "4-bet or more"}
LISTED = "{name}: {lost} BB given up"

LEAKS = "Costliest leaks"
HANDS, TRAIN = "Hands", "Train"
HANDS_OF, TRAIN_OF = "Hands of leak {place}", "Train leak {place}"
YOU, SOUND = "You", "Sound"
COST = "{cost} bb/100"
CHEAP = "It costs little until noticed."
NO_LEAK, NO_LEAK_YET = "No leak is clear", "No leak is clear so far"
WHEN_NAMED = marked(
    "A leak is a move that you make far more often than sound play does with the same hands, or"
    " that keeps costing you chips. It is named only when luck or a few big pots cannot explain it."
)
TOO_EARLY, NEEDS_CHANCES = "Too early to say", "Chances so far, of the {enough} needed"
TOO_FEW_FOR_LEAKS = (
    "Too few hands for leaks",
    "Play on. Leaks before the flop show within a few hundred hands, and those on the river later.",
)
NO_OTHER_LEAK = "No other leak is clear."
OCCASIONS = {
    Occasion.FIRST_IN: "Before the flop, when nobody has entered",
    Occasion.AFTER_LIMPS: "Before the flop, after a limp",
    Occasion.BIG_BLIND: "In the big blind, against a raise",
    Occasion.AGAINST_RAISE: "Before the flop, against a raise",
    Occasion.AGAINST_RERAISE: "Before the flop, against a re-raise",
    Occasion.FLOP_TO_BET: "On the flop, when nobody has bet",
    Occasion.FLOP_AGAINST_BET: "On the flop, against a bet",
    Occasion.TURN_TO_BET: "On the turn, when nobody has bet",
    Occasion.TURN_AGAINST_BET: "On the turn, against a bet",
    Occasion.RIVER_TO_BLUFF: "On the river, when you are likely behind",
    Occasion.RIVER_TO_BET: "On the river, when you are likely ahead",
    Occasion.RIVER_AGAINST_BET: "On the river, against a bet",
}
IN_SHORT = {
    Occasion.FIRST_IN: "Opening",
    Occasion.AFTER_LIMPS: "After a limp",
    Occasion.BIG_BLIND: "Defending the big blind",
    Occasion.AGAINST_RAISE: "Facing a raise",
    Occasion.AGAINST_RERAISE: "Facing a re-raise",
    Occasion.FLOP_TO_BET: "Betting the flop",
    Occasion.FLOP_AGAINST_BET: "Facing a flop bet",
    Occasion.TURN_TO_BET: "Betting the turn",
    Occasion.TURN_AGAINST_BET: "Facing a turn bet",
    Occasion.RIVER_TO_BLUFF: "Bluffing the river",
    Occasion.RIVER_TO_BET: "Value-betting the river",
    Occasion.RIVER_AGAINST_BET: "Facing a river bet",
}
# By the move that is made too often.
TOO_OFTEN = {
    Occasion.FIRST_IN: {
        Kind.FOLD: "You open too few hands",
        Kind.CALL: "You limp too often",
        Kind.RAISE: "You open too many hands",
    },
    Occasion.AFTER_LIMPS: {
        Kind.FOLD: "You fold too often after a limp",
        Kind.CALL: "You go along with limpers",
        Kind.RAISE: "You raise limpers too often",
    },
    Occasion.BIG_BLIND: {
        Kind.FOLD: "You give up your big blind",
        Kind.CALL: "You call too often in the big blind",
        Kind.RAISE: "You re-raise too many big blinds",
    },
    Occasion.AGAINST_RAISE: {
        Kind.FOLD: "You fold to too many raises",
        Kind.CALL: "You call too many raises",
        Kind.RAISE: "You re-raise too often",
    },
    Occasion.AGAINST_RERAISE: {
        Kind.FOLD: "You fold to too many re-raises",
        Kind.CALL: "You call too many re-raises",
        Kind.RAISE: "You raise again too often",
    },
    Occasion.FLOP_TO_BET: {
        Kind.CALL: "You bet too few flops",
        Kind.RAISE: "You bet too many flops",
    },
    Occasion.FLOP_AGAINST_BET: {
        Kind.FOLD: "You fold too many flops",
        Kind.CALL: "You call too many flops",
        Kind.RAISE: "You raise too many flops",
    },
    Occasion.TURN_TO_BET: {
        Kind.CALL: "You bet too few turns",
        Kind.RAISE: "You bet too many turns",
    },
    Occasion.TURN_AGAINST_BET: {
        Kind.FOLD: "You fold too many turns",
        Kind.CALL: "You call too many turns",
        Kind.RAISE: "You raise too many turns",
    },
    Occasion.RIVER_TO_BLUFF: {
        Kind.CALL: "You bluff too few rivers",
        Kind.RAISE: "You bluff too many rivers",
    },
    Occasion.RIVER_TO_BET: {
        Kind.CALL: "You miss value bets on the river",
        Kind.RAISE: "You bet rivers too thinly",
    },
    Occasion.RIVER_AGAINST_BET: {
        Kind.FOLD: "You fold too many rivers",
        Kind.CALL: "You call too many rivers",
        Kind.RAISE: "You raise too many rivers",
    },
}
FREE_FOLD = "You fold when you could check"
WRONG_HANDS = {
    Kind.FOLD: "You fold the wrong hands",
    Kind.CHECK: "You check the wrong hands",
    Kind.CALL: "You call with the wrong hands",
    Kind.BET: "You bet the wrong hands or sizes",
    Kind.RAISE: "You raise the wrong hands or sizes",
}
HOW_OFTEN = {
    Kind.FOLD: "You folded {times:,} times in {chances:,}.",
    Kind.CHECK: "You checked {times:,} times in {chances:,}.",
    Kind.CALL: "You called {times:,} times in {chances:,}.",
    Kind.BET: "You bet {times:,} times in {chances:,}.",
    Kind.RAISE: "You raised {times:,} times in {chances:,}.",
}
BESIDE_SOUND = "With the same hands, sound play does so {share:.0%} of the time."
FAULTS = "The coach found fault with {faults:,} of those."

RATING, RATING_HISTORY, RATED_HANDS = "Rating", "Rating over time", "rated hands"
RATED_FROM = "Give or take {margin}, from {decisions:,} decisions in the latest {hands:,} hands."
PLAYS_LIKE, LEVEL = "Nearest to the bots of level {level}", "Level {level}"
RATING_IS = (
    "It is made from the value that your decisions give up, so luck does not move it. Decisions"
    " made with the coach showing do not count."
)
UNRATED = (
    "Too few decisions for a rating",
    "It needs {fewest} graded decisions made without the coach showing, and you have {decisions}.",
)
