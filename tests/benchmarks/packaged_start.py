"""Time from starting the packaged app to its lobby, beside a bare packaged pygame and NumPy window.

python -m tests.benchmarks.packaged_start PROGRAM

PROGRAM is the unpacked Linux program, or the Windows .exe, which runs under Wine. Both programs are
watched from outside, on a screen of Xvfb's: the clock stops when a picture is on that screen.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil

from build import wine

RUNS = 7
WIDTH, HEIGHT = 1920, 1080
COLOURS_IN_A_PICTURE = 50
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
POLL_SECONDS, PATIENCE_SECONDS = 0.005, 120
# The game gives itself these; the second skips starting OpenGL on X11.
TUNING = {"OPENBLAS_NUM_THREADS": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
BARE = """
import numpy, pygame
pygame.display.init()
width, height = pygame.display.get_desktop_sizes()[0]
window = pygame.Window("Bare", (width * 4 // 5, height * 4 // 5))
for shade in range(256):
    window.get_surface().fill((shade, 0, 0), (shade, 0, 1, height))
while not pygame.event.get(pygame.QUIT):
    window.flip()
    pygame.time.wait(16)
"""
FREEZE = """
import sys
from pathlib import Path
sys.dont_write_bytecode = True
build, work = map(Path, sys.argv[1:])
sys.path.insert(0, str(build))
from bundling.freezing import Recipe, freeze
freeze(Recipe(str(work.resolve() / "bare.py"), [], []), work.resolve())
"""


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("program", type=Path)
    app = parser.parse_args().program.resolve()
    windows = app.suffix == ".exe"
    with tempfile.TemporaryDirectory() as work, screen(Path(work)) as (display, row):
        bare = package_bare(Path(work), windows)
        os.environ.update(wine.ENVIRONMENT, DISPLAY=display, FIFTH_STREET_HOME=f"{work}/home")
        starter = ["wine"] if windows else []
        for name in TUNING:
            os.environ.pop(name, None)
        sides = ((app, {}), (bare, {}), (bare, TUNING))
        with wine_kept_warm(windows):
            rounds = [
                [seconds([*starter, program], variables, row) for program, variables in sides]
                for _ in range(RUNS + 1)
            ]
    # The first round only fills the disk cache.
    for name, (lobby, plain, tuned) in zip(
        ("clock", "CPU"), np.median(rounds[1:], 0).T, strict=True
    ):
        print(
            f"{name}: lobby {lobby:.2f} s; bare {plain:.2f} s ({lobby / plain:.2f} times);"
            f" bare with the game's tuning {tuned:.2f} s ({lobby / tuned:.2f} times)"
        )


def package_bare(work, windows):
    (work / "bare.py").write_text(BARE)
    arguments = ("-c", FREEZE, str(wine.ROOT / "build"), str(work))
    if windows:
        assert wine.python(*arguments) == 0
        return work / "frozen" / "Fifth Street.exe"
    subprocess.run([sys.executable, *arguments], check=True)
    return work / "frozen" / "fifth-street" / "fifth-street"


@contextmanager
def screen(folder):
    """The display's name, and a live view of its middle row of pixels."""
    size = f"{WIDTH}x{HEIGHT}x24"
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder, "-screen", "0", size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            pixels = np.memmap(folder / "Xvfb_screen0", np.uint8, "r")[-4 * WIDTH * HEIGHT :]
            yield display, pixels.view(np.uint32).reshape(HEIGHT, WIDTH)[HEIGHT // 2]
        finally:
            server.terminate()


@contextmanager
def wine_kept_warm(windows):
    """Wine's own start-up would be added to both sides, and flatter the ratio."""
    if not windows:
        yield
        return
    with subprocess.Popen(["wine", "cmd"], stdin=subprocess.PIPE, **QUIET):
        yield


def seconds(command, variables, row):
    """By the clock, and of CPU."""
    wait_for(lambda: not row.any())
    started = time.perf_counter()
    launcher = psutil.Popen(command, env=os.environ | variables, stdin=subprocess.DEVNULL, **QUIET)
    wait_for(lambda: len(np.unique(row)) > COLOURS_IN_A_PICTURE)
    clock = time.perf_counter() - started
    family = processes_of(launcher, command[-1])
    cpu = sum(sum(process.cpu_times()[:2]) for process in family)
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    launcher.wait()
    return clock, cpu


def processes_of(launcher, program):
    """Wine disowns children, so they are told by the data folder, which only this run has."""
    home, found = os.environ["FIFTH_STREET_HOME"], {launcher}
    for process in psutil.process_iter():
        with suppress(psutil.Error, IndexError):
            named = process.cmdline()[0].endswith(program.name)
            if named and process.environ().get("FIFTH_STREET_HOME") == home:
                found.add(process)
    return found


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the screen did not change"
        time.sleep(POLL_SECONDS)


if __name__ == "__main__":
    main()
