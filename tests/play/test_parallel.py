import multiprocessing
import os
from itertools import count, islice

import pytest

from game.play.parallel import parallel_map, step


def take_steps(steps):
    for _ in range(steps):
        step()
    return steps


class Fatal(int):
    """Ends the worker that receives it."""

    def __reduce__(self):
        return os._exit, (1,)


@pytest.mark.parametrize("processes", [1, 2])
def test_results_come_in_order_with_every_step_counted_until_one_fails(processes):
    sizes, reported = [50_000, *range(20)], []
    results = parallel_map(take_steps, [*sizes, "many"], processes, reported.append)
    assert list(islice(results, len(sizes))) == sizes
    assert sum(reported) == sum(sizes)
    with pytest.raises(TypeError):
        next(results)


def test_endless_work_is_read_a_little_ahead_and_stops_with_its_caller():
    before, taken = set(multiprocessing.active_children()), count()
    results = parallel_map(take_steps, (10**15 if n else 3 for n in taken), 2)
    assert next(results) == 3
    results.close()
    assert next(taken) < 10
    assert set(multiprocessing.active_children()) <= before


def test_the_work_of_a_worker_that_dies_is_done_here_and_counted_once():
    reported = []
    results = parallel_map(take_steps, [Fatal(1), *range(2, 9)], 2, reported.append)
    assert list(results) == list(range(1, 9))
    assert sum(reported) == 36
