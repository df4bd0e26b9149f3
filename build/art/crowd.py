"""The layers from which the game puts together a generated player's face."""

import re
from collections.abc import Iterator

from PIL import Image, ImageChops

from art.portraits import CLOSE_UP, GRID
from art.svg import render, source, tag

PIXELS = 288


def layers() -> Iterator[tuple[str, Image.Image]]:
    zoom, middle = PIXELS / GRID, GRID / 2
    disc = render(tag("circle", cx=middle, cy=middle, r=middle), GRID, GRID, zoom).getchannel("A")
    filters = tag("defs", tag("use", href="faces.svg#ears"))  # A link brings in the whole sheet.
    for name, drawing in re.findall(r'<g id="([\w-]+)">(.*)</g>', source("crowd")):
        layer = render(
            tag("g", filters, drawing, transform=CLOSE_UP, fill="#fff"), GRID, GRID, zoom
        )
        layer.putalpha(ImageChops.multiply(layer.getchannel("A"), disc))
        yield name, layer
