"""Who wins this showdown?"""

from random import Random

from game.coach.drills.questions import DEEP_STACK, STAKES, YOU, Question, played_to, practice_table
from game.language import listed, marked, tr
from game.rules.actions import Street
from game.rules.deck import deal, shuffled
from game.rules.describe import hand_name, why_it_wins
from game.rules.ranking import Category, strength

# The least category of the runner-up, and how often it is asked. Random deals are mostly too easy.
_FLOORS = {Category.HIGH_CARD: 1, Category.PAIR: 3, Category.TWO_PAIR: 3, Category.STRAIGHT: 3}


def showdown_question(rng: Random) -> Question:
    players = rng.choice((2, 2, 3))
    setup = practice_table([DEEP_STACK] * players, rng.randrange(players))
    (floor,) = rng.choices(list(_FLOORS), list(_FLOORS.values()))
    while True:
        deck = shuffled(rng)
        holes, board = deal(setup, deck)
        hands = [strength(hole + board) for hole in holes]
        best, second = sorted(hands, reverse=True)[:2]
        if second.category >= floor and best.category - second.category <= 1:
            break
    winners = [seat for seat, hand in enumerate(hands) if hand == best]
    names = [tr("You"), *setup.names[1:]]
    if len(winners) > 1:
        split = marked("{names} split it: their best five cards rank alike. {hand}.")
        explanation = tr(split, names=listed(names[s] for s in winners), hand=hand_name(best))
    else:
        won = marked("You win. {why}.") if winners == [YOU] else marked("{name} wins. {why}.")
        explanation = tr(won, name=names[winners[0]], why=why_it_wins(best, second))
    return Question(
        tr("Who wins this showdown?"),
        played_to(Street.RIVER, setup, deck, 3 * STAKES.big_blind),
        YOU,
        tuple(range(players)),
        (*names, tr("Split pot")),
        (winners[0] if len(winners) == 1 else players,),
        explanation,
    )
