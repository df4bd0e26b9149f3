"""The cost of a save, with a long history: python -m tests.benchmarks.store [HANDS]"""

import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from game.records.record import HandRecord
from game.records.store import Store
from tests.records.store.games import begin, states

DISTINCT_HANDS = 600
HANDS_A_GAME = 200


def fill(folder, hands):
    finished = [game for game in states(begin(6), DISTINCT_HANDS) if game.hand.finished]
    records = (
        (replace(HandRecord.of(g), game_key=str(n // HANDS_A_GAME), number=str(n)), g.hand)
        for n, g in zip(range(hands), cycle(finished))
    )
    with Store(folder) as store:
        assert store.history.add(records).added == hands


def main(hands, folder):
    fill(folder, hands)
    print(f"{hands:,} hands, {sum(f.stat().st_size for f in folder.glob('*.sqlite')) / 1e6:.0f} MB")
    jobs = {
        "the lobby": lambda store: (store.open_games(), store.bankroll()),
        "five opponents": lambda store: store.statistics.opponents(begin(6).config.names[1:]),
    }
    for name, job in jobs.items():
        cpu, clock = time.process_time(), time.perf_counter()
        with Store(folder) as store:
            job(store)
        cpu, clock = time.process_time() - cpu, time.perf_counter() - clock
        print(f"Opening the store and {name}: {cpu:.3f} s of CPU, {clock:.3f} s by the clock")

    seconds = []
    with Store(folder) as store:
        for game in states(begin(6), 200):
            started = time.perf_counter()
            store.save(game)
            seconds.append(time.perf_counter() - started)
    seconds.sort()
    median, slow, worst = (1000 * seconds[int(q * (len(seconds) - 1))] for q in (0.5, 0.99, 1))
    print(
        f"{len(seconds):,} saves: median {median:.2f} ms, 99th percentile {slow:.1f} ms,"
        f" worst {worst:.0f} ms by the clock"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if sys.argv[1:] else 100_000, Path(scratch))
