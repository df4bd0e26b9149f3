"""Stages an all-in: the lights go down, the hands come forward, and the outs are shown."""

from collections.abc import Sequence

from game.language import tr, tr_n
from game.rules.cards import Cards
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, reused
from game.ui.shared.marks import CARD, card_row
from game.ui.table.paint.layout import VERDICT, SeatLayout, around
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.timeline import Frame

_DARKEST = 0.55
_STEPS = 2  # Each level of light repaints the whole window, and each size of card is a new sprite.
_OUT_ZOOM, _OUT_STEP = 0.9, CARD[0] + 3


def dim_lights(canvas: Canvas, frame: Frame) -> None:
    """They come up again as the last pot is paid."""
    before, after, progress = frame
    was, now = (picture.all_in and picture.total > 0 for picture in (before, after))
    if level := _stepped(was, now, progress):
        canvas.box(canvas.bounds, theme.translucent(theme.BLACK, _DARKEST * level))


def brought_forward(spots: Sequence[SeatLayout], frame: Frame) -> Sequence[SeatLayout]:
    """The seats' places, with larger cards for those who contest the pot."""
    before, after, progress = frame
    if not (before.all_in or after.all_in):
        return spots
    share = _stepped(before.all_in, True, progress)
    return tuple(
        spot.forward(share) if place.playing else spot
        for spot, place in zip(spots, before.places, strict=True)
    )


@reused
def draw_stakes(canvas: Canvas, picture: Picture, deck: str, viewer: int | None) -> None:
    """The outs of the viewer, or else of the hand with most. With none to show, the call."""
    behind = [seat for seat, place in enumerate(picture.places) if place.outs]
    if not behind:
        _draw_call(canvas)
        return
    seat = max(behind, key=lambda seat: (seat == viewer, len(picture.places[seat].outs)))
    outs, name = picture.places[seat].outs, picture.setup.names[seat]
    if seat == viewer:
        label = tr_n("You have {count} out", "You have {count} outs", len(outs))
    else:
        label = tr_n("{name} has {count} out", "{name} has {count} outs", len(outs), name=name)
    _draw_outs(canvas, label, outs, deck)


def _draw_call(canvas: Canvas) -> None:
    call = tr("ALL IN")
    rect = around(VERDICT.center, (canvas.measure(call, 20, theme.BOLD) + 56, VERDICT.height))
    canvas.shadow(rect, rect.height / 2, 14, theme.translucent(theme.RED, 0.55))
    canvas.box(rect, theme.RED, rect.height / 2)
    canvas.text(call, rect.center, 20, theme.NIGHT, theme.BOLD, align="center")


def _draw_outs(canvas: Canvas, label: str, outs: Cards, deck: str) -> None:
    lead = min(canvas.measure(label, 15, theme.SEMIBOLD), 160)
    zoom = min(_OUT_ZOOM, (VERDICT.width - lead - 34) / len(outs) / _OUT_STEP)
    size = lead + len(outs) * _OUT_STEP * zoom + 34, VERDICT.height + 8
    rect = around(VERDICT.move(0, 3).center, size)
    canvas.box(rect, (10, 16, 20, 235), 12, border=theme.translucent(theme.RED, 0.6))
    at = rect.left + 14, rect.centery
    canvas.text(label, at, 15, weight=theme.SEMIBOLD, width=lead + 0.1, shrink=0.7)
    card_row(canvas, deck, outs, (at[0] + lead + 10, at[1]), zoom)


def _stepped(before: bool, after: bool, progress: float) -> float:
    return round(_STEPS * (before + (after - before) * progress)) / _STEPS
