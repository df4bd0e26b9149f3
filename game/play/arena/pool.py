"""Shares a match's runs among processes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, wait
from ctypes import Array, c_bool, c_int
from functools import partial
from itertools import islice

from game.errors import FifthStreetError
from game.play.arena.match import Match
from game.play.arena.run import Run, play_run
from game.play.arena.standing import Standing
from game.play.workers import SPAWN, process_pool

Progress = Callable[[int], object]
"""Is told how many more hands have been played."""

MAX_JOBS = 61  # the most that Windows can wait for
_REPORT_SECONDS = 0.1
# In a worker, shared with the parent: each run's hands so far, and the order to stop.
_played: "Array[c_int]"
_stop: c_bool


def run_match(match: Match, jobs: int = 1, progress: Progress = lambda _: None) -> list[Standing]:
    return totals(run.standings for run in play_runs(match, jobs, progress))


def totals(standings: Iterable[list[Standing]]) -> list[Standing]:
    """Each team's sum over several runs."""
    return [sum(team, Standing()) for team in zip(*standings, strict=True)]


def play_runs(
    match: Match, jobs: int, progress: Progress, *, keep_hands: bool = False
) -> Iterator[Run]:
    """In order. Only a few runs are ever ahead of the caller, so memory stays flat."""
    runs = match.runs()
    jobs = min(jobs, len(runs), MAX_JOBS)
    if jobs == 1:
        yield from (play_run(match, deals, keep_hands, lambda: progress(1)) for deals in runs)
        return
    played, stop = SPAWN.RawArray(c_int, len(runs)), SPAWN.RawValue(c_bool)
    pool = process_pool(jobs, partial(_share, played, stop))
    started = (
        pool.submit(play_run, match, deals, keep_hands, partial(_count_hand, number))
        for number, deals in enumerate(runs)
    )
    reported = 0
    try:
        ahead = deque(islice(started, 2 * jobs))
        while ahead:
            done = wait([ahead[0]], _REPORT_SECONDS).done
            hands = sum(played)
            progress(hands - reported)
            reported = hands
            if done:
                ahead.extend(islice(started, 1))
                yield ahead.popleft().result()
    except BrokenExecutor as error:
        raise FifthStreetError("one of the arena's processes was ended from outside") from error
    finally:
        stop.value = True
        pool.shutdown(cancel_futures=True)


def _share(played: "Array[c_int]", stop: c_bool) -> None:
    global _played, _stop
    _played, _stop = played, stop


def _count_hand(run: int) -> None:
    if _stop.value:
        raise CancelledError
    _played[run] += 1
