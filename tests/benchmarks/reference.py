"""A character against an independent solver's answers, reading the ranges for itself.

Arguments: the folder with `solves.jsonl.gz` and `decisions.jsonl.gz`, and the character's name.
"""

import gzip
import json
import sys
from collections import defaultdict
from math import log
from operator import itemgetter
from pathlib import Path

import numpy as np

from bots.cast import Roster
from game.odds.combos import combo_index
from game.rules.actions import Action, Kind
from game.rules.cards import parse_cards
from game.rules.stakes import Stakes
from game.rules.view import view_of
from tests.rules.positions import deal, play

WORDS = {"f": "f", "fold": "f", "cc": "c", "call": "c", "check": "c", "0": "c"}


def rows(path):
    with gzip.open(path, "rt") as lines:
        return [json.loads(line) for line in lines]


def word(action):
    """For "p1 cbr 713", "fold" or 713, what `play` takes."""
    last = str(action).split()[-1]
    return WORDS.get(last, last)


def view_after(words, board):
    hand = play(deal((10_000,) * 6, Stakes(50, 100), board=board), " ".join(words))
    return view_of(hand, hand.actor)


def mix(plan, words):
    """By hand, the chance of each of the reference's actions. A bet counts as the nearest."""

    def nearest(action):
        if action.amount and (totals := [w for w in words if w.isdigit()]):
            return min(totals, key=lambda total: abs(log(int(total) / action.amount)))
        return "f" if action == Action.fold() else "c"

    return plan.chances @ np.array([[nearest(a) == w for w in words] for a in plan.actions])


def nodes(bot, solve, opening):
    """Each node with its view, and by hand: its reach, their mix, our mix and the values."""
    earlier = "-".join(solve["name"].split("/")[1::2]).split("-")
    for node in filter(itemgetter("hands"), solve["nodes"]):
        line = [word(action) for action in (*opening, *filter(None, earlier), *node["line"])]
        view = view_after(line, solve["spot"]["board"])
        hands = [combo_index(*parse_cards(name)) for name in node["hands"]]
        ours = mix(bot.plan(view), [word(action) for action in node["actions"]])[hands]
        reach, theirs, values = (
            np.array([hand[key] for hand in node["hands"].values()])
            for key in ("reach", "frequency", "ev")
        )
        yield view, reach, theirs, ours, (values.max(axis=1)[:, None] - values) / node["pot"]


def score_solves(bot, solves, openings):
    losses, rates = defaultdict(list), defaultdict(list)
    for solve in solves:
        sums = defaultdict(lambda: np.zeros(3))
        opening = openings[solve["name"].split("/")[0]]
        for view, reach, theirs, ours, costs in nodes(bot, solve, opening):
            sums["loss"] += reach.sum(), *(reach @ (m * costs).sum(axis=1) for m in (theirs, ours))
            *_, raiser = (a.seat for a in view.history if a.kind is Kind.RAISE)
            bets = [a.seat for a in view.history if a.kind is Kind.BET]
            first = reach.sum(), reach @ theirs[:, 0], reach @ ours[:, 0]
            if solve["street"] == "flop" and view.seat == raiser and not bets:
                sums["checks by the raiser"] += first
            elif (
                solve["street"] == "flop" and bets == [raiser] and view.history[-1].kind is Kind.BET
            ):
                sums["folds to the raiser's bet"] += first
        for name, (reached, *both) in sums.items():
            (losses[solve["street"]] if name == "loss" else rates[name]).append(both / reached)
    for name, pairs in rates.items():
        theirs, ours = np.mean(pairs, axis=0)
        each = ", ".join(f"{our:.0%} for {their:.0%}" for their, our in pairs)
        print(f"{name}: {ours:.1%}, the reference {theirs:.1%} ({each})")
    for street, pairs in losses.items():
        theirs, ours = np.mean(pairs, axis=0)
        print(f"{street}, whole ranges: loses {ours:.2%} of the pot, the reference {theirs:.2%}")


def score_decisions(bot, decisions):
    losses = defaultdict(list)
    for spot in decisions:
        actions, options = spot["hand"]["actions"], spot["options"]
        board = "".join(action.split()[-1] for action in actions if action.startswith("d db"))
        view = view_after([word(action) for action in actions if action[0] == "p"], board)
        hole = combo_index(*parse_cards(actions[view.seat].split()[-1]))
        values = np.array([option["ev_bb"] for option in options]) / spot["pot_bb"]
        ours = mix(bot.plan(view), [word(option["phh"]) for option in options])[hole]
        for street in (spot["street"], "all"):
            losses[street].append(values.max() - ours @ values)
    for street, each in sorted(losses.items()):
        margin = 1.96 * np.std(each) / len(each) ** 0.5
        print(f"{street}, {len(each)} decisions: loses {np.mean(each):.2%} ± {margin:.2%}")


def main(folder, name):
    bot, decisions = Roster().seat(Roster().find(name)), rows(Path(folder, "decisions.jsonl.gz"))
    openings = {}
    for spot in decisions:
        actions = spot["hand"]["actions"][6:]
        flop = next(at for at, action in enumerate(actions) if action.startswith("d db"))
        openings[spot["solve"].split("/")[0]] = actions[:flop]
    score_solves(bot, rows(Path(folder, "solves.jsonl.gz")), openings)
    score_decisions(bot, sorted(decisions, key=lambda spot: spot["solve"]))


if __name__ == "__main__":
    main(*sys.argv[1:])
