"""Tournaments of many tables.

python -m tests.benchmarks.many_tables {invariants,levels,waits,frames,kills} [COUNT]
"""

import json
import sys
import time
from collections import defaultdict
from concurrent.futures import Future
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles, stdev

from bots.cast import Roster
from game.play.background import Background, Inline, Lane
from game.play.config import GameConfig
from game.play.field.open_event import cast_and_crowd, open_event
from game.play.sitting import Sitting
from game.play.state import Game
from game.records.store import Store
from tests.benchmarks.smoothness import FRAME, Player, memory, own_home, run_frames
from tests.play.fields import Gamblers, field_config, play_checked, step
from tests.records.store.kills import Witness, report_saves
from tests.rules.random_play import random_stakes


def invariants(count=200):
    """Sizes spread evenly from 18 to 540, with any stakes, and bots that gamble at random."""
    for number in range(count):
        rng, entrants = Random(number), 18 + 522 * number // (count - 1)
        size, stakes, buy_in = rng.choice([6, 9]), random_stakes(rng), rng.choice([1, 7, 100])
        play_checked(field_config(entrants, size, None, number, stakes, 150, buy_in), Gamblers())
    print(f"{count} tournaments kept their seating rules, their chips, places and prizes")


def levels(count=30):
    """Six of each level at tables of nine. A finish runs from 0, first out, to 100, the winner."""
    cast, finishes, returns = Roster(), defaultdict(list), defaultdict(list)
    by_level = defaultdict(list)
    for character in cast.characters():
        by_level[character.level].append(character)
    bots = [who for own in by_level.values() for who in (own * 6)[:6]]
    for seed in range(count):
        rows = play_checked(open_event(None, bots, seed=seed), cast)
        for level in by_level:
            own = [row for row in rows if row.character.level == level]
            finishes[level].append(mean(100 * (36 - row.place) / 35 for row in own))
            returns[level].append(mean(row.prize - 100 for row in own))
    for level, own in finishes.items():
        margin = 1.96 * stdev(own) / count**0.5
        print(f"level {level}: {mean(own):.0f} ± {margin:.0f}, return {mean(returns[level]):+.0f}%")


class Charged(Inline):
    """The other tables' results come after their CPU time, on the simulated clock."""

    def __init__(self):
        self.now, self.due, self.costs = 0.0, None, []

    def submit(self, lane, job, *args, **kwargs):
        start = time.process_time()
        done = super().submit(lane, job, *args, **kwargs)
        if lane is not Lane.FIELD:
            return done
        self.costs.append(time.process_time() - start)
        self.due = self.now + self.costs[-1], Future(), done.result()
        return self.due[1]

    def advance(self, seconds):
        self.now += seconds
        if self.due and self.due[0] <= self.now:
            (_, future, result), self.due = self.due, None
            future.set_result(result)


def largest_field(seed, size=9):
    opponents = cast_and_crowd(Roster().characters(), 540, seed)
    return open_event("You", opponents, table_size=size, seed=seed)


def at_table(config, background, size):
    from game.ui.table.scene import TableScene
    from tests.ui.driver import Driver

    def scene(app):
        return TableScene(app, Game.begin(config))

    return Driver(scene, size=size, background=background, reuses=True)


def waits(hands=20):
    """The first hands, when most tables play. The player answers in a second and skips a hand as
    soon as they fold. The table's own bots take no time, which leaves the others the least."""
    for size in (9, 6):
        clock, waited = Charged(), defaultdict(float)
        with own_home(), at_table(largest_field(1, size), clock, (320, 180)) as driver:
            table, director = driver.scene, driver.scene.director
            player = Player(driver, 1, skips=False)
            while director.game.number <= hands and not director.broke:
                if driver.scene is not table:
                    driver.press("return")
                player.skips = not director.in_hand
                player.update(3 * FRAME)
                clock.advance(3 * FRAME)
                driver.app.tick(3 * FRAME)
                stuck = director.game.awaits_tables and director.view.idle
                waited[director.game.number] += 3 * FRAME * stuck
        times = list(waited.values())[:hands]
        print(
            f"tables of {size}: "
            f"{times.count(0)} of {len(times)} not kept waiting, the longest {max(times):.1f} s; "
            f"a round takes {median(clock.costs):.2f} s of CPU"
        )


def frames(seconds=60):
    """The drawing thread's CPU time at 1920×1080: in the field, and at its table alone."""
    field = largest_field(1)
    table = Game.begin(field).config
    alone = GameConfig(table.stakes, table.seats, table.tournament, seed=1)
    for name, config in (("one table", alone), ("540 entrants", field)):
        with own_home(), at_table(config, Background(), (1920, 1080)) as driver:
            drawn = run_frames(driver, seconds, Player(driver, 0.8, skips=False))
            cpu = [each for _, each in drawn]
            print(
                f"{name}: {len(cpu):,} frames, median {median(cpu):.1f} ms, 99th percentile "
                f"{quantiles(cpu, n=100)[-1]:.1f} ms, longest {max(cpu):.0f} ms; {memory()}"
            )


def kills(count=40):
    """The game must resume as it was saved, and end as it does with no kill at all."""
    with own_home() as folder:
        witness, rng, game = Witness(Path(folder)), Random(1), None
        for _ in range(count):
            key = game and not (game.over or game.human_place) and game.key
            arguments = ["victim", json.dumps(key or rng.getrandbits(32))]
            game = witness.kill(__spec__.name, arguments, rng.randint(2, 60), resumes=key)
        moves = 0
        for game in witness.games.values():
            sitting = Sitting(_begin(game.config.seed), Gamblers(), Inline())
            while sitting.turn < (game.number, len(game.hand.history)):
                table = sitting.game.field.tables[0].number
                step(sitting)
                moves += table != sitting.game.field.tables[0].number
            assert (sitting.game.field, sitting.game.hand) == (game.field, game.hand)
    print(f"{count} kills, {witness.mid_save} in a save, over {moves} table moves: nothing lost")


def _begin(seed):
    return Game.begin(field_config(60, 6, "You", seed, stack=2000))


def victim(start):
    report_saves()
    with Store() as store:
        game = store.resume(start)[0] if isinstance(start, str) else _begin(start)
        sitting = Sitting(game, Gamblers(), Inline(), store.save)
        while True:
            if sitting.game.over or sitting.game.human_place:
                store.save(sitting.game)
            else:
                step(sitting)


if __name__ == "__main__":
    chosen = (invariants, levels, waits, frames, kills, victim)
    {each.__name__: each for each in chosen}[sys.argv[1]](*map(json.loads, sys.argv[2:]))
