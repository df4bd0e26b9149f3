"""Render assets/sprites and assets/icon. Name groups, such as `cards`, to render only those."""

import argparse
from collections.abc import Callable, Iterator

from art import brand, cards, career, chips, crowd, icons, interiors, portraits, table
from art.svg import ASSETS
from PIL import Image

Sprites = Iterator[tuple[str, Image.Image]]


def card_sprites() -> Sprites:
    for deck, colours in cards.DECKS.items():
        for suit, colour in colours.items():
            for rank in cards.RANKS:
                yield f"sprites/cards/{deck}/{rank}{suit}.png", cards.face(rank, suit, colour)
    for name, back in cards.backs():
        yield f"sprites/cards/back-{name}.png", back


def chip_sprites() -> Sprites:
    for value in chips.DESIGNS:
        yield f"sprites/chips/{value}.png", chips.chip(value)
    yield "sprites/button.png", chips.button()


def table_sprites() -> Sprites:
    for felt in table.FELTS:
        yield f"sprites/table/{felt}.png", table.table(felt)


def portrait_sprites() -> Sprites:
    for key, portrait in portraits.portraits():
        yield f"sprites/portraits/{key}.png", portrait


def face_sprites() -> Sprites:
    for name, layer in crowd.layers():
        yield f"sprites/faces/{name}.png", layer


def career_sprites() -> Sprites:
    for key, room in career.rooms():
        yield f"sprites/rooms/{key}.png", room
    for key, trophy in career.trophies():
        yield f"sprites/trophies/{key}.png", trophy


def interior_sprites() -> Sprites:
    for key, interior in interiors.interiors():
        yield f"sprites/interiors/{key}.png", interior


def icon_sprites() -> Sprites:
    for name, icon in icons.icons():
        yield f"sprites/icons/{name}.png", icon


def brand_sprites() -> Sprites:
    yield "sprites/logo.png", brand.logo()
    icon = brand.app_icon()
    for extension in ("png", "ico", "icns"):
        yield f"icon/icon.{extension}", icon


GROUPS: dict[str, Callable[[], Sprites]] = {
    "cards": card_sprites,
    "chips": chip_sprites,
    "table": table_sprites,
    "portraits": portrait_sprites,
    "faces": face_sprites,
    "career": career_sprites,
    "interiors": interior_sprites,
    "icons": icon_sprites,
    "brand": brand_sprites,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="group", help=", ".join(GROUPS))
    groups = parser.parse_args().groups or GROUPS
    for group in groups:
        if group not in GROUPS:
            parser.error(f"no group is called {group!r}: choose from {', '.join(GROUPS)}")
    for group in groups:
        for name, image in GROUPS[group]():
            path = ASSETS / name
            path.parent.mkdir(parents=True, exist_ok=True)
            image.save(path, optimize=True)
        print(f"Rendered {group}")


if __name__ == "__main__":
    main()
