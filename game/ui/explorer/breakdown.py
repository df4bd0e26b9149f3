"""A range as made hands and draws, each with what it does."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.coach.exploring.figures import Part
from game.coach.exploring.holdings import Draw, Holding, Made, Start
from game.language import marked, percent, tr
from game.ui.explorer.grid import draw_stripes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.theme import Color
from game.ui.kit.ui import Ui

_HOLDINGS = {
    Made.QUADS_OR_BETTER: marked("Quads or better"),
    Made.FULL_HOUSE: marked("Full house"),
    Made.FLUSH: marked("Flush"),
    Made.STRAIGHT: marked("Straight"),
    Made.BOARD: marked("Plays the board"),
    Made.SET: marked("Set"),
    Made.TRIPS: marked("Trips"),
    Made.TWO_PAIR: marked("Two pair"),
    Made.OVERPAIR: marked("Overpair"),
    Made.TOP_PAIR: marked("Top pair"),
    Made.UNDERPAIR: marked("Underpair"),
    Made.SECOND_PAIR: marked("Second pair"),
    Made.WEAK_PAIR: marked("Weak pair"),
    Made.ACE_HIGH: marked("Ace high"),
    Made.KING_HIGH: marked("King high"),
    Made.NOTHING: marked("No made hand"),
    Draw.COMBO: marked("Combo draw"),
    Draw.FLUSH: marked("Flush draw"),
    Draw.OPEN_ENDED: marked("Open-ended"),
    Draw.GUTSHOT: marked("Gutshot"),
    Draw.BACKDOOR_FLUSH: marked("Backdoor flush"),
    Start.HIGH_PAIR: marked("Pairs, TT+"),
    Start.MIDDLE_PAIR: marked("Pairs, 66–99"),
    Start.LOW_PAIR: marked("Pairs, 22–55"),
    Start.SUITED_BROADWAY: marked("Suited broadways"),
    Start.SUITED_ACE: marked("Suited aces"),
    Start.SUITED_CONNECTOR: marked("Suited connectors"),
    Start.OTHER_SUITED: marked("Other suited"),
    Start.OFFSUIT_BROADWAY: marked("Offsuit broadways"),
    Start.OFFSUIT_ACE: marked("Offsuit aces"),
    Start.OTHER_OFFSUIT: marked("Other offsuit"),
}

_HEADINGS = {Made: marked("Made hands"), Draw: marked("Draws"), Start: marked("Starting hands")}
_TALLEST, _BAR = 28, 64


def draw_breakdown(
    ui: Ui,
    rect: Rect,
    parts: Sequence[Part],
    colors: Sequence[Color],
    pinned: Holding | None,
    on_pin: Callable[[Holding], object],
) -> Holding | None:
    """`colors` are the moves', or the one of a range that waits. Returns what is pointed at."""
    ui.box(rect, theme.PANEL, theme.RADIUS, border=theme.LINE)
    groups = [(kind, list(run)) for kind, run in groupby(parts, key=lambda p: type(p.holding))]
    inside, pointed = rect.inflate(-12, -16), None
    row = Rect(inside.topleft, (inside.w, min(_TALLEST, inside.h / (len(parts) + len(groups)))))
    for kind, group in groups:
        ui.text(tr(_HEADINGS[kind]), (row.left + 8, row.centery), 12, theme.MUTED, theme.SEMIBOLD)
        row = row.move(0, row.height)
        for part in group:
            name = tr(_HOLDINGS[part.holding])
            if ui.add(Control(name, row.copy(), partial(on_pin, part.holding), radius=5)).pointed:
                pointed = part.holding
            if part.holding in (pointed, pinned):
                ui.box(row, theme.CONTROL, 5, border=theme.GOLD if part.holding is pinned else None)
            _draw_part(ui, row.inflate(-16, 0), name, part, colors)
            row = row.move(0, row.height)
    return pointed


def _draw_part(ui: Ui, rect: Rect, name: str, part: Part, colors: Sequence[Color]) -> None:
    height = min(12, rect.height - 6)
    bar = Rect(rect.right - _BAR, rect.centery - height / 2, _BAR, height)
    ui.text(name, rect.midleft, 13, width=rect.width - _BAR - 46, shrink=0.8)
    ui.text(percent(part.share, 1), (bar.left - 7, rect.centery), 12, theme.MUTED, align="right")
    ui.box(bar, theme.RAISED)
    stripes = [*zip(part.mix, colors, strict=False)][::-1] or [(part.share, colors[0])]
    draw_stripes(ui, bar, stripes)
