"""Paints chips: the bets, the pots, and whatever is sliding between them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect, reused
from game.ui.shared.amounts import Amounts
from game.ui.table.paint.layout import SeatLayout, around, pot_cell
from game.ui.table.paint.motion import between, ease, part
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.timeline import Frame

DENOMINATIONS = (500_000, 100_000, 25_000, 5_000, 1_000, 500, 100, 25, 5, 1)
_TALLEST = 5  # Only the top denomination can need more.
_CHIP = (25, 20)
_THICKNESS = _CHIP[0] / 8
_WIDEST_PILE = 56
_BACK_ROW = 9
_GAP = 5
_ROOM_FOR_A_PILE = 140
_CRAMPED_CUT_FROM = 10**5
_SHADE = (4, 14, 12, 120)


class Slide(NamedTuple):
    chips: int
    start: Point
    end: Point
    vanishes: bool = False


def columns(chips: int) -> list[tuple[int, int]]:
    """(denomination, count) for the fewest chips that make the amount."""
    counted = []
    for denomination in DENOMINATIONS:
        count, chips = divmod(chips, denomination)
        if count:
            counted.append((denomination, count))
    return counted


@reused
def draw_chips(canvas: Canvas, amounts: Amounts, frame: Frame, spots: Sequence[SeatLayout]) -> None:
    """The chips that lie still during this frame."""
    before, after, _ = frame
    for old, new, spot in zip(before.places, after.places, spots, strict=True):
        if bet := min(old.bet, new.bet):
            _draw_labelled(canvas, bet, amounts.short(bet), spot.bet)
    # A pot grows when chips reach it, and shrinks when they set off.
    picture = after if sum(after.pots) < sum(before.pots) else before
    if len(picture.pots) > 1:
        _draw_side_pots(canvas, amounts, picture)
    elif picture.total:
        label = f"Pot {amounts.short(picture.total)}"
        _draw_labelled(canvas, sum(picture.pots), label, pot_cell(0, 1).inflate(60, 0), 15)


def draw_slides(canvas: Canvas, frame: Frame, spots: Sequence[SeatLayout]) -> None:
    if frame.progress < 1 and frame.before.setup is frame.after.setup:
        for slide in _slides(frame.before, frame.after, spots):
            with canvas.faded(1 - part(frame.progress, 0.8, 1) * slide.vanishes):
                _draw_pile(
                    canvas, slide.chips, between(slide.start, slide.end, ease(frame.progress))
                )


def _slides(before: Picture, after: Picture, spots: Sequence[SeatLayout]) -> Iterator[Slide]:
    """Reads from two pictures which chips went where."""
    pots = zip(before.pots, after.pots, strict=False)
    source = next((number for number, (old, new) in enumerate(pots) if new < old), 0)
    middle = _pot_pile(after, 0)
    for old, new, spot in zip(before.places, after.places, spots, strict=True):
        seat, bet = spot.plate.center, spot.bet.move(-14, 0).center
        raised, paid = new.bet - old.bet, old.stack - new.stack
        if new.won > old.won:
            yield Slide(new.won - old.won, _pot_pile(before, source), seat, vanishes=True)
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
    shown = [("Side " if number else "Main ", chips) for number, chips in enumerate(picture.pots)]
    if picture.total > sum(picture.pots):
        shown.append(("Total ", picture.total))
    for index, (name, chips) in enumerate(shown):
        cell = pot_cell(index, len(shown)).inflate(-4, 0)
        piled = chips if index < len(picture.pots) and cell.width >= _ROOM_FOR_A_PILE else 0
        roomy = cell.width >= _ROOM_FOR_A_PILE / 2
        label = name + amounts.short(chips) if roomy else amounts.short(chips, _CRAMPED_CUT_FROM)
        if chips:
            _draw_labelled(canvas, piled, label, cell, 13)


@reused
def _draw_labelled(canvas: Canvas, chips: int, label: str, box: Rect, size: float = 14) -> None:
    """A pile and its label, side by side in the middle of `box`."""
    pile = _pile(chips)[0] + _GAP if chips else 0
    padding = min(size * 1.2, box.width / 8)
    width = min(canvas.measure(label, size, theme.SEMIBOLD) + padding + 1, box.width - pile)
    left = box.centerx - (pile + width) / 2
    pill = Rect(left + pile, box.centery - size * 0.8, width, size * 1.6)
    canvas.box(pill, _SHADE, size)
    room = width - padding
    canvas.text(
        label, pill.center, size, theme.INK, theme.SEMIBOLD, align="center", width=room, shrink=0.6
    )
    if chips:
        _draw_pile(canvas, chips, (left + (pile - _GAP) / 2, box.centery))


def _draw_pile(canvas: Canvas, chips: int, center: Point) -> None:
    for name, (x, y), lowest in _pile(chips)[1]:
        rect = around((center[0] + x, center[1] + y), _CHIP)
        if lowest:
            canvas.shadow(rect.inflate(-3, -6).move(0, 4), 7, 3, (0, 0, 0, 120))
        canvas.sprite(name, rect)


@lru_cache(maxsize=256)
def _pile(chips: int) -> tuple[float, tuple[tuple[str, Point, bool], ...]]:
    """A pile's width, and its chips from back to front. From three columns on, they zigzag."""
    stacks = columns(chips)
    gaps, zigzag = len(stacks) - 1, len(stacks) > 2
    step = min(_CHIP[0] * (0.55 if zigzag else 1), (_WIDEST_PILE - _CHIP[0]) / max(gaps, 1))
    placed = []
    for index in sorted(range(len(stacks)), key=lambda index: index % 2):
        denomination, count = stacks[index]
        x, y = (index - gaps / 2) * step, 3 + zigzag * _BACK_ROW * (index % 2 - 0.6)
        for level in range(min(count, _TALLEST)):
            placed.append((f"chips/{denomination}", (x, y - level * _THICKNESS), not level))
    return _CHIP[0] + gaps * step, tuple(placed)
