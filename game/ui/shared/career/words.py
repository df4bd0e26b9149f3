"""What the career says."""

from typing import NamedTuple

from game.play.feats import Feat


class Named(NamedTuple):
    title: str
    about: str


ROOMS = {
    "kitchen": Named(
        "Marge’s Kitchen",
        "A friendly game where everyone calls. Choose your hands, and bet the good ones.",
    ),
    "pub": Named(
        "The Anchor",
        "A back room with three very different players. Learn whose bets to believe.",
    ),
    "riverboat": Named(
        "The River Queen",
        "Six seats and real gamblers. Wait for your hand, and then make them pay.",
    ),
    "club": Named(
        "The Skyline Club",
        "These players give little away. Fight for the pots that nobody else wants.",
    ),
    "championship": Named(
        "The Championship",
        "A six-player tournament with fast blinds. The last two earn a prize.",
    ),
    "final": Named(
        "The Title Match",
        "You and Nash, until one of you has every chip. He has no leak to find.",
    ),
}
GOALS = {
    Feat.FOLD_WEAK: Named(
        "Fold weak, unsuited hands",
        "Two different suits, no pair, no ace and a card below nine: fold that before the flop.",
    ),
    Feat.RAISE_GOOD: Named(
        "Raise good starting hands",
        "A pair, two cards of ten or higher, or a suited ace. Raise with it before the flop.",
    ),
    Feat.VALUE: Named(
        "Get three streets of value from {against}",
        "She hates to fold. Bet with a pair or better and get called, in one hand or in several.",
    ),
    Feat.CALL_DOWN: Named(
        "Stand up to {against}",
        "He bluffs a lot. Call or raise him with a good starting hand, or later with a pair.",
    ),
    Feat.LET_GO: Named(
        "Let go when you miss",
        "With no pair of your own and no draw, fold to a bet after the flop.",
    ),
    Feat.TAKE_POT: Named(
        "Win pots with a bet",
        "Most hands miss. Bet on the flop or later, and make everyone fold.",
    ),
    Feat.STEAL: Named(
        "Raise from late position",
        "Make the first raise from the cutoff, button or small blind. Weak hands do not count.",
    ),
    Feat.BUILD_POT: Named(
        "Make the draws pay",
        "With top pair or better on the flop or the turn, bet at least half the pot.",
    ),
    Feat.RE_RAISE: Named(
        "Re-raise before the flop",
        "Answer a raise with your own, holding a pair, two cards of ten or more, or a suited ace.",
    ),
    Feat.DEFEND: Named(
        "Defend your big blind",
        "You have paid part of the price. Call or re-raise one raise. Weak hands do not count.",
    ),
    Feat.SEMI_BLUFF: Named(
        "Bet your draws",
        "Bet or raise with only a flush draw or a straight draw. They may fold, or you may hit.",
    ),
    Feat.IN_THE_MONEY: Named(
        "Finish first or second",
        "The blinds rise every six hands. With a short stack, go all in or fold, and seldom call.",
    ),
    Feat.FIRST_PLACE: Named(
        "Beat Nash",
        "Heads-up, most hands are worth playing. Raise on the button, and defend your big blind.",
    ),
}
TROPHIES = {
    "kitchen": Named("Marge’s Mug", "Meet every goal in Marge’s Kitchen"),
    "pub": Named("The Tankard", "Meet every goal at The Anchor"),
    "riverboat": Named("The Ship’s Wheel", "Meet every goal on The River Queen"),
    "club": Named("The Member’s Key", "Meet every goal at The Skyline Club"),
    "championship": Named("The Silver Plate", "Win a prize in The Championship"),
    "final": Named("The Champion’s Cup", "Beat Nash in The Title Match"),
    "first-win": Named("The First Medal", "Win any tournament, in free play too"),
    "five-wins": Named("The Crown", "Win five tournaments"),
    "giant-killer": Named("The Giant Killer", "Win a tournament against level 5 or 6"),
}

CAREER, CAREER_ABOUT = "Career", "From a kitchen table to the title"
BANKROLL = "Career bankroll"
ROOM_OF = "Career · room {number} of {count}"
GOALS_TITLE, GOALS_MET, COUNT = "Goals", "{met} of {count} goals", "{done} of {times}"
CLEARED, LOCKED, CHAMPION = "Cleared", "Locked", "You are the champion"
TOURNAMENT = "Tournament"
NEXT_GOAL = "Next goal: {goal}."
STANDING = "{room}\nCareer bankroll {chips:,}"
START, GO_ON, TO_CAREER = "Start your career", "Continue your career", "Back to the career"

BLINDS, BUY_IN, REWARD, REWARD_WON = "Blinds", "Buy-in", "Reward", "Reward won"
SIT, ENTER, CONTINUE = "Sit down with {chips:,}", "Enter for {chips:,}", "Continue your game"
REVIEW, CLOSE = "Review last game", "Close"
CLEAR_FIRST = "Meet every goal in the room before to unlock this one."
CANNOT_AFFORD = "You need {chips:,} more for this room. Win it back in a lower one."
MOVED_DOWN = "You have moved down. A bankroll of {chips:,} takes you back up."
OTHER_GAME = "You have a game open in another room. Finish or leave it first."
LENDS = "Marge lends you {chips:,}, and takes it back out of what you leave with."

TROPHIES_TITLE, TROPHIES_WON, RECORDS = "Trophies", "{won} of {count} won", "Records"
RECORD_NAMES = (
    "Hands in the career",
    "Best profit in a career game",
    "Tournaments played",
    "Tournaments won",
    "Largest prize",
    "Most players in a tournament won",
)

GOAL_MET = "Goal met: {goal}."
ROOM_CLEARED = "Room cleared"
ROOM_REWARD = "{trophy} and {chips:,} chips are yours, and the next room is open."
NO_REBUY = "Your bankroll cannot cover another buy-in here."
LEAVE, MOVE_UP = "Leave the room", "Move up"

MEET_THEM = "Point at a player to see how they play."
PRIZES = ("First place wins {chips:,}.", "Second place wins {chips:,}.")
STARTING_STACK = "Everyone starts with {chips:,} tournament chips."
