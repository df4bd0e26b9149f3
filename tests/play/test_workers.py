import signal
import sys
from functools import partial

import pytest

from game.play.workers import process_pool


class CtrlC:
    """Arrives in a new worker as that key does, before the worker is ready."""

    def __reduce__(self):
        return signal.raise_signal, (signal.SIGINT,)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot hold a signal back")
def test_ctrl_c_is_left_to_the_parent_even_while_a_worker_starts():
    blocked = partial(signal.pthread_sigmask, signal.SIG_BLOCK, ())
    with process_pool(1, CtrlC()) as pool:
        assert signal.SIGINT not in pool.submit(blocked).result()
    assert signal.SIGINT not in blocked()
