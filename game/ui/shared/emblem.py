"""Two cards, fanned: the picture that stands for a lesson."""

from game.rules.cards import parse_cards
from game.ui.kit.canvas import Canvas, Point, Rect


def emblem(canvas: Canvas, deck: str, cards: str, center: Point, height: float) -> None:
    width = height / 1.4
    for card, side in zip(parse_cards(cards), (-1, 1), strict=True):
        rect = Rect(0, 0, width, height)
        rect.center = center[0] + side * width * 0.34, center[1]
        canvas.shadow(rect.move(0, height / 24), height / 12, height / 10)
        canvas.sprite(f"cards/{deck}/{card}", rect, angle=-8 * side)
