"""How many of the coach's mistakes after the flop are still faults once solved deeply."""

import argparse
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bots.cast import Roster
from game.coach.advice.advice import advice_from, advise
from game.coach.advice.scale import Grade
from game.coach.grades.review import decisions
from game.records.formats.importing import import_files
from game.records.store import Store
from game.strategy.postflop import DEEP
from game.strategy.sound import sound_play


def mistakes(records):
    for record in records:
        for view, action in decisions(record, record.hero):
            if view.board:
                advice = advise(view, Roster(), tried=action)
                if advice.grade(advice.choice(action)) in (Grade.MISTAKE, Grade.BLUNDER):
                    yield view, action, advice.loss_bb(advice.choice(action))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="real hands of one player")
    parser.add_argument("--mistakes", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with TemporaryDirectory() as folder, Store(Path(folder)) as store:
        import_files(store.history, args.files)
        records = [record for record in store.history.records() if record.hero is not None]
    Random(args.seed).shuffle(records)
    kept = 0
    for count, (view, action, loss) in enumerate(mistakes(records), 1):
        deep = advice_from(view, sound_play(view, action, DEEP), action)
        choice = deep.choice(action)
        kept += deep.grade(choice).is_fault
        players, now = len(view.round.live), deep.loss_bb(choice)
        print(
            f"{view.street}, {players} players, {action}: {loss:.1f} bb, then {now:.1f} "
            f"({deep.grade(choice)}); {kept} of {count} are still faults",
            flush=True,
        )
        if count == args.mistakes:
            break


if __name__ == "__main__":
    main()
