"""Importing a file into a new store, beside pokerkit reading and replaying the same file.

python -m tests.benchmarks.import_speed FOLDER

The folder's .phhs files are joined into one. The same hands, written as PokerStars text with
nothing of ours added, make the second file.
"""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.records.formats.annex import STARS_PREFIX
from game.records.formats.reading import read_hands
from game.records.formats.stars_writer import write_hand

POKERKIT = """
import collections, pathlib, sys
from pokerkit import HandHistory
path = pathlib.Path(sys.argv[1])
read = HandHistory.loads_all if path.suffix == ".phhs" else HandHistory.from_pokerstars
print(len([collections.deque(hand, 0) for hand in read(path.read_text("utf-8"))]), "replayed")
"""


def timed(*arguments):
    """What a fresh process printed, its seconds on the clock, and its and its workers' CPU time."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"FIFTH_STREET_HOME": home}
        before = os.times()
        command = [sys.executable, *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
        *cpu, clock = (now - then for now, then in zip(os.times(), before, strict=True))
    return done.stdout.strip(), clock, sum(cpu)


def write_files(source, folder):
    phh, stars, places = folder / "hands.phhs", folder / "hands.txt", count(1)
    joined = "\n".join(path.read_text("utf-8") for path in sorted(source.glob("*.phhs")))
    phh.write_text(re.sub(r"(?m)^\[\d+\]$", lambda _: f"[{next(places)}]", joined), "utf-8")
    texts = (write_hand(replace(loaded.record, hero=0)) for loaded in read_hands(phh))
    stars.write_text("\n\n\n".join(text.rpartition(STARS_PREFIX)[0] for text in texts), "utf-8")
    return phh, stars


def main():
    with tempfile.TemporaryDirectory() as folder:
        for path in write_files(Path(sys.argv[1]), Path(folder)):
            ours, theirs = timed("main.py", "import", path), timed("-c", POKERKIT, path)
            print(path.name)
            for name, (said, clock, cpu) in (("import", ours), ("pokerkit", theirs)):
                print(f"  {name:<9}{clock:.2f} s on the clock, {cpu:.2f} s of CPU: {said}")
            print(f"  {theirs[1] / ours[1]:.1f} times as fast; {theirs[2] / ours[2]:.1f} by CPU")


if __name__ == "__main__":
    main()
