"""The table from a seat at it: a padded leather rail, gold trim and lit felt."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from art.svg import render, tag

WIDTH, HEIGHT = 2880, 1520
CENTRE_X, CENTRE_Y = 1440, 640
NEARING = 1.9e-4  # how much larger things look for each pixel that they are lower
APRON = 46  # how much of the table's side shows under the near rail
RADIUS = 664  # of the rail's outer edge at the table's ends
HALF_STRAIGHT = 696
# Distances inward from that edge.
TRIM_INSET, FELT_INSET, LINE_INSET = 90, 100, 310

# Each felt under the lamp, and at its rim.
FELTS = {
    "green": ("#218a66", "#0c4533"),
    "blue": ("#2673ad", "#0e3054"),
    "red": ("#9c2c3c", "#48121d"),
    "slate": ("#526070", "#212933"),
    "gingham": ("#b8544a", "#4e1a1a"),
    "plum": ("#633c9c", "#27164a"),
    "lagoon": ("#17979c", "#08434f"),
    "midnight": ("#2b2d3a", "#0c0d14"),
}
LEATHER = (51, 41, 37)
WOOD = (46, 28, 20)
BRASS = (214, 168, 74)
SHADOW_STEPS = 52
GRAIN = 0.02  # as a share of the lamp's light
CHECK = 64  # the width of a tablecloth's stripe
WEAVE_TILE = 8  # the cloth's grain repeats, so that the file compresses

Field = NDArray[np.float64]


def table(felt: str) -> Image.Image:
    x, y = _from_above(0)
    radius = _from_spine(x, y)
    inset = RADIUS - radius
    northward = -y / np.maximum(radius, 1)

    colour = _blend(_rail(inset, northward), _trim(inset, x), inset - TRIM_INSET)
    colour = _blend(colour, _felt(felt, x, y, inset, northward), inset - FELT_INSET)
    side = RADIUS - 8 - _from_spine(*_from_above(APRON))
    colour = _blend(_shades(0.55 + 0.45 * np.cos(x / 520), 24) * WOOD, colour, inset)
    cover = np.clip(np.maximum(inset, side) + 0.5, 0, 1)
    shadow = 0.7 * _ease((RADIUS + 36 - _from_spine(*_from_above(APRON + 14))) / 80) ** 1.5
    alpha = cover + shadow * (1 - cover)
    colour *= (cover / np.maximum(alpha, 1e-6))[..., None]
    pixels = np.dstack([colour, 255 * alpha]).round().clip(0, 255).astype(np.uint8)
    markings = _tilted(render(_markings(), WIDTH, HEIGHT))
    return _indexed(Image.alpha_composite(Image.fromarray(pixels), markings))


def _from_above(drop: float) -> tuple[Field, Field]:
    """For each pixel, the point that it shows of a plane `drop` pixels under the table's top."""
    y, x = np.mgrid[:HEIGHT, :WIDTH] + 0.5
    x, y = x - CENTRE_X, y - CENTRE_Y - drop
    return x / (1 + NEARING * y), y / (1 + NEARING * y)


def _tilted(plan: Image.Image) -> Image.Image:
    """The same view of a drawing that is centred on its canvas."""
    view = np.array([[1, 0, -CENTRE_X], [0, 1, -CENTRE_Y], [0, NEARING, 1 - NEARING * CENTRE_Y]])
    view = np.array([[1, 0, WIDTH / 2], [0, 1, HEIGHT / 2], [0, 0, 1]]) @ view
    terms = (view / view[2, 2]).ravel()[:8].tolist()
    return plan.transform(plan.size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)


def _from_spine(x: Field, y: Field) -> Field:
    """Distance from the line that joins the centres of the two round ends."""
    return np.asarray(np.hypot(np.maximum(np.abs(x) - HALF_STRAIGHT, 0), y))


def _ease(amount: Field) -> Field:
    amount = np.clip(amount, 0, 1)
    return amount * amount * (3 - 2 * amount)


def _blend(outer: Field, inner: Field, depth: Field) -> Field:
    """`inner` where `depth` is positive, with a smooth edge one pixel wide."""
    return outer + (inner - outer) * np.clip(depth + 0.5, 0, 1)[..., None]


def _shades(light: Field, steps: int) -> Field:
    """Light in few enough steps to fit a palette, shaped to multiply a colour."""
    return np.asarray((light * steps).round()[..., None] / steps)


def _rail(inset: Field, northward: Field) -> Field:
    across = np.clip(1 - 2 * inset / TRIM_INSET, -1, 1)  # 1 at the outer edge, -1 at the inner
    crown = np.sqrt(1 - 0.94 * across**2)
    light = 0.3 + 0.72 * crown + 0.24 * across * northward
    sheen = 0.42 * np.exp(-(((across - 0.36 * northward + 0.08) / 0.3) ** 2))
    return _shades(light + sheen, 40) * LEATHER


def _trim(inset: Field, x: Field) -> Field:
    across = np.clip((inset - TRIM_INSET) / (FELT_INSET - TRIM_INSET), 0, 1)
    light = (0.6 + 0.45 * np.sin(np.pi * across)) * (0.92 + 0.14 * np.cos(x / 170))
    return _shades(light, 36) * BRASS


def _felt(name: str, x: Field, y: Field, inset: Field, northward: Field) -> Field:
    lit, dim = (np.array(ImageColor.getrgb(colour)) for colour in FELTS[name])
    lamp = np.exp(-1.45 * ((x / 1200) ** 2 + (y / 640) ** 2))
    rail_shadow = 0.55 * np.exp(-np.maximum(inset - FELT_INSET, 0) / (20 + 8 * northward))
    if name == "gingham":
        stripes = (np.sin(np.pi * (x + slant * y) / CHECK / 2**0.5) for slant in (1, -1))
        lamp *= 1 - 0.2 * sum(np.clip(0.5 + 16 * stripe, 0, 1) for stripe in stripes)
    # The grain is added before rounding, so it also dithers the steps of the gradient away.
    grain = np.random.default_rng(5).permuted(
        np.tile(np.linspace(-GRAIN, GRAIN, WEAVE_TILE), (WEAVE_TILE, 1)), axis=1
    )
    weave = grain[np.ix_(np.arange(HEIGHT) % WEAVE_TILE, np.arange(WIDTH) % WEAVE_TILE)]
    return np.asarray(dim + (lit - dim) * _shades(lamp - rail_shadow + weave, 48))


def _indexed(picture: Image.Image) -> Image.Image:
    """The picture in 256 colours, a fraction of the size. What is not opaque becomes shadow."""
    solid = 256 - SHADOW_STEPS
    # The commonest colours stay exact. A general quantiser tints the gradients in bands.
    packed = np.asarray(picture.convert("RGB").convert("RGBA")).view(np.uint32)[..., 0]
    unique, places, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colours = unique.view(np.uint8).reshape(-1, 4).astype(int)
    kept = colours[np.argsort(-counts, kind="stable")[:solid]]
    nearest = ((colours[:, None] - kept) ** 2).sum(axis=2).argmin(axis=1)
    palette = np.zeros((256, 4), np.uint8)
    palette[: len(kept)] = kept
    palette[solid:, 3] = np.linspace(0, 255, SHADOW_STEPS)
    alpha = np.asarray(picture.getchannel("A")) / 255
    shadow = solid + (alpha * (SHADOW_STEPS - 1)).round()
    result = Image.fromarray(np.where(alpha < 1, shadow, nearest[places]).astype(np.uint8))
    result.putpalette(palette.tobytes(), "RGBA")
    return result


def _ring(inset: float, **stroke: str | float) -> str:
    radius = RADIUS - inset
    return tag(
        "rect",
        x=WIDTH / 2 - HALF_STRAIGHT - radius,
        y=HEIGHT / 2 - radius,
        width=2 * (HALF_STRAIGHT + radius),
        height=2 * radius,
        rx=radius,
        fill="none",
        **stroke,
    )


def _markings() -> str:
    """The rail's stitches and the betting line."""
    stitches = _ring(15, stroke="#b99a72", stroke_width=2, stroke_dasharray="11 10", opacity=0.3)
    return stitches + _ring(LINE_INSET, stroke="#fff", stroke_width=4, opacity=0.11)
