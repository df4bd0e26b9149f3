"""The solver and the grades against other solvers' answers.

Arguments: files named *solves.jsonl.gz or *decisions.jsonl.gz. The last two flops of each family
were set aside while the solver was tuned, and are reported apart.
"""

import sys
from collections import Counter, defaultdict
from math import log
from pathlib import Path

import numpy as np

from bots.cast import Roster
from game.cli.solve_fields import read_fields, spot_of
from game.coach.advice.advice import advise
from game.coach.advice.scale import Grade
from game.odds.combos import combo_index
from game.rules.actions import Action
from game.rules.cards import parse_cards
from game.rules.stakes import Stakes
from game.rules.view import view_of
from game.strategy.cfr.tree import FOLD
from game.strategy.postflop import solve
from tests.benchmarks.reference import rows, word
from tests.rules.positions import deal, play

SET_ASIDE = ("Qc5d5c", "7c6c2s", "JsTd4h", "9c5d3h")


def part(board):
    return "set aside" if board.startswith(SET_ASIDE) else "tuned on"


def column(node, action):
    """The place of our choice that is most like one of the reference's."""
    if isinstance(action, str):
        return 0 if action == "fold" else int(node.choices[0] == FOLD)
    bets = [at for at, total in enumerate(node.choices) if total > node.round.price]
    return min(bets, key=lambda at: abs(log(node.choices[at] / action)))


def errors(known):
    """As shares of the pot: what our mix loses, our error in how far each action falls short of
    the best, and our error in the first player's value."""
    solution, sums = solve(spot_of(read_fields(known["spot"]))), np.zeros(3)
    for theirs in (node for node in known["nodes"] if node["hands"]):
        line = ()
        for action in theirs["line"]:
            line += (solution.nodes[line].choices[column(solution.nodes[line], action)],)
        ours = solution.nodes[line]
        hands = [combo_index(*parse_cards(name)) for name in theirs["hands"]]
        cells = np.ix_(hands, [column(ours, action) for action in theirs["actions"]])
        reach, values = (
            np.array([h[k] for h in theirs["hands"].values()]) for k in ("reach", "ev")
        )
        true, said = (
            (v.max(axis=1)[:, None] - v) / theirs["pot"] for v in (values, ours.values[cells])
        )
        lost, off = (ours.chances[cells] * true).sum(axis=1), abs(true - said).mean(axis=1)
        sums += reach.sum(), reach @ lost, reach @ off
    return *(sums[1:] / sums[0]), abs(solution.values[0] - known["ev"][0]) / known["spot"]["pot"]


def score_solves(solves):
    found = defaultdict(list)
    for known in solves:
        found[part(known["spot"]["board"]), known["street"]].append(errors(known))
    for (which, street), each in sorted(found.items()):
        loss, gaps, value = np.mean(each, axis=0)
        print(
            f"  {which}, {len(each)} {street}s: loss {loss:.2%}, gaps {gaps:.1%}, value {value:.1%}"
        )


def view_at(hand):
    """The reference's hands are all at six seats, with the small blind first."""
    dealt = [action.split() for action in hand["actions"] if action.startswith("d ")]
    board = "".join(cards for _, verb, *_, cards in dealt if verb == "db")
    ((seat, hole),) = [(int(d[2][1:]) - 1, d[3]) for d in dealt if d[1] == "dh" and d[3] != "????"]
    spare = [r + s for r in "23456789" for s in "cdhs" if r + s not in board + hole]
    holes = [hole if at == seat else spare[2 * at] + spare[2 * at + 1] for at in range(6)]
    start = deal(hand["starting_stacks"], Stakes(50, 100), " ".join(holes), board)
    moves = " ".join(word(action) for action in hand["actions"] if action[0] == "p")
    return view_of(play(start, moves), seat), board


def score_decisions(decisions):
    """An error loses 5% of the pot and half a big blind by an action that the range takes at least
    5% of the time. A sound play is one that the hand makes at least 20% of the time."""
    counts = defaultdict(Counter)
    for known in sorted(decisions, key=lambda known: known["solve"]):
        view, board = view_at(known["hand"])
        best = max(option["ev_bb"] for option in known["options"])
        for option in known["options"]:
            costly = best - option["ev_bb"] >= max(0.5, 0.05 * known["pot_bb"])
            error = costly and option["range_frequency"] >= 0.05
            if error or option["frequency"] >= 0.2:
                said = word(option["phh"])
                action = {"f": Action.fold(), "c": Action.call()}.get(said) or Action.raise_to(
                    int(said)
                )
                advice = advise(view, Roster(), tried=action)
                grade = advice.grade(advice.choice(action))
                harsh = grade in (Grade.MISTAKE, Grade.BLUNDER)
                sound = {"sound": 1, "faulted": grade.is_fault, "harshly": harsh}
                for which in (part(board), "all"):
                    counts[which].update(
                        {"errors": 1, "missed": not grade.is_fault} if error else sound
                    )
    for which, n in sorted(counts.items()):
        print(
            f"  {which}: of {n['errors']} errors {n['missed'] / n['errors']:.1%} missed; of "
            f"{n['sound']} sound plays {n['faulted'] / n['sound']:.1%} faulted, "
            f"{n['harshly'] / n['sound']:.1%} harshly"
        )


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        print(path.name, flush=True)
        (score_solves if "solves" in path.name else score_decisions)(rows(path))
