"""Clay chips seen at a slant, and the dealer button."""

import math
from typing import NamedTuple

from PIL import Image

from art.svg import GOLD, INK, PAPER, pip, render, source, tag

WIDTH, HEIGHT = 160, 128
CENTRE_X, CENTRE_Y = 80, 54
RADIUS = 78
SLANT = 2 / 3  # a circle's height over its width
THICKNESS = 20
BUTTON_SIZE = 160


class Design(NamedTuple):
    clay: str
    spots: int  # around the edge
    stripes: tuple[str, ...]  # the colours of one spot
    stripe_degrees: float


# No two chips have the same edge, so colour is never the only sign of value.
DESIGNS = {
    1: Design("#e9e7e0", 4, ("#2f6fc4",), 22),
    5: Design("#cf2f3f", 6, (PAPER,), 22),
    25: Design("#1c9a55", 8, (PAPER,), 16),
    100: Design("#2a2e38", 4, (PAPER, "none", PAPER), 13),
    500: Design("#7a45bd", 6, (PAPER, "none", PAPER), 9),
    1_000: Design("#f0bf35", 3, (INK, PAPER, INK), 18),
    5_000: Design("#e8722a", 12, (PAPER,), 10),
    25_000: Design("#2f93dd", 4, (PAPER, "#15356b", PAPER), 16),
    100_000: Design("#e267a6", 5, (INK, PAPER), 16),
    500_000: Design("#155e66", 16, (GOLD,), 10),
}


def chip(value: int) -> Image.Image:
    design = DESIGNS[value]
    stripes = _stripes(design)
    edge = [_edge(0, 180, design.clay)]
    edge += (_edge(max(a, 0), min(b, 180), fill) for a, b, fill in stripes if a < 180 and b > 0)
    edge.append(_edge(0, 180, "url(#edge-shade)"))
    face = tag(
        "g",
        tag("circle", r=RADIUS, fill=design.clay),
        *(_spot(*stripe) for stripe in stripes),
        tag("use", href="chip.svg#inlay", color=design.stripes[0]),
        pip("s", 0, -1, 46, design.stripes[0]),
        tag("use", href="chip.svg#gloss"),
        transform=f"scale(1 {SLANT})",
    )
    return render(
        tag("g", *edge, face, transform=f"translate({CENTRE_X} {CENTRE_Y})"), WIDTH, HEIGHT
    )


def button() -> Image.Image:
    return render(source("button"), BUTTON_SIZE, BUTTON_SIZE)


def _stripes(design: Design) -> list[tuple[float, float, str]]:
    """Each stripe's first and last angle, clockwise from the right, and its colour."""
    width = design.stripe_degrees
    first = 76 - width * len(design.stripes) / 2  # a little off centre looks tossed, not placed
    stripes = []
    for spot in range(design.spots):
        for place, colour in enumerate(design.stripes):
            start = (first + 360 * spot / design.spots + place * width + 90) % 360 - 90
            stripes.append((start, start + width, colour))
    return stripes


def _point(degrees: float, radius: float, slant: float = 1, drop: float = 0) -> str:
    angle = math.radians(degrees)
    return f"{radius * math.cos(angle):.2f} {radius * slant * math.sin(angle) + drop:.2f}"


def _spot(start: float, end: float, fill: str) -> str:
    inner = RADIUS - 17
    outline = (
        f"M{_point(start, RADIUS)}A{RADIUS} {RADIUS} 0 0 1 {_point(end, RADIUS)}"
        f"L{_point(end, inner)}A{inner} {inner} 0 0 0 {_point(start, inner)}Z"
    )
    return tag("path", d=outline, fill=fill)


def _edge(start: float, end: float, fill: str) -> str:
    arc = f"A{RADIUS} {RADIUS * SLANT} 0 0"
    # The top tucks under the face, so that no seam shows.
    top = [_point(angle, RADIUS, SLANT, -1) for angle in (start, end)]
    foot = [_point(angle, RADIUS, SLANT, THICKNESS) for angle in (start, end)]
    return tag("path", d=f"M{top[0]}{arc} 1 {top[1]}L{foot[1]}{arc} 0 {foot[0]}Z", fill=fill)
