"""How many of each room's hands load with the winnings that their file states.

python -m tests.benchmarks.rooms FOLDER [-v]

The folder has a folder of files for each room. As a check that does not rest on how winnings are
read, each stack that a hand changed is set beside the one that the next hand starts with.
With -v, every miss is listed.
"""

import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

from game.errors import UsageError
from game.records.formats.attachment import behind
from game.records.formats.reading import Loaded, read_hands


def outcome(entry):
    if isinstance(entry, Loaded):
        return "warned" if entry.dispute else "as stated"
    if "only Texas hold'em" in entry.cause:
        return "other game"
    return "cut short" if entry.unfinished else "refused"


def who(record, seat):
    """An anonymous player keeps only their seat."""
    named = seat not in record.anonymous
    return record.setup.names[seat] if named else record.extras["seat_numbers"][seat]


def carried_over(first, second):
    """For each stack that changed and is still there: the name, ours, and the next hand's."""
    was, now = first.record, second.record
    pooled = was.game_key.startswith("Zone")
    if was.game_key != now.game_key or was.extras.get("table") != now.extras.get("table"):
        return
    starts = {
        who(now, seat): (now.setup.stacks[seat] + behind(now)[seat]) / now.scale
        for seat in second.seats
    }
    for seat, stack in zip(first.seats, first.finishing_stacks, strict=True):
        stays = stack and who(was, seat) in starts and (seat == was.hero or not pooled)
        if stays and first.hand.net(seat):
            yield was.setup.names[seat], stack / was.scale, starts[who(was, seat)]


def measure(path, counts, stacks):
    entries = list(read_hands(path))
    for entry in entries:
        counts[kind := outcome(entry)] += 1
        if kind not in ("as stated", "other game"):
            yield f"line {entry.line}: {entry.dispute if kind == 'warned' else entry.cause}"
    for first, second in pairwise(entries):
        if isinstance(first, Loaded) and isinstance(second, Loaded):
            for name, ours, theirs in carried_over(first, second):
                stacks["same" if ours == theirs else "more" if theirs > ours else "less"] += 1
                if ours != theirs:
                    yield f"line {first.line}: {name} ends with {ours}, and next has {theirs}"


def main(folder, verbose=""):
    for room in sorted(path for path in Path(folder).iterdir() if path.is_dir()):
        counts, stacks, notes = Counter(), Counter(), []
        for path in sorted(room.iterdir()):
            try:
                notes += [f"{path.name}, {note}" for note in measure(path, counts, stacks)]
            except UsageError as error:
                notes.append(str(error))
        whole = counts["as stated"] + counts["warned"] + counts["refused"]
        share = counts["as stated"] / (whole or 1)
        print(f"{room.name}: {share:.1%} of {whole}, {dict(counts)}; next stacks {dict(stacks)}")
        for note in notes if verbose else ():
            print("   ", note)


if __name__ == "__main__":
    main(*sys.argv[1:])
