"""A small table that shows where a scenario seats the player and the opponent."""

from game.coach.training.scenario import Scenario, positions
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.shared.setup.pictures import seat_places, small_table
from game.ui.shared.words import dotted
from game.ui.trainer import words


def draw_seating_plan(canvas: Canvas, rect: Rect, scenario: Scenario) -> None:
    small_table(canvas, rect, "green")
    order = positions(scenario.seats)
    first = order.index(scenario.position) if scenario.position in order else 0
    for step, (x, y) in enumerate(seat_places(rect, len(order))):
        position = order[(first + step) % len(order)]
        fill, ink = {
            scenario.rival: (theme.INK, theme.NIGHT),
            scenario.position: (theme.GOLD, theme.NIGHT),
        }.get(position, (theme.CONTROL, theme.MUTED))
        plate = Rect(x - 27, y - 13, 54, 26)
        canvas.box(plate, fill, 13, border=theme.PANEL, stroke=2)
        canvas.text(position, plate.center, 12, ink, theme.BOLD, align="center")
    street, depth = words.STREETS[scenario.street], words.DEPTH.format(depth=scenario.depth)
    if scenario.conditions.stacks:
        depth = dotted(words.UNEVEN, words.PRIZES * bool(scenario.conditions.prizes))
    canvas.text(street, (rect.centerx, rect.centery - 10), 18, weight=theme.BOLD, align="center")
    faint = theme.translucent(theme.WHITE, 0.75)
    canvas.text(depth, (rect.centerx, rect.centery + 13), 13, faint, align="center")
