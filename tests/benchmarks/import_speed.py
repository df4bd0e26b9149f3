"""Importing a file into a new store, beside pokerkit reading and replaying the same file.

python -m tests.benchmarks.import_speed FOLDER [ROUNDS] [FILE...]

The folder's .phhs files are joined into hands.phhs. In uneven.phhs the stacks differ from hand
to hand, as in a cash game. hands.txt is PokerStars text, with nothing of ours added.
Each side runs from compiled bytecode, as it does when installed. The figures are medians.
"""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from game.records.formats.attachment import STARS_PREFIX
from game.records.formats.reading import read_hands
from game.records.formats.rooms.pokerstars.writer import write_hand

POKERKIT = """
import collections, pathlib, sys
from pokerkit import HandHistory
path = pathlib.Path(sys.argv[1])
read = HandHistory.loads_all if path.suffix == ".phhs" else HandHistory.from_pokerstars
print(len([collections.deque(hand, 0) for hand in read(path.read_text("utf-8"))]), "replayed")
"""
SIDES = {"import": ("main.py", "import"), "pokerkit": ("-c", POKERKIT)}
STACK = "10000"
WARM_UP_HANDS = 500


def timed(arguments, bytecode):
    """What a fresh process printed, its seconds on the clock, and its and its workers' CPU time."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"FIFTH_STREET_HOME": home, "PYTHONPYCACHEPREFIX": bytecode}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        before = os.times()
        command = [sys.executable, *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
        *cpu, clock = (now - then for now, then in zip(os.times(), before, strict=True))
    return done.stdout.strip(), clock, sum(cpu)


def as_phhs(hands):
    return "".join(f"[{place}]{hand}" for place, hand in enumerate(hands, 1))


def uneven(hand, rng):
    """Deeper stacks, unless a bet is so large that somebody may be all in."""
    if re.search(r"cbr \d{4}", hand):
        return hand
    return re.sub(STACK, lambda _: str(int(STACK) + rng.randrange(5000)), hand)


def write_files(source, folder):
    joined = "\n".join(path.read_text("utf-8") for path in sorted(source.glob("*.phhs")))
    hands, rng = re.split(r"(?m)^\[\d+\]$", joined)[1:], Random(1)
    (folder / "warm-up.phhs").write_text(as_phhs(hands[:WARM_UP_HANDS]), "utf-8")
    (folder / "hands.phhs").write_text(as_phhs(hands), "utf-8")
    (folder / "uneven.phhs").write_text(as_phhs(uneven(hand, rng) for hand in hands), "utf-8")
    records = (replace(loaded.record, hero=0) for loaded in read_hands(folder / "hands.phhs"))
    texts = (write_hand(record).rpartition(STARS_PREFIX)[0] for record in records)
    (folder / "hands.txt").write_text("".join(text + "\n\n" for text in texts), "utf-8")


def compare(path, rounds, bytecode):
    runs = [[timed([*side, path], bytecode) for side in SIDES.values()] for _ in range(rounds)]
    print(path.name)
    medians = []
    for name, results in zip(SIDES, zip(*runs, strict=True), strict=True):
        said, clocks, cpus = zip(*results, strict=True)
        clock, cpu = median(clocks), median(cpus)
        medians.append((clock, cpu))
        spread = f"{min(clocks):.2f} to {max(clocks):.2f}"
        print(f"  {name:<9}{clock:.2f} s on the clock ({spread}), {cpu:.2f} s of CPU: {said[0]}")
    clock, cpu = (theirs / ours for ours, theirs in zip(*medians, strict=True))
    print(f"  {clock:.1f} times as fast; {cpu:.1f} by CPU", flush=True)


def main(source, rounds=3, *names):
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as bytecode:
        write_files(Path(source), Path(folder))
        for side in SIDES.values():
            timed([*side, Path(folder, "warm-up.phhs")], bytecode)
        for name in names or ("hands.phhs", "uneven.phhs", "hands.txt"):
            compare(Path(folder, name), int(rounds), bytecode)


if __name__ == "__main__":
    main(*sys.argv[1:])
