"""Everything that the explorer and the charts say."""

from game.coach.exploring.holdings import Draw, Holding, Made, Start
from game.coach.exploring.stories import Pot
from game.coach.exploring.table import Ante
from game.rules.actions import FLOP, RIVER, TURN, Kind

EXPLORER, CHARTS = "Strategy explorer", "Preflop charts"
CANCEL, APPLY, UNDO = "Cancel", "Apply", "Undo"
STREETS = {FLOP: "Flop", TURN: "Turn", RIVER: "River"}

# The tools
SEATS, DEPTH, ANTE, USUAL_POTS = "Seats", "Depth", "Antes", "Usual pots"
HEADS_UP, SEAT_COUNT, BIG_BLINDS, UNEVEN = "Heads-up", "{count} seats", "{count:g} BB", "Uneven"
ANTES = {Ante.NONE: "No ante", Ante.EACH: "Ante ⅛ BB", Ante.BIG_BLIND: "BB ante"}
POTS = {
    Pot.BUTTON_BIG_BLIND: "BTN raises, BB calls",
    Pot.CUTOFF_BIG_BLIND: "CO raises, BB calls",
    Pot.EARLY_BIG_BLIND: "UTG raises, BB calls",
    Pot.BLINDS: "SB raises, BB calls",
    Pot.CUTOFF_BUTTON: "CO raises, BTN calls",
    Pot.LIMPED: "SB limps, BB checks",
    Pot.BIG_BLIND_THREE_BET: "BB three-bets, BTN calls",
    Pot.SMALL_BLIND_THREE_BET: "SB three-bets, BTN calls",
    Pot.BUTTON_THREE_BET: "BTN three-bets, CO calls",
    Pot.FOUR_BET: "BTN four-bets, SB calls",
}
STACKS_AND_PRIZES, PUSH_OR_FOLD = "Stacks and prizes", "Push or fold"
RANGES, EQUITY, SIZES, COPY, AS_PLAYED = "Ranges", "Equity", "Pot and sizes", "Copy", "As played"
DEAL_AGAIN = {FLOP: "New flop", TURN: "New turn", RIVER: "New river"}
TRAIN = "Train"
WHOLE_RANGE, HANDS_THAT = "{name}’s whole range", "Only the hands for: {move}"
COPIED, NOTHING_TO_COPY = "The range is on the clipboard.", "That range has no hands to copy."

# The line and the moves
TURN_NAME, LATER_SEAT, TO_ACT = "Turn {number}", "Skip to {name}", "To act"
WINS, SHOWDOWN, THE_END = "{name} wins", "Showdown", "End"
MOVES = {
    Kind.FOLD: "Fold",
    Kind.CHECK: "Check",
    Kind.CALL: "Call {amount}",
    Kind.BET: "Bet {amount}",
    Kind.RAISE: "Raise {amount}",
}
CALL, ALL_IN, ALL_IN_FOR = "Call", "All in", "All in {amount}"
MOVE_NAME, OF_THE_POT = "Move {number}", "{share:.0%} pot"
COMBOS, ONE_COMBO = "{count} combos", "1 combo"
OTHER_SIZE = "Another size"
TOTAL, SIZE_EXAMPLE = "Total for the street", "Or a share of the pot, such as 125%"
BETWEEN = "Give an amount from {least} to {most}."

# The grid and its panels
GRID, SHOWN, STRATEGY, VALUE, RANGE_OF = "Grid", "Shown", "Strategy", "Value", "{name}’s range"
FILL, BY_WEIGHT = "Fill cells", "By weight"
POT, POT_AND_PRICE = "Pot {pot}", "Pot {pot} · {price} to call"
ACTS, EQUITY_AGAINST, POT_ODDS = "{name} to act", "Equity against {name}", "Pot odds"
RANGE_FACTS = "{combos} · wins {value}"
MADE_HANDS, DRAWS, STARTING_HANDS = "Made hands", "Draws", "Starting hands"
HOLDINGS: dict[Holding, str] = {
    Made.QUADS_OR_BETTER: "Quads or better",
    Made.FULL_HOUSE: "Full house",
    Made.FLUSH: "Flush",
    Made.STRAIGHT: "Straight",
    Made.BOARD: "Plays the board",
    Made.SET: "Set",
    Made.TRIPS: "Trips",
    Made.TWO_PAIR: "Two pair",
    Made.OVERPAIR: "Overpair",
    Made.TOP_PAIR: "Top pair",
    Made.UNDERPAIR: "Underpair",
    Made.SECOND_PAIR: "Second pair",
    Made.WEAK_PAIR: "Weak pair",
    Made.ACE_HIGH: "Ace high",
    Made.KING_HIGH: "King high",
    Made.NOTHING: "No made hand",
    Draw.COMBO: "Combo draw",
    Draw.FLUSH: "Flush draw",
    Draw.OPEN_ENDED: "Open-ended",
    Draw.GUTSHOT: "Gutshot",
    Draw.BACKDOOR_FLUSH: "Backdoor flush",
    Start.HIGH_PAIR: "Pairs, TT+",
    Start.MIDDLE_PAIR: "Pairs, 66–99",
    Start.LOW_PAIR: "Pairs, 22–55",
    Start.SUITED_BROADWAY: "Suited broadways",
    Start.SUITED_ACE: "Suited aces",
    Start.SUITED_CONNECTOR: "Suited connectors",
    Start.OTHER_SUITED: "Other suited",
    Start.OFFSUIT_BROADWAY: "Offsuit broadways",
    Start.OFFSUIT_ACE: "Offsuit aces",
    Start.OTHER_OFFSUIT: "Other offsuit",
}
CLASS_FACTS = "{count} of {most} combos · equity {equity:.0%}"
NOT_IN_RANGE, ALL_BLOCKED = "Hardly ever here", "The board holds its cards"
HOW_OFTEN, IN_RANGE = "How often", "In range"
CELL_KEY = "How often each move is made, and its value against folding"

KEYS = "Keys"
KEY_LIST = (
    ("1–9, 0", "Take a move, or bet another size"),
    ("← →, Home, End", "Go back and forth along the line"),
    ("G, then arrows", "Point at hands in the grid"),
    ("V, F", "Change what the grid shows, or fill its cells"),
    ("C, N", "Choose this street’s cards, or deal new ones"),
    ("R, S", "Ranges and equity; pot, stacks and sizes"),
    ("D, T", "Solve deeper; train this spot"),
    ("P, B", "Back to the hand as played; chips or big blinds"),
    ("Ctrl+S", "Save this study, or open another"),
    ("Ctrl+C, Ctrl+Z", "Copy a range; undo a change"),
)
CLOSE = "Close"

# How far to trust it
SOLVING, DEEPER, STOP = "Solving…", "Solve deeper", "Stop"
DISTANCE = "{distance:.2%} of the pot from equilibrium"
DEEP_DISTANCE = "Solved deeper: {distance:.2%} of the pot from equilibrium"
DEEPENING = "Solving to within {target:.2%} of the pot"
EXACT_GAME = "Measured in the exact game with these bet sizes."
GROUPED_GAME = "Measured with these bet sizes, and with later cards and hands in groups."
IN_VAIN = "The deeper solve had not yet beaten this answer, so it stays."
RARE_LINE = "Sound play hardly ever comes this way, so these answers are rough."
FROM_CHARTS = "From the charts, corrected for this table"
CHARTS_LIMIT = "Play after the flop is estimated, and so are pots of three or more."
FROM_PUSH_OR_FOLD = "Solved for these stacks, where a player may only go all in or fold"
PUSH_OR_FOLD_LIMIT = "Above about 12 big blinds, smaller raises and limps earn more."
BY_PRIZES = "Values follow the prizes ({shares}), by the Independent Chip Model, and read as chips."

# Turns that have no answer
CHOOSE = {FLOP: "Choose the flop", TURN: "Choose the turn", RIVER: "Choose the river"}
NEEDS_CARDS = "Pick any cards that you like, or have them dealt at random."
PAIR = "{one} against {other}"
CANNOT_SOLVE = "This spot cannot be solved"

# Saved studies
STUDIES, SAVED_STUDIES, SAVE_THIS = "Studies", "Saved studies", "Save this one as"
NAME, SAVE, REPLACE, DELETE, KEEP = "Name", "Save", "Replace", "Delete", "Keep"
NONE_SAVED = "None yet. A study keeps its table, line, board, ranges and sizes."
FIRST_IN, ON_BOARD = "{one} first in", "{players} on {board}"
DEEP, BEHIND = "{count:,.0f} BB", "Pot {pot:,.1f} BB, {count:,.0f} BB behind"
OWN_RANGES, OWN_SIZES = "Your ranges", "Your sizes"
WAS_SAVED, DAMAGED = "Saved as “{title}”.", "“{title}” is damaged, and cannot be opened."
DELETE_TITLE, DELETE_QUESTION = "Delete this study?", "“{title}” will leave your saved studies."

# Choosing cards
BOARD, CARDS, RANDOM, DONE = "Board", "Cards", "Random", "Done"
CHOOSE_BOARD, TYPE_CARDS = "Choose the board", "Click cards, or type them: {example}"
CARD_TWICE, CARD_TAKEN = "{card} is there twice.", "{card} is already on the board."
CARD_COUNTS = {
    (1,): "Choose one card.",
    (3,): "A flop has three cards.",
    (0, 3, 4, 5): "A board has three, four or five cards, or none.",
}

# The pot and the sizes
POT_FIELD, STACK_FIELD = "Pot", "Shorter stack"
IN_BIG_BLINDS = "{field}, in big blinds"
SIZE_COLUMNS = "{first} bets", "{second} bets", "Raises"
SIZE_FIELD = "{street} {column}"
NO_SIZE, ALWAYS_ALL_IN, USUAL_SIZES = "None", "Always offer all in", "Usual sizes"
ABOUT_SIZES = (
    "Sizes are percentages of the pot. A street is solved with its own sizes, and with one bet "
    "of 75% on each street after it."
)
FIXED_SIZES = "In fixed limit, the rules set every size."
BAD_SIZES = "Give up to {most} sizes from 1 to 1,000, such as 33 75, or leave the field empty."
BAD_AMOUNT = "The pot and the stack must be above 0 and at most {most}."

# Stacks and prizes
STACKS, PRIZES = "Stacks in big blinds, before the blinds and antes", "Prizes"
PRIZES_CAPTION = "Prizes still to be won, first place first"
PRIZES_EXAMPLE = "None, or for example 50 30 20"
ABOUT_PRIZES = "With prizes, this table is taken to be all that is left of the tournament."
BAD_STACK = "{name}’s stack must be from {least:g} to {most:,g} big blinds."
BAD_PRIZES = "Give up to {most} prizes above 0, with spaces between, none more than the one before."

# Ranges and equity
RANGES_TITLE = "Ranges and equity"
AT_START = {
    FLOP: "As they stand at the start of the flop",
    TURN: "As they stand at the start of the turn",
    RIVER: "As they stand at the start of the river",
}
PANE_GRID, PANE_TEXT, PANE_BEST = "{name} grid", "{name} text", "{name} best hands"
PANE_BUTTON = "{name} {button}"
PANE_SIZE, BEST_HANDS = "{combos} · {share:.1%}", "Best hands"
RANGE_EXAMPLE = "QQ+, AKs, A5s:0.5"
PASTE, CLEAR, RESET = "Paste", "Clear", "Reset"
WITH_COLONS, WITH_BRACKETS = "For PioSOLVER or GTO Wizard", "For GTO+ or Flopzilla"
EMPTY_CLIPBOARD = "The clipboard holds no text."
EMPTY_RANGE = "This range is empty. Paint some hands, or type or paste them."
BLOCKED_RANGE = "The board holds a card of every hand in this range."
CANNOT_MEET = "These ranges cannot both be dealt: their hands always share a card."
MEND_RANGES = "Equity needs two ranges."
NO_BOARD, BRUSH, SOLVE = "Before the flop", "Brush", "Solve with these ranges"
ABOUT_BRUSH = "Drag to paint hands, and again to rub them out. Type single ones, as in AhKh."
EXACT, SAMPLED = "Exact, over every run-out", "From a large sample of deals"
HAND_EQUITY = "{name}’s {hand} has {equity:.1%}"
LEAVE_RANGES, EDITS_ARE_LOST = "Leave these ranges?", "Your changes to them will not be kept."
DISCARD, KEEP_EDITING = "Discard", "Keep editing"
NEEDS_A_FLOP = "Choose a flop to solve."
