"""Whether reading takes time in step with a file's size, and no more memory.

python -m tests.benchmarks.reading_scale [HANDS]

Each file is read by `check` in a fresh process. The last rows are 100 MB past a limit.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.records.formats.room_samples import IPOKER, OHH, POKERNOW, POKERSTARS
from tests.records.formats.samples import phh

KINDS = {
    "text": POKERSTARS + "\n\n",
    "XML": IPOKER,
    "XML on one line": IPOKER.replace("\n", ""),
    "JSON": OHH,
    "CSV": POKERNOW,
    "PHH": f"[1]\n{phh()}",
}
TOO_MUCH = {
    "nested JSON": ('{"ohh":', "["),
    "long JSON": ('{"ohh":{"players":[', "1,"),
    "nested XML": ('<game gamecode="1">', "<a>"),
    "long XML": ('<game gamecode="1"><a>', "text "),
}


def cost(path, start, piece, times):
    """Seconds of CPU, and the most megabytes held."""
    with path.open("w", encoding="utf-8") as file:
        file.write(start)
        file.writelines(piece for _ in range(times))
    command = [sys.executable, "main.py", "check", path]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, _, used = os.wait4(child.pid, 0)
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def main(hands=1000):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands")
        for kind, hand in KINDS.items():
            (start, _), (few, low), (many, high) = (
                cost(path, "", hand, count) for count in (1, int(hands), 10 * int(hands))
            )
            ratio = (many - start) / (few - start)
            print(f"{kind}: {ratio:.1f} times the time, {low:.0f} to {high:.0f} MB", flush=True)
        for kind, (start, piece) in TOO_MUCH.items():
            seconds, megabytes = cost(path, start, piece * 1000, 100_000 // len(piece))
            print(f"{kind}: refused in {seconds:.1f} s, with {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
