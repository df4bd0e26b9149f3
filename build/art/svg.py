"""Writing SVG, and rendering it to pixels."""

import io
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import resvg_py
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SOURCES = ASSETS / "sources"
FONT = files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf"

GOLD = "#e9b949"
INK = "#1b2230"
PAPER = "#fdfcf8"

# A drawing borrows from a sheet of parts by a link such as href="../faces.svg#nose".
_LINK_TO_SHEET = re.compile(r'href="(?:\.\./)?([\w/-]+)\.svg#')


def tag(name: str, *children: str, **attributes: str | float) -> str:
    """One element. An underscore in an attribute's name stands for a hyphen."""
    pairs = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{pairs}>{''.join(children)}</{name}>"


def text(words: str, x: float, y: float, size: float, weight: int, **style: str | float) -> str:
    """Words centred on `x`, standing on the baseline `y`."""
    return tag(
        "text", words, x=x, y=y, font_size=size, font_weight=weight, text_anchor="middle", **style
    )


def pip(suit: str, x: float, y: float, size: float, fill: str) -> str:
    """A suit sign `size` high, centred on (x, y)."""
    place = f"translate({x} {y}) scale({size / 100})"
    return tag("use", href=f"suits.svg#suit-{suit}", transform=place, fill=fill)


@cache
def source(name: str) -> str:
    """What is inside the root element of a file in assets/sources."""
    drawing = (SOURCES / f"{name}.svg").read_text(encoding="utf-8")
    return drawing[drawing.index(">") + 1 : drawing.rindex("</svg>")]


def _borrowed(drawing: str) -> set[str]:
    """The sheets that a drawing borrows from, and those that they borrow from in turn."""
    sheets = set(_LINK_TO_SHEET.findall(drawing))
    return sheets.union(*(_borrowed(source(sheet)) for sheet in sheets))


def render(body: str, width: float, height: float, zoom: float = 1) -> Image.Image:
    """Draw `body` on a clear canvas of `width` by `height` units, at `zoom` pixels a unit."""
    document = tag(
        "svg",
        _LINK_TO_SHEET.sub('href="#', tag("defs", *map(source, sorted(_borrowed(body)))) + body),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=round(width * zoom),
        height=round(height * zoom),
        font_family="Inter",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    png = resvg_py.svg_to_bytes(document, font_files=[str(FONT)], skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")
