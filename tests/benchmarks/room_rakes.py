"""The rake that is worked out for each room and stake, beside what its hands really paid.

    python -m tests.benchmarks.room_rakes FILE_OR_FOLDER...

It is fitted to every other pot, and checked on the rest.
"""

import sys
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

from game.errors import FifthStreetError
from game.records.formats.reading import Loaded, read_hands
from game.records.room_rake import drop_of, fit, lobby_of

FEWEST = 10


def drops_in(paths):
    drops = defaultdict(list)
    for path in paths:
        with suppress(FifthStreetError):
            for read in read_hands(path):
                lobby = isinstance(read, Loaded) and lobby_of(read.record)
                if lobby and (drop := drop_of(read.record, read.hand)):
                    drops[lobby].append(drop)
    return drops


def main(names):
    found = (file for name in map(Path, names) for file in (name, *sorted(name.rglob("*"))))
    for lobby, drops in sorted(drops_in(filter(Path.is_file, found)).items()):
        rate, cap = fit(Counter(drops))
        line = f"{lobby:<38} {len(drops):>5} flops  {rate:6.2%}, cap {cap:5.2f} bb"
        if len(drops) >= FEWEST:
            terms, rest = fit(Counter(drops[::2])), drops[1::2]
            taken = [terms.at(drop.big_blind).of(drop.pot) for drop in rest]
            close = sum(abs(a - drop.rake) <= 1 for a, drop in zip(taken, rest, strict=True))
            paid = sum(drop.rake for drop in rest)
            line += (
                f"  within a chip {close / len(rest):4.0%}, in all {sum(taken):,.0f} of {paid:,}"
            )
        print(line)


if __name__ == "__main__":
    main(sys.argv[1:])
