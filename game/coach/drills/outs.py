"""Outs and pot odds: an all-in on the turn with both hands face up, so each answer is exact."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np

from game.coach.drills.questions import YOU, Question, played_to, practice_table
from game.language import marked, percent, tr, tr_n
from game.odds.draws import draw_names
from game.odds.evaluator import evaluate
from game.odds.runouts import remaining
from game.rules.actions import Action, Street
from game.rules.cards import Card, Cards
from game.rules.deck import deal, shuffled
from game.rules.describe import card_signs
from game.rules.hand import Hand
from game.rules.ranking import Category, strength

THEM = 1
UNSEEN = 44
_OUTS = range(4, 19)
_POTS = (60, 80, 100, 120)
_BETS = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0)
_CALLS = (0.25, 0.25, 0.5, 0.5, 1.0)
_CLEAR = 0.02
_OPTIONS = 4
_MAKES = {
    Category.PAIR: marked("For a pair: {cards}."),
    Category.TWO_PAIR: marked("For two pair: {cards}."),
    Category.THREE_OF_A_KIND: marked("For three of a kind: {cards}."),
    Category.STRAIGHT: marked("For a straight: {cards}."),
    Category.FLUSH: marked("For a flush: {cards}."),
    Category.FULL_HOUSE: marked("For a full house: {cards}."),
    Category.FOUR_OF_A_KIND: marked("For four of a kind: {cards}."),
    Category.STRAIGHT_FLUSH: marked("For a straight flush: {cards}."),
    Category.HIGH_CARD: marked("For a higher card: {cards}."),
}


def outs_question(rng: Random) -> Question:
    (ask,) = rng.choices((_count_them, _name_the_price, _call_or_fold), (2, 1, 2))
    while True:
        pot = rng.choice(_POTS)
        bet = round(pot * rng.choice(_CALLS if ask is _call_or_fold else _BETS))
        setup = practice_table([2 * pot + pot // 2, pot // 2 + bet], YOU)
        deck = shuffled(rng)
        holes, board = deal(setup, deck)
        if not draw_names(holes[YOU], board[:4]):
            continue
        outs = _winning_cards(holes[YOU], holes[THEM], board[:4])
        if len(outs) in _OUTS and abs(len(outs) / UNSEEN - _price(pot, bet)) > _CLEAR:
            hand = played_to(Street.TURN, setup, deck, pot // 2)
            return ask(rng, hand.apply(Action.raise_to(bet)).hand, outs, pot, bet)


def _count_them(rng: Random, hand: Hand, outs: Cards, pot: int, bet: int) -> Question:
    near = [count for count in range(len(outs) - 4, len(outs) + 5) if 0 < count != len(outs)]
    counts = sorted([len(outs), *rng.sample(near, _OPTIONS - 1)])
    return _question(
        tr("You are behind. How many river cards win the pot for you?"),
        hand,
        [tr_n("{count} out", "{count} outs", count) for count in counts],
        counts.index(len(outs)),
        f"{_chance(outs)} {_listed(hand, outs)}",
    )


def _name_the_price(rng: Random, hand: Hand, outs: Cards, pot: int, bet: int) -> Question:
    price = _price(pot, bet)
    others = [other for size in _BETS if abs((other := _price(1, size)) - price) > _CLEAR]
    prices = sorted([price, *rng.sample(others, _OPTIONS - 1)])
    return _question(
        _all_in(hand, pot, bet) + " " + tr("How often must you win for a call to break even?"),
        hand,
        [percent(option) for option in prices],
        prices.index(price),
        f"{_priced(pot, bet)} {_chance(outs)}",
    )


def _call_or_fold(rng: Random, hand: Hand, outs: Cards, pot: int, bet: int) -> Question:
    calls = len(outs) / UNSEEN > _price(pot, bet)
    options = tr("Fold"), tr("Call")
    return _question(
        _all_in(hand, pot, bet) + " " + tr("Do your outs pay for the call?"),
        hand,
        options,
        int(calls),
        f"{options[calls]}. {_chance(outs)} {_listed(hand, outs)} {_priced(pot, bet)}",
    )


def _question(prompt: str, hand: Hand, options: Sequence[str], right: int, why: str) -> Question:
    return Question(prompt, hand, YOU, (YOU, THEM), tuple(options), (right,), why)


def _winning_cards(mine: Cards, theirs: Cards, board: Cards) -> Cards:
    """Nothing if the hand is not behind, or if a card would split the pot and blur the count."""
    rivers = remaining(mine + theirs + board)
    ours, others = (
        evaluate(np.column_stack([np.tile(hole + board, (UNSEEN, 1)), rivers]))
        for hole in (mine, theirs)
    )
    if (ours == others).any() or strength(mine + board) >= strength(theirs + board):
        return ()
    return tuple(Card(card) for card in rivers[ours > others][::-1])


def _listed(hand: Hand, outs: Cards) -> str:
    by_result: dict[Category, list[Card]] = defaultdict(list)
    for card in outs:
        by_result[strength((*hand.holes[YOU], *hand.board, card)).category].append(card)
    return " ".join(tr(_MAKES[made], cards=card_signs(cards)) for made, cards in by_result.items())


def _price(pot: float, bet: float) -> float:
    return bet / (pot + 2 * bet)


def _priced(pot: int, bet: int) -> str:
    return tr(
        "You pay {bet} for a pot of {pot}, so you need {share:.0%}.",
        bet=bet,
        pot=pot + 2 * bet,
        share=_price(pot, bet),
    )


def _chance(outs: Cards) -> str:
    return tr_n(
        "You have {count} out, which is {share:.0%} of the {unseen} unseen cards.",
        "You have {count} outs, which is {share:.0%} of the {unseen} unseen cards.",
        len(outs),
        share=len(outs) / UNSEEN,
        unseen=UNSEEN,
    )


def _all_in(hand: Hand, pot: int, bet: int) -> str:
    return tr(
        "{name} is all in for {bet} into a pot of {pot}.",
        name=hand.setup.names[THEM],
        bet=bet,
        pot=pot,
    )
