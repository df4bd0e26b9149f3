"""The logo and the app's icon."""

from PIL import Image

from art.svg import GOLD, pip, render, source, tag, text

LOGO_SIZE = 1400, 360
MARK_SIZE = 360
ICON_PIXELS = 512


def logo() -> Image.Image:
    middle = 900
    name = text("Fifth Street", middle, 204, 186, 800, letter_spacing=-3, fill="#eef2f6")
    game = text("TEXAS HOLD’EM", middle, 294, 46, 600, letter_spacing=17, fill=GOLD)
    flourish = tag("path", d="M416 277H530M1270 277H1384", stroke=GOLD, stroke_width=3)
    pips = (pip("d", x, 277, 24, GOLD) for x in (550, 1250))
    return render("".join([source("mark"), name, game, flourish, *pips]), *LOGO_SIZE)


def app_icon() -> Image.Image:
    return render(source("mark"), MARK_SIZE, MARK_SIZE, ICON_PIXELS / MARK_SIZE)
