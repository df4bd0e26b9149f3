"""Our counts beside those of pokerkit's replay: python -m tests.benchmarks.rates FOLDER

The reference follows pokerkit's state before each action, and shares no code with the game.
"""

import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from pokerkit import HandHistory

from game.records.filters import POTS, Filter
from game.records.formats.importing import import_files
from game.records.store import Store
from game.rules.actions import Street

RATES = [
    "rfi",
    "steal",
    "fold_to_steal",
    "three_bet",
    "four_bet",
    "check_raise",
    "turn_bet",
    "river_bet",
    "wwsf",
]
STEALERS, BLINDS = (0, 4, 5), (0, 1)
FILTERS = {
    **{pot: {"pot": pot} for pot in POTS},
    **{str(street): {"street": street} for street in list(Street)[1:]},
    "raiser": {"raiser": True},
    "caller": {"raiser": False},
    "in position": {"in_position": True},
    "showdown": {"showdown": True},
}


def turns(history):
    """Each turn as (street, seat, verb, whether a raise was legal), and the last state."""
    found, before = [], None
    for state, action in history.state_actions:
        words = (action or "").split()
        if words[1:2] in (["f"], ["cc"], ["cbr"]):
            found.append((before[0], int(words[0][1:]) - 1, words[1], before[1]))
        before = state.street_index, state.can_complete_bet_or_raise_to()
    return found, state


def count(history, counts):
    acts, state = turns(history)

    def chance(seat, name, took):
        counts[history.players[seat]].update({(name, 0): took, (name, 1): 1})

    for at, (street, seat, verb, may_raise) in enumerate(acts):
        earlier = [(s, v) for st, s, v, _ in acts[:at] if st == street]
        entered = [(s, v) for s, v in earlier if v != "f"]
        raises, raised = sum(v == "cbr" for _, v in earlier), verb == "cbr"
        if street == 0:
            if not entered:
                chance(seat, "rfi", raised)
                if seat in STEALERS:
                    chance(seat, "steal", raised)
            elif seat in BLINDS and raises == len(entered) == 1 and entered[0][0] in STEALERS:
                chance(seat, "fold_to_steal", verb == "f")
            if may_raise and raises in (1, 2):
                chance(seat, "three_bet" if raises == 1 else "four_bet", raised)
        elif not raises and street > 1:
            chance(seat, "turn_bet" if street == 2 else "river_bet", raised)
        elif may_raise and seat in dict(earlier):
            last = max(n for n, (s, _) in enumerate(earlier) if s == seat)
            if all(v != "cbr" for _, v in earlier[: last + 1]):
                chance(seat, "check_raise", raised)

    folded = {seat: street for street, seat, verb, _ in acts if verb == "f"}
    dealt = sum(action.startswith("d db") for action in history.actions)
    saw = [min(folded.get(seat, 3), dealt) for seat in range(6)]
    raisers = [seat for street, seat, verb, _ in acts if street == 0 and verb == "cbr"]
    pushes = [op.amounts for op in state.operations if type(op).__name__ == "ChipsPushing"]
    for seat, name in enumerate(history.players):
        if saw[seat]:
            chance(seat, "wwsf", any(amounts[seat] for amounts in pushes))
        shown = seat not in folded and len(folded) < 5
        facts = {
            POTS[min(len(raisers), 3)]: bool(raisers or dealt),
            **{str(street): saw[seat] >= n for n, street in enumerate(Street) if n},
            "raiser": raisers[-1:] == [seat],
            "caller": bool(raisers and saw[seat]) and raisers[-1] != seat,
            "in position": bool(saw[seat]) and not any(saw[seat + 1 :]),
            "showdown": shown,
            "showdown chips": shown * (history.finishing_stacks[seat] - 10_000),
        }
        counts[name].update(facts)


def main(folder, store):
    paths, counts = sorted(folder.glob("*.phhs")), defaultdict(Counter)
    for path in paths:
        with path.open("rb") as stream:
            for history in HandHistory.load_all(stream):
                count(history, counts)
    print(f"{import_files(store.history, paths).added:,} hands, {len(counts)} players")
    compared = defaultdict(list)
    for player, theirs in counts.items():
        tally = store.statistics.report(Filter(True, player=player)).overall
        for name in RATES:
            for part, ours in enumerate(tally.rate(name)):
                compared[f"{name} {('times', 'chances')[part]}"].append((ours, theirs[name, part]))
        for name, fields in FILTERS.items():
            ours = store.history.count(Filter(True, player=player, **fields))
            compared[name].append((ours, theirs[name]))
        compared["showdown chips"].append(
            (round(100 * tally.showdown_bb), theirs["showdown chips"])
        )
    for name, pairs in compared.items():
        ours, theirs = map(sum, zip(*pairs, strict=True))
        worst = max(abs(a - b) for a, b in pairs)
        print(f"{name}: {ours:,} here, {theirs:,} there; at most {worst} apart for one player")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Store(Path(scratch)) as opened:
        main(Path(sys.argv[1]), opened)
