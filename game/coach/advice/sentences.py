"""The coach's reasons in English. `wording` fills the braces."""

from game.coach.advice.reasons import Why

PLACES = {
    "BTN": "on the button",
    "CO": "in the cutoff",
    "HJ": "in the hijack",
    "LJ": "in the lojack",
    "SB": "in the small blind",
    "BB": "in the big blind",
    "UTG": "under the gun",
}

REASONS = {
    Why.TOO_WEAK: "With {behind} players still to act, playing {hand} {place} loses money.",
    Why.TOO_WEAK_LAST: "Even {place}, playing {hand} costs more than it wins.",
    Why.FREE_FLOP: "The flop is free, and there is no gain in building a pot with {hand}.",
    Why.CHEAP_FLOP: "A cheap flop suits {hand} {place}, and keeps the pot small.",
    Why.LIMP_TRAP: "Only calling hides the strength of {hand}, and invites a raise.",
    Why.OPEN_STRONG: "With {hand} you are ahead of most hands, so make them pay to see the flop.",
    Why.OPEN: "Raising {hand} {place} can take the pot at once, and plays well when called.",
    Why.ISOLATE: "A limp is usually weak. Raising {hand} can take the pot now, or with a"
    " later bet.",
    Why.PUSH: "With stacks this short, going all in wins the most with {hand} {place}.",
    Why.RERAISE_VALUE: "You have {equity} against {their_range}, so build the pot.",
    Why.RERAISE_BLOCKER: "Your ace makes aces and ace-king less likely, so a raise wins"
    " more folds.",
    Why.RERAISE_PRESSURE: "A raise can take the pot now, and {hand} can still win when called.",
    Why.SPECULATE: "You have {equity}, short of the {price} needed, but can win much more"
    " if you hit.",
    Why.DOMINATED: "You have {equity} if all the cards come, but {hand} will too often miss and"
    " fold, or make the second-best hand.",
    Why.NUTS: "Nothing beats your hand now, so build the pot.",
    Why.SPLIT: "Nothing beats the board, so a bet risks nothing and may win a fold.",
    Why.VALUE: "For value: you still have {called} against {callers}.",
    Why.VALUE_FROM_DRAWS: "For value, and to charge the draws: you have {called} against"
    " {callers}.",
    Why.STRONG_DRAW: "With your {draw}, you have {called} even against {callers}.",
    Why.RANGE_BET: "This board favours your range, so {range_share} of your hands bet, and {rival}"
    " folds {folds} of the time.",
    Why.SEMI_BLUFF: "A semi-bluff: {rival} folds {folds} of the time, and if not, you still have"
    " your {draw}.",
    Why.PROTECTION: "For protection: you are probably ahead, and {rival} folds {folds} of the time,"
    " with hands that could outdraw you.",
    Why.TAKE_IT_NOW: "You have {equity}, with a hand that cannot stand bets. Take the pot now:"
    " {rival} folds {folds} of the time.",
    Why.THIN_BET: "A thin bet: you have {equity}, and some worse hands will pay.",
    Why.BLOCKER_BLUFF: "A bluff: your cards block hands that would call, and {rival} folds {folds}"
    " of the time.",
    Why.BLUFF: "A bluff: you have {only_equity}, but {rival} folds {folds} of the time.",
    Why.RANGE_CHECK: "This board favours your opponent’s range, so {range_share} of your hands"
    " check.",
    Why.CHECK_TO_RAISER: "Let {name} act first: {range_share} of your hands check to the player"
    " who bet last.",
    Why.TRAP: "You have {equity}, and a check leaves room for worse hands to bet.",
    Why.FEW_CALLS: "You have {equity}, but few worse hands would call a bet now.",
    Why.FREE_CARD: "A bet wins too few folds, so see the next card cheaply with your {draw}.",
    Why.SHOWDOWN_VALUE: "You have {equity}: enough to want a showdown, but not a bigger pot.",
    Why.GIVE_UP: "You have {equity}, and a bluff with these cards gains too little.",
    Why.PRICE: "You need {price} to call, and have {equity} against {their_range}.",
    Why.PRICE_WITH_DRAW: "You need {price} to call, and have {equity} with your {draw}.",
    Why.PRICE_WITH_BLOCKERS: "You need {price} and have {equity}, as your cards block some of"
    " the best hands.",
    Why.KEEP_WORSE_IN: "You have {equity}, and a raise would drive out the worse hands and bluffs.",
    Why.IMPLIED_ODDS: "You have {equity} and need {price}, but your {draw} wins more when it hits.",
    Why.FLOAT: "You have {equity} and need {price}, but can still improve, or take the pot later.",
    Why.CLOSE: "It is close: you need {price} to call, and have {equity}.",
    Why.BEATS_NOTHING: "Your hand beats nothing, not even a bluff.",
    Why.SHORT_OF_PRICE: "You need {price} to call, and have {only_equity} against {their_range}.",
    Why.SHORT_OF_PRIZES: "With prizes at stake you need {price} to call, and have {only_equity}.",
    Why.PLAYERS_BEHIND: "You have {equity} so far, but a player still to act may have more,"
    " or raise.",
    Why.LATER_BETS: "You have {equity} if all the cards come, but later bets will often push this"
    " hand out first.",
    Why.NEEDLESS_FOLD: "Checking is free, so folding gives the pot away.",
    Why.BAD_BLUFF: "This is a poor bluff: {rival} folds {folds} of the time, and you have"
    " {only_called} when called.",
    Why.BAD_RERAISE: "The hands that go on against a raise are too far ahead of {hand}.",
    Why.ONLY_BETTER_CALL: "Worse hands fold and better ones go on: your {equity} falls to {called}"
    " when you are called.",
    Why.OVERSIZED: "This risks many times the pot, and only the very best hands will call.",
    Why.FOLDED_NUTS: "You folded the best possible hand: nothing could beat it at that point.",
    Why.CALLED_WITH_NOTHING: "You called with a hand that beats nothing, not even a bluff.",
    Why.PAYS_OFF: "Worse hands pay: you have {called} when called.",
    Why.FOLDS_TOO_MUCH: "Here {name} folds {folds} of the time.",
    Why.FOLDS_TOO_LITTLE: "Here {name} folds only {folds} of the time.",
    Why.HAS_IT: "You have {only_equity} against the hands played this way.",
    Why.HAS_LESS: "You have {equity} against the hands played this way.",
    Why.LET_THEM_BET: "You have {equity}, and win more by leaving room for a bet.",
}
