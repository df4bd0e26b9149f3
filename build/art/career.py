"""The career's rooms, and the trophies."""

from collections.abc import Iterator
from xml.etree import ElementTree

from PIL import Image

from art.svg import SOURCES, render, source, tag

WIDTH, HEIGHT = 400, 200
SIZES = {"": (4.2, 9), "-small": (1.35, 18)}
"""By the ending of a file's name: pixels to a unit, and the corners' radius."""
TILE, TROPHY_ZOOM = 100, 4


def rooms() -> Iterator[tuple[str, Image.Image]]:
    for path in sorted((SOURCES / "rooms").glob("*.svg")):
        for ending, (zoom, radius) in SIZES.items():
            picture = render(source(f"rooms/{path.stem}"), WIDTH, HEIGHT, zoom)
            frame = render(tag("rect", width=WIDTH, height=HEIGHT, rx=radius), WIDTH, HEIGHT, zoom)
            picture.putalpha(frame.getchannel("A"))
            yield path.stem + ending, picture


def trophies() -> Iterator[tuple[str, Image.Image]]:
    return _sheet("trophies", TROPHY_ZOOM)


def _sheet(sheet: str, zoom: float) -> Iterator[tuple[str, Image.Image]]:
    for element in ElementTree.parse(SOURCES / f"{sheet}.svg").getroot():
        if name := element.get("id"):
            # A sheet is borrowed whole, and the trophies borrow the suits in turn.
            suits = tag("defs", tag("use", href="suits.svg#suit-s"))
            yield name, render(suits + tag("use", href=f"{sheet}.svg#{name}"), TILE, TILE, zoom)
