"""Paints chips: the bets, the pots, and whatever is sliding between them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.language import marked, tr
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect, reused
from game.ui.kit.theme import Color
from game.ui.shared.amounts import Amounts
from game.ui.table.paint.layout import POT_ROW, SeatLayout, pot_cell
from game.ui.table.paint.motion import between, ease, part
from game.ui.table.paint.piles import Pile, draw_pile, pile_of
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.timeline import Frame

_WIDEST_BET, _WIDEST_POT = 52, 170
_GAP = 5
_ROOM_FOR_A_PILE, _ROOM_FOR_A_LABEL = 140, 105
_CRAMPED_CUT_FROM = 10**5
_SHADE = (4, 14, 12, 150)


class Slide(NamedTuple):
    chips: int
    start: Point
    end: Point
    vanishes: bool = False
    widest: float = _WIDEST_BET


@reused
def draw_chips(canvas: Canvas, amounts: Amounts, frame: Frame, spots: Sequence[SeatLayout]) -> None:
    """The chips that lie still during this frame."""
    before, after, _ = frame
    for old, new, spot in zip(before.places, after.places, spots, strict=True):
        if bet := min(old.bet, new.bet):
            _draw_labelled(canvas, _pile(after, bet), amounts.short(bet), spot.bet, 14)
    # A pot grows when chips reach it, and shrinks when they set off.
    picture = after if sum(after.pots) < sum(before.pots) else before
    if len(picture.pots) > 1:
        _draw_side_pots(canvas, amounts, picture)
    elif picture.total:
        label = tr("Pot {amount}", amount=amounts.short(picture.total))
        style = (19, theme.GOLD) if picture.is_large(picture.total) else (15, theme.INK)
        _draw_labelled(
            canvas, _pile(picture, sum(picture.pots), _WIDEST_POT), label, POT_ROW, *style
        )


def draw_slides(canvas: Canvas, frame: Frame, spots: Sequence[SeatLayout]) -> None:
    if frame.progress < 1 and frame.before.setup is frame.after.setup:
        for slide in _slides(frame.before, frame.after, spots):
            pile = pile_of(slide.chips, frame.after.setup.stakes.unit, slide.widest)
            with canvas.faded(1 - part(frame.progress, 0.8, 1) * slide.vanishes):
                draw_pile(canvas, pile, between(slide.start, slide.end, ease(frame.progress)))


def _slides(before: Picture, after: Picture, spots: Sequence[SeatLayout]) -> Iterator[Slide]:
    """Reads from two pictures which chips went where."""
    pots = zip(before.pots, after.pots, strict=False)
    source = next((number for number, (old, new) in enumerate(pots) if new < old), 0)
    middle = _pot_pile(after, 0)
    for old, new, spot in zip(before.places, after.places, spots, strict=True):
        if old is new:
            continue
        seat, bet = spot.plate.center, spot.bet.move(-14, 0).center
        raised, paid = new.bet - old.bet, old.stack - new.stack
        if new.won > old.won:
            yield Slide(new.won - old.won, _pot_pile(before, source), seat, True, _WIDEST_POT)
        elif raised < 0:
            yield Slide(-raised, bet, seat if paid else middle, vanishes=True)
        elif raised:
            yield Slide(raised, seat, bet)
        if paid > max(raised, 0):
            yield Slide(paid - raised, seat, middle, vanishes=True)


def _pot_pile(picture: Picture, number: int) -> Point:
    cell = pot_cell(number, len(picture.pots) or 1)
    return cell.centerx - cell.width / 4, cell.centery


def _draw_side_pots(canvas: Canvas, amounts: Amounts, picture: Picture) -> None:
    """Each pot, and the total while bets are out. Many leave no room for chips, or for names."""
    main, side = marked("Main {amount}"), marked("Side {amount}")
    shown = [(side if number else main, chips) for number, chips in enumerate(picture.pots)]
    if picture.total > sum(picture.pots):
        shown.append((marked("Total {amount}"), picture.total))
    for index, (name, chips) in enumerate(shown):
        cell = pot_cell(index, len(shown)).inflate(-4, 0)
        piled = chips if index < len(picture.pots) and cell.width >= _ROOM_FOR_A_PILE else 0
        roomy = cell.width >= _ROOM_FOR_A_PILE / 2
        label = (
            tr(name, amount=amounts.short(chips))
            if roomy
            else amounts.short(chips, _CRAMPED_CUT_FROM)
        )
        if chips:
            pile = _pile(picture, piled, max(cell.width - _ROOM_FOR_A_LABEL, _WIDEST_BET))
            _draw_labelled(canvas, pile, label, cell, 13)


@reused
def _draw_labelled(
    canvas: Canvas, pile: Pile | None, label: str, box: Rect, size: float, ink: Color = theme.INK
) -> None:
    """A pile and its label, side by side in the middle of `box`."""
    lead = pile.size[0] + _GAP if pile else 0
    padding = min(size * 1.2, box.width / 8)
    width = min(canvas.measure(label, size, theme.SEMIBOLD) + padding + 1, box.width - lead)
    left = box.centerx - (lead + width) / 2
    pill = Rect(left + lead, box.centery - size * 0.8, width, size * 1.6)
    canvas.box(pill, _SHADE, size)
    room = width - padding
    canvas.text(
        label, pill.center, size, ink, theme.SEMIBOLD, align="center", width=room, shrink=0.6
    )
    if pile:
        draw_pile(canvas, pile, (left + pile.size[0] / 2, box.centery))


def _pile(picture: Picture, chips: int, widest: float = _WIDEST_BET) -> Pile | None:
    return pile_of(chips, picture.setup.stakes.unit, widest) if chips else None
