"""Round portraits, one for each drawing in assets/sources/portraits, and their expressions."""

import re
from collections.abc import Iterator

from PIL import Image, ImageChops, ImageFilter

from art.svg import SOURCES, render, source, tag

GRID = 200
PIXELS = 384
CLOSE_UP = "translate(-14 -13) scale(1.14)"  # a bigger face reads better on a name plate
MOODS = ("glad", "glum", "shocked", "cross")
EXPRESSIONLESS = ("you", "plugin", "fish", "cat", "captain", "owl", "shark", "monarch")
BARE_LIPS = "#6e2a26"
# A line of a drawing is a feature if it borrows one from the sheet of faces, or has its class.
FEATURES = {
    "eyes": re.compile(r'#eyes-|class="eyes"'),
    "brows": re.compile(r'#brows-|class="brows"'),
    "mouth": re.compile(r'#(lips|smile|smirk|frown|grin|laugh)|class="mouth"'),
}


def portraits() -> Iterator[tuple[str, Image.Image]]:
    zoom, middle = PIXELS / GRID, GRID / 2
    disc = render(tag("circle", cx=middle, cy=middle, r=middle), GRID, GRID, zoom)
    for path in sorted((SOURCES / "portraits").glob("*.svg")):
        plain = source(f"portraits/{path.stem}")
        portrait = _close_up(plain)
        portrait.putalpha(disc.getchannel("A"))
        yield path.stem, portrait
        for mood in () if path.stem in EXPRESSIONLESS else MOODS:
            yield f"{path.stem}-{mood}", _patch(portrait, _close_up(_feeling(plain, mood)))


def _close_up(drawing: str) -> Image.Image:
    return render(tag("g", drawing, transform=CLOSE_UP), GRID, GRID, PIXELS / GRID)


def _patch(plain: Image.Image, changed: Image.Image) -> Image.Image:
    """Only what differs, with a margin, to be drawn over the portrait. It is far smaller."""
    differs = ImageChops.difference(plain.convert("RGB"), changed.convert("RGB")).convert("L")
    mask = differs.point(lambda level: 255 * (level > 1)).filter(ImageFilter.BoxBlur(8))
    patch = Image.new("RGBA", plain.size)
    patch.paste(changed, mask=mask.point(lambda level: 255 * (level > 0)))
    return patch


def _feeling(drawing: str, mood: str) -> str:
    """The drawing with a mood's features in place of its own, in its own colours."""
    lines = drawing.splitlines()
    for feature, pattern in FEATURES.items():
        own = [line for line in lines if pattern.search(line)]
        if not own:
            continue
        colours = dict(re.findall(r' (fill|color)="(#\w+)"', own[0]))
        if feature == "mouth":
            colours = {"stroke": colours["fill"] if "#lips" in own[0] else BARE_LIPS}
        lines[lines.index(own[0])] = tag("use", href=f"faces.svg#{mood}-{feature}", **colours)
        lines = [line for line in lines if line not in own]
    return "\n".join(lines)
