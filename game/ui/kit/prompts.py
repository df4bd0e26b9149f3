"""Shows a gamepad's buttons: on the controls that they press, and in a line along the bottom."""

from game.language import marked_in, tr
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.gamepad import Gamepad
from game.ui.kit.ui import Ui

_COLOURS = {"A": theme.GREEN, "B": theme.RED, "X": theme.BLUE, "Y": theme.GOLD}
# Not translated: the names of the buttons.
_LEGEND = {
    "A": marked_in("gamepad", "Choose"),
    "B": marked_in("gamepad", "Back or menu"),
    "←→": marked_in("gamepad", "Move or adjust"),
    "LB RB": marked_in("gamepad", "Next control"),
    "LT RT": marked_in("gamepad", "Page or bet size"),
    "RS": marked_in("gamepad", "Point"),
    "View": marked_in("gamepad", "Poker words"),
}
_BADGE = 22
_LOWEST_LINE, _TALLEST_LINE = 14, 22


def draw_prompts(ui: Ui, gamepad: Gamepad) -> None:
    for button, control in gamepad.bound():
        corner = control.rect.right - 9, control.rect.top + 7
        _draw_badge(ui, button, Rect(0, 0, _BADGE, _BADGE).move_to(center=corner))
    _draw_legend(ui)
    if gamepad.pointing:
        ui.circle(ui.mouse, 9, border=theme.NIGHT, stroke=5)
        ui.circle(ui.mouse, 8, border=theme.WHITE, stroke=3)


@reused
def _draw_legend(canvas: Canvas) -> None:
    """A screen that is taller than the stage, as a Steam Deck's is, has room for a larger one."""
    spare = canvas.bounds.bottom - theme.HEIGHT
    height = min(max(spare - 12, _LOWEST_LINE), _TALLEST_LINE)
    size, y = height * 0.5 + 3, canvas.bounds.bottom - max(spare, height) / 2
    labels = {button: tr(label) for button, label in _LEGEND.items()}
    caps = {button: max(height, canvas.measure(button, size) + 8) for button in labels}
    width = sum(caps[each] + canvas.measure(label, size) + 20 for each, label in labels.items())
    x = (theme.WIDTH - width) / 2 + 7
    canvas.box(Rect(x - 7, y - height / 2, width, height), (*theme.NIGHT, 220), height / 2)
    for button, label in labels.items():
        _draw_badge(canvas, button, Rect(x, y - height / 2, caps[button], height))
        x = canvas.text(label, (x + caps[button] + 5, y), size, theme.MUTED).right + 15


def _draw_badge(canvas: Canvas, button: str, rect: Rect) -> None:
    colour = _COLOURS.get(button, theme.MUTED)
    canvas.box(rect, theme.NIGHT, rect.height / 2, border=colour, stroke=rect.height / 14)
    canvas.text(button, rect.center, rect.height * 0.56, colour, theme.BOLD, align="center")
