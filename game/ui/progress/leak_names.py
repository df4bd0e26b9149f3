"""What each leak is called, and where it happens."""

from game.coach.grades.occasions import Occasion
from game.language import marked
from game.rules.actions import Kind

OCCASIONS = {
    Occasion.FIRST_IN: marked("Before the flop, when nobody has entered"),
    Occasion.AFTER_LIMPS: marked("Before the flop, after a limp"),
    Occasion.BIG_BLIND: marked("In the big blind, against a raise"),
    Occasion.AGAINST_RAISE: marked("Before the flop, against a raise"),
    Occasion.AGAINST_RERAISE: marked("Before the flop, against a re-raise"),
    Occasion.FLOP_TO_BET: marked("On the flop, when nobody has bet"),
    Occasion.FLOP_AGAINST_BET: marked("On the flop, against a bet"),
    Occasion.TURN_TO_BET: marked("On the turn, when nobody has bet"),
    Occasion.TURN_AGAINST_BET: marked("On the turn, against a bet"),
    Occasion.RIVER_TO_BLUFF: marked("On the river, when you are likely behind"),
    Occasion.RIVER_TO_BET: marked("On the river, when you are likely ahead"),
    Occasion.RIVER_AGAINST_BET: marked("On the river, against a bet"),
}
IN_SHORT = {
    Occasion.FIRST_IN: marked("Opening"),
    Occasion.AFTER_LIMPS: marked("After a limp"),
    Occasion.BIG_BLIND: marked("Defending the big blind"),
    Occasion.AGAINST_RAISE: marked("Facing a raise"),
    Occasion.AGAINST_RERAISE: marked("Facing a re-raise"),
    Occasion.FLOP_TO_BET: marked("Betting the flop"),
    Occasion.FLOP_AGAINST_BET: marked("Facing a flop bet"),
    Occasion.TURN_TO_BET: marked("Betting the turn"),
    Occasion.TURN_AGAINST_BET: marked("Facing a turn bet"),
    Occasion.RIVER_TO_BLUFF: marked("Bluffing the river"),
    Occasion.RIVER_TO_BET: marked("Value-betting the river"),
    Occasion.RIVER_AGAINST_BET: marked("Facing a river bet"),
}
# By the move that is made too often.
TOO_OFTEN = {
    Occasion.FIRST_IN: {
        Kind.FOLD: marked("You open too few hands"),
        Kind.CALL: marked("You limp too often"),
        Kind.RAISE: marked("You open too many hands"),
    },
    Occasion.AFTER_LIMPS: {
        Kind.FOLD: marked("You fold too often after a limp"),
        Kind.CALL: marked("You go along with limpers"),
        Kind.RAISE: marked("You raise limpers too often"),
    },
    Occasion.BIG_BLIND: {
        Kind.FOLD: marked("You give up your big blind"),
        Kind.CALL: marked("You call too often in the big blind"),
        Kind.RAISE: marked("You re-raise too many big blinds"),
    },
    Occasion.AGAINST_RAISE: {
        Kind.FOLD: marked("You fold to too many raises"),
        Kind.CALL: marked("You call too many raises"),
        Kind.RAISE: marked("You re-raise too often"),
    },
    Occasion.AGAINST_RERAISE: {
        Kind.FOLD: marked("You fold to too many re-raises"),
        Kind.CALL: marked("You call too many re-raises"),
        Kind.RAISE: marked("You raise again too often"),
    },
    Occasion.FLOP_TO_BET: {
        Kind.CALL: marked("You bet too few flops"),
        Kind.RAISE: marked("You bet too many flops"),
    },
    Occasion.FLOP_AGAINST_BET: {
        Kind.FOLD: marked("You fold too many flops"),
        Kind.CALL: marked("You call too many flops"),
        Kind.RAISE: marked("You raise too many flops"),
    },
    Occasion.TURN_TO_BET: {
        Kind.CALL: marked("You bet too few turns"),
        Kind.RAISE: marked("You bet too many turns"),
    },
    Occasion.TURN_AGAINST_BET: {
        Kind.FOLD: marked("You fold too many turns"),
        Kind.CALL: marked("You call too many turns"),
        Kind.RAISE: marked("You raise too many turns"),
    },
    Occasion.RIVER_TO_BLUFF: {
        Kind.CALL: marked("You bluff too few rivers"),
        Kind.RAISE: marked("You bluff too many rivers"),
    },
    Occasion.RIVER_TO_BET: {
        Kind.CALL: marked("You miss value bets on the river"),
        Kind.RAISE: marked("You bet rivers too thinly"),
    },
    Occasion.RIVER_AGAINST_BET: {
        Kind.FOLD: marked("You fold too many rivers"),
        Kind.CALL: marked("You call too many rivers"),
        Kind.RAISE: marked("You raise too many rivers"),
    },
}
WRONG_HANDS = {
    Kind.FOLD: marked("You fold the wrong hands"),
    Kind.CHECK: marked("You check the wrong hands"),
    Kind.CALL: marked("You call with the wrong hands"),
    Kind.BET: marked("You bet the wrong hands or sizes"),
    Kind.RAISE: marked("You raise the wrong hands or sizes"),
}
