"""Reads the text back from a drawn frame, so that no screen has to declare its words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.repaint import Stamp
from game.ui.kit.stamps import Line
from game.ui.kit.viewport import Pen

Finder = Callable[[str], Iterable[tuple[int, int, str, str]]]
"""The start, end, title and meaning of each word in a text that has an explanation."""


class Word(NamedTuple):
    title: str
    meaning: str
    rect: Rect
    stamp: Stamp


def words_in(stamps: Sequence[Stamp], pen: Pen, find: Finder) -> Iterator[Word]:
    """Those that can be seen, in the units of `pen`. One that a line break divides comes twice."""
    covers = [(index, stamp.area) for index, stamp in enumerate(stamps) if stamp.solid]
    for passage in _passages(stamps):
        texts = [line.text for _, line in passage]
        found = list(find(" ".join(texts)))
        offsets = accumulate((len(text) + 1 for text in texts), initial=0)
        for (index, line), offset in zip(passage, offsets, strict=False):
            for start, end, title, meaning in found:
                first, last = max(start - offset, 0), min(end - offset, len(line.text))
                if first >= last:
                    continue
                area = line.pen.to_pixels(line.span(first, last)).clip(line.pen.clip)
                hidden = any(at > index and cover.contains(area) for at, cover in covers)
                if area and not hidden:
                    size = area.width / pen.scale, area.height / pen.scale
                    rect = Rect(pen.to_units(area.topleft), size)
                    yield Word(title, meaning, rect, stamps[index])


def _passages(stamps: Sequence[Stamp]) -> Iterator[list[tuple[int, Line]]]:
    """Lines by their places among the stamps, with those of one paragraph together."""
    passage: list[tuple[int, Line]] = []
    for index, stamp in enumerate(stamps):
        if isinstance(line := stamp.source, Line):
            if passage and not _follows(passage[-1][1], line):
                yield passage
                passage = []
            passage.append((index, line))
    yield passage


def _follows(above: Line, line: Line) -> bool:
    drop = line.left[1] - above.left[1]
    alike = (line.size, line.weight) == (above.size, above.weight)
    return alike and 1.1 < drop / line.size < theme.LEADING + 0.001
