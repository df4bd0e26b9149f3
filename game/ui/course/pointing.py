"""Outlines the parts of the table that a step speaks of."""

from game.coach.course.lessons import LEARNER, Step
from game.rules.actions import Kind
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.table.controls.action_bar import slots
from game.ui.table.paint.layout import Layout, around, board_card, pot_cell
from game.ui.table.playback.picture import Picture

_BADGE = 7
# Not translated: they are the names of buttons.
_SLOTS = {Kind.FOLD: "Fold", Kind.CHECK: "Call", Kind.CALL: "Call"}


def draw_outlines(
    canvas: Canvas, step: Step, layout: Layout, picture: Picture, console: Rect
) -> None:
    rects = [layout.on_screen(_place(name, layout, picture)) for name in step.points_at]
    if step.task and step.task.shown:
        rects.append(slots(console)[_SLOTS.get(step.task.right, "Raise")].inflate(-4, -4))
    for rect in rects:
        canvas.box(rect.inflate(12, 12), radius=14, border=theme.BLUE, stroke=2.5)


def _place(name: str, layout: Layout, picture: Picture) -> Rect:
    part, _, seat = name.partition(" ")
    spot = layout.spots[int(seat or picture.setup.positions.button)]
    holds = seat and picture.places[int(seat)].cards
    whole = spot.body.unionall(spot.cards if holds else ()).inflate(8, 4)
    badged = int(seat or 0) != LEARNER or picture.actor == LEARNER or picture.places[LEARNER].last
    whole.height += _BADGE * bool(badged)
    return {
        "board": board_card(0).union(board_card(len(picture.board) - 1)),
        "pot": pot_cell(0, 1).inflate(-60, 4),
        "button": around(spot.button, (26, 26)),
        "bet": spot.bet.inflate(-24, -2),
        "seat": whole,
    }[part]
