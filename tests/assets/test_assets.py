"""Every picture and sound that the game asks for is there, loads and has the right shape."""

import hashlib
import wave

import numpy as np
import pygame
import pytest

from game.paths import ASSETS
from game.rules.cards import ALL_CARDS

CHIPS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 500_000)
CAST = "marge dex walt gus rio poppy priya tank yuki ines sol vera"
PORTRAITS = [*CAST.split(), "you", "plugin", *(f"guest-{number}" for number in range(1, 7))]
ICONS = """
    menu close back first last play pause skip settings history stats drills coach trophy
    friends cards chips check cross plus minus chevron-down chevron-up chevron-left chevron-right
    copy paste eye info folder import export warning star edit shuffle
    suit-c suit-d suit-h suit-s
"""
SOUNDS = sorted(path.stem for path in (ASSETS / "sounds").iterdir())

# Each family's size in pixels, and its files.
FAMILIES = {
    "four-colour deck": ((300, 420), [f"cards/four/{card}" for card in ALL_CARDS]),
    "two-colour deck": ((300, 420), [f"cards/two/{card}" for card in ALL_CARDS]),
    "colour-blind deck": ((300, 420), [f"cards/clear/{card}" for card in ALL_CARDS]),
    "backs": ((300, 420), ["cards/back-red", "cards/back-blue"]),
    "chips": ((160, 128), [f"chips/{value}" for value in CHIPS]),
    "button": ((160, 160), ["button"]),
    "tables": ((2880, 1520), [f"table/{felt}" for felt in ("green", "blue", "red", "slate")]),
    "portraits": ((384, 384), [f"portraits/{key}" for key in PORTRAITS]),
    "icons": ((216, 216), [f"icons/{name}" for name in ICONS.split()]),
    "logo": ((1400, 360), ["logo"]),
}


def pixels(name):
    """A sprite as rows of RGBA."""
    image = pygame.image.load(ASSETS / "sprites" / f"{name}.png")
    data = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8)
    return data.reshape(image.get_height(), image.get_width(), 4)


@pytest.mark.parametrize("family", FAMILIES)
def test_sprites_are_distinct_shapes_on_a_clear_ground(family):
    (width, height), names = FAMILIES[family]
    seen = set()
    for name in names:
        sprite = pixels(name)
        assert sprite.shape == (height, width, 4), name
        assert sprite[0, 0, 3] == 0, name
        assert sprite[..., 3].max() == 255, name
        seen.add(hashlib.sha256(sprite).digest())
    assert len(seen) == len(names)


@pytest.mark.parametrize(("deck", "colours"), [("four", 4), ("two", 2)])
def test_a_deck_has_as_many_suit_colours_as_its_name_says(deck, colours):
    index_pip = 180, 66
    assert len({tuple(pixels(f"cards/{deck}/7{suit}")[index_pip]) for suit in "cdhs"}) == colours


# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
DEFICIENCIES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}


def closest_suits(deck, deficiency):
    """The least distance in CIELAB between two suits, as such an eye sees them."""
    inks = np.array([pixels(f"cards/{deck}/7{suit}")[180, 66, :3] for suit in "cdhs"]) / 255
    seen = (inks**2.2 @ np.transpose(DEFICIENCIES[deficiency])).clip(0, 1)
    to_xyz = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]
    x, y, z = np.cbrt(seen @ np.transpose(to_xyz)).T
    lab = np.stack([116 * y, 500 * (x - y), 200 * (y - z)], axis=1)
    return min(np.linalg.norm(lab[a] - lab[b]) for a in range(4) for b in range(a))


def test_the_colour_blind_deck_keeps_its_suits_apart_where_the_usual_one_does_not():
    assert min(closest_suits("clear", each) for each in DEFICIENCIES) > 35
    assert min(closest_suits("four", each) for each in DEFICIENCIES) < 25


def test_the_rail_lies_where_the_layout_expects_it():
    rows, columns = np.nonzero(pixels("table/green")[..., 3] == 255)
    assert (columns.min(), rows.min(), columns.max(), rows.max()) == (58, 51, 2821, 1434)


def test_icons_are_pure_white_so_that_they_tint():
    for name in ICONS.split():
        assert (pixels(f"icons/{name}")[..., :3] == 255).all(), name


def test_the_app_icon_comes_in_each_system_format():
    assert pygame.image.load(ASSETS / "icon/icon.png").get_size() == (512, 512)
    assert (ASSETS / "icon/icon.ico").read_bytes().startswith(b"\0\0\1\0")
    assert (ASSETS / "icon/icon.icns").read_bytes().startswith(b"icns")


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_short_audible_unclipped_and_end_in_silence(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32_768
    assert 0.03 < len(samples) / 44_100 < 2
    assert 0.05 < np.abs(samples).max() < 0.75
    assert samples[0] == samples[-1] == 0


def test_the_sounds_that_are_heard_most_have_takes_that_differ():
    for name in ("flip", "chips", "stack", "gather", "check", "fold"):
        takes = {path.read_bytes() for path in (ASSETS / "sounds").glob(f"{name}-*.wav")}
        assert len(takes) >= 3, name
