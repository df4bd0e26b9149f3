"""How many of each room's hands load with the winnings that their file states.

python -m tests.benchmarks.rooms FOLDER [-v]

The folder has a folder of files for each room. With -v, every other hand is listed.
"""

import sys
from collections import Counter
from pathlib import Path

from game.errors import UsageError
from game.records.formats.reading import Loaded, read_hands


def outcome(entry):
    if isinstance(entry, Loaded):
        return "warned" if entry.dispute else "as stated"
    if "only Texas hold'em" in entry.cause:
        return "other game"
    return "not whole" if entry.unfinished else "refused"


def main(folder, verbose=""):
    for room in sorted(path for path in Path(folder).iterdir() if path.is_dir()):
        counts, notes = Counter(), []
        for path in sorted(room.iterdir()):
            try:
                for entry in read_hands(path):
                    counts[kind := outcome(entry)] += 1
                    if kind not in ("as stated", "other game"):
                        cause = entry.dispute if isinstance(entry, Loaded) else entry.cause
                        notes.append(f"{path.name}, line {entry.line}: {cause}")
            except UsageError as error:
                notes.append(str(error))
        whole = counts["as stated"] + counts["warned"] + counts["refused"]
        print(f"{room.name}: {counts['as stated'] / (whole or 1):.1%} of {whole}", dict(counts))
        for note in notes if verbose else ():
            print("   ", note)


if __name__ == "__main__":
    main(*sys.argv[1:])
