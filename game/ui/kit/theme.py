"""The colours, type weights and measures that every scene shares."""

from enum import IntEnum

Color = tuple[int, int, int] | tuple[int, int, int, int]

WIDTH, HEIGHT = 1280, 720
MARGIN = 40
RADIUS = 10
LEADING = 1.45

INK = (238, 242, 246)
MUTED = (147, 161, 176)
FAINT = (98, 112, 128)
GOLD = (233, 185, 73)
GREEN = (88, 214, 155)
RED = (240, 106, 112)
BLUE = (104, 168, 245)
FELT = (31, 133, 99)
FELT_DARK = (12, 69, 51)
NIGHT = (12, 16, 22)
PANEL = (22, 29, 38)
RAISED = (31, 41, 53)
CONTROL = (43, 55, 69)
LINE = (46, 58, 72)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)


class Weight(IntEnum):
    """Inter's named instances, by their index in the font file."""

    REGULAR = 4
    MEDIUM = 5
    SEMIBOLD = 6
    BOLD = 7


REGULAR, MEDIUM, SEMIBOLD, BOLD = Weight


def mix(start: Color, end: Color, share: float) -> Color:
    """The opaque colour `share` of the way from `start` to `end`."""
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )


def translucent(color: Color, opacity: float) -> Color:
    return color[0], color[1], color[2], round(255 * opacity)
