"""The spot trainer's screens in English."""

from collections.abc import Callable, Sequence

from game.coach.training.conditions import BIG_BLIND, Conditions
from game.coach.training.scenario import Pot, Scenario, Texture
from game.rules.actions import FLOP, PREFLOP, RIVER, TURN, Kind
from game.rules.events import Acted
from game.rules.stakes import Limit
from game.ui.shared.words import POSITION_NAMES, dotted

TITLE = "Spot trainer"
SUBTITLE = "One spot, again and again, graded at once"
BEFORE_THE_FLOP, AFTER_THE_FLOP = "Before the flop", "After the flop"
AGAINST, SOLVER = "Against", "The solver"
NOT_TRIED = "Not tried yet"
RECORD = "{share:.0%} of {asked:,}"
BUILD = "Build a spot"
FOR_YOU = "Yours"
MISSED = "Missed spots"
MISSED_ABOUT = "They return as you train, in other suits. Or play them all now."
MISTAKES, MISTAKES_ABOUT = "Your own mistakes", "From hands played or imported"
GRADING = "Grading your hands: {left} to go"
SAVED = "Saved spots"
NONE_SAVED = "Spots that you build and save are kept here."
EDIT = "Edit {title}"

DEALING = "Solving the spot…"
NEXT, PLAY_ON, FINISH = "Next spot", "Play on", "Finish"
CHANGE, REPLAY, TRAIN_THIS, EXPLORE = "Change spot", "Replay the hand", "Train this", "Explore"
WHEN_RIGHT = "When right"
GOING_ON = {"wait": "Wait", "play": "Play the hand on", "next": "Deal the next spot"}
GOING_ON_SHOWN = {
    "wait": "When right: wait",
    "play": "When right: play on",
    "next": "When right: next",
}
RIGHT, STREAK, GIVEN_UP = "Right", "Streak", "BB given up"
STREAK_AND_BEST = "Streak (best {best:,})"
YOUR_MOVE = "Your move"
YOUR_RANGE, RANGE_WIDTH = "Your range here", "Your range here: {share:.0%} of hands"
FIRST_IN = "You are {place}, and nobody has entered the pot."
NO_BET = "You are {place}. The pot is {pot}, and nobody has bet."
MAY_CHECK = "You are {place}, and may check. The pot is {pot}."
FACING = "You are {place}. It costs {price} to call, with {pot} in the pot."
BET_SIZE = "The bet was {share:.0%} of the pot."
RETURNED = "You missed one like this before."
FROM_HISTORY = "You have been here before."
WILL_RETURN, WILL_REPEAT = "One like this will come back.", "This one will come back."
EQUITY, NEEDED = "Equity {share:.0%}", "{share:.0%} needed to call"
SOUND_EQUITY = "Equity {share:.0%}, if sound"
AT_THE_TABLE = "At the table: {move}."
MIX_KEY = "How often, and worth in BB"
YOU_WIN, YOU_LOSE, YOU_BREAK_EVEN = "You win {amount}.", "You lose {amount}.", "You break even."
LUCK = "Grades never depend on how a hand came out."
LEFT = "{left:,} left"
COST = "−{loss:.2f} BB"
CANNOT_DEAL = "This spot cannot be dealt"
NO_MISTAKES = "No mistakes to put right", "When the coach finds one in your play, it waits here."
NO_MISSES = "No missed spots", "A spot that you miss in the trainer waits here."
ALL_PLAYED = "That was the last", "You played {right:,} of {asked:,} right."
OTHER_SPOTS = "Other spots"

MOVES = {
    Kind.FOLD: "Fold",
    Kind.CHECK: "Check",
    Kind.CALL: "Call",
    Kind.BET: "Bet {share:.0%}",
    Kind.RAISE: "Raise to",
}
ALL_IN, FIXED_BET = "All in", "Bet"
STREETS = {PREFLOP: "Preflop", FLOP: "Flop", TURN: "Turn", RIVER: "River"}
_THEY = {
    Kind.FOLD: "{who} folds",
    Kind.CHECK: "{who} checks",
    Kind.CALL: "{who} calls",
    Kind.BET: "{who} bets {amount}",
    Kind.RAISE: "{who} raises to {amount}",
}
_YOU = {
    Kind.FOLD: "you fold",
    Kind.CHECK: "you check",
    Kind.CALL: "you call",
    Kind.BET: "you bet {amount}",
    Kind.RAISE: "you raise to {amount}",
}
_BRIEF = "{who} {amount}", "you {amount}"
_LIMP = "{who} limps", "you limp"
_SHOVE = "{who} is all in for {amount}", "you are all in for {amount}"
FOLDED_TO_YOU, TO_YOU = "Folded to you", "You to act"

BUILDER_SUBTITLE = "Anything left at Any changes from deal to deal"
ANY = "Any"
THE_TABLE, THE_SPOT = "The table", "The spot"
SEATS, STACKS, OPPONENT = "Seats", "Stacks", "Opponent"
GAME, ANTES = "Game", "Antes"
LIMITS = {Limit.NO: "No limit", Limit.POT: "Pot limit", Limit.FIXED: "Fixed limit"}
NO_ANTE, ANTE, BIG_BLIND_ANTE = "No ante", "Ante {size:g} BB", "BB ante {size:g}"
AS_PLAYED, UNEVEN, PRIZES = "As in the hand", "Uneven stacks", "Prizes"
POSITION, RIVAL = "Your position", "Opponent’s position"
STREET, POT, ROLE, DECISION, FLOP_KIND = "Start on", "Kind of pot", "Your role", "Decision", "Flop"
HANDS, ANY_HANDS = "Your hands", "Any, or a range such as 22-99, ATs+, KQo"
NAME = "Name"
START, SAVE, DELETE, KEEP = "Start", "Save", "Delete", "Keep"
DEPTH = "{depth} big blinds"
HEADS_UP, PLAYERS = "Heads-up", "{seats} players"
POTS = {
    Pot.UNOPENED: "Unopened",
    Pot.LIMPED: "Limped",
    Pot.RAISED: "Raised",
    Pot.THREE_BET: "Three-bet",
    Pot.FOUR_BET: "Four-bet",
}
ROLES = {True: "Raiser", False: "Caller"}
DECISIONS = {True: "Facing a bet", False: "Bet or check"}
TEXTURES = {
    Texture.DRY: "Dry",
    Texture.CONNECTED: "Connected",
    Texture.TWO_TONE: "Two of a suit",
    Texture.MONOTONE: "All one suit",
    Texture.PAIRED: "Paired",
    Texture.ACE_HIGH: "Ace high",
    Texture.BROADWAY: "Two high cards",
    Texture.LOW: "Eight high or less",
}
ONLY_AFTER_THE_FLOP = "Start on the flop or later to choose these."
HANDS_DEALT = "Dealt where sound play would have them"
WAS_SAVED = "Saved as “{title}”."
NAME_TAKEN = "Another saved spot has this name."
DELETE_TITLE, DELETE_QUESTION = "Delete this spot?", "“{title}” will leave your saved spots."
_POT_NAMES = {
    Pot.UNOPENED: "unopened pot",
    Pot.LIMPED: "limped pot",
    Pot.RAISED: "raised pot",
    Pot.THREE_BET: "three-bet pot",
    Pot.FOUR_BET: "four-bet pot",
}


def table_name(seats: int) -> str:
    return HEADS_UP if seats == 2 else PLAYERS.format(seats=seats)


def ante_name(ante: int, by_big_blind: bool) -> str:
    pattern = BIG_BLIND_ANTE if by_big_blind else ANTE
    return pattern.format(size=ante / BIG_BLIND) if ante else NO_ANTE


def table_line(seats: int, depth: int, conditions: Conditions) -> str:
    return dotted(
        LIMITS[conditions.limit] * (conditions.limit is not Limit.NO),
        PRIZES * bool(conditions.prizes),
        ante_name(conditions.ante, conditions.big_blind_ante) * bool(conditions.ante),
        table_name(seats),
        UNEVEN if conditions.stacks else f"{depth} BB",
    )


def title_of(scenario: Scenario) -> str:
    """For example "Flop: BB against BTN, raised pot"."""
    own, rival = scenario.position, scenario.rival
    seats = POSITION_NAMES.get(own or "", "")
    if rival:
        seats = f"{own} against {rival}" if own else f"against {rival}"
    parts = [seats, _POT_NAMES[scenario.pot] if scenario.pot else ""]
    return f"{STREETS[scenario.street]}: {', '.join(filter(None, parts)) or 'any pot'}"


def details_of(scenario: Scenario) -> str:
    later = scenario.street is not PREFLOP
    return dotted(
        table_line(scenario.seats, scenario.depth, scenario.conditions),
        ROLES[scenario.raiser] if later and scenario.raiser is not None else "",
        DECISIONS[scenario.facing_bet] if later and scenario.facing_bet is not None else "",
        TEXTURES[scenario.texture] if later and scenario.texture else "",
        scenario.hands or "",
        scenario.opponent or "",
    )


def betting(
    acts: Sequence[Acted],
    you: int,
    who: Callable[[int], str],
    figure: Callable[[int], str],
    *,
    brief: bool,
) -> str:
    """One street, such as "BTN raises to 2.2, you call". In `brief`, bets have no verb."""
    parts, raised = [], False
    for acted in acts:
        theirs, yours = _THEY[acted.kind], _YOU[acted.kind]
        if acted.aggressive and brief:
            theirs, yours = _BRIEF
        elif acted.aggressive and acted.all_in:
            theirs, yours = _SHOVE
        elif acted.kind is Kind.CALL and acted.street is PREFLOP and not raised:
            theirs, yours = _LIMP
        raised |= acted.aggressive
        pattern = yours if acted.seat == you else theirs
        parts.append(pattern.format(who=who(acted.seat), amount=figure(acted.amount)))
    text = ", ".join(parts)
    return text[:1].upper() + text[1:]
