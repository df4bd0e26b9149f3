"""Fifth Street: hands the bots to the game and starts it."""

import gc
import multiprocessing
import os
import sys

from game.cli import streams


def main() -> int:
    # Our arrays are small, so a pool of BLAS threads would only cost memory and start-up time.
    # NumPy brings OpenBLAS, or on a Mac uses Apple's Accelerate.
    for limit in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(limit, "1")
    streams.connect()
    # In a packaged app, worker processes start here too.
    multiprocessing.freeze_support()

    from bots.cast import Roster
    from game.cli.app import run

    status = run(sys.argv[1:], Roster())
    gc.freeze()  # So that Python ends without a last search for garbage.
    return status


if __name__ == "__main__":
    sys.exit(main())
