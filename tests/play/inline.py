"""Stand-ins for `Background` that run each job at once, or when a test says so."""

from collections import deque
from concurrent.futures import Future


class Inline:
    def submit(self, lane, job, *args, **kwargs):
        future = Future()
        try:
            future.set_result(job(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future

    def cancel(self, future):
        future.cancel()

    def close(self):
        pass


class Held(Inline):
    def __init__(self):
        self.jobs = deque()

    def submit(self, lane, job, *args):
        self.jobs.append((lane, Future(), job, args))
        return self.jobs[-1][1]

    def run(self):
        while self.jobs:
            lane, future, job, args = self.jobs.popleft()
            if future.set_running_or_notify_cancel():
                ran = super().submit(lane, job, *args)
                error = ran.exception()
                future.set_exception(error) if error else future.set_result(ran.result())
