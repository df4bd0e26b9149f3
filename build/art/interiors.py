"""The rooms as they are seen from a seat at the table."""

from collections.abc import Iterator

from PIL import Image

from art.svg import SOURCES, render, source, tag

WIDTH, HEIGHT, ZOOM = 800, 400, 3


def interiors() -> Iterator[tuple[str, Image.Image]]:
    """The light is a picture apart, as its gradients would not fit in a room's palette."""
    for path in sorted((SOURCES / "interiors").glob("*.svg")):
        room = render(source(f"interiors/{path.stem}"), WIDTH, HEIGHT, ZOOM).convert("RGB")
        yield path.stem, room.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
    yield "light", render(tag("use", href="props.svg#house-lights"), WIDTH, HEIGHT, 0.5)
