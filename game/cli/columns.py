"""Tables and figures for the terminal."""

from collections.abc import Container, Sequence
from unicodedata import combining, east_asian_width

from game.play.tracker import Rate
from game.words import printable

RATES = {
    "vpip": "VPIP",
    "pfr": "PFR",
    "three_bet": "3-bet",
    "fold_to_three_bet": "Fold3b",
    "cbet": "C-bet",
    "fold_to_cbet": "FoldCb",
    "aggression": "Aggr",
    "wtsd": "WTSD",
    "wsd": "W$SD",
}
"""By the name of a rate in a tally, its heading."""
_JSON_DECIMALS = 6


def print_table(rows: Sequence[Sequence[str]], left: Container[int] = (0,)) -> None:
    """Columns are flush right, except those in `left`."""
    rows = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [c + gaps[at] if at in left else gaps[at] + c for at, c in enumerate(row)]
        print("  ".join(cells).rstrip())


def percent(rate: Rate) -> str:
    return "-" if rate.value is None else f"{rate.value:.1%}"


def margin(half_width: float | None) -> str:
    return "-" if half_width is None else f"±{half_width:,.1f}"


def rounded(number: float | None) -> float | None:
    """For JSON: without the noise of floating point, or a negative zero."""
    return None if number is None else round(number, _JSON_DECIMALS) + 0.0


def _width(text: str) -> int:
    return sum(2 if east_asian_width(c) in "WF" else not combining(c) for c in text)
