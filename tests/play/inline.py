"""A stand-in for `Background` that runs its jobs when a test says so."""

from collections import deque
from concurrent.futures import Future

from game.play.background import Inline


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
