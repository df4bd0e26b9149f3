"""Drops input that comes too soon to have been meant."""

from collections.abc import Callable

DOUBLE_CLICK = 0.35
"""Seconds. Nobody sees a new situation and answers it sooner than this."""
LATE_CLICK = 0.7
"""Seconds for a hand to reach a button that was seen just before it went."""


class Guard:
    def __init__(self, seconds: float = DOUBLE_CLICK) -> None:
        self._seconds, self._deaf_for = seconds, 0.0

    @property
    def open(self) -> bool:
        return self._deaf_for <= 0

    def update(self, dt: float) -> None:
        self._deaf_for -= dt

    def shut(self) -> None:
        self._deaf_for = self._seconds

    def once(self, answer: Callable[[], object]) -> Callable[[], None]:
        """`answer`, unless another came a moment ago."""

        def guarded() -> None:
            if self.open:
                self.shut()
                answer()

        return guarded
