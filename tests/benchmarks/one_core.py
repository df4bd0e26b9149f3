"""Background work on a simulated clock, so that a busy machine does not change a wait."""

import time
from collections import defaultdict, deque
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from threading import Semaphore

from game.strategy.cancelling import cancelled_by


class OneCore:
    """A `Background` whose busy lanes share the time that it is given.

    Each job is charged its CPU time. A solve is paused when it has had its share, so one that is
    cancelled leaves nothing in the caches.
    """

    def __init__(self):
        self.lanes, self.spent = defaultdict(deque), 0.0
        self._threads = defaultdict(partial(ThreadPoolExecutor, 1))

    def submit(self, lane, job, *args, **kwargs):
        self.lanes[lane].append(_Work(self._threads[lane], partial(job, *args, **kwargs)))
        return self.lanes[lane][-1].future

    def cancel(self, future):
        future.cancel()

    def run(self, seconds):
        while seconds > 1e-6 and (busy := [jobs for jobs in self.lanes.values() if jobs]):
            share = seconds / len(busy)
            for jobs in busy:
                used = jobs[0].run(share)
                seconds, self.spent = seconds - used, self.spent + used
                if used < share:
                    jobs.popleft()

    def close(self):
        for jobs in self.lanes.values():
            for work in jobs:
                work.future.cancel()
        self.run(3600)


class _Work:
    def __init__(self, thread, job):
        self.future, self._thread, self._job = Future(), thread, job
        self._going, self._paused = Semaphore(0), Semaphore(0)
        self._given = self._used = 0.0
        self._outcome, self._ended = None, False

    def run(self, seconds):
        """Returns the time used, which is less than that given if the job has ended."""
        if not self._outcome and self.future.cancelled():
            return 0.0
        self._outcome = self._outcome or self._thread.submit(self._work)
        before, self._given = self._given, self._given + seconds
        if not self._ended and self._used <= self._given:
            self._going.release()
            self._paused.acquire()
        if self._used >= self._given:
            return seconds
        if not self.future.cancelled():
            error = self._outcome.exception()
            (self.future.set_exception if error else self.future.set_result)(
                error or self._outcome.result()
            )
        return self._used - before

    def _work(self):
        self._going.acquire()
        self._start = time.thread_time()
        try:
            with cancelled_by(self._take_turns):
                return self._job()
        finally:
            self._used, self._ended = time.thread_time() - self._start, True
            self._paused.release()

    def _take_turns(self):
        self._used = time.thread_time() - self._start
        while self._used >= self._given:
            self._paused.release()
            self._going.acquire()
        return self.future.cancelled()
