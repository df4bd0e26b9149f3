import pygame
import pytest

from game.ui.kit import glyphs, theme, typeface
from game.ui.kit.cache import SurfaceCache
from game.ui.kit.canvas import Rect
from tests.ui.sketch import sketch


@pytest.fixture
def ui(drive):
    return drive(sketch(), size=(1280, 720)).app.ui


@pytest.mark.parametrize("size", [(100, 60), (900, 500)], ids=["cached", "stretched"])
def test_a_box_has_smooth_corners_a_border_and_a_translucent_fill(ui, size):
    ui.box(Rect((10, 10), size), (255, 0, 0, 128), 20, border=theme.WHITE, stroke=2)
    assert ui.surface.get_at((10, 10))[:3] == theme.BLACK
    assert ui.surface.get_at((60, 10))[:3] == theme.WHITE
    assert ui.surface.get_at((60, 40)).r == pytest.approx(128, abs=1)
    assert any(20 < ui.surface.get_at((x, 13)).g < 235 for x in range(10, 30))


def test_fading_and_clipping_end_with_their_block(ui):
    with ui.faded(0.5), ui.clip(Rect(0, 0, 20, 20)):
        ui.box(Rect(0, 0, 40, 40), theme.WHITE)
    ui.box(Rect(100, 0, 40, 40), theme.WHITE)
    reds = [ui.surface.get_at((x, 10)).r for x in (10, 30, 110)]
    assert reds == pytest.approx([128, 0, 255], abs=1)


def test_a_backdrop_is_painted_once_for_each_key(ui):
    painted = []
    for key in "aab":
        ui.backdrop(key, lambda key=key: painted.append(key))
    assert painted == ["a", "b"]


def test_the_room_darkens_towards_its_edges(ui):
    ui.backdrop()
    blues = [ui.surface.get_at((x, 360)).b for x in range(0, 640, 40)]
    assert blues == sorted(blues)
    assert theme.NIGHT[2] <= blues[0] < blues[-1] < 60


def test_shapes_with_no_size_draw_nothing(ui):
    for rect in (Rect(50, 50, 0, 0), Rect(50, 50, -20, 30)):
        ui.box(rect, theme.WHITE, 5)
        ui.gradient(rect, theme.WHITE, theme.WHITE, 5)
        ui.sprite("button", rect)
    assert pygame.transform.average_color(ui.surface, (0, 0, 100, 100))[:3] == theme.BLACK


def test_a_squeezed_and_faded_sprite_is_narrower_and_darker(ui):
    with ui.faded(0.5):
        ui.sprite("cards/four/2c", Rect(0, 0, 100, 140), squeeze=0.5)
    assert ui.surface.get_at((15, 70))[:3] == theme.BLACK
    assert ui.surface.get_at((72, 30)).r == pytest.approx(125, abs=6)


def test_an_unknown_portrait_is_a_guest(ui):
    ui.sprite("portraits/nobody", Rect(0, 0, 50, 50))
    ui.sprite("portraits/guest-1", Rect(50, 0, 50, 50))
    assert ui.surface.get_at((25, 25)) == ui.surface.get_at((75, 25)) != pygame.Color("black")


@pytest.mark.parametrize("weight", theme.Weight)
def test_figures_are_of_equal_width(weight):
    assert len({round(typeface.width(digit * 3, 20, weight), 2) for digit in "0123456789"}) == 1


def test_each_weight_is_a_real_one():
    widths = [typeface.width("Raise", 20, weight) for weight in theme.Weight]
    assert widths == sorted(set(widths))


def test_letters_are_kerned():
    apart = sum(typeface.width(letter, 20, theme.REGULAR) for letter in "AV")
    assert typeface.width("AV", 20, theme.REGULAR) < apart - 1


def test_long_text_shrinks_and_is_then_cut(ui):
    assert ui.text("1,000,000,000", (0, 50), 20, width=120, shrink=0.7).width <= 120
    assert ui.text("Bartholomew " * 50, (0, 50), 20, width=120, shrink=0.7).width <= 120
    assert typeface.shorten("Bartholomew", 20, theme.REGULAR, 80) == "Bartho…"


def test_wrapping_breaks_at_spaces_and_inside_endless_words():
    lines = typeface.wrap("one two three\n" + "x" * 30, 20, theme.REGULAR, 100)
    assert lines[:2] == ("one two", "three")
    assert "".join(lines[2:]) == "x" * 30
    assert all(typeface.width(line, 20, theme.REGULAR) <= 100 for line in lines)


def test_a_long_path_wraps_at_a_slash():
    assert typeface.wrap("/home/player.db", 20, theme.REGULAR, 100) == ("/home/", "player.db")


@pytest.mark.parametrize(
    "text",
    ["♠♥♦♣", "Привет", "中文", "a\0b\ud800", "🂡\U0010fffd", "e\u0301", "שלום", "\u05b0\u05b0x"],
)
def test_any_text_leaves_a_mark(ui, text):
    place = ui.text(text, (20, 50), 30)
    assert pygame.transform.average_color(ui.surface, place)[0] > 10


def test_arabic_letters_join():
    word = "محمد"
    if not glyphs.shaped(word):
        pytest.skip("this system has no font for Arabic")
    apart = sum(typeface.width(letter, 20, theme.REGULAR) for letter in word)
    assert typeface.width(word, 20, theme.REGULAR) < 0.98 * apart


def test_the_cache_forgets_the_least_recently_used():
    made = []

    def get(key):
        cache.get(key, lambda: made.append(key) or pygame.Surface((100, 100), pygame.SRCALPHA))

    cache = SurfaceCache(90_000)
    for key in "abacab":
        get(key)
    assert made == list("abcb")
    assert cache.used <= 90_000
    cache.get("huge", lambda: pygame.Surface((200, 200), pygame.SRCALPHA))
    get("b")
    assert made == list("abcb")
