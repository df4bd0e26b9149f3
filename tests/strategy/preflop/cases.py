"""Well-known sound plays and errors before the flop. They are model-labelled, from standard play.

A line of cases.txt reads: verdict | table | the actions before | the hands | the action.
A table is like "6x100 ante" or "15,40,20 prizes=65,35", in big blinds from the left of the button.
"""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.odds.combos import CLASS_NAMES, CLASS_OF
from game.rules.actions import Action
from game.rules.cards import ALL_CARDS
from game.rules.hand import Hand
from game.rules.rake import RakeTerms
from game.rules.setup import Post, PostKind
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from game.strategy.preflop import sound_plan
from tests.rules.positions import table

BLIND = 100
FAULT, MISTAKE = (0.1, 0.03), (0.5, 0.1)
"""The least loss, in big blinds and in pots."""


class Case(NamedTuple):
    verdict: str
    table: str
    before: str
    hand: str
    action: str

    def is_right(self):
        view = position(self.table, self.before)
        lost = loss(view, row_of(self.hand), action_of(view, self.action))
        return reaches(lost, view, FAULT) == (self.verdict == "error")


def cases():
    for line in Path(__file__).with_name("cases.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            verdict, where, before, hands, action = (part.strip() for part in line.split("|"))
            yield from (Case(verdict, where, before, hand, action) for hand in hands.split())


def position(where, before=""):
    stacks, *words = where.split()
    options = dict(word.partition("=")[::2] for word in words)
    seats, _, depth = stacks.rpartition("x")
    chips = [round(BLIND * float(stack)) for stack in depth.split(",")] * int(seats or 1)
    limit = Limit(options.get("limit", "no"))
    ante = BLIND * ("ante" in options)
    rake = RakeTerms.parse(options.get("rake", "0")).at(BLIND)
    stakes = Stakes(BLIND // 2, BLIND, limit, ante, big_blind_ante=bool(ante), rake=rake)
    setup = table(chips, stakes)
    if "straddle" in options:
        setup = replace(setup, posts=(*setup.forced_bets(), Post(2, PostKind.STRADDLE, 2 * BLIND)))
    if "prizes" in options:
        setup = replace(setup, prizes=tuple(map(int, options["prizes"].split(","))))
    hand = Hand.start(setup, ALL_CARDS).hand
    for word in before.split():
        hand = hand.apply(action_of(view_of(hand, hand.actor), word)).hand
    return view_of(hand, hand.actor)


def action_of(view, word):
    named = {"f": Action.fold(), "c": Action.call(), "max": Action.raise_to(view.max_raise_to)}
    return named.get(word) or Action.raise_to(round(BLIND * float(word)))


def row_of(name):
    return list(CLASS_OF).index(CLASS_NAMES.index(name))


def loss(view, row, action):
    plan = sound_plan(view, action)
    values = dict(zip(plan.actions, plan.values[row], strict=True))
    return float(max(values.values()) - values.get(action, 0))


def reaches(lost, view, threshold):
    return lost >= max(
        threshold[0] * view.big_blind, threshold[1] * view.round.pot_at_stake(view.seat)
    )
