"""Short ways to ask a character what it would do."""

from random import Random

from bots.cast import Roster
from game.odds.combos import combo_index
from game.rules.cards import parse_cards
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.view import view_of
from tests.bots.simple_players import Simple
from tests.rules.positions import deal, play, table

CAST = Roster()
QUICK = [character.name for character in CAST.characters() if character.level < 6]
"""Those who solve no flops."""


def seated(name):
    return CAST.seat(CAST.find(name))


def turn(actions, board="", stacks=(1000, 1000), **options):
    """The view of whoever acts after these actions. Heads-up, seat 1 is the button."""
    hand = play(deal(stacks, board=board, **options), actions)
    return view_of(hand, hand.actor)


def chance(bot, view, kind, hole):
    return float(bot.plan(view).chance_of(kind)[combo_index(*parse_cards(hole))])


def after_meeting(name, opponent, hands=40):
    """The character, having played heads-up from seat 1 against a simple player in seat 0."""
    bot, rng = seated(name), Random(0)
    for number in range(hands):
        hand = Hand.start(table((1000, 1000), button=number % 2), shuffled(rng)).hand
        while (seat := hand.actor) is not None:
            decision = (bot if seat else Simple(opponent)).decide(view_of(hand, seat), rng)
            hand = hand.apply(decision.action).hand
        bot.observe(view_of(hand, 1))
    return bot
