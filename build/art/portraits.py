"""Round portraits, one for each drawing in assets/sources/portraits."""

from collections.abc import Iterator

from PIL import Image

from art.svg import SOURCES, render, source, tag

GRID = 200
PIXELS = 384
CLOSE_UP = "translate(-14 -13) scale(1.14)"  # a bigger face reads better on a name plate


def portraits() -> Iterator[tuple[str, Image.Image]]:
    zoom, middle = PIXELS / GRID, GRID / 2
    disc = render(tag("circle", cx=middle, cy=middle, r=middle), GRID, GRID, zoom)
    for path in sorted((SOURCES / "portraits").glob("*.svg")):
        drawing = tag("g", source(f"portraits/{path.stem}"), transform=CLOSE_UP)
        portrait = render(drawing, GRID, GRID, zoom)
        portrait.putalpha(disc.getchannel("A"))
        yield path.stem, portrait
