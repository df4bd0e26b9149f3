"""CPU time from starting Python to the lobby's first frame, beside a bare pygame and NumPy window.

python -m tests.benchmarks.lobby
"""

import os
import subprocess
import sys
import tempfile
from statistics import median

RUNS = 9
REPORT = "print(time.process_time(), flush=True); os._exit(0)"
BARE = f"""
import os, time, numpy, pygame
pygame.display.init()
width, height = pygame.display.get_desktop_sizes()[0]
window = pygame.Window("Bare", (width * 4 // 5, height * 4 // 5))
window.get_surface().fill("black")
window.flip()
{REPORT}
"""
LOBBY = f"""
import os, time, main
from game.ui.kit.window import Window
def show(window):
    window.native.flip()
    {REPORT}
Window.show = show
main.main()
"""


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            FIFTH_STREET_HOME=home, OPENBLAS_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1"
        )
        pairs = [(seconds(BARE), seconds(LOBBY)) for _ in range(RUNS)]
    bare, lobby = map(median, zip(*pairs, strict=True))
    print(f"bare window {bare:.3f} s, lobby {lobby:.3f} s: {lobby / bare:.2f} times")


def seconds(program):
    return float(subprocess.check_output([sys.executable, "-c", program]).split()[-1])


if __name__ == "__main__":
    main()
