"""Paints cards: lying, flying from the dealer, turning over, lifted and dimmed."""

import math
from collections.abc import Iterator, Sequence

from game.odds.combos import FULL_BOARD
from game.rules.cards import UNKNOWN, Card, Cards
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect, reused
from game.ui.shell.settings import Settings
from game.ui.table.paint.layout import DEALER, SeatLayout, around, board_card
from game.ui.table.paint.motion import between, ease, ease_out, part, staggered
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.timeline import Frame

LIFT = 9
_DIM = (134, 140, 150)
_FAN = 4
_BACK_SINK = 16  # A card that is face down need not show as much of itself.
_TURN_STEPS = 6  # Each width of a turning card has a shadow to draw and keep.
_FLIGHT = 0.6  # The share of a deal that a card flies for, if it then turns over.
_FLIGHT_STEPS = 4


def draw_card(
    canvas: Canvas,
    settings: Settings,
    card: Card,
    rect: Rect,
    *,
    angle: float = 0,
    dim: bool = False,
    turned: float = 1,
) -> None:
    """`turned` runs from 0, face down, to 1, face up."""
    width = 1.0
    if card.known and 0 < turned < 1:
        width, angle = math.ceil(abs(math.cos(turned * math.pi)) * _TURN_STEPS) / _TURN_STEPS, 0
    name = _sprite_of(settings, card if turned >= 0.5 else UNKNOWN)
    canvas.shadow(rect.scale_by(width, 1).move(0, 2), rect.height / 16, 4, (0, 0, 0, 110))
    canvas.sprite(name, rect, angle=angle, tint=_DIM if dim else None, squeeze=width)


def draw_board(canvas: Canvas, settings: Settings, frame: Frame) -> None:
    before, after, progress = frame
    _draw_empty_places(canvas, min(len(before.board), len(after.board)))
    if after.river_down:
        draw_dealt(canvas, settings, UNKNOWN, board_card(FULL_BOARD - 1), progress)
    if before.board == after.board and not before.best and not after.best:
        _draw_resting_board(canvas, settings, after.board)
        return
    with canvas.faded(1 - progress):
        for index in range(len(after.board), len(before.board)):
            draw_lying(
                canvas, settings, Frame(before, before, 1), before.board[index], board_card(index)
            )
    new = len(after.board) - len(before.board)
    for index, card in enumerate(after.board):
        if index < len(before.board):
            draw_lying(canvas, settings, frame, card, board_card(index))
        elif before.river_down:
            draw_card(canvas, settings, card, board_card(index), turned=progress)
        else:
            share = staggered(progress, index - len(before.board), new, 0.7)
            draw_dealt(canvas, settings, card, board_card(index), share)


def draw_holes(
    canvas: Canvas, settings: Settings, frame: Frame, seat: int, spot: SeatLayout
) -> None:
    before, after, progress = frame
    had, has = before.places[seat].cards, after.places[seat].cards
    if had == has and not before.best and not after.best:
        _draw_resting_holes(canvas, settings, has, spot, dim=not after.places[seat].playing)
        return
    if had and not has:
        with canvas.faded(1 - progress):
            for index, card in enumerate(had):
                rect, angle = _held(spot, index, len(had), float(card.known))
                rect.center = between(rect.center, (0, 0), 0.45 * ease(progress))
                draw_card(canvas, settings, card, rect, angle=angle, dim=_dim(before, card, seat))
    if has and not had:
        _draw_deal(canvas, settings, frame, seat, spot)
        return
    for index, card in enumerate(has):
        turning = had[index] != card
        rect, angle = _held(spot, index, len(has), ease(progress) if turning else card.known)
        if turning:
            draw_card(canvas, settings, card, rect, turned=progress)
        else:
            draw_lying(canvas, settings, frame, card, rect, seat, angle)


def _draw_deal(
    canvas: Canvas, settings: Settings, frame: Frame, seat: int, spot: SeatLayout
) -> None:
    cards, order = frame.after.places[seat].cards, frame.after.setup.order
    count = len(cards) * len(order)
    turns = range(order.index(seat), count, len(order))
    shares = [staggered(frame.progress, turn, count, 0.5) for turn in turns]
    if shares[-1] == 1:
        _draw_resting_holes(canvas, settings, cards, spot, dim=False)
        return
    for index, share in enumerate(shares):
        if share:
            rect, angle = _held(spot, index, len(cards), cards[index].known)
            draw_dealt(canvas, settings, cards[index], rect, share, angle)


@reused
def _draw_empty_places(canvas: Canvas, first: int) -> None:
    for index in range(first, FULL_BOARD):
        draw_empty_place(canvas, board_card(index))


def draw_empty_place(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, (0, 0, 0, 16), 6, border=theme.translucent(theme.WHITE, 0.09))


@reused
def _draw_resting_board(canvas: Canvas, settings: Settings, board: Cards) -> None:
    for index, card in enumerate(board):
        draw_card(canvas, settings, card, board_card(index))


@reused
def _draw_resting_holes(
    canvas: Canvas, settings: Settings, cards: Cards, spot: SeatLayout, *, dim: bool
) -> None:
    for index, card in enumerate(cards):
        rect, angle = _held(spot, index, len(cards), card.known)
        draw_card(canvas, settings, card, rect, angle=angle, dim=dim)


def sprites_for(
    settings: Settings, picture: Picture, spots: Sequence[SeatLayout]
) -> Iterator[tuple[str, Rect, float]]:
    """The name, place and angle of each card's sprite as it flies, turns over and lies."""
    board = [(card, board_card(index), 0.0) for index, card in enumerate(picture.board)]
    holes = [
        (card, *_held(spot, index, len(place.cards), card.known))
        for place, spot in zip(picture.places, spots, strict=True)
        for index, card in enumerate(place.cards)
    ]
    for step in range(_FLIGHT_STEPS + 1):
        for _, rect, angle in board + holes:
            yield _sprite_of(settings, UNKNOWN), around((0, 0), _flying_size(rect, step)), angle
    for card, rect, angle in board + holes:
        yield from ((_sprite_of(settings, card), rect, turn) for turn in {0, angle})


def _flying_size(rect: Rect, step: int) -> Point:
    grown = 0.6 + 0.4 * step / _FLIGHT_STEPS
    return rect.width * grown, rect.height * grown


def _sprite_of(settings: Settings, card: Card) -> str:
    return f"cards/{settings.deck}/{card}" if card.known else f"cards/back-{settings.back}"


def _held(spot: SeatLayout, index: int, count: int, up: float) -> tuple[Rect, float]:
    """A card's place and angle in a hand. `up` runs from 0, face down, to 1."""
    first, second = spot.cards
    middle = first.union(second).centerx
    rect = spot.cards[index].move(0, _BACK_SINK * (1 - up))
    rect.centerx = middle if count == 1 else middle + (rect.centerx - middle) * (0.65 + 0.35 * up)
    fanned = count > 1 and (not up or first.colliderect(second))
    return rect, (_FAN, -_FAN)[index] * fanned


def _dim(picture: Picture, card: Card, seat: int | None) -> bool:
    folded = seat is not None and not picture.places[seat].playing
    return folded or picture.dims(card)


def draw_lying(
    canvas: Canvas,
    settings: Settings,
    frame: Frame,
    card: Card,
    rect: Rect,
    seat: int | None = None,
    angle: float = 0,
    lift: float = LIFT,
) -> None:
    was, now = card in frame.before.best, card in frame.after.best
    rect = rect.move(0, -lift * (was + (now - was) * ease(frame.progress)))
    if now:
        canvas.shadow(rect, 6, 9, theme.translucent(theme.GOLD, 0.8))
    draw_card(canvas, settings, card, rect, angle=angle, dim=_dim(frame.after, card, seat))


def draw_dealt(
    canvas: Canvas, settings: Settings, card: Card, rect: Rect, share: float, angle: float = 0
) -> None:
    flown = part(share, 0, _FLIGHT if card.known else 1)
    if flown == 1:
        draw_card(canvas, settings, card, rect, angle=angle, turned=part(share, _FLIGHT, 1))
    elif flown:
        size = _flying_size(rect, round(ease_out(flown) * _FLIGHT_STEPS))
        flying = around(between(DEALER, rect.center, ease_out(flown)), size)
        draw_card(canvas, settings, UNKNOWN, flying, angle=angle)
