"""The coach's reasons for a beginner: the same reasons as `sentences`, with no figures."""

from game.coach.advice.reasons import Why

PLAIN_REASONS = {
    Why.TOO_WEAK: "These cards are too weak to play from this seat.",
    Why.TOO_WEAK_LAST: "These cards cost more to play than they win.",
    Why.FREE_FLOP: "You can see the next three cards for free.",
    Why.CHEAP_FLOP: "These cards are worth a cheap look at the next three.",
    Why.LIMP_TRAP: "This hides how good your cards are, and may tempt a raise.",
    Why.OPEN_STRONG: "Your cards are better than most, so make the others pay.",
    Why.OPEN: "You may win the pot at once, and have fair cards if you do not.",
    Why.ISOLATE: "Those who only called are probably weak, so put them under pressure.",
    Why.PUSH: "With so few chips in play, betting them all wins the most.",
    Why.RERAISE_VALUE: "You are probably ahead, so make the pot bigger.",
    Why.RERAISE_BLOCKER: "Your ace makes the best hands less likely, so they may give up.",
    Why.RERAISE_PRESSURE: "They may give up now, and you can still win if they do not.",
    Why.SPECULATE: "You are behind, but can win a lot if the right cards come.",
    Why.DOMINATED: "These cards too often miss, or end up second best.",
    Why.NUTS: "Nothing beats your hand right now, so make the pot bigger.",
    Why.SPLIT: "Nothing beats the cards on the board, so a bet cannot lose.",
    Why.VALUE: "You probably have the best hand, and worse ones will pay you.",
    Why.VALUE_FROM_DRAWS: "You are probably ahead, so make them pay to catch up.",
    Why.STRONG_DRAW: "So many cards improve your hand that you want a bigger pot.",
    Why.RANGE_BET: "These shared cards are likelier to have helped you than them.",
    Why.SEMI_BLUFF: "They may give up now, and if not, your hand can still improve.",
    Why.PROTECTION: "You are probably ahead, so do not let them catch up for free.",
    Why.TAKE_IT_NOW: "Your hand is fragile, so try to win the pot right now.",
    Why.THIN_BET: "You are a little ahead, and some worse hands will pay you.",
    Why.BLOCKER_BLUFF: "Bluff, because your cards make a strong hand less likely for them.",
    Why.BLUFF: "Your hand is unlikely to win, but a bluff may make them give up.",
    Why.RANGE_CHECK: "These shared cards are likelier to have helped them than you.",
    Why.CHECK_TO_RAISER: "Wait and see what the player who bet last does.",
    Why.TRAP: "Your hand is strong, and looking weak may tempt them to bet.",
    Why.FEW_CALLS: "Your hand is strong, but few worse ones would pay you now.",
    Why.FREE_CARD: "Your hand may improve, so try to see the next card for free.",
    Why.SHOWDOWN_VALUE: "Your hand may be the best, but not by enough for a big pot.",
    Why.GIVE_UP: "Your hand is weak, so put in no more chips than you must.",
    Why.PRICE: "You win often enough to be worth what it costs.",
    Why.PRICE_WITH_DRAW: "Your hand improves often enough to be worth what it costs.",
    Why.PRICE_WITH_BLOCKERS: "Your cards make their best hands less likely, so it is worth paying.",
    Why.KEEP_WORSE_IN: "Your hand is strong, and a raise would scare worse ones away.",
    Why.IMPLIED_ODDS: "You are behind, but will win extra chips if your card comes.",
    Why.FLOAT: "You are behind, but may improve or win the pot later.",
    Why.CLOSE: "It is very close: you win just about as often as you need to.",
    Why.BEATS_NOTHING: "Your hand beats nothing, not even a bluff.",
    Why.SHORT_OF_PRICE: "You do not win often enough to be worth what it costs.",
    Why.SHORT_OF_PRIZES: "With prizes at stake, you do not win often enough to risk this.",
    Why.PLAYERS_BEHIND: "A player who is still to act may have better cards, or raise.",
    Why.LATER_BETS: "More bets are likely to come, and this hand cannot stand them.",
    Why.NEEDLESS_FOLD: "Staying in is free, so there is no need to give up.",
    Why.BAD_BLUFF: "They give up too seldom for a bluff to pay.",
    Why.BAD_RERAISE: "Only much better cards would stay in against a raise.",
    Why.ONLY_BETTER_CALL: "Worse hands would give up, and only better ones would pay.",
    Why.OVERSIZED: "That risks far too much for the size of the pot.",
    Why.FOLDED_NUTS: "Nothing could beat your hand at that point.",
    Why.CALLED_WITH_NOTHING: "Your hand beats nothing, not even a bluff.",
    Why.PAYS_OFF: "You will be paid by worse hands.",
    Why.FOLDS_TOO_MUCH: "They give up too easily here.",
    Why.FOLDS_TOO_LITTLE: "They seldom give up here.",
    Why.HAS_IT: "When they play this way, they usually have you beaten.",
    Why.HAS_LESS: "They often play this way with worse than you have.",
    Why.LET_THEM_BET: "You win more by leaving the betting to them.",
}

STRENGTHS = ("Weak", "Middling", "Strong", "Very strong")
WINS = "Wins about {tenths} in 10"
WINS_SELDOM, WINS_MOSTLY = "Hardly ever wins", "Almost always wins"
RANKS = "Better than {tenths} in 10 starting hands"
RANKS_LOW, RANKS_HIGH = "One of the worst starting hands", "One of the best starting hands"
NEEDED = "needed to call"
AGAINST, AGAINST_SEVERAL = "But against {rival}", "But against these players"
ALSO_FINE = "Also fine: {moves}"
ADVICE, USUALLY, HAND = "My advice", "Against most players", "Your hand"
MORE, LESS, TAKE_SIZE = "Show the detail", "Less  M", "Set the amount to {amount}"
