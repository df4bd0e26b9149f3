import os
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest

from game.play.background import Background, Lane


def test_bots_think_in_another_process_and_go_on_in_a_thread_if_it_dies():
    with closing(Background()) as background:
        assert background.submit(Lane.BOTS, os.getpid).result() != os.getpid()
        with pytest.raises(BrokenExecutor):
            background.submit(Lane.BOTS, os._exit, 1).result()
        assert background.submit(Lane.BOTS, os.getpid).result() == os.getpid()
