"""Card faces and backs."""

from collections.abc import Iterator

from PIL import Image

from art.svg import INK, PAPER, SOURCES, pip, render, source, tag, text

WIDTH, HEIGHT = 300, 420
CORNER = 24
INDEX_X = 60  # the rank and its pip can be read when only the left third shows

RED = "#d2283c"
DECKS = {
    "four": {"c": "#12843f", "d": "#1766d1", "h": RED, "s": INK},
    # To red-green colour blindness these are grey, dark blue, ochre and black.
    "clear": {"c": "#1f9e9e", "d": "#1c3fd8", "h": "#e8480c", "s": INK},
    "two": {"c": INK, "d": RED, "h": RED, "s": INK},
}
BACKS = {"red": "#a51f34", "blue": "#1f4a94"}
RANKS = "23456789TJQKA"
COURTS = {"J": "jack", "Q": "queen", "K": "king"}
COURT_PLACE = "translate(55 44) scale(1.47)"


def face(rank: str, suit: str, colour: str) -> Image.Image:
    index = _rank(rank, colour) + pip(suit, INDEX_X, 178, 76, colour)
    return _card(_picture(rank, suit, colour) + index)


def backs() -> Iterator[tuple[str, Image.Image]]:
    for name, colour in BACKS.items():
        yield name, _card(tag("g", source("back"), color=colour))
    for path in sorted((SOURCES / "backs").glob("*.svg")):
        yield path.stem, _card(source(f"backs/{path.stem}"))


def _rank(rank: str, colour: str) -> str:
    # The ten is narrowed most, so that two figures take little more room than one.
    figures, squeeze, weight = ("10", 0.7, 800) if rank == "T" else (rank, 0.9, 700)
    glyphs = text(figures, 0, 122, 136, weight, letter_spacing=-4, fill=colour)
    return tag("g", glyphs, transform=f"translate({INDEX_X} 0) scale({squeeze} 1)")


def _picture(rank: str, suit: str, colour: str) -> str:
    if rank in COURTS:
        figure = source(f"courts/{COURTS[rank]}-{suit}")
        return tag("g", figure, transform=COURT_PLACE, color=colour)
    if rank + suit == "As":
        return source("ace-of-spades")
    return pip(suit, 194, 308, 166, colour)


def _card(body: str) -> Image.Image:
    outline = tag("rect", width=WIDTH, height=HEIGHT, rx=CORNER)
    # A grey rim parts a card from the one that it overlaps.
    rim = tag("g", outline, fill="none", stroke="#8d8a80", stroke_width=4, opacity=0.5)
    card = render(tag("rect", width=WIDTH, height=HEIGHT, fill=PAPER) + body + rim, WIDTH, HEIGHT)
    card.putalpha(render(outline, WIDTH, HEIGHT).getchannel("A"))
    return card
