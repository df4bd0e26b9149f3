"""A small table that shows where a scenario seats the player and the opponent."""

from game.coach.training.scenario import Scenario, positions
from game.language import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.shared.setup.pictures import seat_places, small_table
from game.ui.shared.spelling import STREET_NAMES, dotted


def draw_seating_plan(canvas: Canvas, rect: Rect, scenario: Scenario) -> None:
    small_table(canvas, rect, "green")
    order = positions(scenario.seats)
    first = order.index(scenario.position) if scenario.position in order else 0
    for step, (x, y) in enumerate(seat_places(rect, len(order))):
        position = order[(first + step) % len(order)]
        fill, ink = theme.CONTROL, theme.MUTED
        if position in (scenario.position, scenario.rival, *dict(scenario.script or ())):
            fill, ink = theme.GOLD if position == scenario.position else theme.INK, theme.NIGHT
        plate = Rect(x - 27, y - 13, 54, 26)
        canvas.box(plate, fill, 13, border=theme.PANEL, stroke=2)
        canvas.text(position, plate.center, 12, ink, theme.BOLD, align="center")
    street, depth = (
        tr(STREET_NAMES[scenario.street]),
        tr("{depth} big blinds", depth=scenario.depth),
    )
    if scenario.conditions.stacks:
        depth = dotted(tr("Uneven stacks"), tr("Prizes") * bool(scenario.conditions.prizes))
    canvas.text(street, (rect.centerx, rect.centery - 10), 18, weight=theme.BOLD, align="center")
    faint = theme.translucent(theme.WHITE, 0.75)
    canvas.text(depth, (rect.centerx, rect.centery + 13), 13, faint, align="center")
