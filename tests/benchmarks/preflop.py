"""Sound play before the flop.

Name a check: attacks, cases, steps, speed, evening ZIP or pluribus FOLDER.
"""

import random
import sys
import time
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from bots.preflop import Style, preflop_plan
from build.fitting.pool import half_of
from game.odds.combos import CLASS_SIZES, combo_index
from game.records.formats.reading import read_hands
from game.rules.actions import Action, Kind, Street
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.rake import RakeTerms
from game.rules.stakes import Stakes
from game.rules.view import view_of
from game.strategy.preflop import decisions as solves
from game.strategy.preflop import ranges, sound_plan
from game.strategy.preflop.evening import stand_ins
from game.strategy.preflop.menu import full_menu, push_or_fold
from game.strategy.preflop.turn import turn_of
from game.strategy.sound import sound_play
from tests.bots.any_two import ATTACKS, winnings
from tests.rules.positions import table
from tests.strategy.preflop.cases import FAULT, MISTAKE, cases, loss, position, reaches

KINDS = Kind.FOLD, Kind.CALL, Kind.RAISE
DEPTHS = (10, 25, 50, 100, 250)
PLANNERS = {"the fast bots": preflop_plan, "sound_plan": sound_plan}
EDGES = (40, 60, 70, 140)
STEPS = (
    # A table and the betting, in which one amount is then raised by 1%.
    *(("6x100", "f f f {} f", size) for size in (2, 2.5, 3.6, 6, 15)),
    *(("6x100", "f f 2.5 {} f f", size) for size in (7.5, 11)),
    *(("6x{}", before, 100) for before in ("", "f f f", "f f f f", "f f 2.5", "f f f 2.5 f")),
    *(("3x{} ante", before, n) for n in (10, 20, 30) for before in ("", "f", "2.2", "2.2 f")),
    *(("2x{}", before, n) for n in (10, 22, 50) for before in ("", "c", "2")),
    # Where even stacks stand in for uneven ones, and one answer gives way to another.
    *(("{},250,260", before, n) for n in EDGES for before in ("f", "2.5")),
    *(("100,{},110", before, 25) for before in ("", "2.5")),
    *(("{},75,75", before, 75) for before in ("", "f", "2.5")),
)


def attacks():
    for title, planner in PLANNERS.items():
        print(f"{f'bb/100, {title}':26}", *(f"{depth:6}" for depth in DEPTHS))
        for name, attack in ATTACKS.items():
            print(f"{name:26}", *(f"{winnings(attack, depth, planner):6.0f}" for depth in DEPTHS))


def known_play():
    right = [case.is_right() for case in cases()]
    print(f"{sum(right)} of {len(right)} model-labelled cases right")
    pushes, calls = (
        1 - sound_plan(position("2x10", before), menu=push_or_fold).chance_of(Kind.FOLD).mean()
        for before in ("", "max")
    )
    print(f"heads-up push or fold at 10 big blinds: {pushes:.1%} push, {calls:.1%} call")


def steps():
    def shares(where, before, amount):
        view = position(where.format(amount), before.format(amount))
        plan, held = sound_plan(view), ranges(view)[view.seat]
        return np.array([np.average(plan.chance_of(kind), weights=held) for kind in KINDS])

    moves = [
        (abs(shares(*turn, n) - shares(*turn, 1.01 * n)).max(), *turn, n) for *turn, n in STEPS
    ]
    print(f"of {len(moves)}, the mean move is {np.mean([move for move, *_ in moves]):.2%}")
    for move, *step in sorted(moves, reverse=True)[:5]:
        print(f"{move:.1%}", *step)


def evening(pool, turns="60"):
    """Early turns of real hands, with a rake, beside solves of their own stacks."""
    rows, records = [], (read.record for read in half_of(Path(pool), 1))
    raked = (replace(r, assumed_rake=RakeTerms(0.05, 3).at(r.setup.stakes.unit)) for r in records)
    hands = (step.hand for record in raked for step in record.as_graded().steps())
    every = (turn_of(view_of(h, h.actor), full_menu) for h in hands if _is_to_act_early(h))
    for turn in islice(
        (t for t in islice(every, 0, None, 37) if t not in stand_ins(t)), int(turns)
    ):
        exact, near = solves.decision(turn), stand_ins(turn)
        blend = sum(share * np.array(solves.decision(each)[2:]) for each, share in near.items())
        even = exact._replace(chances=blend[0], values=blend[1])
        held = solves.held(turn) * CLASS_SIZES
        held, now = held / held.sum(), turn.round
        lost = [
            (mix.chances * (exact.values.max(axis=0) - exact.values)).sum(axis=0)
            for mix in (even, exact)
        ]
        gap = even.values.max(axis=0) - even.values[exact.chances.argmax(axis=0), range(len(held))]
        wronged = gap > max(0.03 * now.pot / now.stakes.unit, 0.1)
        moved = abs((even.chances - exact.chances) @ held).max()
        rows.append((moved, wronged @ held, (lost[0] - lost[1]) @ held))
    for name, figures in (("mean", np.mean(rows, axis=0)), ("worst", np.max(rows, axis=0))):
        print(name, "shares move {:.1%}, wronged {:.1%}, the mix loses {:.4f} bb".format(*figures))


def _is_to_act_early(hand):
    return hand.actor is not None and not hand.board


def speed(hands=24):
    """Each turn of a hand in order, as at a table, beside the flop if two players see one."""
    rng, early, flops = random.Random(2), [], []
    while len(flops) < hands:
        stacks = [rng.randrange(1000, 15_000) for _ in range(rng.choice((2, 3, 6, 6, 6, 9)))]
        prizes = (50, 30, 20) * (rng.random() < 0.25)
        setup = replace(table(stacks, Stakes(50, 100)), prizes=prizes[: len(stacks)])
        hand, views = Hand.start(setup, shuffled(rng)).hand, []
        while not hand.finished and not hand.board:
            views.append(view := view_of(hand, hand.actor))
            plan = preflop_plan(view, Style(looseness=1.5, limping=0.2, sizing=1.2))
            hand = hand.apply(
                *rng.choices(plan.actions, plan.chances[combo_index(*view.hole)])
            ).hand
        if not hand.finished and len(hand.round.live) == 2:
            early += map(_seconds, views)
            flops.append(_seconds(view_of(hand, hand.actor)))
    for name, times in (("before the flop", early), ("two-player flop", flops)):
        middle, high = np.percentile(times, (50, 95))
        print(f"{name}: of {len(times)}, median {middle:.2f} s, 95th percentile {high:.2f} s")


def _seconds(view):
    start = time.process_time()
    sound_play(view)
    return time.process_time() - start


def decisions(files):
    for file in files:
        for loaded in read_hands(file):
            seat = loaded.record.setup.names.index("Pluribus")
            for step, action in zip(loaded.record.steps(), loaded.record.actions, strict=False):
                if step.hand.actor == seat and step.hand.street is Street.PREFLOP:
                    yield view_of(step.hand, seat), action


def likeliest(view, planner):
    plan, chances = planner(view), Counter()
    for action, chance in zip(plan.actions, plan.chances[combo_index(*view.hole)], strict=True):
        chances[action.kind] += chance
    return chances.most_common(1)[0][0]


def grades(name, turns):
    losses = [(loss(view, combo_index(*view.hole), action), view) for view, action in turns]
    faults, mistakes = (np.mean([reaches(*lost, at) for lost in losses]) for at in (FAULT, MISTAKE))
    mean = np.mean([lost / view.big_blind for lost, view in losses])
    print(
        f"  {name}: of {len(turns):,}, {faults:.1%} faulted, {mistakes:.1%} harshly; {mean:.3f} bb"
    )


def beside_pluribus(folder, step="10"):
    turns, rng = (
        list(decisions(sorted(Path(folder).glob("*.phhs"))))[:: int(step)],
        random.Random(1),
    )
    for title, planner in PLANNERS.items():
        same = np.mean([likeliest(view, planner) == action.kind for view, action in turns])
        print(f"  {title}: {same:.1%} agree")
    grades("all its decisions", turns)
    grades("its calls and raises", [turn for turn in turns if turn[1] != Action.fold()])
    grades("a random choice", [(view, rng.choice(sound_plan(view).actions)) for view, _ in turns])


if __name__ == "__main__":
    checks = {"attacks": attacks, "cases": known_play, "steps": steps, "speed": speed}
    (checks | {"evening": evening, "pluribus": beside_pluribus})[sys.argv[1]](*sys.argv[2:])
