"""Each reason in words: with its figures, and then for a beginner, if that differs."""

from game.coach.advice.reasons import Why
from game.language import marked

# fmt: off
_AGAINST_BOTH = marked(
    "You have {share:.0%} against the hands that {name} plays this way, and "
    "{usual:.0%} against a sound player’s.")
_EMPTY_BETS = marked(
    "Here {share:.0%} of {name}’s bets are bluffs or draws, against {usual:.0%} of a "
    "sound player’s.")
SENTENCES: dict[Why, tuple[str, ...]] = {
    Why.WINS_MOST: (marked("Of all the choices here, this one wins the most on average."),),
    Why.CLOSE: (marked("It is close: there is little between this and the next best choice."),),
    Why.MIXED: (marked("Sound play does this part of the time with this hand."),),
    Why.SAFER: (marked("Another move would win more only if they play just as expected."),),
    Why.NEEDLESS_FOLD: (marked("Checking is free, so folding gives the pot away."),),
    Why.TOO_WEAK: (marked("From this seat, these cards cost more to play than they win."),),
    Why.BEATS_NOTHING: (marked("Your hand beats nothing, not even a bluff."),),
    Why.SHORT_OF_PRICE: (
        marked("You need {price:.0%} to call, and have {equity:.0%} against the hands that play "
               "this way."),
        marked("You do not win often enough to be worth what it costs.")),
    Why.SHORT_OF_PRIZES: (
        marked("With prizes at stake you need {price:.0%} to call, and have {equity:.0%}."),
        marked("With prizes at stake, you do not win often enough to risk this.")),
    Why.TOO_DEAR: (
        marked("You have {equity:.0%}, and would need {price:.0%} even if no more were bet."),
        marked("You win too seldom to pay this, and more bets may follow.")),
    Why.PLAYERS_BEHIND: (
        marked("You have {equity:.0%}, but the players behind you have yet to answer this bet."),
        marked("This hand is not worth a call while others are still to act.")),
    Why.DOMINATED: (
        marked("You have {equity:.0%} if all the cards come, but this hand too often misses and "
               "folds, or ends up second best."),
        marked("These cards too often miss, or end up second best.")),
    Why.LATER_BETS: (
        marked("You have {equity:.0%} if all the cards come, but later bets will often push this"
               " hand out first."),
        marked("More bets may follow, and this hand cannot stand them.")),
    Why.RANGE_CHECK: (
        marked("This board favours your opponent’s range, so {share:.0%} of your hands check."),
        marked("These shared cards suit their likely hands better than yours.")),
    Why.CHECK_TO_RAISER: (
        marked("The player who bet last acts after you, so {share:.0%} of your hands check."),
        marked("Wait and see what the player who bet last does.")),
    Why.TRAP: (
        marked("You have {equity:.0%}, and a check leaves room for worse hands to bet."),
        marked("Your hand is strong, and looking weak may tempt them to bet.")),
    Why.FEW_CALLS: (
        marked("You have {equity:.0%}, but few worse hands would call a bet now."),
        marked("Your hand is strong, but few worse ones would pay you now.")),
    Why.FREE_CARD: (
        marked("A bet gains little, so see the next card as cheaply as you can with your draw."),
        marked("Your hand may improve, so see the next card as cheaply as you can.")),
    Why.SHOWDOWN_VALUE: (
        marked("You have {equity:.0%}: enough to want a showdown, but not a bigger pot."),
        marked("Your hand may be the best, but not by enough for a big pot.")),
    Why.GIVE_UP: (
        marked("You have {equity:.0%}, and a bluff with these cards gains too little."),
        marked("Your hand is weak, so put in no more chips than you must.")),
    Why.SMALL_POT: (
        marked("Checking is free, and a bigger pot would gain little with this hand."),),
    Why.CHEAP_FLOP: (marked("These cards are worth a cheap look at the flop."),),
    Why.PRICE: (
        marked("You need {price:.0%} to call, and have {equity:.0%} against the hands that play "
               "this way."),
        marked("You win often enough to be worth what it costs.")),
    Why.PRICE_WITH_BLOCKERS: (
        marked("You need {price:.0%} and have {equity:.0%}, as your cards block some of the "
               "hands that beat you."),
        marked("Your cards make a better hand less likely, so it is worth paying.")),
    Why.KEEP_WORSE_IN: (
        marked("You have {equity:.0%}, and a raise would drive out the worse hands and bluffs."),
        marked("Your hand is strong, and a raise would scare worse ones away.")),
    Why.DISGUISE: (
        marked("Only calling hides how strong your hand is, with more betting to come."),),
    Why.DRAW: (
        marked("With your draw you have {equity:.0%}, which is enough to go on even though more "
               "may be bet."),
        marked("Your hand may improve, and wins often enough to stay in.")),
    Why.IMPLIED_ODDS: (
        marked("You have only {equity:.0%}, but your draw can win later bets when it hits."),
        marked("You are behind, but can win extra chips if your card comes.")),
    Why.GOOD_ENOUGH: (
        marked("You have {equity:.0%}, which is enough to go on even though more may be bet."),
        marked("This hand is worth staying in with, though more bets may follow.")),
    Why.FLOAT: (
        marked("You have only {equity:.0%}, but can still improve, or take the pot later."),
        marked("You are probably behind, but may improve or win the pot later.")),
    Why.PUSH: (marked("With stacks this short, this hand is worth all your chips."),),
    Why.OPEN_STRONG: (
        marked("Your cards are better than most, so make the others pay to see the flop."),),
    Why.OPEN: (
        marked("From this seat these cards are worth a raise, which may win the pot at once."),),
    Why.ISOLATE: (
        marked("You have {equity:.0%} against those who limped, so make them pay to see the "
               "flop."),
        marked("Your cards do well against those who only called, so make them pay.")),
    Why.RERAISE_VALUE: (
        marked("You have {equity:.0%} against the hands that play this way, so build the pot."),
        marked("You are probably ahead, so make the pot bigger.")),
    Why.RERAISE_BLOCKER: (
        marked("Your ace makes aces and ace-king less likely, so a raise wins more folds."),
        marked("Your ace makes the best hands less likely, so they may give up.")),
    Why.PRESSURE: (
        marked("A raise may take the pot now, and these cards can still win if it is called."),),
    Why.SPLIT: (marked("Nothing beats the board, so a bet cannot lose and may win a fold."),),
    Why.NUTS: (marked("Nothing beats your hand right now, so make the pot bigger."),),
    Why.VALUE_FROM_DRAWS: (
        marked("For value, and to charge the draws: you have {called:.0%} when you are called."),
        marked("You are probably ahead, so make them pay to catch up.")),
    Why.VALUE: (
        marked("For value: you still have {called:.0%} when you are called."),
        marked("You probably have the best hand, and worse ones will pay you.")),
    Why.THIN_BET: (
        marked("A thin bet: you have {called:.0%} when you are called, so it just pays."),
        marked("You are probably ahead, and enough worse hands will pay you.")),
    Why.STRONG_DRAW: (
        marked("With your draw, you have {called:.0%} even when you are called."),
        marked("So many cards improve your hand that you want a bigger pot.")),
    Why.MORE_THAN_A_SHARE: (
        marked("You have {called:.0%} when you are called, which is more than you put in."),
        marked("Your hand wins more than its share here, so make the pot bigger.")),
    Why.SEMI_BLUFF: (
        marked("A semi-bluff: it wins at once {folds:.0%} of the time, and if not, you still "
               "have your draw."),
        marked("They may give up now, and if not, your hand can still improve.")),
    Why.BET_AGAIN: (
        marked("Few hands fold now, but you can win this pot by hitting your draw or by betting "
               "again."),
        marked("Your hand may improve, and if not, another bet may win the pot.")),
    Why.RANGE_BET: (
        marked("This board favours your range, so {share:.0%} of your hands bet. It wins at once"
               " {folds:.0%} of the time."),
        marked("These shared cards suit your likely hands better than theirs.")),
    Why.PROTECTION: (
        marked("For protection: you are probably ahead, and {folds:.0%} of the time you fold out"
               " hands that could outdraw you."),
        marked("You are probably ahead, so do not let them catch up cheaply.")),
    Why.BLOCK_BET: (
        marked("You have {equity:.0%}. A small bet asks for a cheap showdown, and some worse "
               "hands will pay it."),
        marked("A small bet keeps this cheap, and some worse hands will pay it.")),
    Why.BLOCKER_BLUFF: (
        marked("A bluff: your cards block hands that would call, and it wins at once {folds:.0%}"
               " of the time."),
        marked("Bluff, because your cards make a call less likely.")),
    Why.BLUFF: (
        marked("A bluff: you have {equity:.0%}, but it wins at once {folds:.0%} of the time."),
        marked("Your hand is unlikely to win, but a bluff may make them give up.")),
    Why.TAKE_IT_NOW: (
        marked("You have {equity:.0%}, with cards to come. This takes the pot at once "
               "{folds:.0%} of the time."),
        marked("Your hand is far from safe, so try to win the pot right now.")),
    Why.BETTER_FOLD: (
        marked("You have {equity:.0%}, and this bet makes some better hands fold."),
        marked("Your hand may be behind, and a bet makes some better ones give up.")),
    Why.OVERSIZED: (marked("This risks many times what is in the pot."),),
    Why.BAD_RERAISE: (
        marked("You have {equity:.0%}, and only the stronger of those hands go on against a "
               "raise."),),
    Why.ONLY_BETTER_CALL: (
        marked("Worse hands fold and better ones go on: your {equity:.0%} falls to {called:.0%} "
               "when you are called."),),
    Why.BAD_BLUFF: (
        marked("This is a poor bluff: it wins at once {folds:.0%} of the time, and you have "
               "{called:.0%} when you are called."),),
    Why.FOLDED_NUTS: (
        marked("You folded the best possible hand: nothing could beat it at that point."),),
    Why.CALLED_WITH_NOTHING: (
        marked("You called with a hand that beats nothing, not even a bluff."),),
    Why.KEEPS_PAIRS: (
        marked("{name} folds a pair to this bet {share:.0%} of the time. A sound player would "
               "fold {usual:.0%}."),
        marked("{name} hardly ever folds a pair, so bet big.")),
    Why.CHASES: (
        marked("{name} folds a draw to this bet {share:.0%} of the time. A sound player would "
               "fold {usual:.0%}."),
        marked("{name} hardly ever folds a draw, so make it expensive.")),
    Why.PAYS_OFF: (
        marked("{name} goes on with {share:.0%} of the hands that you beat. A sound player would "
               "go on with {usual:.0%}."),
        marked("{name} calls too often, so worse hands will pay you.")),
    Why.FOLDS_TOO_MUCH: (
        marked("{name} folds to this {share:.0%} of the time, where a sound player would fold "
               "{usual:.0%}."),
        marked("{name} gives up too easily here, so try to take the pot.")),
    Why.HAS_MISSED: (
        marked("Here {share:.0%} of {name}’s hands have missed, against {usual:.0%} of a sound "
               "player’s, and most of those fold."),
        marked("{name} has usually missed here, and mostly folds with nothing.")),
    Why.FOLDS_TOO_LITTLE: (
        marked("A bluff does not pay: {name} folds {share:.0%} of the time, where a sound player"
               " would fold {usual:.0%}."),
        marked("{name} calls too often for a bluff to pay.")),
    Why.BLUFFS: (
        _EMPTY_BETS,
        marked("{name} bluffs too often for you to fold this hand.")),
    Why.RAISE_THE_BLUFF: (
        _EMPTY_BETS,
        marked("{name} often bets with nothing, so a raise may take the pot.")),
    Why.HAS_LESS: (
        _AGAINST_BOTH,
        marked("{name} plays weak hands this way, so yours is good enough.")),
    Why.HONEST: (
        _EMPTY_BETS,
        marked("{name} hardly ever bluffs here, so believe this bet.")),
    Why.HAS_IT: (
        _AGAINST_BOTH,
        marked("When {name} plays this way, you are usually beaten.")),
    Why.HAS_MORE: (
        _AGAINST_BOTH,
        marked("{name} plays stronger hands this way than most, so let this one go.")),
    Why.LET_THEM_BET: (
        marked("After a check, {name} bets {share:.0%} of the time. A sound player bets "
               "{usual:.0%}."),
        marked("{name} usually bets if you check, so let the chips come to you.")),
    Why.PASSIVE: (
        marked("After a check, {name} bets only {share:.0%} of the time. A sound player bets "
               "{usual:.0%}."),
        marked("{name} seldom bets, so you can probably see more cards for free.")),
}
# fmt: on
