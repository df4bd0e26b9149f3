"""The one painter of a table, for live games, the replayer and the drills."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.rules.cards import UNKNOWN
from game.rules.describe import holding_name
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, reused
from game.ui.shared.amounts import Amounts
from game.ui.shell.settings import Settings
from game.ui.table.paint.all_in import brought_forward, dim_lights, draw_stakes
from game.ui.table.paint.cards import draw_board, draw_holes
from game.ui.table.paint.chips import draw_chips, draw_slides
from game.ui.table.paint.house import draw_bomb_call, draw_undealt
from game.ui.table.paint.layout import DEALER, VERDICT, Layout, SeatLayout, around
from game.ui.table.paint.motion import between, ease
from game.ui.table.paint.plates import Face, badge_of, draw_figures, draw_seat, plate_of
from game.ui.table.paint.runs import draw_runs
from game.ui.table.paint.scenery import draw_scenery
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.timeline import Frame

_BUTTON = (29, 29)
_WIDEST_HEADLINE = 180


@dataclass(frozen=True, slots=True)
class Dressing:
    """How a table looks, apart from the hand on it."""

    settings: Settings
    amounts: Amounts
    portraits: Sequence[Face]
    notes: Mapping[int, str]
    """A few figures over a seat's face."""
    named: int | None
    """The seat whose hand is named under it."""
    room: str


def paint(canvas: Canvas, layout: Layout, frame: Frame, dressing: Dressing) -> None:
    """Fills the window with the room, and draws the table in it."""
    settings, spots = dressing.settings, brought_forward(layout.spots, frame)
    draw_scenery(canvas, layout.on_screen(layout.table), settings.felt, dressing.room)
    dim_lights(canvas, frame)
    # What does not move during this beat gets the same facts in each of its frames, and is reused.
    before, after, _ = frame
    still = Frame(before, after, 1)
    with canvas.zoomed(layout.origin, layout.zoom):
        _draw_button(canvas, frame, spots)
        draw_chips(canvas, dressing.amounts, still, spots)
        (draw_runs if before.runs or after.runs else draw_board)(canvas, settings, frame)
        draw_undealt(canvas, settings, frame)
        for seat, spot in enumerate(spots):
            draw_holes(canvas, settings, frame, seat, spot)
        draw_slides(canvas, frame, spots)
        _draw_seats(canvas, still, spots, dressing)
        if after.suspense and not after.notice:
            draw_stakes(canvas, before, settings.deck, dressing.named)
        _draw_verdict(canvas, frame)
        draw_bomb_call(canvas, dressing.amounts, frame)


@reused
def _draw_seats(
    canvas: Canvas, frame: Frame, spots: Sequence[SeatLayout], dressing: Dressing
) -> None:
    for seat, spot in enumerate(spots):
        if not (frame.after.setup.names[seat] or frame.after.setup.stacks[seat]):
            continue  # An empty chair.
        plate = plate_of(frame, seat, dressing.amounts, labelled=dressing.settings.positions)
        draw_seat(canvas, spot, plate, dressing.portraits[seat])
        if (note := dressing.notes.get(seat)) and frame.after.setup.stacks[seat]:
            draw_figures(canvas, spot.figures, note)
    if (named := dressing.named) is not None:
        _draw_holding(canvas, dressing.amounts, frame.before, named, spots[named])


def _draw_button(canvas: Canvas, frame: Frame, spots: Sequence[SeatLayout]) -> None:
    was, now = frame.before.button, frame.after.button
    if now is not None:
        start = DEALER if was is None else spots[was].button
        center = between(start, spots[now].button, ease(frame.progress))
        canvas.sprite("button", around(center, _BUTTON))


def _draw_holding(
    canvas: Canvas, amounts: Amounts, picture: Picture, seat: int, spot: SeatLayout
) -> None:
    place = picture.places[seat]
    if place.playing and len(place.cards) == 2 and UNKNOWN not in place.cards + picture.board:
        name, at = holding_name(place.cards, picture.board), spot.plate.move(0, 26).midbottom
        badge = badge_of(picture, seat, amounts)
        if not badge or badge.text != name:
            canvas.text(
                name, at, 14, theme.GOLD, theme.SEMIBOLD, align="center", width=290, shrink=0.8
            )


def _said(picture: Picture) -> tuple[str, str]:
    return picture.notice or (picture.headline, picture.verdict)


def _draw_verdict(canvas: Canvas, frame: Frame) -> None:
    headline, verdict = _said(frame.after)
    if not verdict:
        return
    size, weight, padding = 15, theme.SEMIBOLD, 18
    first = min(canvas.measure(headline, size, weight), _WIDEST_HEADLINE)
    lead = first + 12 * bool(headline)
    second = min(canvas.measure(verdict, size, weight), VERDICT.width - 2 * padding - lead)
    rect = around(VERDICT.center, (lead + second + 2 * padding, VERDICT.height))
    x, y = rect.left + padding, rect.centery
    with canvas.faded(1 if verdict == _said(frame.before)[1] else frame.progress):
        canvas.box(rect, (10, 16, 20, 235), 15, border=theme.translucent(theme.GOLD, 0.55))
        canvas.text(headline, (x, y), size, theme.INK, weight, width=first + 0.1, shrink=0.75)
        canvas.text(
            verdict, (x + lead, y), size, theme.GOLD, weight, width=second + 0.1, shrink=0.6
        )
