"""White interface icons, which the game tints."""

from collections.abc import Iterator
from xml.etree import ElementTree

from PIL import Image

from art.svg import SOURCES, pip, render, tag

GRID = 24
PIXELS = 216  # The largest icon on a 4K screen.


def icons() -> Iterator[tuple[str, Image.Image]]:
    for element in ElementTree.parse(SOURCES / "icons.svg").getroot():
        name = element.attrib["id"]
        yield name, _white(tag("use", href=f"icons.svg#{name}", fill="none", stroke="#fff"))
    for suit in "cdhs":
        yield f"suit-{suit}", _white(pip(suit, GRID / 2, GRID / 2, GRID - 2, "#fff"))


def _white(shape: str) -> Image.Image:
    # Clear pixels are white too, or scaling would give the icon a dark fringe.
    icon = Image.new("LA", (PIXELS, PIXELS), 255)
    drawn = render(tag("g", shape, stroke_width=2), GRID, GRID, PIXELS / GRID)
    icon.putalpha(drawn.getchannel("A"))
    return icon.convert("RGBA")
