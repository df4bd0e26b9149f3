"""Frame times, idle cost and memory at a ten-seat table of top bots, with the coach on.

python -m tests.benchmarks.smoothness [--seconds 120] [--hands 5000]

It draws at 1920×1080, on no screen unless SDL_VIDEODRIVER names one (such as x11).
"""

import argparse
import os
import time
from random import Random
from tempfile import TemporaryDirectory

import psutil

FRAME = 1 / 60
SIZE = (1920, 1080)
MEGABYTE = 1 << 20
IDLE_SECONDS = 10
MEMORY_SAMPLES = 20


def open_table(seats=10, size=SIZE, rivals=(), background=None, seed=7, **settings):
    # Imported here, because the worker processes import this module and must stay as light as
    # the game's own.
    from bots.cast import Roster
    from game.play.background import Background
    from game.play.config import GameConfig, seat_players
    from game.play.state import Game
    from game.rules.stakes import Stakes
    from game.ui.table.scene import TableScene
    from tests.ui.driver import Driver

    cast = Roster()
    bots = [cast.find(name) for name in rivals] or [cast.characters()[-1]]
    players = seat_players("You", (bots * seats)[: seats - 1], [1000] * seats)
    game = Game.begin(GameConfig(Stakes(5, 10), players, seed=seed))

    def scene(app):
        app.services.change_settings(**settings)
        return TableScene(app, game)

    return Driver(scene, size=size, cast=cast, background=background or Background(), reuses=True)


class Player:
    """Answers by key after `thinking` seconds, plays one hand in four, and skips the others."""

    def __init__(self, driver, thinking, *, skips):
        self.driver, self.thinking, self.skips = driver, thinking, skips
        self.rng, self.waited = Random(1), 0.0

    def update(self, dt):
        director = self.driver.scene.director
        self.waited = self.waited + dt if director.asking or director.broke else 0
        if self.waited > self.thinking:
            self.waited = 0
            self._press("return" if director.broke else self._choose(director.game.hand))
        elif self.skips and "Next hand" in self.driver.controls:
            self._press("space")

    def _choose(self, hand):
        legal = hand.legal_actions()
        if legal.to_call and self.rng.random() < (0.4 if hand.board else 0.75):
            return "f"
        return "r" if legal.can_raise and self.rng.random() < 0.3 else "c"

    def _press(self, key):
        import pygame

        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.driver.post(kind, key=pygame.key.key_code(key), mod=0)


def family():
    me = psutil.Process()
    return [me, *me.children(recursive=True)]


def cpu_seconds():
    return sum(sum(process.cpu_times()[:2]) for process in family())


def memory():
    """Resident sizes count a shared library once for each process; proportional ones, once."""
    infos = [process.memory_full_info() for process in family()]
    resident = [round(info.rss / MEGABYTE) for info in infos]
    proportional = sum(getattr(info, "pss", info.rss) for info in infos) / MEGABYTE
    return f"{proportional:.0f} MB proportional, {sum(resident)} MB resident {resident}"


def run_frames(driver, seconds, player=None):
    """Runs in real time. Returns (wall, thread CPU) milliseconds for each frame that was drawn."""
    import pygame

    clock, frames, end = pygame.Clock(), [], time.perf_counter() + seconds
    while time.perf_counter() < end:
        dt = min(clock.tick(1 / FRAME) / 1000, 0.25)
        if player:
            player.update(dt)
        drawn, wall, cpu = driver.texts, time.perf_counter(), time.thread_time()
        driver.app.tick(dt)
        if driver.texts is not drawn:
            frames.append((1000 * (time.perf_counter() - wall), 1000 * (time.thread_time() - cpu)))
    return frames


def report_frames(driver, seconds):
    frames = run_frames(driver, seconds, Player(driver, 0.8, skips=False))
    print(f"{len(frames):,} frames drawn in {driver.scene.director.game.number} hands")
    for name, times in zip(("wall", "thread CPU"), zip(*frames, strict=True), strict=True):
        ordered = sorted(times)
        median, high = ordered[len(ordered) // 2], ordered[int(len(ordered) * 0.99)]
        slow = sum(each > 50 for each in times)
        print(
            f"  {name:10} median {median:.1f} ms, 99th percentile {high:.1f} ms,"
            f" longest {ordered[-1]:.1f} ms, {slow} over 50 ms"
        )


def report_idle(driver):
    director, rebuyer = driver.scene.director, Player(driver, 0, skips=False)
    while not director.asking or driver.scene.coach.busy:
        run_frames(driver, 0.5, rebuyer if director.broke else None)
    run_frames(driver, 3)
    before = cpu_seconds()
    run_frames(driver, IDLE_SECONDS)
    print(f"waiting for the player: {(cpu_seconds() - before) / IDLE_SECONDS:.1%} of a core")


def report_memory(driver, hands):
    driver.services.change_settings(speed="instant")
    director, player = driver.scene.director, Player(driver, 0.4, skips=True)
    first = director.game.number
    for sample in range(MEMORY_SAMPLES + 1):
        played = hands * sample // MEMORY_SAMPLES
        while director.game.number < first + played:
            player.update(0.25)
            driver.app.tick(0.25)
            if director.sitting.bot_to_act or driver.scene.coach.busy:
                time.sleep(0.001)
        print(f"{played:5,} hands: {memory()}", flush=True)


def own_home():
    """A throwaway data folder, and no screen or sound unless the caller chose some."""
    folder = TemporaryDirectory()
    os.environ["FIFTH_STREET_HOME"] = folder.name
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or SDL would turn a kill into an ignored event.
    os.environ.update(OPENBLAS_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver, "dummy")
    return folder


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120, help="of play, for frame times")
    parser.add_argument("--hands", type=int, default=5000, help="for memory")
    args = parser.parse_args()
    with own_home(), open_table(coach=True, seat_figures=True) as driver:
        if args.seconds:
            report_frames(driver, args.seconds)
            report_idle(driver)
        if args.hands:
            report_memory(driver, args.hands)


if __name__ == "__main__":
    main()
