"""A progress bar on stderr: redrawn in place on a terminal, and in plain lines anywhere else."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NoReturn, Self, TypeVar

from game.cli.streams import tell
from game.words import printable

if TYPE_CHECKING:
    from tqdm import tqdm

Item = TypeVar("Item")

_LOG_SECONDS = 2.0
_WIDTH = 20
_BAR = "{desc} {percentage:3.0f}% {bar} {elapsed}<{remaining}"


class Progress:
    """Nothing shows until some work is done, so a command that cannot start has one message."""

    def __init__(self, label: str, total: float = 1.0) -> None:
        self._label, self._total = label, total
        self._done = self._next_line = 0.0
        self._bar: tqdm[NoReturn] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def add(self, amount: float) -> None:
        self.reach(self._done + amount)

    def counting(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            yield item
            self.add(1)

    def reach(self, done: float) -> None:
        self._done = done
        if sys.stderr.isatty():
            self._draw()
        elif done == self._total or time.monotonic() >= self._next_line:
            self._next_line = time.monotonic() + _LOG_SECONDS
            share = min(done / self._total, 1)
            filled = "#" * int(_WIDTH * share)
            tell(f"{self._label} {int(100 * share):3}% [{filled:<{_WIDTH}}]")

    def say(self, message: str) -> None:
        """Print a line without breaking the bar."""
        if self._bar is None:
            tell(message)
        else:
            self._bar.write(printable(message), file=sys.stderr)

    def write(self, lines: Iterable[str]) -> None:
        """The same for results, on stdout."""
        for line in lines:
            if self._bar is None:
                print(line)
            else:
                self._bar.write(line)

    def _draw(self) -> None:
        if self._bar is None:
            from tqdm import tqdm  # It is slow to load.

            self._bar = tqdm(desc=self._label, total=self._total, bar_format=_BAR, leave=False)
        self._bar.update(self._done - self._bar.n)
