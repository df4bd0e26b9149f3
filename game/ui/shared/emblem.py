"""A few cards, fanned: the picture that stands for a lesson or for something to practise."""

from game.rules.cards import parse_cards
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect

BLUE, VIOLET, CRIMSON, AMBER = (40, 108, 170), (112, 78, 168), (158, 48, 58), (176, 118, 38)


def emblem(canvas: Canvas, deck: str, cards: str, center: Point, height: float) -> None:
    fan, width = parse_cards(cards), height / 1.4
    for number, card in enumerate(fan):
        side = (2 * number + 1 - len(fan)) / len(fan) ** 0.5
        rect = Rect(0, 0, width, height)
        rect.center = center[0] + side * width * 0.48, center[1] + height / 16 * (side**2 - 0.5)
        if len(fan) == 2:  # A shadow does not turn, and would show beside a wider fan.
            canvas.shadow(rect.move(0, height / 24), height / 12, height / 10)
        canvas.sprite(f"cards/{deck}/{card}", rect, angle=-16 * side / len(fan) ** 0.5)


def draw_emblem(
    canvas: Canvas, rect: Rect, deck: str, cards: str, color: theme.Color, height: float
) -> None:
    """On a coloured ground. `height` is a card's."""
    canvas.gradient(rect, color, theme.mix(color, theme.BLACK, 0.5), theme.RADIUS)
    emblem(canvas, deck, cards, rect.center, height)
