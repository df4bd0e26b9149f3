"""A generated player's face, as tinted layers from assets/sprites/faces.

Its key is "face-", "w" or "m" for a woman or a man, and anything that tells it from the others.
A mood may follow, as in "face-w1f3a-glad".
"""

from random import Random
from typing import NamedTuple

PREFIX = "face-"

_SKINS = ("#fad5bb", "#f3c4a4", "#ecc59c", "#dca47c", "#c98a5c", "#b07448", "#8c5636", "#74452a")
_FAIR = 4  # So many of those go with any colour of hair and eyes.
_DARK_HAIR = ("#262029", "#2e2020", "#3d261c")
_LIGHT_HAIR = ("#5a3a28", "#8a5a34", "#b5592a", "#dcae5c", "#a9834e")
_GREY_HAIR = ("#dcdcdc", "#a9a9b0")
_BACKDROPS = (
    "#63a0c8",
    "#4cb896",
    "#e8b84e",
    "#e87860",
    "#9088dc",
    "#dc80a0",
    "#90a860",
    "#8898b0",
)
_CLOTHES = ("#34405e", "#2c2f38", "#c9463d", "#2f8c86", "#e7923a", "#3d6bb3", "#7a4a9a", "#4c6e48")
_SHIRT = "#f1ece4"


class _Look(NamedTuple):
    heads: str
    hair: str
    mouths: str
    tops: str
    whiskers: str
    worn: str


# A dash is the choice of none.
_LOOKS = {
    "w": _Look(
        "oval heart heart round",
        "long bob curls ponytail bun waves pixie",
        "4 5 6",
        "crew scoop turtleneck jacket",
        "-",
        "- - - hoops studs studs round square",
    ),
    "m": _Look(
        "oval square square round",
        "crop parting quiff mop coils shaved bald cap beanie",
        "1 2 3",
        "crew shirt turtleneck jacket",
        "- - - beard stubble moustache",
        "- - - - - round square shades",
    ),
}
_MOODS = ("glad", "glum", "shocked", "cross")
_HATS = ("cap", "beanie")
_FALLS_BEHIND = ("long", "bob", "curls", "ponytail", "bun", "waves")


def layers_of(key: str) -> list[tuple[str, str]]:
    """From the back: each layer's name, and its tint if it has one."""
    person, _, mood = key.removeprefix(PREFIX).partition("-")
    mood = mood if mood in _MOODS else ""
    rng, woman = Random(person), person.startswith("w")
    look = _LOOKS["w" if woman else "m"]
    head, hair, mouth, top, whiskers, worn = (rng.choice(each.split()) for each in look)
    skin, old = rng.choice(_SKINS), rng.random() < 0.16
    fair = skin in _SKINS[:_FAIR]
    dye = rng.choice(_GREY_HAIR if old else _DARK_HAIR + _LIGHT_HAIR * fair)
    backdrop, clothes, hat = rng.choice(_BACKDROPS), *rng.sample(_CLOTHES, 2)
    eyes, brows, nose = rng.randint(1, 5 if fair else 3), rng.randint(1, 3), rng.randint(1, 3)
    marks = "age" if old else rng.choice(("blush", "blush", "freckles" if fair else "-", "-"))
    layers = [
        ("backdrop-plain", backdrop),
        (f"behind-{hair if hair in _FALLS_BEHIND else '-'}", dye),
        ("skin-neck", skin),
        (f"top-{'crew' if top == 'jacket' else '-'}", _SHIRT),
        (f"top-{top}", clothes),
        (f"skin-{head}", skin),
        (f"marks-{marks}", ""),
        (f"nose-{nose}", ""),
        (f"eyes-{mood or eyes}", ""),
        (f"eyes-{'lashes' if woman else '-'}", ""),
        (f"brows-{mood or brows}", _GREY_HAIR[1] if old else dye),
        (f"whiskers-{whiskers}", dye),
        (f"mouth-{mood or mouth}", ""),
        (f"hair-{'crop' if hair in _HATS else hair}", dye),
        (f"hat-{hair if hair in _HATS else '-'}", hat),
        (f"worn-{worn}", ""),
    ]
    return [layer for layer in layers if not layer[0].endswith("-")]
