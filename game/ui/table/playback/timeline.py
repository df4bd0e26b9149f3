"""Plays beats one after another, so that the screen lags the engine."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.ui.table.playback.beats import Beat, Timing
from game.ui.table.playback.picture import Picture


class Frame(NamedTuple):
    """All that the painter needs: the way from one picture to the next, and how far along it."""

    before: Picture
    after: Picture
    progress: float


class Pace(NamedTuple):
    factor: float = 1.0
    motion: bool = True
    lingers: bool = True
    """Whether results stay up for a moment even at a factor of 0."""


SKIP = Pace(0, lingers=False)


class Playback:
    def __init__(
        self,
        picture: Picture,
        on_start: Callable[[Beat], object],
        on_arrive: Callable[[Beat], object],
    ) -> None:
        self._on_start, self._on_arrive = on_start, on_arrive
        self._queue: deque[Beat] = deque()
        self.jump(picture)

    def jump(self, picture: Picture) -> None:
        """Drops what is queued and shows `picture` at once."""
        self._queue.clear()
        self._beat: Beat | None = None
        self._elapsed = 0.0
        self.frame = Frame(picture, picture, 1)
        self.last = picture
        """The picture at the end of the queue."""

    def add(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            self._queue.append(beat)
            self.last = beat.picture

    @property
    def idle(self) -> bool:
        return self._beat is None and not self._queue

    @property
    def picture(self) -> Picture:
        """The last picture that has fully arrived."""
        return self.frame.before

    def update(self, dt: float, pace: Pace) -> bool:
        """True if the frame changed."""
        start = self.frame
        self._elapsed += dt
        while self._beat or self._queue:
            beat = self._beat or self._begin()
            move, length = _lengths(beat.timing, pace)
            if self._elapsed < move:
                self.frame = Frame(self.picture, beat.picture, self._elapsed / move)
                break
            if self.frame.progress < 1:
                self.frame = Frame(beat.picture, beat.picture, 1)
                self._on_arrive(beat)
            if self._elapsed < length:
                break
            # Time left over carries on, but a change of speed must not swallow later beats.
            self._beat, self._elapsed = None, min(self._elapsed - length, dt)
        else:
            self._elapsed = 0.0
        return self.frame is not start

    def skip_suspense(self) -> None:
        """Runs an all-in on to the moment before its winner is named."""
        later: deque[Beat] = deque()
        while self._queue and not self._queue[-1].picture.suspense:
            later.appendleft(self._queue.pop())
        self.update(0, SKIP)
        self._queue = later

    def _begin(self) -> Beat:
        beat = self._beat = self._queue.popleft()
        self.frame = Frame(self.picture, beat.picture, 0)
        self._on_start(beat)
        return beat


def _lengths(timing: Timing, pace: Pace) -> tuple[float, float]:
    """How long a beat moves, and how long it lasts."""
    move = timing.move * pace.factor
    hold = max(timing.hold * pace.factor, timing.least * pace.lingers)
    return move * pace.motion, move + hold
